//! Entries that have arrived, set against what this phone has.

use std::collections::BTreeMap;

use super::Book;
use super::backup::copies_in;
use crate::journal::checkpoint::Checkpoint;
use crate::journal::parcel::{ids_of, json_line};
use crate::journal::{Entry, EntryId, Game, Gap, IdSet};
use crate::phrases::counted;

#[derive(Clone)]
pub struct Incoming<G: Game> {
    /// Those that this phone cannot read, whether or not it ever had them.
    pub entries: Vec<Entry<G::Fact>>,
    /// The ids of those that it had, and lost.
    pub repairs: IdSet,
    /// Those whose id this phone has with other contents.
    pub(crate) differing: Vec<Entry<G::Fact>>,
    /// What a backup lacks, and this phone too.
    pub(super) gap: Option<Gap>,
    /// All that the phone could read once it had these.
    readable: IdSet,
    /// Those that this phone can read, and that did not arrive.
    own: IdSet,
}

/// What taking some entries has to do with damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mending {
    pub repaired: usize,
    /// Players' requests, which wait outside the journal.
    pub repaired_requests: usize,
    pub differing: usize,
    /// How many a backup lacks, and this phone too.
    pub lacking: usize,
    /// That backup has a last good copy which these rules can open.
    pub has_copy: bool,
}

impl<G: Game> Incoming<G> {
    /// Says that they are from a backup with this gap, if any.
    pub fn lacking(self, gap: Option<Gap>) -> Self {
        let gap = gap.and_then(|mut gap| {
            // A copy that was made without them would put this phone's own entries out of order.
            if !self.own.is_subset(&gap.ids) {
                gap.last_good_copies.clear();
            }
            let ids = gap.ids.without(&self.readable);
            let filled = gap.ids.len().saturating_sub(ids.len());
            let missing_entries = gap.missing_entries.saturating_sub(filled);
            (missing_entries > 0).then_some(Gap {
                missing_entries,
                ids,
                ..gap
            })
        });
        Self { gap, ..self }
    }

    pub fn mending(&self) -> Mending {
        let mut copies = self.gap.iter().flat_map(copies_in);
        Mending {
            repaired: self.repairs.len(),
            repaired_requests: 0,
            differing: self.differing.len(),
            lacking: self.gap.as_ref().map_or(0, |gap| gap.missing_entries),
            has_copy: copies.any(|it| Checkpoint::<G>::parse(&it).is_some()),
        }
    }
}

impl Mending {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// What to say before taking them. Empty if there is nothing.
    pub fn beforehand(self) -> String {
        self.words("It repairs", "You will be asked which is right.")
    }

    /// What to say once they are taken. Empty if there is nothing.
    pub fn afterwards(self) -> String {
        self.words("Repaired", "Say which is right.")
    }

    fn words(self, repairs: &str, asking: &str) -> String {
        let mut words = Vec::new();
        if self.repaired > 0 {
            let count = counted(self.repaired, "damaged record", "damaged records");
            words.push(format!("{repairs} {count}."));
        }
        if self.repaired_requests > 0 {
            let count = counted(
                self.repaired_requests,
                "damaged request",
                "damaged requests",
            );
            words.push(format!("{repairs} {count}."));
        }
        if self.differing > 0 {
            let count = counted(self.differing, "record differs", "records differ");
            words.push(format!("{count} from this phone's copy. {asking}"));
        }
        if self.lacking > 0 {
            let count = counted(self.lacking, "record", "records");
            words.push(format!("This backup is not whole: it lacks {count}."));
        }
        if self.has_copy {
            words.push("Play can carry on from its last good copy.".into());
        }
        words.join(" ")
    }
}

impl<G: Game> Book<G> {
    /// Changes nothing. It reads this phone's copy of each entry that it has already.
    pub fn sift(&self, mut entries: Vec<Entry<G::Fact>>) -> Incoming<G> {
        let mut readable = self.readable();
        let unsent = readable.without(&ids_of(&entries));
        let again: Vec<_> = (entries.extract_if(.., |it| !readable.insert(it.id))).collect();
        let mut unmatched = BTreeMap::<_, Vec<_>>::new();
        for entry in again {
            unmatched.entry(entry.id).or_default().push(entry);
        }
        let mut differing = Vec::new();
        let mut compare = |first: &Entry<G::Fact>| {
            if let Some(others) = unmatched.remove(&first.id) {
                let line = json_line(first);
                differing.extend(others.into_iter().filter(|it| json_line(it) != line));
            }
            !unmatched.is_empty()
        };
        if entries.iter().all(&mut compare) {
            self.each_entry(&mut compare);
        }
        let (lost, ids) = (self.lost_ids(), entries.iter().map(|entry| entry.id));
        // With no list to go by, this phone still knows that it once had what it wrote.
        let own = (self.unlisted() > 0).then(|| self.writer.phone());
        let was_here = |id: &EntryId| lost.contains(*id) || own == Some(id.writer.phone());
        Incoming {
            repairs: ids.filter(was_here).collect(),
            entries,
            differing,
            gap: None,
            readable,
            own: unsent,
        }
    }
}
