//! Tempered Magic.

mod builder;
mod casting;
mod character;
mod editor;
mod effect;
mod instruments;
mod settings;
mod table;

use yew::prelude::*;

use crate::routes::TabletopRoute;

pub fn screen(route: TabletopRoute) -> Html {
    match route {
        TabletopRoute::Play { who, .. } => html! { <character::Play {who} /> },
        TabletopRoute::PlayTab { who, tab, .. } => html! { <character::Play {who} {tab} /> },
        TabletopRoute::NewCharacter { .. } => html! { <editor::Editor who={None} /> },
        TabletopRoute::EditCharacter { who, .. } => html! { <editor::Editor {who} /> },
        TabletopRoute::Settings { .. } => html! { <settings::SettingsPage /> },
        TabletopRoute::NewSpell { .. } => html! { <builder::Builder who={None} /> },
        TabletopRoute::EditSpell { id, .. } => html! { <builder::Builder who={id} /> },
        _ => html! { <table::Home /> },
    }
}
