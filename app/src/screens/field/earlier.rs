//! Ending the fight earlier than now, which first shows who would get worse.

use rules_core::aon::field::{EndEarlier, Foreseen, Prospect};
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::{self, Route};
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::fighter::{TriageWord, Vitals};
use crate::widgets::aon::inputs::choices;
use crate::widgets::{Dock, Empty, Heading, Link, RowWords, Section};

#[component]
pub fn EndFightEarlier() -> Html {
    let store = use_campaign();
    let opened = *use_memo((), |()| store.read(|book| book.now()));
    let chosen = use_state(|| None);
    let menu = EndEarlier::menu(&store, opened, *chosen);
    let ending = menu.as_ref().and_then(|it| it.chosen);
    let onchoose = Callback::from(move |ending| chosen.set(Some(ending)));
    html! {
        <div class="stack narrow">
            <Heading title="End the fight earlier" back={Route::Home} />
            if let Some(menu) = menu {
                { choices(menu, &onchoose) }
                if let Some(ending) = ending {
                    <EndingAt {ending} />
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
    ending: EndEarlier,
}

#[component]
fn EndingAt(&EndingAtProps { ending }: &EndingAtProps) -> Html {
    let store = use_ticking_campaign();
    let replay = use_memo((store.revision(), ending), |_| ending.replay(&store.book()));
    let Prospect { worse, on_a_clock } = Prospect::of(&store, &replay);
    let row = |Foreseen { who, detail, them }| {
        html! {
            <li class="row">
                <RowWords title={store.name_of(who).to_owned()} {detail} />
                <TriageWord vitals={Vitals::of(&them)} />
            </li>
        }
    };
    let time = clock::time_of_day(ending.0);
    let label = format!("End it at {time}");
    let end = store.on(move |store| {
        store.say(store.change(|book| ending.tap(book, &time)));
        routes::replace(Route::Home);
    });
    html! {
        <div class="stack">
            <Section title="Who would get worse">
                if worse.is_empty() {
                    <p>{ "Nobody would get worse yet." }</p>
                } else {
                    <ul class="rows">{ for worse.into_iter().map(row) }</ul>
                }
            </Section>
            if !on_a_clock.is_empty() {
                <Section title="On a clock">
                    <ul class="rows">{ for on_a_clock.into_iter().map(row) }</ul>
                </Section>
            }
            <Dock><button type="button" class="primary" onclick={end}>{ label }</button></Dock>
        </div>
    }
}
