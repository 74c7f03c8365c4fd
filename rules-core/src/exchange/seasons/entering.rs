//! The control that offers late entries for entering again.

use super::late::{Lateness, can_be_entered, deaths_notice, earlier_folders, late_among};
use crate::aon::campaign::{Campaign, Fact, Family};
use crate::aon::desk::DeskFact;
use crate::aon::season::SeasonFact;
use crate::exchange::review::merge::Merge;
use crate::exchange::review::preview::Preview;
use crate::journal::{Act, Book, Entry, EntryId, IdSet, NoRoom, Replay, WeekTie, ids_of};
use crate::phrases::counted;
use crate::time::Timestamp;

pub struct LateRecords {
    /// Oldest first.
    pub lines: Vec<LateLine>,
    pub warning: Option<String>,
    entries: Vec<Entry<Fact>>,
    elsewhere: IdSet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LateLine {
    pub id: EntryId,
    pub at: Timestamp,
    pub words: String,
    /// If not, it changes something that the season began with, and must be put right by hand.
    pub can_be_entered: bool,
}

impl LateRecords {
    pub fn of(book: &Book<Campaign>) -> Self {
        let (
            Lateness {
                here,
                mut elsewhere,
            },
            campaign,
        ) = (Lateness::of(book), book.state());
        let folders = earlier_folders(book).filter(|_| !here.is_empty());
        let old: Vec<Entry<Fact>> = folders.flat_map(|it| it.entries()).collect();
        let (mut entries, counted) = (
            late_among(book, old.clone()),
            campaign.season.accounted_for(),
        );
        entries.sort_by_cached_key(|entry| entry.at);
        // They have been damaged since they were counted.
        elsewhere.insert_all(&here.without(&ids_of(&old)));
        let mut struck = IdSet::default();
        Replay::<Campaign>::of(entries.clone(), book.now()).log(book.now(), &mut |line| {
            line.entry
                .filter(|_| line.struck)
                .map(|it| struck.insert(it.id));
        });
        let mut late = Self {
            lines: Vec::new(),
            warning: deaths_notice(&entries, &campaign),
            entries,
            elsewhere,
        };
        // With them in, so that it knows the name of anyone whom they bring.
        let all = late.chosen(book, &IdSet::default());
        let after = book.replay_since(book.now(), all).state_at(book.now());
        let named = |verb: &str, ids: &[EntryId]| {
            let facts = old
                .iter()
                .filter(|it| ids.contains(&it.id))
                .filter_map(Entry::fact);
            format!(
                "{verb}: {}",
                Vec::from_iter(facts.map(|it| it.words(&after))).join("; ")
            )
        };
        let is_closed_late = |week| {
            let mut facts = late.entries.iter().filter_map(Entry::fact);
            week < campaign.season.first_week
                && facts.any(|it| it.week_tie().and_then(WeekTie::closes) == Some(week))
        };
        let lines = late.entries.iter().filter_map(|entry| {
            let can_be_entered = can_be_entered(entry, &campaign, &counted);
            let words = match &entry.act {
                // A revocation always applies, so keys are not the referee's to leave.
                Act::Fact(Fact::Key(_)) => return None,
                // Its writer's close says the same.
                Act::Fact(Fact::Desk(DeskFact::Attendance {
                    week,
                    after_close: false,
                    ..
                })) if is_closed_late(*week) => return None,
                Act::Fact(fact) if !struck.contains(entry.id) => fact.words(&after),
                Act::Strike(ids) if !can_be_entered => named("Struck out", ids),
                Act::PutBack(ids) if !can_be_entered => named("Put back", ids),
                _ => return None,
            };
            let (id, at) = (entry.id, entry.at - entry.ago);
            Some(LateLine {
                id,
                at,
                words,
                can_be_entered,
            })
        });
        late.lines = lines.collect();
        late
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.elsewhere.is_empty()
    }

    pub fn has_any_here(&self) -> bool {
        !self.entries.is_empty()
    }

    /// What to say of those that this phone does not hold.
    pub fn elsewhere(&self) -> Option<String> {
        let count = counted(self.elsewhere.len(), "record", "records");
        (!self.elsewhere.is_empty()).then(|| {
            format!(
                "This phone cannot enter {count} from last season. Either a second referee also \
                 began this season, and has them, or they are damaged here. A colleague can enter \
                 them, or you can open their file of last season."
            )
        })
    }

    /// What entering all but the `unticked` would change.
    pub fn preview(&self, book: &Book<Campaign>, unticked: &IdSet) -> Preview {
        Merge::of(book, self.chosen(book, unticked)).preview(book)
    }

    /// Enters all but the `unticked`, which no phone offers again.
    ///
    /// # Errors
    /// If they do not fit. Nothing has changed then.
    pub fn enter(&self, book: &mut Book<Campaign>, unticked: &IdSet) -> Result<(), NoRoom> {
        let chosen = self.chosen(book, unticked);
        let left = ids_of(&self.entries).without(&ids_of(&chosen));
        book.all_or_nothing(|book| {
            Merge::of(book, chosen).apply(book)?;
            leave(book, left);
            Ok(())
        })
    }

    /// For when the phone or file that has them is gone.
    pub fn give_up_those_elsewhere(&self, book: &mut Book<Campaign>) -> Vec<EntryId> {
        leave(book, self.elsewhere.clone())
    }

    fn chosen(&self, book: &Book<Campaign>, unticked: &IdSet) -> Vec<Entry<Fact>> {
        let campaign = book.state();
        let counted = campaign.season.accounted_for();
        let ticked = self.entries.iter().filter(|it| !unticked.contains(it.id));
        ticked
            .filter(|it| can_be_entered(it, &campaign, &counted))
            .cloned()
            .collect()
    }
}

fn leave(book: &mut Book<Campaign>, ids: IdSet) -> Vec<EntryId> {
    match ids.is_empty() {
        true => Vec::new(),
        false => book.record(vec![SeasonFact::Leave(ids).into()]).ids,
    }
}
