//! The screen from which a pad is opened, and the pad over it.

use yew::prelude::*;

use super::pad_drawer::PadDrawer;
use crate::store::use_open_pad;
use crate::widgets::aon::HiddenByPad;

#[derive(Properties, PartialEq)]
pub struct UnderPadProps {
    pub children: Html,
}

#[component]
pub fn UnderPad(UnderPadProps { children }: &UnderPadProps) -> Html {
    let pad = use_open_pad().showing();
    html! {
        <div class="stack field-screen">
            <div class={classes!("stack", pad.is_some().then_some("under-pad"))}><HiddenByPad>{ children.clone() }</HiddenByPad></div>
            if let Some(pad) = pad {
                <PadDrawer {pad} />
            }
        </div>
    }
}
