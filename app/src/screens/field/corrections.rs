//! Setting any one value by hand. The log shows each as a correction.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::{Harm, Location, Timer, words};
use rules_core::aon::field::{Correction, FieldFact};
use rules_core::names::capitalised;
use rules_core::time::Span;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::routes::Route;
use crate::store::use_ticking_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::fighter::{Clocks, TriageWord, Vitals, clocks_of};
use crate::widgets::{
    Counter, DeadEnd, Form, Heading, Section, Select, TextField, choosing, options, use_draft,
};

#[component]
pub fn Corrections(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    let Some(them) = store.field.fighter(who) else {
        return html! { <DeadEnd /> };
    };
    let correct = store.callback(move |store, value| {
        store.tell_field(vec![FieldFact::Correct(who, value)]);
    });
    let body = (them.body, them.profile.body_max);
    let armour = (them.armour, them.profile.armour_max);
    let abilities = them.profile.abilities.iter().filter_map(|slotted| {
        let (uses, skill) = (them.uses(slotted)?, slotted.skill.clone());
        let name = store.catalogue.skill_name(&slotted.skill);
        let onchange = correct.reform(move |left| Correction::UsesLeft(skill.clone(), left));
        Some(counter(name, uses, onchange))
    });
    html! {
        <div class="stack narrow">
            <Heading title={format!("Correct {}", store.name_of(who))} back={Route::Home} />
            <TriageWord vitals={Vitals::of(them)} />
            <p class="muted">
                { "Each sets one value and nothing else. Triage is set on the pad." }
            </p>
            <ul class="rows">
                { counter("Body hits", body, correct.reform(Correction::Body)) }
                { counter("Armour hits", armour, correct.reform(Correction::Armour)) }
                { for abilities }
            </ul>
            <Section title="Locations">
                <div class="fields">
                    for &at in Location::ALL {
                        <Select label={capitalised(&words::location(at))} of={choosing(
                            options(at.possible_harms(), Harm::word),
                            them.harm(at),
                            correct.reform(move |harm| Correction::Harm(at, harm)),
                        )} />
                    }
                </div>
            </Section>
            <Section title="Clocks">
                <Clocks clocks={clocks_of(&store, who, &[])} />
                <ClockForm {who} oncorrect={&correct} />
            </Section>
        </div>
    }
}

fn counter(name: &str, (count, most): (u32, u32), onchange: Callback<u32>) -> Html {
    let detail = format!("{count} of {most}");
    html! { <Counter name={name.to_owned()} {detail} {count} {most} {onchange} /> }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ClockSetting {
    timer: Timer,
    left: String,
}

#[derive(Properties, PartialEq)]
struct ClockFormProps {
    who: CharacterId,
    oncorrect: Callback<Correction>,
}

#[component]
fn ClockForm(ClockFormProps { who, oncorrect }: &ClockFormProps) -> Html {
    let blank = ClockSetting {
        timer: Timer::Injury,
        left: String::new(),
    };
    let draft = use_draft(&format!("clock/{who}"), blank);
    let (timer, left) = (draft.timer, Span::parse(&draft.left));
    let oncorrect_left = oncorrect.reform(move |left| Correction::Clock(timer.into(), left));
    let set = oncorrect_left.clone();
    let clocks = Timer::ALL.iter().copied().filter(|&it| it != Timer::Status);
    let error = (draft.was_refused() && left.is_none())
        .then_some("Write minutes and seconds, such as 2:30.");
    html! {
        <Form onsubmit={draft.submit(left, move |left| set.emit(Some(left)))}>
            <div class="fields">
                <Select label="Clock" of={choosing(
                    options(clocks, words::timer),
                    timer,
                    draft.edit(|it, timer| it.timer = timer),
                )} />
                <TextField label="Time left" value={draft.left.clone()} {error}
                    onchange={draft.edit(|it, left| it.left = left)} />
            </div>
            <div class="actions">
                <button type="button" onclick={oncorrect_left.reform(|_| None)}>
                    { "End it" }
                </button>
                <button type="submit" class="primary">{ "Set the clock" }</button>
            </div>
        </Form>
    }
}
