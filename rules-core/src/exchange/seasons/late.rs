//! Entries that an earlier season got after the next had begun, or that its starter had not heard of.

use crate::aon::campaign::{Campaign, Fact, Family};
use crate::aon::desk::DeskFact;
use crate::journal::{Act, Book, Entry, Folder, Game, IdSet, JournalId};
use crate::phrases::{counted, listed};

/// What is still to be entered in this season, or left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lateness {
    /// Those that this phone holds.
    pub(super) here: IdSet,
    /// Those that a second start counted, which only its phone or its file has.
    pub(super) elsewhere: IdSet,
}

impl Lateness {
    pub fn of(book: &Book<Campaign>) -> Self {
        if book.id().earlier_seasons == 0 || book.held().is_empty() {
            return Self::default();
        }
        let mut old = IdSet::default();
        earlier_folders(book).for_each(|it| old.insert_all(&it.ids_as_last_read()));
        let (settled, season) = (settled(book), book.state().season);
        Self {
            elsewhere: season.in_other_beginnings.without(&settled).without(&old),
            here: old.without(&settled),
        }
    }

    /// None if there are none.
    pub fn notice(&self) -> Option<String> {
        let count = self.here.len() + self.elsewhere.len();
        let records = counted(
            count,
            "record from last season is",
            "records from last season are",
        );
        (count > 0).then(|| format!("{records} not in this one yet."))
    }
}

/// Of the seasons before this one that the phone has anything of.
pub(super) fn earlier_seasons(book: &Book<Campaign>) -> Vec<JournalId> {
    let mut all = book.folder().storage().journals(Campaign::KIND);
    all.retain(|it| it.game == book.id().game && *it < book.id());
    all
}

pub(super) fn earlier_folders(book: &Book<Campaign>) -> impl Iterator<Item = Folder> {
    let storage = book.folder().storage();
    (earlier_seasons(book).into_iter()).map(|it| storage.journal(Campaign::KIND, it))
}

/// A late entry keeps its id when it is entered, so two phones cannot enter it twice.
pub(super) fn settled(book: &Book<Campaign>) -> IdSet {
    let mut settled = book.state().season.accounted_for();
    settled.insert_all(book.held());
    settled
}

/// `entries` are of an earlier season than `book`.
pub(crate) fn late_among(book: &Book<Campaign>, mut entries: Vec<Entry<Fact>>) -> Vec<Entry<Fact>> {
    let mut settled = settled(book);
    entries.retain(|it| settled.insert(it.id));
    entries
}

/// What the season began with is no longer entries, so nothing can take it back.
pub(crate) fn can_be_entered(entry: &Entry<Fact>, campaign: &Campaign, counted: &IdSet) -> bool {
    let first_week = campaign.season.first_week;
    match &entry.act {
        Act::Fact(Fact::Desk(DeskFact::UndoClose(week) | DeskFact::Attendance { week, .. })) => {
            *week >= first_week
        }
        // The last close came over, and can still be united with its twin.
        Act::Fact(Fact::Desk(DeskFact::Close { week, .. })) => week.saturating_add(1) >= first_week,
        Act::Fact(fact) => fact.beginning().is_none(),
        Act::Strike(ids) | Act::PutBack(ids) => !ids.iter().all(|&id| counted.contains(id)),
        Act::Shift(_) => true,
    }
}

pub(crate) fn by_hand_notice(count: usize) -> Option<String> {
    let records = counted(count, "record changes", "records change");
    (count > 0).then(|| {
        format!("{records} something that this season began with. Put that right by hand.")
    })
}

/// Help that is entered late cannot undo a death that the season began with.
pub(crate) fn deaths_notice(late: &[Entry<Fact>], campaign: &Campaign) -> Option<String> {
    let began = campaign.season.earlier.last()?.ended;
    let has_earlier_play = |who, died| {
        let mut earlier = late.iter().filter(|it| it.at - it.ago < died);
        earlier.any(|it| matches!(it.fact(), Some(Fact::Field(fact)) if fact.concerns(who)))
    };
    let dead = campaign.field.fighters().filter(|(who, them)| {
        (them.death).is_some_and(|it| it.at <= began && has_earlier_play(*who, it.at))
    });
    let names = Vec::from_iter(dead.map(|it| campaign.name_of(it.0).to_owned()));
    (!names.is_empty()).then(|| {
        format!(
            "The season began with {} dead, and some of these records are from before that. If \
             help came in time, put that right by hand.",
            listed(names, "and")
        )
    })
}
