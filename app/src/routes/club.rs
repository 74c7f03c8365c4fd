//! The Club tab, the rule book, the catalogue and what is printed.

use rules_core::aon::practice::Mortal;
use rules_core::aon::skills::Category;
use rules_core::aon::{AdventureId, CharacterId};
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum ClubRoute {
    /// A referee's Club tab, or a player's.
    #[at("/club")]
    Club,
    #[at("/house-rules")]
    HouseRules,
    #[at("/spreadsheets")]
    Spreadsheets,
    #[at("/fairness")]
    Fairness,
}

#[derive(Clone, Debug, PartialEq, Routable)]
pub enum RulesRoute {
    #[at("/rules")]
    Book,
    #[at("/rules/:page")]
    Page { page: String },
    #[at("/rules/:page/:section")]
    Section { page: String, section: String },
    #[at("/ask")]
    Ask,
    #[at("/ask/character/:who")]
    AskAbout { who: CharacterId },
    #[at("/ask/mortal/:mortal")]
    AskAboutA { mortal: Mortal },
    #[at("/practice")]
    Practice,
}

impl RulesRoute {
    /// A section of Aon's rule book.
    pub fn aon(section: &str) -> Self {
        Self::Section {
            page: "aon".into(),
            section: section.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Routable)]
pub enum CatalogueRoute {
    #[at("/catalogue")]
    Browse,
    #[at("/catalogue/:list")]
    List { list: Category },
    #[at("/catalogue/new/:list")]
    New { list: Category },
    /// A club's ids may hold slashes, so they take the rest of the address.
    #[at("/catalogue/:list/*id")]
    Item { list: Category, id: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum PrintRoute {
    #[at("/print")]
    Choose,
    #[at("/print/cards")]
    Characters,
    #[at("/print/cards/:who")]
    Character { who: CharacterId },
    #[at("/print/invitations")]
    Invitations,
    #[at("/print/calls")]
    Calls,
    #[at("/print/crew/:id")]
    Crew { id: AdventureId },
    #[at("/print/week")]
    ThisWeek,
    #[at("/print/week/:week")]
    Week { week: u32 },
}
