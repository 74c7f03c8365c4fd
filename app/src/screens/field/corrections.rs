//! Setting any one value by hand. The log shows each as a correction.

use rules_core::aon::campaign::{Correction, FieldFact};
use rules_core::aon::combat::{Harm, Location, Timer};
use rules_core::aon::{CharacterId, words};
use rules_core::time::Span;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::routes::Route;
use crate::store::use_campaign;
use crate::widgets::fighter::{Clocks, TriageWord, Vitals, clocks_of};
use crate::widgets::{
    DeadEnd, Form, Heading, RowWords, Section, Select, TextField, WhoProps, options, use_draft,
};

#[component]
pub fn Corrections(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(them) = store.field.fighter(who) else {
        return html! { <DeadEnd /> };
    };
    let correct = store.callback(move |store, value| {
        store.tell_field(vec![FieldFact::Correct(who, value)]);
    });
    let abilities = them.profile.abilities.iter().filter_map(|slotted| {
        let ((left, most), skill) = (them.uses(slotted)?, slotted.skill.clone());
        let name = store.catalogue.skill_name(&skill).to_owned();
        let onchange = correct.reform(move |left| Correction::UsesLeft(skill.clone(), left));
        Some(html! { <Counter {name} {left} {most} {onchange} /> })
    });
    html! {
        <div class="stack narrow">
            <Heading title={format!("Correct {}", store.name_of(who))} back={Route::Home} />
            <TriageWord vitals={Vitals::of(them)} />
            <p class="muted">
                { "Each sets one value and nothing else. Triage is set on the pad." }
            </p>
            <ul class="rows">
                <Counter name="Body hits" left={them.body} most={them.profile.body_max}
                    onchange={correct.reform(Correction::Body)} />
                <Counter name="Armour hits" left={them.armour} most={them.profile.armour_max}
                    onchange={correct.reform(Correction::Armour)} />
                { for abilities }
            </ul>
            <Section title="Locations">
                <div class="fields">
                    for &at in Location::ALL {
                        <Select<Harm> label={words::capitalised(&words::location(at))}
                            options={options(at.possible_harms(), Harm::word)}
                            value={them.harm(at)}
                            onchange={correct.reform(move |harm| Correction::Harm(at, harm))} />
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

#[derive(Properties, PartialEq)]
struct CounterProps {
    name: AttrValue,
    left: u32,
    most: u32,
    onchange: Callback<u32>,
}

#[component]
fn Counter(props: &CounterProps) -> Html {
    let (name, left, most) = (&props.name, props.left, props.most);
    html! {
        <li class="row" data-repeats="">
            <RowWords title={name} detail={format!("{left} of {most}")} />
            <button type="button" aria-label={format!("{name}: one fewer")} disabled={left == 0}
                onclick={props.onchange.reform(move |_| left.saturating_sub(1))}>{ "−" }</button>
            <button type="button" aria-label={format!("{name}: one more")} disabled={left >= most}
                onclick={props.onchange.reform(move |_| left.saturating_add(1))}>{ "+" }</button>
        </li>
    }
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
    let oncorrect_left = oncorrect.reform(move |left| Correction::Clock(timer, left));
    let set = oncorrect_left.clone();
    let error = (draft.was_refused() && left.is_none())
        .then_some("Write minutes and seconds, such as 2:30.");
    html! {
        <Form onsubmit={draft.submit(left, move |left| set.emit(Some(left)))}>
            <div class="fields">
                <Select<Timer> label="Clock" value={timer}
                    options={options(Timer::ALL.iter().copied(), words::timer)}
                    onchange={draft.edit(|it, timer| it.timer = timer)} />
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
