//! Nova Magik.

mod character;
mod editor;
mod settings;
mod table;

pub use character::FollowUp;
use yew::prelude::*;

use crate::routes::TabletopRoute;

pub fn screen(route: TabletopRoute) -> Html {
    match route {
        TabletopRoute::Play { who, .. } => html! { <character::Play {who} /> },
        TabletopRoute::PlayTab { who, tab, .. } => html! { <character::Play {who} {tab} /> },
        TabletopRoute::NewCharacter { .. } => html! { <editor::Editor who={None} /> },
        TabletopRoute::EditCharacter { who, .. } => html! { <editor::Editor {who} /> },
        TabletopRoute::Settings { .. } => html! { <settings::SettingsPage /> },
        TabletopRoute::NewSpell { .. } => html! { <table::SpellEditor who={None} /> },
        TabletopRoute::EditSpell { id, .. } => html! { <table::SpellEditor who={id} /> },
        _ => html! { <table::Home /> },
    }
}
