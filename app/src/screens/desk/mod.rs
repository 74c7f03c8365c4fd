//! Skills, People and Week: the screens for the time between games.

mod closing;
mod draft_verdict;
mod history;
pub mod inbox;
mod notices;
mod people;
mod people_table;
mod person;
mod plan;
mod printed_week;
mod quick_swap;
mod roll;
mod skill_drawer;
mod skills;
mod slots;
mod summary;
mod swap_draft;
mod tiers;
mod trees;
mod week;
mod week_button;
mod week_pages;

pub use printed_week::PrintedWeek;
use rules_core::aon::CharacterId;
use rules_core::aon::desk::Role;
use yew::prelude::*;

use self::skills::{Page, Skills};
use crate::routes::{ClubRoute, PeopleRoute, SkillsRoute, WeekRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::{Beside, DeadEnd, Empty, Heading, Link};

#[derive(Properties, PartialEq)]
pub struct SkillsScreenProps {
    pub route: SkillsRoute,
}

#[component]
pub fn SkillsScreen(SkillsScreenProps { route }: &SkillsScreenProps) -> Html {
    let store = use_campaign();
    let (who, page) = match route.clone() {
        SkillsRoute::Mine if store.is_a_players() => return my_skills(&store),
        SkillsRoute::Mine => return html! { <people::People /> },
        SkillsRoute::Of { who } => (who, Page::Tree(None)),
        SkillsRoute::Tree { who, id } => (who, Page::Tree(Some(id))),
        SkillsRoute::Skill { who, id } => (who, Page::Skill(id)),
        SkillsRoute::Plan { who, id } => (who, Page::Plan(id)),
        SkillsRoute::History { who } => (who, Page::History),
    };
    if_known(&store, who, html! { <Skills key={who.0} {who} {page} /> })
}

#[derive(Properties, PartialEq)]
pub struct PeopleScreenProps {
    pub route: PeopleRoute,
    /// Shown where the address is that of a character's form.
    pub form: Html,
}

#[component]
pub fn PeopleScreen(PeopleScreenProps { route, form }: &PeopleScreenProps) -> Html {
    let store = use_campaign();
    let editor = |who| if_known(&store, who, form.clone());
    let detail = match *route {
        PeopleRoute::Edit { who } if store.is_a_players() => return editor(who),
        _ if store.is_a_players() => return my_skills(&store),
        PeopleRoute::List => None,
        PeopleRoute::New => Some(form.clone()),
        PeopleRoute::Edit { who } => Some(editor(who)),
        PeopleRoute::Person { who } => {
            Some(if_known(&store, who, html! { <person::Person {who} /> }))
        }
    };
    html! { <Beside list={html! { <people::People /> }} {detail} /> }
}

#[derive(Properties, PartialEq)]
pub struct WeekScreenProps {
    pub route: WeekRoute,
}

#[component]
pub fn WeekScreen(WeekScreenProps { route }: &WeekScreenProps) -> Html {
    let store = use_campaign();
    let detail = match *route {
        WeekRoute::Summary { week } if store.role() != Role::Member => {
            return html! { <summary::Summary key={week} {week} /> };
        }
        WeekRoute::Summary { .. } => return my_skills(&store),
        _ if store.is_a_players() => return my_skills(&store),
        WeekRoute::Closing => return html! { <closing::Closing /> },
        WeekRoute::Desk => None,
        WeekRoute::Swap { who } => {
            let screen = html! { <quick_swap::QuickSwap key={who.0} {who} /> };
            Some(if_known(&store, who, screen))
        }
    };
    html! { <Beside list={html! { <week::Week /> }} {detail} /> }
}

fn if_known(store: &Aon, who: CharacterId, screen: Html) -> Html {
    html! {
        if store.character(who).is_some() {
            { screen }
        } else {
            <DeadEnd words="This game has no such character. It may have been undone." />
        }
    }
}

/// What a player's phone shows in place of the referee's lists.
fn my_skills(store: &Aon) -> Html {
    html! {
        if let Some(who) = store.player {
            <Skills key={who.0} {who} page={Page::Tree(None)} />
        } else {
            <div class="stack">
                <Heading title="Skills" />
                <Empty words="This phone has your club's skills, but no character yet.">
                    <Link class="button primary" to={ClubRoute::Club}>
                        { "Get or make a character" }
                    </Link>
                </Empty>
            </div>
        }
    }
}
