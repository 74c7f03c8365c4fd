//! Ending the fight earlier than now, which first shows who would get worse.

use rules_core::aon::campaign::{Campaign, FieldFact};
use rules_core::aon::words;
use rules_core::journal::{Act, Entry, EntryId};
use rules_core::time::{Span, Timestamp};
use yew::prelude::*;

use super::StoreProps;
use crate::platform::clock;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::fighter::triage;
use crate::widgets::{
    button, chip, dock, empty, group, heading, link, row_words, rows, section, tag, text,
};

const MINUTES_AGO: [i64; 6] = [1, 2, 5, 10, 15, 30];

#[component]
pub fn Earlier(StoreProps { store }: &StoreProps) -> Html {
    // Times are counted from when the screen opened, so that they stay put while one chooses.
    let opened = *use_memo((), |()| store.now());
    let chosen = use_state(|| None::<Timestamp>);
    let fact = FieldFact::FightEnds(store.on_field_who(&|them| them.is_fighting()));
    let replay = use_memo((store.revision(), *chosen), |&(_, at)| {
        let (at, book) = (at?, store.book());
        let id = EntryId {
            writer: book.writer(),
            number: u32::MAX,
        };
        let entry = Entry {
            id,
            at: book.now(),
            ago: book.now() - at,
            act: Act::Fact(fact.clone().into()),
        };
        Some(book.replay_since(at, vec![entry]))
    });
    let mut parts = vec![heading("End the fight earlier", Some(Route::Home))];
    let Some(fight) = store.fight_clock() else {
        parts.push(empty(
            "No fight is on.",
            link("Go back", "button primary", &Route::Home),
        ));
        return tag("div", "stack narrow", parts);
    };
    let choice = |label: &str, at| {
        let chosen = chosen.clone();
        chip(
            label,
            *chosen == Some(at),
            Callback::from(move |_| chosen.set(Some(at))),
        )
    };
    let quiet_since = store.field.now() - fight.quiet;
    let mut times = vec![choice("At the last entry", quiet_since)];
    for minutes in MINUTES_AGO
        .into_iter()
        .filter(|&minutes| Span::minutes(minutes) < fight.length)
    {
        times.push(choice(
            &format!("{minutes} min ago"),
            opened - Span::minutes(minutes),
        ));
    }
    parts.push(group("When did it end?", times));
    let preview = chosen.zip(replay.as_ref().as_ref()).map(|(at, replay)| {
        let time = clock::time_of_day(at);
        let label = format!("End it at {time}");
        let end = store.on(move |store| {
            let ago = store.latest().field.now() - at;
            let recorded = store.record_ago(vec![fact.clone().into()], ago);
            store.offer_undo(format!("The fight ended at {time}."), recorded.ids);
            Route::Home.replace();
        });
        let then = replay.state_at(store.now());
        tag(
            "div",
            "",
            vec![
                consequences(store, &then),
                dock(vec![button(&label, "primary", end)]),
            ],
        )
    });
    parts.push(preview.unwrap_or_default());
    tag("div", "stack narrow", parts)
}

fn consequences(store: &Aon, then: &Campaign) -> Html {
    let (mut worse, mut waiting) = (Vec::new(), Vec::new());
    for who in store
        .on_field()
        .into_iter()
        .filter(|&who| !store.is_monster(who))
    {
        let (Some(now), Some(after)) = (store.field.fighter(who), then.field.fighter(who)) else {
            continue;
        };
        let next = words::next_change(then, who).unwrap_or_default();
        let row = |detail: &str| {
            tag(
                "li",
                "row",
                vec![row_words(store.name_of(who), detail), triage(after)],
            )
        };
        if now.triage() != after.triage() {
            worse.push(row(&format!("Now {}, would be", now.triage())));
        } else if !next.is_empty() {
            waiting.push(row(&next));
        }
    }
    let worse = if worse.is_empty() {
        text("p", "", "Nobody would get worse yet.")
    } else {
        rows(worse)
    };
    let waiting = (!waiting.is_empty()).then(|| section("On a clock", vec![rows(waiting)]));
    tag(
        "div",
        "stack",
        vec![
            section("Who would get worse", vec![worse]),
            waiting.unwrap_or_default(),
        ],
    )
}
