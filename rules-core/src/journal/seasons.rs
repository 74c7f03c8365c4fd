//! A game's seasons in storage. Each is a journal of its own, and only the latest is played.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::chunk::{self, CHUNKS, DamageKind, PACK};
use super::parcel::ids_of;
use super::room::{LAST_GOOD, NOTES};
use super::stored_ids::{LAST_NOTE, STORED_NOTE, StoredIds};
use super::{Entry, Folder, INBOX, IdSet, JournalId, PhoneStorage, to_checked_json};
use crate::hash::digest_of_json;

/// The ids in an old season's chunks, with the digest of those chunks' names.
const IDS_NOTE: &str = "ids";

impl PhoneStorage {
    /// The latest season of each game of one kind.
    pub fn games(self: &Rc<Self>, kind: &str) -> Vec<JournalId> {
        let mut games = BTreeMap::new();
        for name in self.all().within(&format!("{kind}/")).names() {
            let Some((Some(id), rest)) = name
                .split_once('/')
                .map(|it| (JournalId::parse(it.0), it.1))
            else {
                continue;
            };
            // A season that never arrived leaves only notes. One whose entries are lost still counts.
            let has_begun = rest.starts_with(CHUNKS)
                || rest.starts_with(LAST_GOOD)
                || rest.strip_prefix(NOTES) == Some(STORED_NOTE);
            let latest = games.entry(id.game).or_insert((has_begun, id));
            *latest = (has_begun, id).max(*latest);
        }
        games.into_values().map(|(_, id)| id).collect()
    }

    /// It is `id` itself if the phone has nothing of that game.
    pub fn latest_season(self: &Rc<Self>, kind: &str, id: JournalId) -> JournalId {
        let mut games = self.games(kind).into_iter();
        games.find(|it| it.game == id.game).unwrap_or(id)
    }

    /// With all of its seasons.
    pub fn delete_game(self: &Rc<Self>, kind: &str, id: JournalId) {
        for season in self
            .journals(kind)
            .into_iter()
            .filter(|it| it.game == id.game)
        {
            self.journal(kind, season).clear();
        }
    }

    /// Removes an old season but for the entries that are to `stay`.
    pub(crate) fn remove_season<F: Serialize>(
        self: &Rc<Self>,
        kind: &str,
        id: JournalId,
        stay: &[Entry<F>],
    ) {
        let folder = self.journal(kind, id);
        // The first season's folder also holds what outlasts a season.
        let is_the_clubs = |name: &str| match name.strip_prefix(NOTES) {
            Some(note) => ![STORED_NOTE, LAST_NOTE, IDS_NOTE].contains(&note),
            None => name.starts_with(INBOX),
        };
        for name in folder.names() {
            if id != id.club() || !is_the_clubs(&name) {
                folder.remove(&name);
            }
        }
        if let Some(first) = stay.first() {
            let batch = chunk::batch_name(first.at, first.id.writer, 0);
            let (name, text) = chunk::write(PACK, &batch, 0, stay);
            folder.within(CHUNKS).keep(&name, text);
        }
        self.retry();
    }
}

/// For an old season's folder. None of these replays it.
impl Folder {
    /// Those that can be read, each once.
    pub fn entries<F: DeserializeOwned>(&self) -> Vec<Entry<F>> {
        let (chunks, mut seen) = (self.within(CHUNKS), IdSet::default());
        let read = |name: String| Some(chunk::read(&name, chunks.get(&name)?).0);
        let all = chunks.names().into_iter().filter_map(read).flatten();
        all.filter(|entry| seen.insert(entry.id)).collect()
    }

    pub fn entry_ids(&self) -> IdSet {
        ids_of(&self.entries::<IgnoredAny>())
    }

    /// Quick, since it reads the chunks only when one has come or gone. It misses later damage.
    pub fn ids_as_last_read(&self) -> IdSet {
        let mut names = self.within(CHUNKS).names();
        if names.is_empty() {
            return IdSet::default();
        }
        names.sort();
        let digest = digest_of_json(&names);
        match self.note::<(u64, IdSet)>(IDS_NOTE) {
            Some((of, ids)) if of == digest => ids,
            _ => {
                let ids = self.entry_ids();
                if let Some(json) = to_checked_json(&(digest, &ids)) {
                    self.within(NOTES).offer(IDS_NOTE, &json);
                }
                ids
            }
        }
    }

    /// Every one that has been stored here, whether or not it can still be read.
    pub fn ids_ever_stored(&self) -> IdSet {
        let stored = self.note::<StoredIds>(STORED_NOTE);
        stored.map(|it| it.ids).unwrap_or_default()
    }

    pub fn has_entries_of_a_newer_version(&self) -> bool {
        let chunks = self.within(CHUNKS);
        let damage = |name: String| chunk::read::<IgnoredAny>(&name, chunks.get(&name)?).1;
        (chunks.names().into_iter().filter_map(damage)).any(|it| it.kind == DamageKind::Newer)
    }
}
