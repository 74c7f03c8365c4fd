//! The campaign's log, for everyone or for one character.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Family;
use rules_core::aon::campaign::Happening;
use rules_core::aon::campaign::{Campaign, Event, words};
use rules_core::journal::{Line, PhoneId};
use yew::prelude::*;

use crate::routes;
use crate::routes::{FieldRoute, Route};
use crate::store::use_campaign;
use crate::widgets::log::{Log, Narrator};
use crate::widgets::{Heading, Select, choosing, optional};

/// An entry for a whole party tells this many outcomes, and counts the rest.
const OUTCOMES_MAX: usize = 8;

#[derive(Clone, PartialEq)]
struct About(Option<CharacterId>);

impl About {
    fn takes_in(&self, event: &Event) -> bool {
        self.0.is_none() || event.who().is_none() || event.who() == self.0
    }
}

impl Narrator<Campaign> for About {
    fn lists(&self, line: &Line<Campaign>) -> bool {
        self.0.is_none_or(|who| {
            line.entry
                .and_then(|entry| entry.fact())
                .is_some_and(|fact| fact.concerns(who))
                || line.events.iter().any(|event| event.who() == Some(who))
        })
    }

    fn words(&self, campaign: &Campaign, line: &Line<Campaign>) -> (String, Vec<String>) {
        let events = line.events.iter().filter(|event| self.takes_in(event));
        let mut outcomes: Vec<_> = events.map(|event| words::event(campaign, event)).collect();
        outcomes.retain(|outcome| !outcome.is_empty());
        let Some(entry) = line.entry else {
            return (outcomes.concat(), Vec::new());
        };
        if let more @ 1.. = outcomes.len().saturating_sub(OUTCOMES_MAX) {
            outcomes.truncate(OUTCOMES_MAX);
            outcomes.push(format!("And {more} more."));
        }
        let title = entry.fact().map(|fact| words::fact(campaign, fact));
        (title.unwrap_or_default(), outcomes)
    }

    fn author(&self, campaign: &Campaign, phone: PhoneId) -> Option<String> {
        campaign.referee_on(phone).map(Into::into)
    }

    fn warnings(&self, before: &Campaign, after: &Campaign) -> Vec<String> {
        words::fates_changed(before, after)
    }
}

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
            <Log<Campaign, About> store={&store} narrator={About(who)} />
        </div>
    }
}
