//! What a wide screen has room for.

use yew::prelude::*;

use crate::platform::page;

#[hook]
pub fn use_is_wide() -> bool {
    let is_wide = use_state_eq(page::is_wide);
    let resized = is_wide.setter();
    use_memo((), |()| {
        page::listen("resize", move || resized.set(page::is_wide()))
    });
    *is_wide
}

#[derive(Properties, PartialEq)]
pub struct BesideProps {
    pub list: Html,
    /// What has been opened from the list.
    pub detail: Option<Html>,
}

/// A phone shows one or the other. A laptop keeps the list, with its search and its place.
#[component]
pub fn Beside(BesideProps { list, detail }: &BesideProps) -> Html {
    let shows_list = use_is_wide() || detail.is_none();
    let pane = |key: &'static str, content: &Html| {
        html! { <div {key} class={classes!("pane", key)}>{ content.clone() }</div> }
    };
    let panes = [
        shows_list.then(|| pane("list", list)),
        detail.as_ref().map(|it| pane("detail", it)),
    ];
    html! { <div class="beside">{ for panes.into_iter().flatten() }</div> }
}

/// `www/queue-keys.js` does what this says.
pub fn queue_keys() -> Html {
    html! { <small class="queue-keys">{ "Keys: J next, K back, A accept, R refuse, W waive." }</small> }
}
