//! Every screen's address, which follows the `#`. A released address keeps working.

use rules_core::aon::CharacterId;
use yew::prelude::*;
use yew_router::Routable;

use crate::platform::page;

#[derive(Clone, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/welcome")]
    Welcome,
    #[at("/start")]
    Start,
    #[at("/player")]
    NewPlayer,
    #[at("/join")]
    Join,

    #[at("/field")]
    Field,
    #[at("/field/*path")]
    FieldAt { path: String },
    #[at("/me")]
    Me,
    #[at("/log")]
    Log,
    #[at("/log/:who")]
    LogOf { who: CharacterId },

    #[at("/people")]
    People,
    #[at("/people/*path")]
    PeopleAt { path: String },
    #[at("/skills")]
    Skills,
    #[at("/skills/*path")]
    SkillsAt { path: String },
    #[at("/week")]
    Week,
    #[at("/week/*path")]
    WeekAt { path: String },

    #[at("/rules")]
    Rules,
    #[at("/rules/*path")]
    RulesAt { path: String },
    #[at("/ask")]
    Ask,
    #[at("/practice")]
    Practice,

    #[at("/more")]
    More,
    #[at("/data")]
    Data,
    #[at("/house-rules")]
    HouseRules,
    #[at("/catalogue")]
    Catalogue,
    #[at("/catalogue/*path")]
    CatalogueAt { path: String },
    #[at("/spreadsheets")]
    Spreadsheets,
    #[at("/print")]
    Print,
    #[at("/print/*path")]
    PrintAt { path: String },
    #[at("/share")]
    Share,
    #[at("/share/*path")]
    ShareAt { path: String },
    #[at("/tabletop")]
    Tabletop,
    #[at("/tabletop/*path")]
    TabletopAt { path: String },

    #[not_found]
    #[at("/not-found")]
    NotFound,
}

impl Route {
    pub fn current() -> Self {
        match page::address().as_str() {
            // Every launch starts here, and need not wait for the router to be built.
            "/" => Self::Home,
            address => Self::recognize(address).unwrap_or(Self::NotFound),
        }
    }

    /// A section of Aon's rule book.
    pub fn rule(section: &str) -> Self {
        Self::RulesAt {
            path: format!("aon/{section}"),
        }
    }

    pub fn href(&self) -> String {
        format!("#{}", self.to_path())
    }

    pub fn go(&self) {
        page::go(&self.href());
    }

    /// Goes there in place of this screen, so that Back skips this one.
    pub fn replace(&self) {
        page::replace(&self.href());
    }

    pub fn on_go<E>(self) -> Callback<E> {
        Callback::from(move |_| self.go())
    }

    /// What follows the screen's own name, split at slashes.
    pub fn steps(&self) -> Vec<&str> {
        match self {
            Self::FieldAt { path }
            | Self::PeopleAt { path }
            | Self::SkillsAt { path }
            | Self::WeekAt { path }
            | Self::RulesAt { path }
            | Self::CatalogueAt { path }
            | Self::PrintAt { path }
            | Self::ShareAt { path }
            | Self::TabletopAt { path } => path.split('/').collect(),
            _ => Vec::new(),
        }
    }
}
