//! The addresses under Skills, People and Week.

use rules_core::aon::{CharacterId, SkillId};

use crate::route::Route;

/// A page of one character's skills.
#[derive(Clone, PartialEq)]
pub enum Page {
    /// With no id, the tree of their first skill.
    Tree(Option<String>),
    Skill(SkillId),
    Route(SkillId),
    History,
}

impl Page {
    pub fn read(steps: &[&str]) -> Option<Self> {
        Some(match steps {
            [] => Self::Tree(None),
            ["history"] => Self::History,
            ["tree", id @ ..] => Self::Tree(Some(id.join("/"))),
            ["skill", id @ ..] => Self::Skill(id.join("/").as_str().into()),
            ["route", id @ ..] => Self::Route(id.join("/").as_str().into()),
            _ => return None,
        })
    }

    pub fn of(&self, who: CharacterId) -> Route {
        let path = match self {
            Self::Tree(None) => who.to_string(),
            Self::Tree(Some(id)) => format!("{who}/tree/{id}"),
            Self::Skill(id) => format!("{who}/skill/{id}"),
            Self::Route(id) => format!("{who}/route/{id}"),
            Self::History => format!("{who}/history"),
        };
        Route::SkillsAt { path }
    }
}

pub fn person(who: CharacterId) -> Route {
    Route::PeopleAt {
        path: who.to_string(),
    }
}

pub fn edit_person(who: CharacterId) -> Route {
    Route::PeopleAt {
        path: format!("{who}/edit"),
    }
}

pub fn new_person() -> Route {
    Route::PeopleAt { path: "new".into() }
}

pub fn quick_swap(who: CharacterId) -> Route {
    Route::WeekAt {
        path: format!("swap/{who}"),
    }
}

pub fn summary(week: u32) -> Route {
    Route::WeekAt {
        path: format!("summary/{week}"),
    }
}
