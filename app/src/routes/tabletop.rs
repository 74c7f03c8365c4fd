//! The tabletop tools. Every system has the same pages under its own name.

use std::fmt;
use std::str::FromStr;

use rules_core::tabletop::System;
use rules_core::tabletop::roster::Id;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum TabletopRoute {
    #[at("/tabletop")]
    Hub,
    #[at("/tabletop/:system")]
    Table { system: System },
    #[at("/tabletop/:system/settings")]
    Settings { system: System },
    #[at("/tabletop/:system/log")]
    Log { system: System },
    #[at("/tabletop/:system/edit/new")]
    NewCharacter { system: System },
    #[at("/tabletop/:system/edit/:who")]
    EditCharacter { system: System, who: Id },
    #[at("/tabletop/:system/spell/new")]
    NewSpell { system: System },
    #[at("/tabletop/:system/spell/:id")]
    EditSpell { system: System, id: Id },
    #[at("/tabletop/:system/play/:who")]
    Play { system: System, who: Id },
    #[at("/tabletop/:system/play/:who/:tab")]
    PlayTab {
        system: System,
        who: Id,
        tab: PlayTab,
    },
    #[at("/tabletop/alcar/initiative")]
    Initiative,
    #[at("/tabletop/alcar/day")]
    Day,
    #[at("/tabletop/alcar/end")]
    EndGame,
}

impl TabletopRoute {
    pub fn system(self) -> Option<System> {
        match self {
            Self::Hub => None,
            Self::Initiative | Self::Day | Self::EndGame => Some(System::Alcar),
            Self::Table { system }
            | Self::Settings { system }
            | Self::Log { system }
            | Self::NewCharacter { system }
            | Self::EditCharacter { system, .. }
            | Self::NewSpell { system }
            | Self::EditSpell { system, .. }
            | Self::Play { system, .. }
            | Self::PlayTab { system, .. } => Some(system),
        }
    }
}

/// A tab of a character's page. A system that lacks one shows its first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayTab {
    Roll,
    Attack,
    Spend,
    Ritual,
    Sheet,
    Experience,
}

impl fmt::Display for PlayTab {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Roll => "roll",
            Self::Attack => "attack",
            Self::Spend => "spend",
            Self::Ritual => "ritual",
            Self::Sheet => "sheet",
            Self::Experience => "experience",
        })
    }
}

impl FromStr for PlayTab {
    type Err = ();

    fn from_str(step: &str) -> Result<Self, ()> {
        use PlayTab::*;
        let mut tabs = [Roll, Attack, Spend, Ritual, Sheet, Experience].into_iter();
        tabs.find(|tab| tab.to_string() == step).ok_or(())
    }
}
