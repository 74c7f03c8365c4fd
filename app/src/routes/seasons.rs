//! A club's seasons.

use rules_core::aon::CharacterId;
use yew_router::Routable;

/// A season goes by its number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum SeasonRoute {
    #[at("/seasons")]
    List,
    #[at("/seasons/new")]
    New,
    #[at("/seasons/late")]
    Late,
    #[at("/seasons/handover")]
    Handover,
    #[at("/seasons/:season")]
    Book { season: u32 },
    /// By its place in the book.
    #[at("/seasons/:season/page/:page")]
    Page { season: u32, page: usize },
    #[at("/seasons/:season/life/:who")]
    Life { season: u32, who: CharacterId },
    #[at("/seasons/:season/yearbook")]
    Yearbook { season: u32 },
}
