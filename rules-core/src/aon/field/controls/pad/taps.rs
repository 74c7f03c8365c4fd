//! What can be tapped on the pad.

use crate::aon::field::{Amendment, Doing};
use crate::aon::stored::{Call, Keyword, Location, Reply, Response, Triage};
use crate::aon::{CharacterId, SkillId};
use crate::time::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum PadTap {
    /// Passes the pad to someone else, with nothing chosen.
    Turn(CharacterId),
    State(Triage),
    Call(Call),
    Location(Location),
    Do(Doing),
    /// Begins this call with one of their own abilities, and asks for its target.
    Use(SkillId, Keyword),
    /// That target, whose pad it becomes. `None` is someone who is not tracked.
    On(Option<CharacterId>),
    /// Enters the last call again in its own place, with this added.
    Amend(Amendment),
    /// The last call, and any more, are remembered from the fight that has ended.
    Late,
    /// Undoes the last entry, or puts it back.
    Undo,
    Why,
    Show(Option<Extra>),

    Caller(Option<CharacterId>),
    Flavour(Option<Keyword>),
    /// Tapping this or the next again clears it.
    Reply(Reply),
    Ago(Span),

    /// Adds someone to a mass call's targets, or takes them out.
    Target(CharacterId),
    Response(CharacterId, Option<Response>),
    /// Enters it on those targets.
    Mass(Call),
}

/// A second drawer, over the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Mass,
    More,
    /// Whom an ability's call is made on.
    Target,
}
