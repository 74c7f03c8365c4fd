//! A week's sheet: blank boxes while it is open, and its record once closed.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::summary::SummaryRow;
use rules_core::aon::words;
use yew::prelude::*;

use super::{boxes, line};
use crate::widgets::{tag, text};

pub fn of(campaign: &Campaign, week: u32) -> Option<Html> {
    let summary = campaign
        .week_summary(week)
        .filter(|summary| !summary.rows.is_empty())?;
    let headings = ["Character", "Came", "Holds now", "Swaps and breaches"];
    let headings = tag(
        "tr",
        "",
        headings.map(|heading| text("th", "", heading)).into(),
    );
    let rows = summary
        .rows
        .iter()
        .map(|it| row(campaign, it, summary.closed));
    let table = vec![
        tag("thead", "", vec![headings]),
        tag("tbody", "", rows.collect()),
    ];
    let state = text("small", "", if summary.closed { "Closed" } else { "Open" });
    let title = text("h2", "", &format!("{}: week {week}", campaign.name));
    Some(tag(
        "div",
        "paper paper-week",
        vec![
            tag("header", "", vec![title, state]),
            tag("table", "", table),
        ],
    ))
}

fn row(campaign: &Campaign, row: &SummaryRow, closed: bool) -> Html {
    let catalogue = &campaign.catalogue;
    let held = campaign
        .character(row.who)
        .into_iter()
        .flat_map(|character| {
            let sheet = &character.sheet;
            sheet.skills().chain(&sheet.backgrounds).map(|id| {
                let suspended = if sheet.is_suspended(id) {
                    " (suspended)"
                } else {
                    ""
                };
                [catalogue.skill_name(id), suspended].concat()
            })
        });
    let mut decided: Vec<Html> = row
        .decisions
        .iter()
        .map(|(word, words)| line(word, words))
        .collect();
    if let Some(waiting) = campaign.desk.waiting_for(row.who).filter(|_| !closed) {
        decided.push(line("Asks", &words::swap(catalogue, &waiting.swap)));
    }
    let is_settled = closed || campaign.is_dead(row.who) || campaign.mark_of(row.who).is_some();
    tag(
        "tr",
        "",
        vec![
            tag(
                "td",
                "",
                vec![text("b", "", &row.name), text("p", "", &row.player)],
            ),
            tag(
                "td",
                "",
                vec![if is_settled {
                    row.attendance.into()
                } else {
                    boxes(1)
                }],
            ),
            text("td", "", &held.collect::<Vec<_>>().join(", ")),
            tag("td", "", decided),
        ],
    )
}
