//! One character, as a referee sees them between games.

use rules_core::aon::campaign::{Character, ClubFact};
use rules_core::aon::combat::BaseCall;
use rules_core::aon::profile::Worn;
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::address::{self, Page};
use super::draft::slot_links;
use super::listing::facts;
use super::{conduct, history, when};
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::share;
use crate::widgets::*;

pub fn view(store: &Aon, who: CharacterId) -> Option<Html> {
    let them = store.character(who)?;
    let edit = link("Edit", "button quiet", &address::edit_person(who));
    let retire = |label, retired, outcome| {
        let told = format!("{} {outcome}.", them.name);
        button(
            label,
            "",
            store.on_tell(ClubFact::Retire { who, retired }.into(), told),
        )
    };
    let print = Route::PrintAt {
        path: format!("cards/{who}"),
    };
    let sheet = vec![
        slot_links(store, who, &them.sheet, &[]),
        tag("div", "card", vec![facts(particulars(store, who, them))]),
        conduct::strictures(store, who, &them.sheet),
    ];
    let more = vec![
        rows(vec![
            history::row(who, &them.sheet),
            row_link(
                "Log",
                "Everything that has happened to them",
                &Route::LogOf { who },
            ),
            row_link(
                "Player's card",
                "A code for their own phone",
                &share(&format!("card/{who}")),
            ),
            row_link("Print their card", "", &print),
        ]),
        when(
            !them.retired,
            retire("Retire this character", true, "is retired"),
        ),
    ];
    let retired = notice(
        "Retired, and left out of lists.",
        vec![retire("Bring back", false, "is back in play")],
    );
    let screen = vec![
        heading_with(&them.name, Some(Route::People), edit),
        when(them.retired, retired),
        conduct::death_notice(store, who),
        tag(
            "div",
            "columns",
            vec![tag("div", "stack", sheet), tag("div", "stack", more)],
        ),
        dock(vec![
            link("Skills and trees", "button", &Page::Tree(None).of(who)),
            link("Swap", "button primary", &address::quick_swap(who)),
        ]),
    ];
    Some(tag("div", "stack", screen))
}

fn particulars(store: &Aon, who: CharacterId, them: &Character) -> Vec<(&'static str, String)> {
    let profile = store.profile_of(who);
    let calls = |calls: &[BaseCall]| {
        words::listed(calls.iter().map(|it| it.word().into()).collect(), "and")
    };
    let training = them
        .sheet
        .training(&store.catalogue)
        .into_iter()
        .map(str::to_owned);
    let now = store.field.fighter(who).map(|it| {
        format!(
            "{}, with {} body and {} armour",
            it.triage(),
            it.body,
            it.armour
        )
    });
    let mut lines = vec![
        ("Player", them.player.clone()),
        ("Now", now.unwrap_or_default()),
        (
            "Full hits",
            format!("{} body, {} armour", profile.body_max, profile.armour_max),
        ),
        (
            "Armour worn",
            match profile.worn {
                Worn::Partial => "partial, which turns marks but gives no hits".into(),
                worn => worn.word().into(),
            },
        ),
        ("Calls", calls(&profile.calls)),
        ("Resists", calls(&profile.resists)),
        ("Training", words::listed(training.collect(), "and")),
        ("Notes", them.notes.clone()),
    ];
    lines.retain(|(_, words)| !words.is_empty());
    lines
}
