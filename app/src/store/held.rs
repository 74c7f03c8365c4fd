//! Keeping a part of the page that cannot be seen from being drawn again.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::hook::use_campaign;
use super::journal::Aon;
use super::ticking::Tick;

/// It catches up when changes pause for this long, so that showing it again has little to draw.
const PAUSE_MS: u32 = 1500;

#[derive(Properties, PartialEq)]
pub struct HeldProps {
    pub is_held: bool,
    pub children: Html,
}

/// While it is held, its children hear of no tick and no change to the campaign.
#[component]
pub fn Held(HeldProps { is_held, children }: &HeldProps) -> Html {
    let live = (
        use_campaign(),
        use_context::<Tick>().expect("`App` provides the tick"),
    );
    let (shown, redraw) = (use_mut_ref(|| live.clone()), use_force_update());
    if !is_held {
        shown.replace(live.clone());
    }
    let (store, tick) = shown.borrow().clone();
    use_effect_with((live.0 != store).then_some(live.0), move |missed| {
        let catching_up = missed.clone().map(|missed| {
            Timeout::new(PAUSE_MS, move || {
                shown.borrow_mut().0 = missed;
                redraw.force_update();
            })
        });
        move || drop(catching_up)
    });
    html! {
        <ContextProvider<Aon> context={store}>
            <ContextProvider<Tick> context={tick}>{ children.clone() }</ContextProvider<Tick>>
        </ContextProvider<Aon>>
    }
}
