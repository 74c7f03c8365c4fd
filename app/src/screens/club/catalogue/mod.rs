//! The catalogue editor.

mod ability_inputs;
mod addition_inputs;
mod browse;
mod builds;
mod definition_inputs;
mod editor;
mod examples;
mod lists;
mod pickers;
mod skill_inputs;

use rules_core::aon::skills::Category;
use yew::prelude::*;

use crate::routes::{CatalogueRoute, href};
use crate::store::use_campaign;
use crate::widgets::{Beside, Empty, Heading, Link};

#[derive(Properties, PartialEq)]
pub struct CatalogueScreenProps {
    pub route: CatalogueRoute,
}

#[component]
pub fn CatalogueScreen(CatalogueScreenProps { route }: &CatalogueScreenProps) -> Html {
    let store = use_campaign();
    let editor = |saved| html! { <editor::Editor key={href(route.clone())} {saved} /> };
    let (list, detail) = match *route {
        CatalogueRoute::Browse => (Category::Skill, None),
        CatalogueRoute::List { list } => (list, None),
        CatalogueRoute::New { list } => (list, Some(editor(list.blank()))),
        CatalogueRoute::Item { list, ref id } => {
            let saved = store.catalogue.definition(list.kind(), id);
            (list, Some(saved.map_or_else(nothing_here, editor)))
        }
    };
    html! { <Beside list={html! { <browse::Browse {list} /> }} {detail} /> }
}

fn nothing_here() -> Html {
    html! {
        <div class="stack">
            <Heading title="Catalogue" />
            <Empty words="The catalogue has nothing at this address.">
                <Link class="button primary" to={CatalogueRoute::Browse}>{ "Open the catalogue" }</Link>
            </Empty>
        </div>
    }
}
