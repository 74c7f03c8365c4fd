//! The live link: setting it up, and its state.

use rules_core::aon::keys::{link_to, unlink};
use rules_core::exchange::words::before_linking;
use yew::prelude::*;

use super::set_up::SetUp;
use super::state::LinkState;
use crate::store::{use_campaign, use_link};
use crate::widgets::aon::sharing::SharePage;
use crate::widgets::{Dock, use_draft};

#[component]
pub fn LinkScreen() -> Html {
    let (store, link) = (use_campaign(), use_link());
    let line = use_draft("relay", String::new());
    let is_referee = !store.is_a_players();
    let body = match (&link.connection, link.tie.login().cloned()) {
        (Some(connection), _) => html! {
            <>
                <LinkState {connection} />
                if is_referee {
                    <p class="hint">{ "Other referees join by the link under Club, Referees." }</p>
                }
                <button type="button" onclick={store.on(|store| store.change(|book| unlink(book)))}>{ "Turn it off on this phone" }</button>
            </>
        },
        (None, Some(login)) => html! {
            <>
                <p>{ before_linking(&login, &store) }</p>
                <Dock>
                    <button type="button" class="primary" onclick={store.on(move |store| store.change(|book| link_to(book, &login)))}>
                        { "Link this phone" }
                    </button>
                </Dock>
            </>
        },
        (None, None) => html! {
            <p>{ "With a signal, phones then agree by themselves, and players get their cards. It \
                  needs a relay, which someone in your club runs. Everything is sealed before it \
                  leaves a phone." }</p>
        },
    };
    html! {
        <SharePage title="Live link">
            { body }
            if is_referee && link.tie.login().is_none() {
                <SetUp typed={&line} label="Link this club" />
            } else if is_referee && store.keys.logins.is_some() {
                <details class="link-steps">
                    <summary>{ "Another relay, or new passwords" }</summary>
                    <p class="hint">{ "Other referees then need this phone's new link, and players the next weekly post." }</p>
                    <SetUp typed={&line} label="Move the link" />
                </details>
            }
        </SharePage>
    }
}
