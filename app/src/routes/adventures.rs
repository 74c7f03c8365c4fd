//! Writing adventures. They are run from the field's screens.

use rules_core::aon::{AdventureId, EncounterId};
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum AdventureRoute {
    #[at("/adventures")]
    List,
    #[at("/adventures/new")]
    New,
    #[at("/adventures/:id")]
    One { id: AdventureId },
    #[at("/adventures/:id/edit")]
    Edit { id: AdventureId },
    #[at("/adventures/:id/crew")]
    CrewPack { id: AdventureId },
    #[at("/adventures/:id/encounters/new")]
    NewEncounter { id: AdventureId },
    #[at("/adventures/:id/encounters/:which")]
    Encounter { id: AdventureId, which: EncounterId },
}
