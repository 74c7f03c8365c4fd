//! Setting any one value by hand. The log shows each as a correction.

use rules_core::aon::combat::{Timer, words};
use rules_core::aon::field::CorrectionTap;
use rules_core::time::Span;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::clocks::Clocks;
use crate::routes::Route;
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::fighter::{TriageWord, Vitals};
use crate::widgets::aon::inputs::{counter, select};
use crate::widgets::{
    DeadEnd, Form, Heading, Section, Select, TextInput, choosing, options, use_draft,
};

#[component]
pub fn Corrections(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(them) = store.field.fighter(who) else {
        return html! { <DeadEnd /> };
    };
    let ontap = store.callback(|store, tap| store.tap(&tap));
    html! {
        <div class="stack narrow">
            <Heading title={format!("Correct {}", store.name_of(who))} back={Route::Home} />
            <TriageWord vitals={Vitals::of(them)} />
            <p class="muted">
                { "Each sets one value and nothing else. Triage is set on the pad." }
            </p>
            <ul class="rows">
                for tally in CorrectionTap::tallies(&store, who) {
                    { counter(tally, &ontap) }
                }
            </ul>
            <Section title="Locations">
                <div class="fields">
                    for menu in CorrectionTap::locations(&store, who) {
                        { select(menu, &ontap) }
                    }
                </div>
            </Section>
            <Section title="Clocks">
                <Clocks {who} />
                <ClockForm {who} />
            </Section>
        </div>
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ClockSetting {
    timer: Timer,
    left: String,
}

#[component]
fn ClockForm(&WhoProps { who }: &WhoProps) -> Html {
    let blank = ClockSetting {
        timer: Timer::Injury,
        left: String::new(),
    };
    let (store, draft) = (use_campaign(), use_draft(&format!("clock/{who}"), blank));
    let (timer, left) = (draft.timer, Span::parse(&draft.left));
    let onend = store.on_tap(CorrectionTap::clock(who, timer, None));
    let onsubmit = draft.submit(left, move |left| {
        store.tap(&CorrectionTap::clock(who, timer, Some(left)));
    });
    let error = (draft.was_refused() && left.is_none())
        .then_some("Write minutes and seconds, such as 2:30.");
    html! {
        <Form {onsubmit}>
            <div class="fields">
                <Select label="Clock" of={choosing(
                    options(CorrectionTap::clocks(), words::timer),
                    timer,
                    draft.edit(|it, timer| it.timer = timer),
                )} />
                <TextInput label="Time left" value={draft.left.clone()} {error}
                    onchange={draft.edit(|it, left| it.left = left)} />
            </div>
            <div class="actions">
                <button type="button" onclick={onend}>{ "End it" }</button>
                <button type="submit" class="primary">{ "Set the clock" }</button>
            </div>
        </Form>
    }
}
