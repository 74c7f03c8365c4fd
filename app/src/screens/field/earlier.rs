//! Ending the fight earlier than now, which first shows who would get worse.

use rules_core::aon::field::words;
use rules_core::time::{Span, Timestamp};
use yew::prelude::*;

use crate::platform::clock;
use crate::routes;
use crate::routes::Route;
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::fighter::{TriageWord, Vitals};
use crate::widgets::{Choices, Dock, Empty, Heading, Link, RowWords, Section, choosing};

const MINUTES_AGO: [i64; 6] = [1, 2, 5, 10, 15, 30];

#[component]
pub fn EndFightEarlier() -> Html {
    let store = use_campaign();
    // Times are counted from when the screen opened, so that they stay put while one chooses.
    let opened = *use_memo((), |()| store.now());
    let chosen = use_state(|| None::<Timestamp>);
    let mut times = vec![(store.field.last_stirred(), "At the last entry".to_owned())];
    let earlier = MINUTES_AGO.map(|ago| (opened - Span::minutes(ago), format!("{ago} min ago")));
    times.extend(earlier);
    times.retain(|&(at, _)| at >= store.field.last_fought());
    let at = chosen.filter(|at| times.iter().any(|(offered, _)| offered == at));
    html! {
        <div class="stack narrow">
            <Heading title="End the fight earlier" back={Route::Home} />
            if store.fight_clock().is_some() {
                <Choices label="When did it end?"
                    of={choosing(times, at, move |at| chosen.set(Some(at)))} />
                if let Some(at) = at {
                    <EndingAt {at} />
                }
            } else {
                <Empty words="No fight is on.">
                    <Link class="button primary" to={Route::Home}>{ "Go back" }</Link>
                </Empty>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct EndingAtProps {
    at: Timestamp,
}

#[component]
fn EndingAt(&EndingAtProps { at }: &EndingAtProps) -> Html {
    let store = use_ticking_campaign();
    let replay = use_memo((store.revision(), at), |_| {
        store.book().replay_with(store.end_fight().into(), at)
    });
    let then = replay.state_at(store.now());
    let (mut worse, mut waiting) = (Vec::new(), Vec::new());
    for who in store.players_on_field() {
        let (Some(now), Some(after)) = (store.field.fighter(who), then.field.fighter(who)) else {
            continue;
        };
        let row = |detail: String| {
            html! {
                <li class="row">
                    <RowWords title={store.name_of(who).to_owned()} {detail} />
                    <TriageWord vitals={Vitals::of(after)} />
                </li>
            }
        };
        if now.triage() != after.triage() {
            worse.push(row(format!("Now {}, would be", now.triage())));
        } else {
            waiting.extend(words::next_change(&then, who).map(row));
        }
    }
    let time = clock::time_of_day(at);
    let label = format!("End it at {time}");
    let end = store.on(move |store| {
        let recorded = store.change(|book| {
            let fact = book.state().end_fight().into();
            book.record_dated(vec![(book.now() - at, fact)])
        });
        store.offer_undo(format!("The fight ended at {time}."), recorded.ids);
        routes::replace(Route::Home);
    });
    html! {
        <div class="stack">
            <Section title="Who would get worse">
                if worse.is_empty() {
                    <p>{ "Nobody would get worse yet." }</p>
                } else {
                    <ul class="rows">{ for worse }</ul>
                }
            </Section>
            if !waiting.is_empty() {
                <Section title="On a clock"><ul class="rows">{ for waiting }</ul></Section>
            }
            <Dock><button type="button" class="primary" onclick={end}>{ label }</button></Dock>
        </div>
    }
}
