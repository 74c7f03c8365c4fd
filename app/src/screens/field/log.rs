//! The campaign's log, for everyone or for one character.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::LogOf;
use yew::prelude::*;

use crate::routes;
use crate::routes::{FieldRoute, Route};
use crate::store::use_campaign;
use crate::widgets::log::Log;
use crate::widgets::{Heading, Select, choosing, optional};

#[derive(Properties, PartialEq)]
pub struct CampaignLogProps {
    pub who: Option<CharacterId>,
}

#[component]
pub fn CampaignLog(&CampaignLogProps { who }: &CampaignLogProps) -> Html {
    let store = use_campaign();
    let mut people: Vec<_> = store.people().into_iter().map(|(who, _)| who).collect();
    people.extend(who.filter(|who| !people.contains(who)));
    let onchange = |who: Option<CharacterId>| {
        routes::replace(who.map_or(FieldRoute::Log, |who| FieldRoute::LogOf { who }));
    };
    html! {
        <div class="stack narrow">
            <Heading title="Log" back={Route::Home} />
            if store.player.is_none() {
                <Select label="Show" of={choosing(
                    optional("Everyone", people, |who| store.name_of(who)),
                    who,
                    onchange,
                )} />
            }
            <Log<Campaign, LogOf> store={&store} narrator={LogOf(who)} />
        </div>
    }
}
