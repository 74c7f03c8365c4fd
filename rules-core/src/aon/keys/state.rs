//! The keys that a campaign holds.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Key, KeyChange, KeyFact, Logins, Secret, Whom};
use crate::aon::{CharacterId, KeyId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// Oldest first. Two referees may each have invited one player.
    pub working: Vec<Key>,
    /// Kept, because a wrong clock can put a revoking before its key.
    pub(super) revoked: Vec<KeyId>,
    /// The [marks](Key::mark) of those that have stopped working, oldest first.
    pub(super) dead: Vec<(CharacterId, KeyId)>,
    /// On a player's phone, the marks of those that only an invitation has said are too old.
    pub(crate) set_aside: Vec<KeyId>,
    pub(super) in_use: Vec<CharacterId>,
    pub logins: Option<Logins>,
    /// Whatever is from before it has stopped working, even if it arrives later.
    pub(crate) oldest_era: u32,
    /// What shows that a phone holds the campaign, by era: its founding's, then each change's.
    pub(super) secrets: Vec<(u32, Secret)>,
    pub(super) change: Option<KeyChange>,
    pub(super) told: Vec<(u32, Whom)>,
    /// The channels of every other set-up of the link.
    left: Vec<KeyId>,
}

impl Keys {
    pub fn get(&self, id: KeyId) -> Option<&Key> {
        self.working.iter().find(|key| key.id == id)
    }

    pub fn latest_of(&self, who: CharacterId) -> Option<&Key> {
        self.working.iter().rfind(|key| key.who == who)
    }

    /// Whether they have ever sent a sealed request.
    pub fn is_in_use(&self, who: CharacterId) -> bool {
        self.in_use.contains(&who)
    }

    pub fn era(&self) -> u32 {
        let links = self.logins.as_ref().map_or(0, |it| it.referees.era);
        links.max(self.oldest_era)
    }

    pub(crate) fn is_revoked(&self, id: KeyId) -> bool {
        self.revoked.contains(&id)
    }

    pub(crate) fn has_left(&self, channel: KeyId) -> bool {
        self.left.contains(&channel)
    }

    /// Between the link's set-up and another.
    pub(super) fn choose(&mut self, new: &Logins) {
        let rank = |it: &Logins| (Reverse(it.referees.era), it.since, it.referees.channel.0);
        let wins = new.referees.era >= self.era()
            && self
                .logins
                .as_ref()
                .is_none_or(|old| !new.yields || rank(new) < rank(old));
        let loser = match wins {
            // A checkpoint cannot be read back if it skips a field, as it would a false one here.
            true => self.logins.replace(Logins {
                yields: true,
                ..new.clone()
            }),
            false => Some(new.clone()),
        };
        self.left.extend(loser.map(|it| it.referees.channel));
    }

    /// Revokes every key of theirs that this phone knows of.
    pub fn revoking(&self, who: CharacterId) -> KeyFact {
        let theirs = self.working.iter().filter(|key| key.who == who);
        KeyFact::Revoke(who, theirs.map(|key| key.id).collect())
    }

    /// The marks of their keys that have stopped working, oldest first.
    pub(crate) fn dead_of(&self, who: CharacterId) -> Vec<KeyId> {
        let theirs = self.dead.iter().filter(|it| it.0 == who);
        theirs.map(|it| it.1).collect()
    }

    pub(crate) fn is_dead(&self, key: &Key) -> bool {
        key.era < self.oldest_era
            || self.revoked.contains(&key.id)
            || (self.dead.iter()).any(|&(who, mark)| who == key.who && mark == key.mark())
    }

    pub(crate) fn hold(&mut self, key: &Key) {
        if self.is_dead(key) {
            self.note_dead(key.who, key.mark());
        } else if self.get(key.id).is_none() {
            self.working.push(key.clone());
        }
    }

    /// On a player's phone, drops for good those that the club has named.
    pub(crate) fn drop_dead(&mut self, who: CharacterId, marks: &[KeyId]) {
        marks.iter().for_each(|&mark| self.note_dead(who, mark));
        self.sort_out_the_dead();
    }

    pub(super) fn begin_era(&mut self, era: u32, secret: &Secret) {
        self.secrets.push((era, secret.clone()));
        self.secrets.sort_by_cached_key(|it| it.0);
        self.oldest_era = self.oldest_era.max(era);
        self.logins.take_if(|it| it.referees.era < era);
        self.sort_out_the_dead();
    }

    pub(super) fn sort_out_the_dead(&mut self) {
        for key in std::mem::take(&mut self.working) {
            self.hold(&key);
        }
    }

    fn note_dead(&mut self, who: CharacterId, mark: KeyId) {
        if !self.dead.contains(&(who, mark)) {
            self.dead.push((who, mark));
        }
    }
}
