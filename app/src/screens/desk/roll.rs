//! The week's roll: who has been seen at the desk, and who is away.

use rules_core::aon::campaign::RollCount;
use rules_core::aon::words;
use yew::prelude::*;

use super::people::{NameSearch, named};
use crate::routes::{PeopleRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::{Chip, Empty, Link, RowWords, Section, WhoProps};

#[component]
pub fn Roll() -> Html {
    let store = use_campaign();
    let query = use_state(String::new);
    let roll = store.roll();
    if roll.is_empty() {
        return html! {
            <Empty words="Nobody is in play yet.">
                <Link class="button primary" to={PeopleRoute::New}>{ "Add a character" }</Link>
            </Empty>
        };
    }
    let found = named(&roll, &query);
    let RollCount { seen, away, unseen } = store.roll_count();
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
                    <RollRow key={who.0} {who} />
                }
            </ul>
            <small>
                { "Seen means seen at this desk. Closing the week credits an interactive, the \
                   weekly game that skills count, to everyone not marked away." }
            </small>
            if count > 0 {
                <button type="button" onclick={all_away}>
                    { format!("Mark the {count} not seen as away") }
                </button>
            }
        </Section>
    }
}

#[component]
fn RollRow(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let (name, mark, seen) = (
        store.name_of(who),
        store.mark_of(who),
        store.has_been_seen(who),
    );
    let records = store.desk.records_of(store.week);
    let detail = match records.filter(|record| record.who == who).last() {
        _ if store.desk.waiting_for(who).is_some() => "Waiting",
        Some(record) => words::decision(&store.catalogue, &record.decision).0,
        None if mark == Some(false) => "Away",
        None if seen => "No swap",
        None => "Not seen",
    };
    let mark_as = |present| {
        store.on(move |store| {
            if mark != Some(present) {
                store.record(vec![store.mark(vec![who], present).into()]);
            }
        })
    };
    html! {
        <li>
            <Link class="row" to={WeekRoute::Swap { who }}>
                <RowWords title={name.to_owned()} {detail} />
            </Link>
            <div class="chips" role="group" aria-label={format!("{name}'s attendance")}>
                <Chip chosen={mark.unwrap_or(seen)} onclick={mark_as(true)}>{ "Here" }</Chip>
                <Chip chosen={mark == Some(false)} onclick={mark_as(false)}>{ "Away" }</Chip>
            </div>
        </li>
    }
}
