//! Aon Referee: the screens, and the browser around `rules-core`.

pub mod parts;
pub mod platform;
pub mod widgets;

use yew::prelude::*;

use widgets::offline::{InstallOffer, OfflineStatus, UpdateOffer};

#[component]
pub fn App() -> Html {
    html! {
        <main>
            <h1>{ "Aon Referee" }</h1>
            <InstallOffer />
            <OfflineStatus />
            <UpdateOffer hold_back=false />
        </main>
    }
}
