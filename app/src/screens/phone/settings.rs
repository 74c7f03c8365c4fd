//! What concerns the phone: its backup, theme and games, and the app itself.

use rules_core::aon::adventures::CrewPack;
use rules_core::aon::campaign::Campaign;
use rules_core::names::reading_order;
use rules_core::phone_check::Check;
use yew::prelude::*;

use crate::platform::page;
use crate::routes::{self, Route, SettingsRoute, StartRoute, TabletopRoute};
use crate::store::{Alerting, use_campaign_if_any, use_phone};
use crate::widgets::offline::{InstallOffer, OfflineStatus, UpdateOffer};
use crate::widgets::storage::backup_age;
use crate::widgets::{Choices, Heading, Link, RowButton, RowLink, Section, choosing};

/// Each theme as it is stored, and its name.
const THEMES: [(&str, &str); 4] = [
    ("auto", "Auto"),
    ("daylight", "Day"),
    ("dark", "Dark"),
    ("night", "Red night"),
];

#[component]
pub fn Settings() -> Html {
    let store = use_campaign_if_any();
    html! {
        <div class="stack">
            <Heading title="Settings" back={Route::Home} />
            <div class="columns">
                if let Some(store) = store {
                    <Section title={store.name.clone()}>
                        <ul class="rows">
                            <RowLink title="Backup and storage" detail={backup_age(&store)}
                                to={SettingsRoute::Data} />
                        </ul>
                    </Section>
                }
                <InTheField />
                <Games />
                <ThisApp />
            </div>
        </div>
    }
}

#[component]
fn InTheField() -> Html {
    let phone = use_phone();
    let stored = phone.setting("theme");
    let known = THEMES.iter().find(|it| Some(it.0) == stored.as_deref());
    let (theme, _) = *known.unwrap_or(&THEMES[0]);
    let themes = THEMES.map(|(theme, name)| (theme, name.to_owned()));
    let on_theme = {
        let phone = phone.clone();
        move |theme| {
            page::set_theme(theme);
            phone.set("theme", theme);
        }
    };
    let ways = vec![
        (Alerting::Sound, "Sound".into()),
        (Alerting::Vibrate, "Vibrate only".into()),
        (Alerting::Off, "Off".into()),
    ];
    let alerting = phone.alerting();
    let promise = match alerting {
        Alerting::Sound => Check::LockedAlarm.verdict(phone.passed(Check::LockedAlarm)),
        Alerting::Vibrate => Check::Vibration.verdict(phone.passed(Check::Vibration)),
        Alerting::Off => "Nothing will warn you of a death.",
    };
    html! {
        <Section title="In the field">
            <div class="card stack">
                <Choices label="Theme" of={choosing(themes.to_vec(), Some(theme), on_theme)} />
                <Choices label="Alarms" of={choosing(ways, alerting, move |it| phone.set_alerting(it))} />
                <small>
                    { "An alarm comes a minute before each change of triage, and at the change. \
                       Sound stops your music while anyone is on a clock. " }
                    { promise }
                </small>
                <Link class="button" to={SettingsRoute::Check}>{ "Check this phone" }</Link>
            </div>
        </Section>
    }
}

#[component]
fn Games() -> Html {
    let phone = use_phone();
    let mut games = phone.journals::<Campaign>();
    games.sort_by_cached_key(|(_, it)| reading_order(it));
    let games = games.into_iter().map(|(id, title)| {
        let is_open = phone.open_campaign() == Some(id);
        let phone = phone.clone();
        let onclick = move |_| {
            phone.switch_to(id);
            routes::go(Route::Home);
        };
        html! {
            <RowButton {title} detail={if is_open { "Open now" } else { "Switch to it" }} {onclick} />
        }
    });
    html! {
        <Section title="Games on this phone">
            <ul class="rows">
                { for games }
                if CrewPack::is_kept_in(phone.storage()) {
                    <RowLink title="Crew pack" detail="The last that you opened" to={StartRoute::CrewPack} />
                }
                <RowLink title="Add a game" detail="As a referee or as a player"
                    to={StartRoute::Welcome} />
            </ul>
        </Section>
    }
}

#[component]
fn ThisApp() -> Html {
    html! {
        <Section title="Aon Referee">
            <ul class="rows">
                <RowLink title="Tabletop tools" detail="Alcar's d10, Tempered Magic, Nova, Mage"
                    to={TabletopRoute::Hub} />
                <RowLink title="Pass the app on" detail="A QR code of its address, to show or print"
                    to={SettingsRoute::AppAddress} />
            </ul>
            <UpdateOffer />
            <InstallOffer />
            <OfflineStatus />
            <small>{ "Nothing leaves this phone unless you send it, or turn on a live link." }</small>
        </Section>
    }
}
