//! First run, and adding another game to a phone.

use rules_core::aon::adventures::CrewPack;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::new_game::start_example;
use crate::routes::{SettingsRoute, StartRoute, TabletopRoute};
use crate::store::use_phone;
use crate::widgets::offline::{InstallOffer, OfflineStatus};
use crate::widgets::{Heading, Link, RowButton, RowLink, settings_button};

#[derive(Properties, PartialEq)]
pub struct WelcomeProps {
    pub has_a_game: bool,
}

#[component]
pub fn Welcome(&WelcomeProps { has_a_game }: &WelcomeProps) -> Html {
    let phone = use_phone();
    html! {
        <div class="stack welcome">
            if has_a_game {
                <Heading title="Add a game" back={SettingsRoute::Settings} />
            } else {
                <header>
                    { settings_button() }
                    <img src="icons/icon.svg" alt="" width="80" height="80" />
                    <h1>{ "Aon Referee" }</h1>
                    <p class="muted">
                        { "Rulings, clocks and skills for Aon. No signal and no account needed." }
                    </p>
                </header>
            }
            <InstallOffer />
            <ul class="rows">
                if CrewPack::is_kept_in(phone.storage()) {
                    <RowLink title="Your crew pack" detail="The last that you opened" to={StartRoute::CrewPack} />
                }
                <RowButton title="Try the example game"
                    detail="A party in mid-session, to play with"
                    onclick={move |_| spawn_local(start_example(phone.clone()))} />
                <RowLink title="Start a campaign" detail="You referee a club of your own"
                    to={StartRoute::Campaign} />
                <RowLink title="Open a file or code" detail="An invitation, a club's post or a backup"
                    to={StartRoute::Join} />
                <RowLink title="I'm a player" detail="Your own triage state and skills"
                    to={StartRoute::Player} />
            </ul>
            <footer>
                <OfflineStatus />
                <Link class="button quiet" to={TabletopRoute::Hub}>{ "Tabletop tools" }</Link>
            </footer>
        </div>
    }
}
