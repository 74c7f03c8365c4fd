//! A new club's list of what to set up.

use rules_core::aon::club::FirstStep;
use yew::prelude::*;

use crate::routes::{ClubRoute, PeopleRoute, Route, SettingsRoute, ShareRoute};
use crate::store::{use_campaign, use_phone};
use crate::widgets::aon::RefereeName;
use crate::widgets::{Section, step_row};

#[component]
pub fn FirstSteps() -> Html {
    let (store, phone) = (use_campaign(), use_phone());
    let steps = store.read(|book| FirstStep::list(book, phone.id()));
    let row = |&(step, is_done): &(FirstStep, bool)| {
        let to: Route = match step {
            FirstStep::OwnName | FirstStep::Referee => ShareRoute::Referees.into(),
            FirstStep::Characters => PeopleRoute::List.into(),
            FirstStep::HouseRules => ClubRoute::HouseRules.into(),
            FirstStep::Players => ShareRoute::Players.into(),
            FirstStep::Post => ShareRoute::Post.into(),
            FirstStep::Backup => SettingsRoute::Data.into(),
        };
        if step == FirstStep::OwnName && !is_done {
            return html! { <li class="asks"><RefereeName /></li> };
        }
        let (title, how) = step.words();
        let onclick = store.on(move |store| store.read(|book| step.note_opened(book)));
        step_row((title.into(), how), is_done, to, Some(onclick))
    };
    let put_away = store.on(|store| {
        store.read(FirstStep::put_away);
        store.phone().redraw();
    });
    html! {
        <div>
            if !steps.is_empty() {
                <Section title="Set up your club">
                    <ul class="rows first-steps">{ for steps.iter().map(row) }</ul>
                    <button type="button" class="quiet" onclick={put_away}>{ "Put this list away" }</button>
                </Section>
            }
        </div>
    }
}
