//! Ending a session: settling the injured, a new day, and then a backup.

use rules_core::aon::campaign::{Fact, FieldFact};
use rules_core::aon::combat::Triage;
use yew::prelude::*;

use crate::platform::clock;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::share_offer;
use crate::widgets::fate::{question, tell};
use crate::widgets::{button, dock, heading, link, tag, text};

pub fn view(store: &Aon) -> Html {
    let parts = if store.session.is_on() {
        settling(store)
    } else {
        ended(store)
    };
    tag("div", "stack narrow", parts)
}

fn settling(store: &Aon) -> Vec<Html> {
    let mut parts = vec![heading("End session", Some(Route::Field))];
    let unsettled = store.unsettled();
    if unsettled.is_empty() {
        let said = "Nobody is left wounded or worse. The living get a new day, with all hits and \
                    uses back, and tracked monsters leave.";
        parts.push(text("p", "", said));
        let dead = store.on_field_who(&|them| them.is_dead()).into_iter();
        for who in dead.filter(|&who| !store.is_monster(who)) {
            let soul = store
                .soul_owner(who)
                .map(|owner| format!(" The soul goes to {owner}."));
            parts.push(text(
                "p",
                "error",
                &format!(
                    "{} stays dead.{}",
                    store.name_of(who),
                    soul.unwrap_or_default()
                ),
            ));
        }
        parts.push(dock(vec![button("End session", "primary", store.on(end))]));
        return parts;
    }
    parts.push(text(
        "p",
        "",
        "First settle everyone who is wounded or worse. Help often goes unentered, so ask them.",
    ));
    for &who in &unsettled {
        let Some(them) = store.field.fighter(who) else {
            continue;
        };
        let (said, death) = match them.condition {
            Triage::Dead => (
                "is dead unless helped.".into(),
                ("Confirm", FieldFact::ConfirmDeath(who)),
            ),
            state => (
                if state.is_injured() {
                    format!("is {state}.")
                } else {
                    "is on a death count.".into()
                },
                ("Died", FieldFact::set(who, Triage::Dead, None)),
            ),
        };
        parts.push(question(
            store,
            who,
            &said,
            [("Was helped", FieldFact::WasHelped(who)), death],
        ));
    }
    let all = store.on(move |store| match &unsettled[..] {
        &[who] => tell(store, vec![FieldFact::WasHelped(who)]),
        all => {
            let facts = all.iter().map(|&who| FieldFact::WasHelped(who).into());
            store.tell(facts.collect(), "All were helped in time.");
        }
    });
    parts.push(dock(vec![button("All were helped", "", all)]));
    parts
}

fn end(store: &Aon) {
    let now = store.latest();
    let facts = now.end_session(&clock::iso_date(now.field.now()));
    store.tell(
        facts.into_iter().map(Fact::from).collect(),
        "Session ended, with a new day for the party.",
    );
}

fn ended(store: &Aon) -> Vec<Html> {
    vec![
        heading("Session ended", Some(Route::Field)),
        text(
            "p",
            "",
            "A backup now keeps today's game safe if this phone is lost or wiped.",
        ),
        share_offer(store),
        dock(vec![
            link("Done", "button", &Route::Field),
            button("Save a backup", "primary", store.on_back_up()),
        ]),
    ]
}
