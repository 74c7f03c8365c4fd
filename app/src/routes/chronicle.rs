//! The club's memory.

use rules_core::aon::CharacterId;
use rules_core::journal::EntryId;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum ChronicleRoute {
    #[at("/chronicle")]
    Contents,
    #[at("/chronicle/week/:week")]
    Week { week: u32 },
    #[at("/chronicle/session/:id")]
    Session { id: EntryId },
    #[at("/chronicle/session/:id/edit")]
    WriteUp { id: EntryId },
    #[at("/chronicle/latest")]
    WriteUpLatest,
    #[at("/remembrance")]
    Remembrance,
    #[at("/remembrance/:who")]
    Inscribe { who: CharacterId },
}
