//! Editing a list, a box for each item.

use rules_core::names::capitalised;
use yew::prelude::*;

use crate::widgets::{Glyph, IconButton, Part};

#[derive(Properties, PartialEq)]
pub struct ListProps<T: PartialEq> {
    pub noun: &'static str,
    pub of: Part<Vec<T>>,
    /// What Add adds.
    pub fresh: T,
    /// The inputs of one item.
    pub inputs: Callback<Part<T>, Html>,
}

#[component]
pub fn List<T: Clone + PartialEq + 'static>(props: &ListProps<T>) -> Html {
    let (noun, items, fresh) = (props.noun, &props.of, props.fresh.clone());
    // Removing an item moves the rest up, and what is half typed in one must not stay behind.
    let removals = use_state(|| 0_u32);
    let boxes = (0..items.len()).map(|place| {
        let (number, counter, count) = (place + 1, removals.setter(), *removals);
        let onclick = items.edit(move |items, _| {
            items.remove(place);
            counter.set(count.wrapping_add(1));
        });
        html! {
            <fieldset class="card stack item" key={format!("{count} {place}")}>
                <legend>{ format!("{} {number}", capitalised(noun)) }</legend>
                { props.inputs.emit(items.part(move |items| &mut items[place])) }
                <IconButton glyph={Glyph::Close} label={format!("Remove {noun} {number}")} {onclick} />
            </fieldset>
        }
    });
    html! {
        <>
            { boxes.collect::<Html>() }
            <button type="button" onclick={items.edit(move |items, _| items.push(fresh.clone()))}>
                { format!("Add {noun}") }
            </button>
        </>
    }
}
