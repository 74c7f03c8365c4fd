//! The screen from which a pad is opened.

use yew::prelude::*;

use crate::platform::page;
use crate::store::Held;

#[derive(Properties, PartialEq)]
pub struct UnderPadProps {
    pub is_open: bool,
    pub children: Html,
}

/// On a small phone the pad hides it, so a ruling need not wait for it to be drawn and laid out.
#[component]
pub fn UnderPad(UnderPadProps { is_open, children }: &UnderPadProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| {
        page::listen("resize", move || redraw.force_update())
    });
    html! {
        <div class="stack">
            <Held is_held={*is_open && page::is_small()}>{ children.clone() }</Held>
        </div>
    }
}
