//! Mage, 8div3.

mod base;
mod character;
mod editor;
mod ritual;
mod roll;
mod settings;
mod table;
mod working;

pub use table::FollowUp;
use yew::prelude::*;

use crate::routes::TabletopRoute;

pub fn screen(route: TabletopRoute) -> Html {
    match route {
        TabletopRoute::Play { who, .. } => html! { <character::Play {who} /> },
        TabletopRoute::PlayTab { who, tab, .. } => html! { <character::Play {who} {tab} /> },
        TabletopRoute::NewCharacter { .. } => html! { <editor::Editor who={None} /> },
        TabletopRoute::EditCharacter { who, .. } => html! { <editor::Editor {who} /> },
        TabletopRoute::Settings { .. } => html! { <settings::SettingsPage /> },
        _ => html! { <table::Home /> },
    }
}
