//! More: this phone's games and settings, and the way to every screen that has no tab.

use rules_core::aon::campaign::Campaign;
use yew::prelude::*;

use super::data::backup_age;
use crate::platform::alarm::{self, Alarm};
use crate::platform::page;
use crate::route::Route;
use crate::store::{Aon, phone};
use crate::widgets::offline::{InstallOffer, OfflineStatus};
use crate::widgets::*;

crate::part!(VIEW, rest: fn(Option<Aon>) -> Html = view);

const THEMES: [&str; 4] = ["auto", "daylight", "dark", "night"];
const THEME_NAMES: [&str; 4] = ["Auto", "Day", "Dark", "Red night"];

fn view(store: Option<Aon>) -> Html {
    let this_game = store
        .as_ref()
        .map(|store| section(&store.name, vec![rows(game_links(store))]));
    let parts = vec![
        this_game.unwrap_or_default(),
        in_the_field(),
        games(),
        this_app(),
    ];
    tag(
        "div",
        "stack",
        vec![heading("More", None), tag("div", "columns", parts)],
    )
}

fn game_links(store: &Aon) -> Vec<Html> {
    let log = row_link("Log", "Every entry, and what the clocks did", &Route::Log);
    let data = row_link("Backup and storage", &backup_age(store), &Route::Data);
    let house_rules = row_link("House rules", "How your club plays", &Route::HouseRules);
    if store.is_a_players() {
        let referee = row_link(
            "My referee",
            "Send requests, get your card",
            &crate::widgets::exchange::share("referee"),
        );
        return vec![referee, log, data, house_rules];
    }
    vec![
        row_link(
            "Share",
            "With other referees, and with players",
            &Route::Share,
        ),
        log,
        data,
        house_rules,
        row_link(
            "Catalogue",
            "Skills, strictures and monster cards",
            &Route::Catalogue,
        ),
        row_link(
            "Spreadsheets",
            "Bring in or take out your lists",
            &Route::Spreadsheets,
        ),
        row_link(
            "Print",
            "Cards, the calls and the week's sheet",
            &Route::Print,
        ),
    ]
}

fn in_the_field() -> Html {
    let theme = phone::setting("theme");
    let theme = THEMES
        .iter()
        .position(|name| Some(*name) == theme.as_deref())
        .unwrap_or(0);
    let on_theme = Callback::from(|chosen: usize| {
        page::set_theme(THEMES[chosen]);
        phone::set("theme", THEMES[chosen]);
    });
    let try_alarm = Callback::from(|_| {
        alarm::wake_speaker();
        // The speaker takes a moment to start.
        gloo_timers::callback::Timeout::new(200, || alarm::ring(Alarm::TriageChanged)).forget();
    });
    let alarms = "It sounds and vibrates a minute before each change of triage, and again at the \
                  change. A locked phone cannot ring, nor can this app from behind another. So it \
                  keeps the screen on while a clock runs, and shows what you missed when you \
                  come back.";
    let card = vec![
        choices("Theme", &THEME_NAMES, Some(theme), on_theme),
        toggle(
            "Mute alarms",
            phone::is_muted(),
            Callback::from(phone::set_muted),
        ),
        text("small", "", alarms),
        button("Try the alarm", "", try_alarm),
    ];
    section("In the field", vec![tag("div", "card stack", card)])
}

fn games() -> Html {
    let mut games = Vec::new();
    for (id, name) in phone::journals::<Campaign>() {
        let name = if name.is_empty() {
            "A game with no name"
        } else {
            &name
        };
        let detail = if phone::open_campaign() == Some(id) {
            "Open now"
        } else {
            "Switch to it"
        };
        let switch = move |_| {
            phone::switch_to(id);
            Route::Home.go();
        };
        games.push(row_button(name, detail, switch.into()));
    }
    games.push(row_link(
        "Add a game",
        "As a referee or as a player",
        &Route::Welcome,
    ));
    section("Games on this phone", vec![rows(games)])
}

fn this_app() -> Html {
    let address = Route::ShareAt {
        path: "address".into(),
    };
    let links = rows(vec![
        row_link(
            "Tabletop tools",
            "Alcar's d10, Tempered Magic, Nova, Mage",
            &Route::Tabletop,
        ),
        row_link(
            "Pass the app on",
            "A QR code of its address, to show or print",
            &address,
        ),
    ]);
    let privacy = "Nothing leaves this phone unless you send it.";
    let status = html! { <><InstallOffer /><OfflineStatus /></> };
    section(
        "Aon Referee",
        vec![links, status, text("small", "", privacy)],
    )
}
