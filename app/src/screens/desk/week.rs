//! The desk for the weekly check.

use rules_core::aon::campaign::{Character, Fact, Record, SkillFact};
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::judge::queued_swap;
use super::people::{PeopleProps, name_search, named};
use super::{address, summary, when};
use crate::platform::page;
use crate::store::{Aon, toast};
use crate::widgets::exchange::requests_link;
use crate::widgets::*;

#[component]
pub fn Week(PeopleProps { store }: &PeopleProps) -> Html {
    let query = use_state(String::new);
    let mut living = store.roster();
    living.retain(|(who, _)| !store.is_dead(*who));
    let title = format!("Week {}", store.week);
    let last = store.desk.last_close.as_ref().map(|closing| {
        link(
            &format!("Week {}'s summary", closing.week),
            "button quiet",
            &address::summary(closing.week),
        )
    });
    let mut screen = vec![heading_with(&title, None, last.unwrap_or_default())];
    let roll = match living.is_empty() {
        true => empty(
            "Nobody is in play yet.",
            link("Add a character", "button primary", &address::new_person()),
        ),
        false => roll(store, &living, &query),
    };
    let asks = tag(
        "div",
        "stack",
        vec![
            fate::deaths_in_doubt(store),
            requests_link(store),
            waiting(store),
        ],
    );
    screen.extend([
        tag("div", "columns", vec![asks, roll, decided(store)]),
        dock(vec![
            link("Summary", "button", &address::summary(store.week)),
            button(
                &format!("Close week {}", store.week),
                if store.desk.waiting.is_empty() {
                    "primary"
                } else {
                    ""
                },
                store.on(close_unless_in_doubt),
            ),
        ]),
    ]);
    tag("div", "stack", screen)
}

/// The dead earn nothing for the week, so a death in doubt is settled first.
fn close_unless_in_doubt(store: &Aon) {
    let in_doubt = store.dead_unless_helped();
    if in_doubt.is_empty() {
        return close(store);
    }
    let names = in_doubt.iter().map(|&who| store.name_of(who).to_owned());
    let names = words::listed(names.collect(), "and");
    let warning = format!("Settle {names} first. Dead unless helped earns no interactive.");
    let store = store.clone();
    page::start_at_top();
    toast::offer(warning, "Close anyway", (move |()| close(&store)).into());
}

fn close(store: &Aon) {
    let ago = store.closing_dated_back(store.now());
    store.record_ago(vec![store.close_week().into()], ago);
    toast::dismiss();
    address::summary(store.week).go();
}

fn waiting(store: &Aon) -> Html {
    let asks = &store.desk.waiting;
    if asks.is_empty() {
        return Html::default();
    }
    let cards = asks
        .iter()
        .map(|ask| queued_swap(store, ask.who, &ask.swap));
    let judged = asks.iter().map(|ask| store.judge_swap(ask.who, &ask.swap));
    let legal: Vec<Fact> = judged
        .filter(|it| matches!(it, SkillFact::Accept(_)))
        .map(Into::into)
        .collect();
    let (count, offered) = (legal.len(), asks.len() > 1 && !legal.is_empty());
    let told = format!("{} accepted.", counted(count, "swap", "swaps"));
    let accept_all = store.on(move |store| drop(store.tell(legal.clone(), told.clone())));
    let accept_all = button(
        &format!("Accept all that are legal ({count})"),
        "primary",
        accept_all,
    );
    section(
        &format!("Waiting ({})", asks.len()),
        vec![when(offered, accept_all), html! { { for cards } }],
    )
}

fn roll(store: &Aon, living: &[(CharacterId, &Character)], query: &UseStateHandle<String>) -> Html {
    let everyone = || living.iter().map(|(who, _)| *who);
    let away = everyone()
        .filter(|&who| store.mark_of(who) == Some(false))
        .count();
    let unseen: Vec<_> = everyone()
        .filter(|&who| store.mark_of(who).is_none() && !store.has_been_seen(who))
        .collect();
    let seen = living.len() - away - unseen.len();
    let rest = format!("Mark the {} not seen as away", unseen.len());
    let told = format!("{} marked away.", unseen.len());
    let some_unseen = !unseen.is_empty();
    let all_away = SkillFact::Attendance {
        week: store.week,
        who: unseen,
        present: false,
    };
    let each = named(living, query)
        .into_iter()
        .map(|(who, them)| roll_row(store, who, them));
    section(
        &format!("{seen} of {} seen, {away} away", living.len()),
        vec![
            name_search(living, query),
            tag("ul", "rows roll", each.collect()),
            text(
                "small",
                "",
                "Seen means seen at this desk. Closing the week credits an interactive, the \
                 weekly game that skills count, to everyone not marked away.",
            ),
            when(
                some_unseen,
                button(&rest, "", store.on_tell(all_away.into(), told)),
            ),
        ],
    )
}

fn roll_row(store: &Aon, who: CharacterId, them: &Character) -> Html {
    let (week, mark) = (store.week, store.mark_of(who));
    let latest = store
        .desk
        .records_of(week)
        .filter(|record| record.who == who)
        .last();
    let seen = store.has_been_seen(who);
    let detail = match latest {
        _ if store.desk.waiting_for(who).is_some() => "Waiting",
        Some(record) => words::decision(&store.catalogue, &record.decision).0,
        None if mark == Some(false) => "Away",
        None if seen => "No swap",
        None => "Not seen",
    };
    let attendance = |label, present, chosen| {
        let fact = SkillFact::Attendance {
            week,
            who: vec![who],
            present,
        };
        let mark_it = move |store: &Aon| {
            if mark != Some(present) {
                store.record(vec![fact.clone().into()]);
            }
        };
        chip(label, chosen, store.on(mark_it))
    };
    html! {
        <li>
            <a class="row" href={address::quick_swap(who).href()}>{ row_words(&them.name, detail) }</a>
            <div class="chips" role="group" aria-label={format!("{}'s attendance", them.name)}>
                { attendance("Here", true, mark.unwrap_or(seen)) }
                { attendance("Away", false, mark == Some(false)) }
            </div>
        </li>
    }
}

/// Newest first. A reopened week also lists what was done in the next.
fn decided(store: &Aon) -> Html {
    let records = store
        .desk
        .records
        .iter()
        .rev()
        .filter(|record| record.week >= store.week);
    let each: Vec<Html> = records.map(|record| decided_row(store, record)).collect();
    when(
        !each.is_empty(),
        section("Decided this week", vec![rows(each)]),
    )
}

fn decided_row(store: &Aon, record: &Record) -> Html {
    let (word, told) = words::decision(&store.catalogue, &record.decision);
    let entry = record.entry;
    let name = text("strong", "", store.name_of(record.who));
    let words = vec![
        tag("p", "", vec![name, " ".into(), summary::badge(word)]),
        text("small", "", &told),
    ];
    let undo = button(
        "Undo",
        "quiet",
        store.on(move |store| store.undo(vec![entry])),
    );
    tag(
        "li",
        "row with-actions",
        vec![tag("div", "row-words", words), undo],
    )
}
