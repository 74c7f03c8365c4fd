//! Skills, People and Week: the screens for the time between games.

mod address;
mod conduct;
mod draft;
mod graph;
mod history;
mod judge;
mod listing;
mod people;
mod person;
mod person_form;
mod plan;
mod quick_swap;
mod skill_card;
mod skills;
mod skills_form;
mod summary;
mod week;

pub use judge::queued_swap;
use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use yew::prelude::*;

use super::InCampaign;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::share;
use crate::widgets::{empty, heading, link, tag};

crate::part!(VIEW, rest: fn(InCampaign) -> Html = view);
crate::part!(STRICTURES, rest: fn((Aon, CharacterId)) -> Html = |(store, who)| {
    let sheet = store.character(who).map(|character| &character.sheet);
    sheet.map(|sheet| conduct::strictures(&store, who, sheet)).unwrap_or_default()
});

/// Whose word counts on this phone.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Referee,
    /// Asks a referee, whose cards move the weeks on.
    Member,
    /// A player with no referee, who judges their own swaps unofficially.
    Alone,
}

impl Role {
    fn of(campaign: &Campaign) -> Self {
        match campaign.player {
            _ if campaign.membership.is_some() => Self::Member,
            None => Self::Referee,
            Some(_) => Self::Alone,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct CharacterProps {
    store: Aon,
    who: CharacterId,
}

fn view((store, route): InCampaign) -> Html {
    screen(store, &route).unwrap_or_else(|| {
        let way_out = link("Go to the start", "button primary", &Route::Home);
        let words = "This game has no such character or page. It may have been undone.";
        tag(
            "div",
            "stack",
            vec![heading("Not found", None), empty(words, way_out)],
        )
    })
}

fn screen(store: Aon, route: &Route) -> Option<Html> {
    use Route::*;
    let known = |who: &str| CharacterId::parse(who).filter(|&who| store.character(who).is_some());
    Some(match (route, route.steps().as_slice(), store.player) {
        (SkillsAt { .. }, [who, page @ ..], _) => {
            skills::view(&store, known(who)?, address::Page::read(page)?)
        }
        (PeopleAt { .. }, [who, "edit"], _) => person_form::view(&store, Some(known(who)?)),
        (.., Some(me)) => skills::view(&store, me, address::Page::Tree(None)),
        _ if store.is_a_players() => no_character(),
        (PeopleAt { .. }, ["new"], _) => person_form::view(&store, None),
        (PeopleAt { .. }, [who], _) => person::view(&store, known(who)?)?,
        (People | Skills, ..) => html! { <people::People {store} /> },
        (WeekAt { .. }, ["swap", who], _) => {
            let who = known(who)?;
            html! { <quick_swap::QuickSwap key={who.0} {store} {who} /> }
        }
        (WeekAt { .. }, ["summary", week], _) => summary::view(&store, week.parse().ok()?),
        (Week, ..) => html! { <week::Week {store} /> },
        _ => return None,
    })
}

/// A player who has the club's file, but no card yet.
fn no_character() -> Html {
    let words = "This phone has your club's skills, but no character yet.";
    let next = link(
        "Get or make a character",
        "button primary",
        &share("referee"),
    );
    tag(
        "div",
        "stack",
        vec![heading("Skills", None), empty(words, next)],
    )
}

/// Shows something only if there is cause to.
fn when(cause: bool, shown: Html) -> Html {
    if cause { shown } else { Html::default() }
}

#[derive(Properties, PartialEq)]
pub struct PeopleScreenProps {
    pub route: crate::routes::PeopleRoute,
}

#[component]
pub fn PeopleScreen(_: &PeopleScreenProps) -> Html {
    VIEW.show((crate::store::use_campaign(), crate::route::Route::current()))
}

#[derive(Properties, PartialEq)]
pub struct SkillsScreenProps {
    pub route: crate::routes::SkillsRoute,
}

#[component]
pub fn SkillsScreen(_: &SkillsScreenProps) -> Html {
    VIEW.show((crate::store::use_campaign(), crate::route::Route::current()))
}

#[derive(Properties, PartialEq)]
pub struct WeekScreenProps {
    pub route: crate::routes::WeekRoute,
}

#[component]
pub fn WeekScreen(_: &WeekScreenProps) -> Html {
    VIEW.show((crate::store::use_campaign(), crate::route::Route::current()))
}
