//! The one-page call reference, drawn from the rule book so that the two cannot differ.

use rules_core::rulebook::{Block, Page};
use yew::prelude::*;

use crate::screens::club::ScreenProps;
use crate::screens::club::house_rules::use_rules_in_force;
use crate::screens::club::prose::{grid, prose};
use crate::widgets::{tag, text, use_data};

/// Of each, the start of its table if it has one, and otherwise its text.
const SECTIONS: [&str; 8] = [
    "calls",
    "combat-calls",
    "negate-and-resist",
    "healing-calls",
    "resolving-a-blow",
    "triage",
    "incapacitated",
    "clocks",
];

#[component]
pub fn Calls(ScreenProps { store, .. }: &ScreenProps) -> Html {
    let markdown = use_data("rules/aon.md");
    let house_rules = use_rules_in_force(Some(store));
    let (page, house_rules) = match (markdown, house_rules) {
        (Ok(markdown), Ok(house_rules)) => (Page::read(&markdown), house_rules),
        (Err(waiting), _) | (_, Err(waiting)) => return waiting,
    };
    let part = |title: &str, body| tag("section", "", vec![text("h3", "", title), body]);
    let changed = house_rules.iter().filter(|rule| rule.is_changed());
    let changed: Vec<String> = changed.map(|rule| rule.in_words()).collect();
    let mut parts = Vec::new();
    if !changed.is_empty() {
        parts.push(part(
            "House rules, which come before all below",
            text("p", "", &changed.join(" ")),
        ));
    }
    for section in SECTIONS
        .iter()
        .filter_map(|id| page.sections.iter().find(|it| it.id == *id))
    {
        let table = section.blocks.iter().find_map(|block| match block {
            Block::Table(rows) => Some(grid("aon", &first_two_columns(rows))),
            _ => None,
        });
        parts.push(part(
            &section.title,
            table.unwrap_or_else(|| prose("aon", &section.blocks)),
        ));
    }
    let key = text(
        "small",
        "",
        "◆ marks this project's ruling on a gap in the source.",
    );
    let title = tag(
        "header",
        "",
        vec![text("h2", "", &format!("{}: calls", store.name)), key],
    );
    tag(
        "div",
        "paper paper-calls",
        vec![title, tag("div", "paper-columns", parts)],
    )
}

fn first_two_columns(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    rows.iter()
        .map(|row| row.iter().take(2).cloned().collect())
        .collect()
}
