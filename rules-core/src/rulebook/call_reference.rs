//! What the printed call reference takes from Aon's page, so that the two cannot differ.

use super::page::{Block, Page, Section};

/// All that a referee needs to rule on a call, and on the injury that it leaves.
const SECTIONS: [&str; 9] = [
    "calls",
    "combat-calls",
    "negate-and-resist",
    "healing-calls",
    "treatment",
    "resolving-a-blow",
    "triage",
    "incapacitated",
    "clocks",
];

impl Page {
    /// To fit one page, a section that has a table gives only that table's first two columns.
    pub fn call_reference(&self) -> Vec<Section> {
        let sections = SECTIONS.iter().filter_map(|id| self.section(id));
        let clubs_own = self.sections.iter().filter_map(|section| {
            let blocks = vec![section.terms()?.clone()];
            Some(Section {
                blocks,
                ..section.clone()
            })
        });
        sections.map(shortened).chain(clubs_own).collect()
    }
}

fn shortened(section: &Section) -> Section {
    let mut section = section.clone();
    let is_table = |block: &&Block| matches!(block, Block::Table(_));
    if let Some(Block::Table(mut rows)) = section.blocks.iter().find(is_table).cloned() {
        rows.iter_mut().for_each(|row| row.truncate(2));
        section.blocks = vec![Block::Table(rows)];
    }
    section
}
