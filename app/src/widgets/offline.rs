//! Notices about working with no signal, updating and installing.

use yew::prelude::*;

use crate::platform::{
    install::{self, Way},
    offline::{self, Readiness},
};

/// Draws the component again whenever the service worker or the install offer changes.
#[hook]
pub fn use_offline_changes() {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        // Something may have changed between the first render and this effect.
        redraw.force_update();
        let listener = offline::watch(move || redraw.force_update());
        move || drop(listener)
    });
}

#[component]
pub fn OfflineStatus() -> Html {
    use_offline_changes();
    let (class, words) = match offline::readiness() {
        Readiness::Ready => ("offline-status ready", "Ready offline"),
        Readiness::Checking => ("offline-status", "Checking the offline copy…"),
        Readiness::Downloading => ("offline-status", "Downloading for offline use…"),
        Readiness::Interrupted => (
            "offline-status",
            "Not ready for offline use. Open the app once more with a signal.",
        ),
        Readiness::Impossible => (
            "offline-status",
            "Not ready for offline use. That needs an https address, outside private browsing.",
        ),
    };
    html! { <p {class} role="status">{ words }</p> }
}

#[derive(Properties, PartialEq)]
pub struct UpdateOfferProps {
    /// Offers Later.
    #[prop_or_default]
    pub onlater: Option<Callback<MouseEvent>>,
}

#[component]
pub fn UpdateOffer(UpdateOfferProps { onlater }: &UpdateOfferProps) -> Html {
    use_offline_changes();
    if !offline::update_waits() {
        return Html::default();
    }
    html! {
        <div class="offer" role="status">
            <p>{ "A new version is ready. Your games and clocks carry on." }</p>
            <div class="chips">
                if let Some(onclick) = onlater {
                    <button type="button" {onclick}>{ "Later" }</button>
                }
                <button type="button" class="primary" onclick={|_| offline::take_update()}>
                    { "Update" }
                </button>
            </div>
        </div>
    }
}

/// Shows nothing once the app is installed, or where the browser cannot install it.
#[component]
pub fn InstallOffer() -> Html {
    use_offline_changes();
    match install::way() {
        Way::None => Html::default(),
        Way::Prompt => html! {
            <div class="offer">
                <p>{ "Put it on your home screen, to open in a tap with no signal." }</p>
                <button type="button" class="primary" onclick={|_| install::prompt()}>
                    { "Install" }
                </button>
            </div>
        },
        Way::IphoneSteps => html! {
            <div class="offer">
                <p>
                    <strong>{ "Install it first. " }</strong>
                    { "The installed app cannot see what you enter here, and Safari may clear \
                       this page's data after a week unused." }
                </p>
                <ol>
                    <li>{ "Tap Share, the square with an arrow. It may be in the ••• menu." }</li>
                    <li>{ "Choose Add to Home Screen." }</li>
                    <li>{ "Open Aon from the home screen." }</li>
                </ol>
            </div>
        },
    }
}
