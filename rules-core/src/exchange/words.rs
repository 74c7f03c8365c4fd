//! Turns of phrase about entries, clocks and the link.

use super::Preview;
use crate::aon::campaign::Campaign;
use crate::aon::keys::Login;
use crate::phrases::counted;
use crate::time::Span;

pub(super) const WAIT_TO_FOLLOW: &str = "They have begun a new season, and a count is running here. \
    Catch up again once it has stopped.";
pub(super) const NO_ROOM_TO_FOLLOW: &str = "This phone has no room for both seasons. Under Club, Seasons, \
    save this season's file and check it. Then try again, and it will make way for the new one.";

pub fn entries(count: usize) -> String {
    counted(count, "record", "records")
}

/// "2:00 ahead of", or "2:00 behind".
pub fn ahead_of(by: Span) -> String {
    let way = if by < Span::ZERO {
        "behind"
    } else {
        "ahead of"
    };
    format!("{} {way}", by.abs())
}

/// What a merge amounts to. `has_another` if the phone has a game already.
pub fn gist(preview: &Preview, has_another: bool) -> String {
    let count = entries(preview.entries);
    let mending = preview.mending;
    if preview.entries == mending.repaired && !mending.is_none() {
        return mending.beforehand();
    }
    let gist = match (preview.entries, preview.is_first) {
        (0, _) => "Nothing new: this phone has all of it already.".into(),
        _ if preview.begins_a_season => {
            "A colleague has begun a new season. Whatever only this phone has recorded is kept, and \
             you can enter it there next."
                .into()
        }
        (_, true) if has_another => {
            format!("{count}. This is another club, so it is kept apart from the one you have.")
        }
        (_, true) => format!("{count}. This club is new to this phone."),
        (_, false) => format!("{count} that this phone lacks."),
    };
    format!("{gist} {}", mending.beforehand()).trim_end().into()
}

pub(super) fn merge_label(preview: &Preview) -> &'static str {
    match preview.entries {
        0 if preview.mending.is_none() => "Open it",
        _ if preview.mending.repaired + preview.mending.repaired_requests > 0 => "Repair",
        _ if preview.begins_a_season => "Go on to the new season",
        _ if preview.is_first => "Add this club",
        _ => "Catch up",
    }
}

/// What a user agrees to by turning the live link on for the game that this phone holds.
pub fn before_linking(login: &Login, campaign: &Campaign) -> String {
    let what = match campaign.name.as_str() {
        _ if campaign.is_a_players() => "get your card and send your requests".into(),
        "" => "fetch the club's records, and send all that you record,".into(),
        name => format!("send all of {name}, with the referees' notes and the club's keys,"),
    };
    format!(
        "This phone would {what} through {}, whenever it has a signal and this game is open. It \
         is sealed on the way.",
        login.hosts()
    )
}

/// What a referee agrees to by going on with a phone that has not shown that it holds the campaign.
pub(super) fn before_trusting(campaign: &Campaign) -> String {
    format!(
        "Going on gives their phone all of {}, with the referees' notes and the club's keys, and \
         takes whatever it has recorded.",
        campaign.name
    )
}
