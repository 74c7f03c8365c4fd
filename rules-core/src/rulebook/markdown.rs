//! Reading a page. It keeps headings, paragraphs, flat lists, tables, emphasis, code, and links
//! within the page. A comment lists its section's topics. Of anything else only the text is kept.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::page::{Block, Page, Section};
use super::text::{Style, Text};
use crate::names::slug;

impl Page {
    pub fn read(markdown: &str) -> Self {
        let mut reader = Reader::default();
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            reader.follow(event);
        }
        reader.page
    }
}

/// The page so far, and the parts that are still open.
#[derive(Default)]
struct Reader {
    page: Page,
    style: Style,
    text: Text,
    /// The cells of a row, or the items of a list.
    texts: Vec<Text>,
    rows: Vec<Vec<Text>>,
    lists_open: usize,
}

impl Reader {
    fn follow(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Html(line) if line.starts_with("<!--") => {
                let listed = line.trim_matches(['<', '!', '-', '>', '\n']).split(';');
                let topics = listed.map(|it| it.trim().to_owned());
                self.section().topics.extend(topics);
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.text.push(&text, &self.style);
            }
            Event::Code(text) => {
                let style = Style {
                    code: true,
                    ..self.style.clone()
                };
                self.text.push(&text, &style);
            }
            Event::SoftBreak | Event::HardBreak => self.text.push(" ", &self.style),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::Link { dest_url, .. } => {
                self.style.link = dest_url.strip_prefix('#').map(str::to_owned);
            }
            Tag::List(_) => {
                self.end_item();
                self.lists_open += 1;
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.style.bold = false,
            TagEnd::Emphasis => self.style.italic = false,
            TagEnd::Link => self.style.link = None,
            TagEnd::Image => {}
            TagEnd::List(numbered) => {
                self.lists_open -= 1;
                if self.lists_open == 0 {
                    let items = take(&mut self.texts);
                    self.add(Block::List { numbered, items });
                }
            }
            _ if self.lists_open > 0 => self.end_item(),
            TagEnd::Heading(HeadingLevel::H1) => self.page.opening.title = self.end_text().plain(),
            TagEnd::Heading(HeadingLevel::H2) => {
                let title = self.end_text().plain();
                self.page.sections.push(Section {
                    id: slug(&title),
                    title,
                    ..Section::default()
                });
            }
            TagEnd::Heading(_) => {
                let text = self.end_text();
                self.add(Block::Subhead(text));
            }
            TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                let text = self.end_text();
                if !text.plain().trim().is_empty() {
                    self.add(Block::Paragraph(text));
                }
            }
            TagEnd::TableCell => {
                let cell = self.end_text();
                self.texts.push(cell);
            }
            TagEnd::TableHead | TagEnd::TableRow => self.rows.push(take(&mut self.texts)),
            TagEnd::Table => {
                let rows = take(&mut self.rows);
                self.add(Block::Table(rows));
            }
            _ => {}
        }
    }

    fn end_text(&mut self) -> Text {
        take(&mut self.text).with_rulings_marked()
    }

    fn end_item(&mut self) {
        let item = self.end_text();
        if !item.runs.is_empty() {
            self.texts.push(item);
        }
    }

    fn add(&mut self, block: Block) {
        self.section().blocks.push(block);
    }

    fn section(&mut self) -> &mut Section {
        let Page { opening, sections } = &mut self.page;
        sections.last_mut().unwrap_or(opening)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn styled(markdown: &str, has: fn(&Style) -> bool) -> Vec<String> {
        let blocks = Page::read(markdown).opening.blocks;
        let [Block::Paragraph(text)] = &blocks[..] else {
            panic!("{blocks:?}");
        };
        let runs = text.runs.iter().filter(|run| has(&run.style));
        runs.map(|run| run.text.clone()).collect()
    }

    #[test]
    fn a_ruling_runs_to_the_end_of_its_sentence_or_bracket() {
        let text = "One (◆ two) three, ◆ four (five. Six) 1.5 m. Seven.";
        let rulings = styled(text, |style| style.ruling);
        assert_eq!(rulings, ["◆ two", "◆ four (five. Six) 1.5 m"]);
        let across_styles = styled("◆ One **two** `3.` four. Five", |style| style.ruling);
        assert_eq!(across_styles.concat(), "◆ One two 3. four");
    }

    #[test]
    fn emphasis_code_and_links_lose_their_markup() {
        let text = "**a** *b* `c*` [d](#e) [f]";
        assert_eq!(styled(text, |_| true).concat(), "a b c* d [f]");
        assert_eq!(styled(text, |style| style.bold), ["a"]);
        assert_eq!(styled(text, |style| style.italic), ["b"]);
        assert_eq!(styled(text, |it| it.link.as_deref() == Some("e")), ["d"]);
    }

    #[test]
    fn a_comment_lists_topics_and_is_not_shown() {
        for end in ["\n", "\r\n"] {
            let page = Page::read(&["## One", "<!-- a, b; c -->", "", "d"].join(end));
            assert_eq!(page.sections[0].topics, ["a, b", "c"]);
            assert_eq!(page.sections[0].passages(), ["d"]);
        }
    }

    #[test]
    fn no_text_is_lost_from_a_block_that_the_book_has_no_form_for() {
        let page = Page::read("# T\n## One\n- a\n  - b\n\n- c\n\n> d\ne\n\n|f|g|\n|-|-|\n|h||");
        assert_eq!(page.opening.title, "T");
        let passages = page.section("one").unwrap().passages();
        assert_eq!(passages, ["a", "b", "c", "d e", "h · "]);
    }
}
