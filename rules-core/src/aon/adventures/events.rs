//! What an adventure fact can fail to do.

/// Why an adventure fact did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdventureEvent {
    NoSuchAdventure,
    NoSuchEncounter,
    AlreadyAdded,
    NotRunning,
    AlreadyLooted,
}
