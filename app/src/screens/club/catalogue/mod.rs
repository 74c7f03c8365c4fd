//! The catalogue editor.

mod ability_fields;
mod browse;
mod club_fields;
mod editor;
mod examples;
mod item_fields;
mod lists;
mod pickers;
mod skill_fields;

use rules_core::aon::skills::Category;
use yew::prelude::*;

use crate::routes::{CatalogueRoute, href};
use crate::store::use_campaign;
use crate::widgets::{Empty, Heading, Link};

#[derive(Properties, PartialEq)]
pub struct CatalogueScreenProps {
    pub route: CatalogueRoute,
}

#[component]
pub fn CatalogueScreen(CatalogueScreenProps { route }: &CatalogueScreenProps) -> Html {
    let store = use_campaign();
    let item = match *route {
        CatalogueRoute::Browse => return html! { <browse::Browse list={Category::Skill} /> },
        CatalogueRoute::List { list } => return html! { <browse::Browse {list} /> },
        CatalogueRoute::New { list } => Some(list.blank()),
        CatalogueRoute::Item { list, ref id } => store.catalogue.definition(list.kind(), id),
    };
    html! {
        if let Some(saved) = item {
            <editor::Editor key={href(route.clone())} {saved} />
        } else {
            <div class="stack">
                <Heading title="Catalogue" />
                <Empty words="The catalogue has nothing at this address.">
                    <Link class="button primary" to={CatalogueRoute::Browse}>
                        { "Open the catalogue" }
                    </Link>
                </Empty>
            </div>
        }
    }
}
