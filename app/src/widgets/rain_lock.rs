//! The way into the rain lock, for the screens used in play.

use yew::prelude::*;

use super::icons::{Glyph, IconButton};
use crate::store::use_phone;

#[component]
pub fn RainLockButton() -> Html {
    let phone = use_phone();
    html! {
        <IconButton glyph={Glyph::Lock} label="Rain lock"
            onclick={move |_| phone.set_rain_locked(true)} />
    }
}
