//! Things to print, each shown as it will come out.

mod calls;
mod cards;
mod week;

use rules_core::aon::CharacterId;
use yew::prelude::*;

use crate::platform::page;
use crate::route::Route;
use crate::screens::InCampaign;
use crate::widgets::{button, dock, empty, heading, link, row_link, rows, tag, text};

pub fn view((store, route): InCampaign) -> Html {
    let (title, paper) = match route.steps().as_slice() {
        ["cards"] => ("Character cards", cards::of(&store, None)),
        ["cards", who] => (
            "Character card",
            CharacterId::parse(who).and_then(|who| cards::of(&store, Some(who))),
        ),
        ["calls"] => (
            "Call reference",
            Some(html! { <calls::Calls store={store.clone()} route={route.clone()} /> }),
        ),
        ["week"] => ("The week's sheet", week::of(&store, store.week)),
        ["week", week] => (
            "The week's sheet",
            week.parse().ok().and_then(|week| week::of(&store, week)),
        ),
        _ => return choose(store.week),
    };
    let heading = tag(
        "div",
        "screen-only",
        vec![heading(title, Some(Route::Print))],
    );
    let Some(paper) = paper else {
        let words = "There is nothing to print here. Cards and sheets need characters in play, and \
            only this week and the last have sheets.";
        return tag(
            "div",
            "stack",
            vec![
                heading,
                empty(words, link("Go to People", "button", &Route::People)),
            ],
        );
    };
    let print = button(
        "Print, or save as PDF",
        "primary",
        (|_| page::print()).into(),
    );
    tag("div", "stack", vec![heading, paper, dock(vec![print])])
}

fn choose(week: u32) -> Html {
    let at = |path: &str| Route::PrintAt { path: path.into() };
    let mut papers = vec![
        row_link(
            "Character cards",
            "Hits, skills, uses and strictures, to cut out",
            &at("cards"),
        ),
        row_link(
            "Call reference",
            "One page, with this campaign's house rules",
            &at("calls"),
        ),
        row_link(
            &format!("Week {week}'s sheet"),
            "To run the desk with a pen",
            &at("week"),
        ),
    ];
    if let Some(last @ 1..) = week.checked_sub(1) {
        let detail = "Who came, and what was decided";
        papers.push(row_link(
            &format!("Week {last}'s sheet"),
            detail,
            &at(&format!("week/{last}")),
        ));
    }
    let about = "Paper needs no battery. None of these shows a referee's notes on a character.";
    tag(
        "div",
        "stack",
        vec![
            heading("Print", Some(Route::More)),
            rows(papers),
            text("p", "muted", about),
        ],
    )
}

/// Boxes to tick with a pen, after their number.
fn boxes(count: u32) -> Html {
    const BOXES_MAX: u32 = 12;
    let boxes = (0..count.min(BOXES_MAX)).map(|_| tag("i", "", Vec::new()));
    tag("span", "boxes", boxes.collect())
}

/// A bold label and its words, as one paragraph.
fn line(label: &str, words: &str) -> Html {
    tag(
        "p",
        "",
        vec![text("b", "", label), " ".into(), words.into()],
    )
}
