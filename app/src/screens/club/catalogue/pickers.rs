//! Picking counts and calls.

use std::ops::RangeInclusive;

use rules_core::aon::combat::BaseCall;
use rules_core::aon::skills::{grantable_calls, resistible_calls};
use yew::prelude::*;

use crate::widgets::{Chip, ChipGroup, Part, Select, options};

#[derive(Properties, PartialEq)]
pub struct CountProps {
    pub label: AttrValue,
    pub range: RangeInclusive<u32>,
    pub of: Part<u32>,
}

/// A number from a range, or the one outside it that a spreadsheet brought.
#[component]
pub fn Count(CountProps { label, range, of }: &CountProps) -> Html {
    let counts = range
        .clone()
        .chain(Some(**of).filter(|it| !range.contains(it)));
    html! {
        <Select<u32> {label} options={options(counts, |it| it)} value={**of} onchange={of.setter()} />
    }
}

#[derive(Properties, PartialEq)]
pub struct CallsAndResistsProps {
    pub calls: Part<Vec<BaseCall>>,
    pub resists: Part<Vec<BaseCall>>,
}

#[component]
pub fn CallsAndResists(CallsAndResistsProps { calls, resists }: &CallsAndResistsProps) -> Html {
    html! {
        <>
            <ChipGroup label="May call">{ chips(&grantable_calls(), calls) }</ChipGroup>
            <ChipGroup label="Always resists">{ chips(&resistible_calls(), resists) }</ChipGroup>
        </>
    }
}

/// The calls offered, and any others that are already chosen.
fn chips(offered: &[BaseCall], picked: &Part<Vec<BaseCall>>) -> Html {
    let shown =
        (BaseCall::ALL.iter()).filter(|call| offered.contains(call) || picked.contains(call));
    let chip = |&call: &BaseCall| {
        let chosen = picked.contains(&call);
        let onclick = picked.edit(move |calls, _| {
            calls.retain(|&other| other != call);
            calls.extend((!chosen).then_some(call));
        });
        html! { <Chip {chosen} {onclick}>{ call.word() }</Chip> }
    };
    shown.map(chip).collect()
}
