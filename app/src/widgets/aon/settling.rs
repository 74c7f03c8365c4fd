//! Lives in doubt, which a referee settles in the field or at the weekly desk.

use rules_core::aon::field::{FighterTap, LifeInDoubt};
use yew::prelude::*;

use super::offer_button::OfferButton;
use super::props::WhoProps;
use crate::platform::clock;
use crate::store::use_campaign;

/// Everyone dead unless helped, and every death that a new day overruled.
#[component]
pub fn DeathsInDoubt() -> Html {
    let store = use_campaign();
    let doubts = LifeInDoubt::deaths(&store, clock::day, clock::time_of_day);
    if doubts.is_empty() {
        return Html::default();
    }
    // Keyed, so that the buttons under a finger never pass to the next life.
    let questions = doubts.into_iter().map(|doubt| {
        let (key, name) = (doubt.question.clone(), store.name_of(doubt.who).to_owned());
        html! { <Question {key} {name} {doubt} /> }
    });
    html! { <div class="stack">{ for questions }</div> }
}

/// Asks whether someone in danger was helped or died.
#[component]
pub fn Settle(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    html! {
        if let Some(doubt) = LifeInDoubt::of(&store, who, clock::time_of_day) {
            <Question name={store.name_of(who).to_owned()} {doubt} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    name: AttrValue,
    doubt: LifeInDoubt,
}

#[component]
fn Question(QuestionProps { name, doubt }: &QuestionProps) -> Html {
    html! {
        <div class="notice bad" role="group" aria-label={name}>
            <p>{ &doubt.question }</p>
            <div class="chips">
                for offer in doubt.answers.clone() {
                    <OfferButton<FighterTap> {offer} />
                }
            </div>
        </div>
    }
}
