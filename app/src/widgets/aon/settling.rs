//! Lives in doubt, which a referee settles in the field or at the weekly desk.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::Triage;
use rules_core::aon::field::{FieldFact, words};
use yew::prelude::*;

use super::fact_button::FactButton;
use super::props::WhoProps;
use crate::platform::clock;
use crate::store::use_campaign;

/// Everyone dead unless helped, and every death that a new day overruled.
#[component]
pub fn DeathsInDoubt() -> Html {
    let store = use_campaign();
    let by_clock = store.dead_unless_helped();
    if by_clock.is_empty() && store.session.spared.is_empty() {
        return Html::default();
    }
    let spared = store.session.spared.iter().map(|(&who, &at)| {
        let (day, time) = (clock::day(at), clock::time_of_day(at));
        let said =
            format!("died on {day} at {time} by the record, but a new day lists them as living.");
        html! {
            <Question name={store.name_of(who).to_owned()} {said}>
                <FactButton label="Keep alive" fact={FieldFact::KeepAlive(who)} />
                <FactButton label="Did die" fact={FieldFact::set(who, Triage::Dead, None)} />
            </Question>
        }
    });
    html! {
        <div class="stack">
            for who in by_clock {
                <Settle key={who.0} {who} />
            }
            { for spared }
        </div>
    }
}

/// Asks whether someone in danger was helped or died.
#[component]
pub fn Settle(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    html! {
        <Question name={store.name_of(who).to_owned()} said={danger(&store, who)}>
            for way in store.ways_to_settle(who) {
                <FactButton label={words::offer(&store, who, &way)} fact={way.fact(who)} />
            }
        </Question>
    }
}

fn danger(campaign: &Campaign, who: CharacterId) -> String {
    let Some(them) = campaign.field.fighter(who) else {
        return String::new();
    };
    match them.death {
        Some(death) => {
            let at = clock::time_of_day(death.at);
            format!("is dead unless helped: the clock ran out at {at}.")
        }
        None if them.condition.is_injured() => format!("is {}.", them.condition),
        None => "is on a death count.".into(),
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    name: AttrValue,
    said: AttrValue,
    /// The answers, with the one that spares them first.
    children: Html,
}

#[component]
fn Question(props: &QuestionProps) -> Html {
    html! {
        <div class="notice bad" role="group" aria-label={&props.name}>
            <p>{ format!("{} {}", props.name, props.said) }</p>
            <div class="chips">{ props.children.clone() }</div>
        </div>
    }
}
