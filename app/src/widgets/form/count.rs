//! Inputs for a whole number.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::choice::{Select, choosing, options};
use super::part::Part;
use crate::widgets::links::RowWords;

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
        <Select {label} of={choosing(options(counts, |it| it), **of, of.setter())} />
    }
}

#[derive(Properties, PartialEq)]
pub struct CounterProps {
    pub name: AttrValue,
    pub detail: AttrValue,
    pub count: u32,
    pub most: u32,
    pub onchange: Callback<u32>,
}

/// An item of a `ul.rows`, with a key for one fewer and a key for one more.
#[component]
pub fn Counter(props: &CounterProps) -> Html {
    let (name, count) = (&props.name, props.count);
    html! {
        <li class="row" data-repeats="">
            <RowWords title={name} detail={&props.detail} />
            <button type="button" aria-label={format!("{name}: one fewer")} disabled={count == 0}
                onclick={props.onchange.reform(move |_| count.saturating_sub(1))}>{ "−" }</button>
            <button type="button" aria-label={format!("{name}: one more")}
                disabled={count >= props.most}
                onclick={props.onchange.reform(move |_| count.saturating_add(1))}>{ "+" }</button>
        </li>
    }
}
