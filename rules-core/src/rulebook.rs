//! The rule book's pages, which are fetched as a small subset of Markdown: headings, paragraphs,
//! flat lists, tables, emphasis, code and links. A general parser would outweigh the pages.

use serde::Deserialize;

use crate::names::{name_key, slug};

/// Each is `data/rules/<name>.md`.
pub const PAGES: [&str; 5] = ["aon", "alcar", "tempered", "nova", "mage"];

/// Starts a project ruling, which runs to the end of its sentence or bracket.
pub const RULING_MARK: char = '◆';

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

/// A house rule in words, from `data/house-rules.json`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct HouseRuleText {
    pub name: String,
    /// The section of the Aon page that it changes.
    pub section: String,
    pub about: String,
    /// What each value means, for a rule that is a choice.
    pub values: Vec<(String, String)>,
}

impl HouseRuleText {
    pub fn meaning<'a>(&'a self, value: &'a str) -> &'a str {
        let found = self.values.iter().find(|(known, _)| known == value);
        found.map_or(value, |(_, meaning)| meaning)
    }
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
        let marked_up = self.blocks.iter().flat_map(|block| match block {
            Block::Subhead(text) | Block::Paragraph(text) => vec![text.clone()],
            Block::List { items, .. } => items.clone(),
            Block::Table(rows) => rows.iter().skip(1).map(|row| row.join(" · ")).collect(),
        });
        let plain = |text: String| runs(&text).into_iter().map(|run| run.text).collect();
        marked_up.map(plain).collect()
    }

    /// If the section has every word of the query: its rank, 0 being best, and the passage to show.
    pub fn find(&self, query: &str) -> Option<(u8, String)> {
        let (query, title) = (name_key(query), name_key(&self.title));
        let words: Vec<&str> = query.split_whitespace().collect();
        let found_in = |text: &str| words.iter().filter(|word| text.contains(**word)).count();
        let mut passages = self.passages();
        let keys: Vec<String> = passages.iter().map(|passage| name_key(passage)).collect();
        if found_in(&format!("{title} {}", keys.join(" "))) < words.len() {
            return None;
        }
        let fit = |place: &usize| (keys[*place].starts_with(&query), found_in(&keys[*place]));
        let best = (0..keys.len()).rev().max_by_key(fit)?;
        let rank = match fit(&best) {
            _ if title.contains(&query) => 0,
            (true, _) => 1,
            (_, found) if found == words.len() => 2,
            _ => 3,
        };
        Some((rank, passages.swap_remove(best)))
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

    #[test]
    fn a_search_needs_every_word_and_shows_the_row_that_defines_it() {
        let page =
            Page::read("# T\n## Big calls\nSee cleave.\n\n|A|B|\n|---|---|\n|cleave|a limb|");
        let section = &page.sections[0];
        assert_eq!(section.id, "big-calls");
        assert_eq!(section.find("CLEAVE"), Some((1, "cleave · a limb".into())));
        assert_eq!(section.find("cleave head"), None);
    }
}
