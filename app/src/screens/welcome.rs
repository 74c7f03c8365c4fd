//! First run, and adding another game to a phone.

use yew::prelude::*;

use super::new_game;
use crate::route::Route;
use crate::widgets::offline::{InstallOffer, OfflineStatus};
use crate::widgets::{heading, link, row_button, row_link, rows, tag, text};

pub fn view(has_a_game: bool) -> Html {
    let top = if has_a_game {
        heading("Add a game", Some(Route::More))
    } else {
        let about = "Rulings, clocks and skills for Aon. No signal and no account needed.";
        let badge = html! { <img src="icons/icon.svg" alt="" width="80" height="80" /> };
        tag(
            "header",
            "",
            vec![
                badge,
                text("h1", "", "Aon Referee"),
                text("p", "muted", about),
            ],
        )
    };
    let try_example = (|_| new_game::start_example()).into();
    let choices = rows(vec![
        row_button(
            "Try the example game",
            "A party in mid-session, to play with",
            try_example,
        ),
        row_link(
            "Start a campaign",
            "You referee a club of your own",
            &Route::Start,
        ),
        row_link(
            "Join or restore",
            "From a colleague's phone, or a backup",
            &Route::Join,
        ),
        row_link(
            "I'm a player",
            "Your own triage state and skills",
            &Route::NewPlayer,
        ),
    ]);
    let tabletop = link("Tabletop tools", "button quiet", &Route::Tabletop);
    let foot = tag("footer", "", vec![html! { <OfflineStatus /> }, tabletop]);
    tag(
        "div",
        "stack welcome",
        vec![top, html! { <InstallOffer /> }, choices, foot],
    )
}
