//! First run, and adding another game to a phone.

use rules_core::aon::adventures::CrewPack;
use rules_core::aon::stored::Emblem;
use rules_core::rulebook::FIRST_FIGHT;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::new_game::start_example;
use crate::routes::{RulesRoute, SettingsRoute, StartRoute, TabletopRoute};
use crate::store::use_phone;
use crate::widgets::aon::skill::emblem;
use crate::widgets::offline::{InstallOffer, OfflineStatus};
use crate::widgets::{Heading, Link, RowWords, settings_button};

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
            if CrewPack::is_kept_in(phone.storage()) {
                <Link class="button" to={StartRoute::CrewPack}>{ "Your crew pack" }</Link>
            }
            <div class="stack ways-in">
                <Link class="card row" to={StartRoute::Campaign}>
                    { emblem(Some(Emblem::Tower)) }
                    <RowWords title="I referee a club" detail="Rule on calls, and keep everyone's skills" />
                </Link>
                <Link class="card row" to={StartRoute::Player}>
                    { emblem(Some(Emblem::Sword)) }
                    <RowWords title="I play" detail="Make a character, or open an invitation" />
                </Link>
                <button type="button" class="card row" onclick={move |_| spawn_local(start_example(phone.clone()))}>
                    { emblem(Some(Emblem::Flame)) }
                    <RowWords title="Try the example game" detail="A party in mid-session, to play with" />
                </button>
            </div>
            <footer>
                <Link class="button quiet" to={StartRoute::Join}>{ "Open a file or code" }</Link>
                <Link class="button quiet" to={RulesRoute::aon(FIRST_FIGHT)}>{ "Your first fight" }</Link>
                <Link class="button quiet" to={TabletopRoute::Hub}>{ "Tabletop tools" }</Link>
                <OfflineStatus />
            </footer>
        </div>
    }
}
