//! A one-button Yew app: the floor that `scripts/bench` measures launch times against.

use yew::prelude::*;

#[component]
fn Counter() -> Html {
    let taps = use_state(|| 0_u32);
    let count = *taps;
    html! { <button onclick={move |_| taps.set(count + 1)}>{ count }</button> }
}

fn main() {
    yew::Renderer::<Counter>::new().render();
}
