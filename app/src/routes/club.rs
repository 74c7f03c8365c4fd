//! The rule book, the catalogue and what is printed.

use std::fmt;
use std::str::FromStr;

use rules_core::aon::CharacterId;
use yew_router::Routable;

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
    List { list: CatalogueList },
    #[at("/catalogue/new/:list")]
    New { list: CatalogueList },
    /// A club's ids may hold slashes, so they take the rest of the address.
    #[at("/catalogue/:list/*id")]
    Item { list: CatalogueList, id: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CatalogueList {
    Skill,
    Background,
    Tree,
    Stricture,
    Monster,
}

impl CatalogueList {
    pub const ALL: [Self; 5] = [
        Self::Skill,
        Self::Background,
        Self::Tree,
        Self::Stricture,
        Self::Monster,
    ];

    /// Its step in an address, which is also the word for one of its items.
    pub fn word(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Background => "background",
            Self::Tree => "tree",
            Self::Stricture => "stricture",
            Self::Monster => "monster",
        }
    }
}

impl fmt::Display for CatalogueList {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.word())
    }
}

impl FromStr for CatalogueList {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let mut lists = Self::ALL.into_iter();
        lists.find(|list| list.word() == word).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum PrintRoute {
    #[at("/print")]
    Choose,
    #[at("/print/cards")]
    Cards,
    #[at("/print/cards/:who")]
    Card { who: CharacterId },
    #[at("/print/calls")]
    Calls,
    #[at("/print/week")]
    ThisWeek,
    #[at("/print/week/:week")]
    Week { week: u32 },
}
