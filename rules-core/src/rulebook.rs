//! The rule book's pages, which are fetched as a small subset of Markdown: headings, paragraphs,
//! flat lists, tables, emphasis, code and links. A general parser would outweigh the pages.

mod call_reference;
mod club_rules;
mod search;

pub use search::{Found, Query};

use crate::names::slug;

/// Each is `data/rules/<name>.md`.
pub const PAGES: [&str; 5] = ["aon", "alcar", "tempered", "nova", "mage"];

/// Starts a project ruling, which runs to the end of its sentence or bracket.
const RULING_MARK: char = '◆';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The page's title, and what comes before its first section.
    pub opening: Section,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    /// The last part of its address.
    pub id: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Subhead(String),
    Paragraph(String),
    List {
        numbered: bool,
        items: Vec<String>,
    },
    /// The first row holds the headings.
    Table(Vec<Vec<String>>),
    /// Names and their meanings in a club's own words, which are never read as markup.
    Terms(Vec<(String, String)>),
}

/// A stretch of text in one style.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub ruling: bool,
    /// The id of a section on the same page.
    pub link: Option<String>,
}

impl Page {
    pub fn read(markdown: &str) -> Self {
        let mut page = Self::default();
        let mut after_gap = true;
        for line in markdown.lines().map(str::trim) {
            if let Some(title) = line.strip_prefix("# ") {
                title.clone_into(&mut page.opening.title);
            } else if let Some(title) = line.strip_prefix("## ") {
                page.sections.push(Section {
                    id: slug(title),
                    title: title.to_owned(),
                    blocks: Vec::new(),
                });
            } else if !line.is_empty() {
                let section = page.sections.last_mut().unwrap_or(&mut page.opening);
                section.add_line(line, after_gap);
            }
            after_gap = line.is_empty();
        }
        page
    }

    pub fn section(&self, id: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
    }
}

impl Section {
    fn add_line(&mut self, line: &str, after_gap: bool) {
        let new = Block::of_line(line);
        match (self.blocks.last_mut().filter(|_| !after_gap), new) {
            (Some(Block::Table(rows)), Block::Table(more)) => rows.extend(more),
            (Some(Block::List { items, .. }), Block::List { items: more, .. }) => {
                items.extend(more)
            }
            (Some(Block::Paragraph(text)), Block::Paragraph(more)) => {
                text.push(' ');
                text.push_str(&more);
            }
            (_, new) => self.blocks.push(new),
        }
    }

    /// Each paragraph, list item and table row, without its markup.
    pub fn passages(&self) -> Vec<String> {
        let plain = |text: &String| runs(text).into_iter().map(|run| run.text).collect();
        let passages = self.blocks.iter().flat_map(|block| match block {
            Block::Subhead(text) | Block::Paragraph(text) => vec![plain(text)],
            Block::List { items, .. } => items.iter().map(plain).collect(),
            Block::Table(rows) => rows
                .iter()
                .skip(1)
                .map(|row| plain(&row.join(" · ")))
                .collect(),
            Block::Terms(terms) => terms
                .iter()
                .map(|(name, text)| format!("{name} · {text}"))
                .collect(),
        });
        passages.collect()
    }

    pub fn has_a_project_ruling(&self) -> bool {
        (self.passages().iter()).any(|passage| passage.contains(RULING_MARK))
    }
}

impl Block {
    fn of_line(line: &str) -> Self {
        let list = |numbered, item: &str| Self::List {
            numbered,
            items: vec![item.to_owned()],
        };
        let counted = line
            .split_once(". ")
            .filter(|(number, _)| number.parse::<u8>().is_ok());
        if let Some(text) = line.strip_prefix("### ") {
            Self::Subhead(text.to_owned())
        } else if let Some(item) = line.strip_prefix("- ") {
            list(false, item)
        } else if let Some((_, item)) = counted {
            list(true, item)
        } else if let Some(row) = line.strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
            let cells = row.split('|').map(|cell| cell.trim().to_owned()).collect();
            let is_ruled = row.contains("---") && row.chars().all(|mark| "|-: ".contains(mark));
            Self::Table(if is_ruled { Vec::new() } else { vec![cells] })
        } else {
            Self::Paragraph(line.to_owned())
        }
    }
}

/// Cuts a paragraph, an item or a cell where its style changes.
pub fn runs(text: &str) -> Vec<Run> {
    let (mut done, mut run, mut rest) = (Vec::new(), Run::default(), text);
    // Brackets opened since the ruling began.
    let mut depth = 0_usize;
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let mut restyle = |run: &mut Run| {
            let text = std::mem::take(&mut run.text);
            done.extend((!text.is_empty()).then(|| Run {
                text,
                ..run.clone()
            }));
        };
        match letter {
            '`' => {
                restyle(&mut run);
                run.code ^= true;
            }
            _ if run.code => run.text.push(letter),
            '*' => {
                restyle(&mut run);
                match rest.strip_prefix('*') {
                    Some(after) => (rest, run.bold) = (after, !run.bold),
                    None => run.italic ^= true,
                }
            }
            '[' => match link(rest) {
                Some((label, id, after)) => {
                    restyle(&mut run);
                    (run.text, run.link) = (label.to_owned(), Some(id.to_owned()));
                    restyle(&mut run);
                    (rest, run.link) = (after, None);
                }
                None => run.text.push(letter),
            },
            RULING_MARK if !run.ruling => {
                restyle(&mut run);
                (run.text, run.ruling, depth) = (letter.into(), true, 0);
            }
            ')' | '.' if run.ruling && depth == 0 && (letter == ')' || ends_sentence(rest)) => {
                restyle(&mut run);
                (run.text, run.ruling) = (letter.into(), false);
            }
            _ => {
                depth = (depth + usize::from(letter == '(')).saturating_sub((letter == ')').into());
                run.text.push(letter);
            }
        }
    }
    done.extend((!run.text.is_empty()).then_some(run));
    done
}

fn ends_sentence(after_stop: &str) -> bool {
    !after_stop.starts_with(char::is_alphanumeric)
}

/// The label, the section and what follows, given what comes after a `[`.
fn link(text: &str) -> Option<(&str, &str, &str)> {
    let (label, rest) = text.split_at(text.find(['[', ']'])?);
    let rest = rest.strip_prefix("](#")?;
    let (id, rest) = rest.split_at(rest.find([')', '['])?);
    Some((label, id, rest.strip_prefix(')')?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn styled(text: &str, style: fn(&Run) -> bool) -> Vec<String> {
        runs(text)
            .into_iter()
            .filter(style)
            .map(|run| run.text)
            .collect()
    }

    #[test]
    fn a_ruling_runs_to_the_end_of_its_sentence_or_bracket() {
        let text = "One (◆ two) three, ◆ four (five. Six) 1.5 m. Seven.";
        let rulings = styled(text, |run| run.ruling);
        assert_eq!(rulings, ["◆ two", "◆ four (five. Six) 1.5 m"]);
    }

    #[test]
    fn emphasis_code_and_links_lose_their_markup() {
        let text = "**a** *b* `c*` [d](#e) [f]";
        assert_eq!(styled(text, |_| true).concat(), "a b c* d [f]");
        assert_eq!(styled(text, |run| run.bold), ["a"]);
        assert_eq!(styled(text, |run| run.italic), ["b"]);
        assert_eq!(styled(text, |run| run.link.as_deref() == Some("e")), ["d"]);
    }
}
