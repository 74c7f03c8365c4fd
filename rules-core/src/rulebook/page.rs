//! One game's rules, as sections of blocks.

use super::text::{RULING_MARK, Text};

/// Each is `data/rules/<name>.md`.
pub const PAGES: [&str; 5] = ["aon", "alcar", "tempered", "nova", "mage"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The page's title, and what comes before its first section.
    pub opening: Section,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// The last part of its address.
    pub id: String,
    pub title: String,
    pub blocks: Vec<Block>,
    /// What people ask that it answers, in their words. Only a search shows these.
    pub topics: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Subhead(Text),
    Paragraph(Text),
    List {
        numbered: bool,
        items: Vec<Text>,
    },
    /// The first row holds the headings.
    Table(Vec<Vec<Text>>),
    /// Names and their meanings in a club's own words, which are never read as markup.
    Terms(Vec<(String, String)>),
}

impl Page {
    pub fn section(&self, id: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
    }
}

impl Section {
    /// Each paragraph, list item and table row, without its markup.
    pub fn passages(&self) -> Vec<String> {
        let joined = |row: &Vec<Text>| Vec::from_iter(row.iter().map(Text::plain)).join(" · ");
        let passages = self.blocks.iter().flat_map(|block| match block {
            Block::Subhead(text) | Block::Paragraph(text) => vec![text.plain()],
            Block::List { items, .. } => items.iter().map(Text::plain).collect(),
            Block::Table(rows) => rows.iter().skip(1).map(joined).collect(),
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
