//! The crew pack, on paper.

use rules_core::aon::AdventureId;
use rules_core::aon::adventures::{CrewPack, packing_list};
use yew::prelude::*;

use crate::routes::AdventureRoute;
use crate::store::use_campaign;
use crate::widgets::aon::Printable;
use crate::widgets::aon::crew::crew_brief;
use crate::widgets::{DeadEnd, Terms};

#[derive(Properties, PartialEq)]
pub struct PrintedAdventureProps {
    pub id: AdventureId,
}

#[component]
pub fn PrintedAdventure(&PrintedAdventureProps { id }: &PrintedAdventureProps) -> Html {
    let store = use_campaign();
    let (Some(adventure), catalogue) = (store.adventures.get(id), &store.catalogue) else {
        return html! { <DeadEnd /> };
    };
    let pack = CrewPack::of(adventure, catalogue, &store.field.rules);
    let terms = packing_list(&pack.encounters);
    let most = adventure.encounters.iter().map(|it| it.crew_needed()).max();
    html! {
        <Printable title="Crew sheet" back={AdventureRoute::One { id }}>
            <div class="paper paper-crew">
                <header>
                    <h2>{ &adventure.name }</h2>
                    <small>{ format!("For a crew of {}", most.unwrap_or(0)) }</small>
                </header>
                for (number, it) in (1..).zip(&pack.encounters) {
                    <article>
                        <h3>{ format!("{number}. {}", it.name) }</h3>
                        { crew_brief(it, catalogue, &store.field.rules) }
                    </article>
                }
                if !terms.is_empty() {
                    <article><h3>{ "Props to pack" }</h3><Terms {terms} /></article>
                }
            </div>
        </Printable>
    }
}
