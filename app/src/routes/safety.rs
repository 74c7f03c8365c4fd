//! A real injury, and the pages that are written for one.

use rules_core::aon::AdventureId;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum SafetyRoute {
    #[at("/injury")]
    Injury,
    #[at("/safety")]
    Page,
    #[at("/safety/:id")]
    Site { id: AdventureId },
}
