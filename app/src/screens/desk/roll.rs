//! The week's roll: who has been seen at the desk, and who is away.

use rules_core::aon::CharacterId;
use rules_core::aon::desk::inbox::waiting_this_week;
use rules_core::aon::desk::{RollCount, words};
use yew::prelude::*;

use super::people::{NameSearch, named};
use crate::routes::{PeopleRoute, Route, ShareRoute, WeekRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::{Chip, Empty, Link, RowWords, Section};

#[component]
pub fn Roll() -> Html {
    let store = use_campaign();
    let query = use_state(String::new);
    let asking = use_memo(store.revision(), |_| waiting_this_week(&store.book()));
    let roll = store.people_on_roll();
    if roll.is_empty() {
        return html! {
            <Empty words="Nobody is in play yet.">
                <Link class="button primary" to={PeopleRoute::New}>{ "Add a character" }</Link>
            </Empty>
        };
    }
    let found = named(&roll, &query);
    let RollCount { seen, away, unseen } = store.roll_count(&asking);
    let count = unseen.len();
    let all_away = store.on_tell(
        store.mark(unseen, false).into(),
        format!("{count} marked away."),
    );
    html! {
        <Section title={format!("{seen} of {} seen, {away} away", roll.len())}>
            <NameSearch {query} among={roll.len()} found={found.len()} />
            <ul class="rows roll">
                for &who in &found {
                    { row(&store, who, asking.contains(&who)) }
                }
            </ul>
            <small>
                { "Seen means at a session or at this desk. Closing the week counts a week of \
                   play for everyone not marked away." }
            </small>
            if count > 0 {
                <button type="button" onclick={all_away}>
                    { format!("Mark the {count} not seen as away") }
                </button>
            }
        </Section>
    }
}

/// `is_asking` if a request of theirs waits outside the journal.
fn row(store: &Aon, who: CharacterId, is_asking: bool) -> Html {
    let (name, mark, seen) = (
        store.name_of(who),
        store.mark_of(who),
        store.has_been_seen(who) || is_asking,
    );
    let records = store.desk.records_of(store.week);
    let detail = match records.filter(|record| record.who == who).last() {
        _ if is_asking => "Request waiting",
        _ if store.desk.waiting_for(who).is_some() => "Waiting",
        Some(record) => words::decision(&store.catalogue, &record.decision).0,
        None if mark == Some(false) => "Away",
        None if store.took_part(who) => "At a session",
        None if seen => "No swap",
        None => "Not seen",
    };
    let to: Route = if is_asking {
        ShareRoute::Requests.into()
    } else {
        WeekRoute::Swap { who }.into()
    };
    let mark_as = |present| {
        store.on(move |store| {
            if mark != Some(present) {
                store.record(vec![store.mark(vec![who], present).into()]);
            }
        })
    };
    html! {
        <li key={who.0}>
            <Link class="row" {to}>
                <RowWords title={name.to_owned()} {detail} />
            </Link>
            <div class="chips" role="group" aria-label={format!("{name}'s attendance")}>
                <Chip chosen={mark.unwrap_or(seen)} onclick={mark_as(true)}>{ "Here" }</Chip>
                <Chip chosen={mark == Some(false)} onclick={mark_as(false)}>{ "Away" }</Chip>
            </div>
        </li>
    }
}
