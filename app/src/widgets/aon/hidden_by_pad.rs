//! A part of the page that an open pad covers.

use yew::prelude::*;

use crate::platform::page;
use crate::store::{Held, use_open_pad};

#[derive(Properties, PartialEq)]
pub struct HiddenByPadProps {
    pub children: Html,
}

/// On a small phone the pad hides it, so a ruling need not wait for it to be drawn and laid out.
#[component]
pub fn HiddenByPad(HiddenByPadProps { children }: &HiddenByPadProps) -> Html {
    let (is_open, redraw) = (use_open_pad().showing().is_some(), use_force_update());
    use_memo((), |()| {
        page::listen("resize", move || redraw.force_update())
    });
    html! { <Held is_held={is_open && page::is_small()}>{ children.clone() }</Held> }
}
