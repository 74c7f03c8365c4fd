//! Backups, and how one says that it is not whole.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::de::IgnoredAny;

use super::Book;
use crate::journal::last_good::LastGood;
use crate::journal::parcel::{ids_of, json_line};
use crate::journal::storage::INBOX;
use crate::journal::{Extras, Game, Gap, Header, IdSet, Loss, Parcel, from_checked_json};
use crate::phrases::counted;
use crate::time::Timestamp;

const NOTE: &str = "backed-up";

/// A backup on its way to a file.
pub struct Backup {
    pub text: String,
    /// What it lacks. None if it is whole.
    pub loss: Option<Loss>,
    /// Players' requests that were left out for damage. The game itself is whole without them.
    damaged_requests: usize,
    made: (Timestamp, usize),
}

impl Backup {
    /// What to say once it is saved, if it lacks anything.
    pub fn warning(&self) -> Option<String> {
        let Some(loss) = self.loss else {
            let count = counted(self.damaged_requests, "damaged request", "damaged requests");
            return (self.damaged_requests > 0).then(|| format!("This backup leaves out {count}."));
        };
        let copy = match loss {
            Loss::Bridged { .. } => " It has the last good copy, so play can carry on from it.",
            Loss::Newer(_) | Loss::Missing(_) | Loss::CopyOutdated(_) => "",
        };
        Some(format!(
            "This backup is not whole: {} could not be read.{copy} Keep your earlier backups.",
            counted(loss.entries(), "record", "records")
        ))
    }
}

impl<G: Game> Book<G> {
    /// Looks for damage, and then makes a backup.
    pub fn back_up(&mut self) -> Backup {
        self.verify();
        Backup {
            text: self.backup(),
            loss: self.loss(),
            damaged_requests: self
                .club_folder
                .within(INBOX)
                .names()
                .len()
                .saturating_sub(self.sound_requests().len()),
            made: (self.now, self.held().len()),
        }
    }

    /// For when it has left the app. Only a whole one counts.
    pub fn note_backup(&self, backup: &Backup) {
        if backup.loss.is_none() {
            self.folder.keep_note(NOTE, &backup.made);
        }
    }

    /// When a whole backup was last made on this phone, and how many entries it had. None while
    /// any are lost, since nothing tells that it has those.
    pub fn last_backup(&self) -> Option<(Timestamp, usize)> {
        self.folder.note(NOTE).filter(|_| self.loss().is_none())
    }

    /// Every readable entry, unsaved ones too, as the text of a [`Parcel`].
    pub fn backup(&self) -> String {
        let (mut text, mut ids) = (String::new(), IdSet::default());
        self.each_entry(&mut |entry| {
            text.push_str(&json_line(entry));
            ids.insert(entry.id);
            true
        });
        let header = Header {
            extras: self.extras(&ids),
            ..Header::of::<G>(self.id, self.replay().name(), ids.len())
        };
        text.insert_str(0, &json_line(&header));
        text
    }

    /// What a backup holds, without the text.
    pub fn whole(&self) -> Parcel<G::Fact> {
        let parcel = self.parcel(self.held());
        Parcel {
            extras: self.extras(&ids_of(&parcel.entries)),
            ..parcel
        }
    }

    fn extras(&self, enclosed: &IdSet) -> Extras {
        Extras {
            clock_offset: self.clock.offset,
            clock_of: self.clock.corrected_phone(),
            inbox: self.sound_requests(),
            not_whole: self.gap(enclosed),
        }
    }

    fn sound_requests(&self) -> BTreeMap<String, String> {
        let inbox = self.club_folder.within(INBOX);
        let item = |name: String| {
            let stored = inbox.get(&name)?;
            from_checked_json::<IgnoredAny>(&stored).map(|_| (name, stored))
        };
        inbox.names().into_iter().filter_map(item).collect()
    }

    /// It goes by what was enclosed, since reading that may have met damage for the first time.
    fn gap(&self, enclosed: &IdSet) -> Option<Gap> {
        let mut ids = self.lost_ids();
        ids.insert_all(self.held());
        let ids = ids.without(enclosed);
        let missing_entries = ids.len().max(self.loss().map_or(0, Loss::entries));
        (missing_entries > 0).then(|| {
            let last_good = LastGood(&self.folder);
            last_good.keep_those_beyond::<G>(enclosed);
            let copies = last_good.texts();
            Gap {
                missing_entries,
                ids,
                last_good_copies: copies.iter().map(|it| BASE64.encode(it)).collect(),
            }
        })
    }
}

/// Its last good copies, as they are stored.
pub(super) fn copies_in(gap: &Gap) -> impl Iterator<Item = String> {
    let copies = gap.last_good_copies.iter();
    copies.filter_map(|it| String::from_utf8(BASE64.decode(it).ok()?).ok())
}
