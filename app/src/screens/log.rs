//! The campaign's log, for everyone or for one character.

use rules_core::aon::campaign::{Campaign, Event};
use rules_core::aon::{CharacterId, words};
use rules_core::journal::Line;
use yew::prelude::*;

use super::InCampaign;
use crate::route::Route;
use crate::widgets::log::{Log, Narrator};
use crate::widgets::{heading, select_field, tag};

crate::part!(VIEW, rest: fn(InCampaign) -> Html = view);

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

    fn warnings(&self, before: &Campaign, after: &Campaign) -> Vec<String> {
        words::fates_changed(before, after)
    }
}

fn view((store, route): InCampaign) -> Html {
    let who = match route {
        Route::LogOf { who } => Some(who),
        _ => None,
    };
    let mut people: Vec<_> = store.roster().into_iter().map(|(who, _)| who).collect();
    people.extend(who.filter(|who| !people.contains(who)));
    let names = people.iter().map(|&who| store.name_of(who));
    let names: Vec<_> = std::iter::once("Everyone").chain(names).collect();
    let chosen = people
        .iter()
        .position(|&other| Some(other) == who)
        .map_or(0, |index| index + 1);
    let on_choose = Callback::from(move |chosen: usize| {
        let who = chosen.checked_sub(1).and_then(|index| people.get(index));
        who.map_or(Route::Log, |&who| Route::LogOf { who })
            .replace();
    });
    let whose = store
        .player
        .is_none()
        .then(|| select_field("Show", &names, chosen, on_choose));
    let log = html! { <Log<Campaign, About> store={store.clone()} narrator={About(who)} /> };
    let heading = heading("Log", Some(Route::Home));
    tag(
        "div",
        "stack narrow",
        vec![heading, whose.unwrap_or_default(), log],
    )
}

#[derive(Properties, PartialEq)]
pub struct LogScreenProps {
    pub who: Option<CharacterId>,
}

#[component]
pub fn LogScreen(_: &LogScreenProps) -> Html {
    VIEW.show((crate::store::use_campaign(), crate::route::Route::current()))
}
