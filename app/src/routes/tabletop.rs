//! The tabletop tools. Every system has the same pages under its own name.

use rules_core::tabletop::System;
use rules_core::tabletop::roster::Id;
use yew_router::Routable;

#[derive(Clone, Debug, PartialEq, Routable)]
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
        tab: String,
    },
    #[at("/tabletop/:system/:page")]
    Page { system: System, page: String },
}
