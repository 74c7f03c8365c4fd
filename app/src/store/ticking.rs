//! The second's tick, which draws again only what shows a running clock.

use gloo_timers::callback::Timeout;
use rules_core::journal::Game;
use rules_core::time::Timestamp;
use yew::prelude::*;

use super::hook::use_campaign;
use super::journal::Aon;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tick(Timestamp);

/// Like [`use_campaign`], but the component is also drawn each second while a clock runs.
#[hook]
pub fn use_ticking_campaign() -> Aon {
    use_context::<Tick>();
    use_campaign()
}

#[derive(Properties, PartialEq)]
pub struct TickProviderProps {
    pub children: Html,
}

#[component]
pub fn TickProvider(TickProviderProps { children }: &TickProviderProps) -> Html {
    let store = use_campaign();
    let last = use_state(|| Tick(store.now()));
    let timer = use_mut_ref(|| None);
    timer.replace(store.clock_is_running().then(|| {
        let (wait, last) = (1000 - store.now().0.rem_euclid(1000), last.setter());
        Timeout::new(wait as u32, move || {
            store.tick();
            last.set(Tick(store.now()));
        })
    }));
    html! { <ContextProvider<Tick> context={*last}>{ children.clone() }</ContextProvider<Tick>> }
}
