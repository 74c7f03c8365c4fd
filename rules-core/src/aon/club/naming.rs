//! Telling apart those who share a name. It is worked out as names change, so that
//! [`Campaign::name_of`] is a look-up.

use std::sync::Arc;

use super::namesakes::Namesakes;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::names::{name_key, undirected};

/// More namesakes than this are only numbered, so that an import full of one name stays quick.
const TOLD_BY_PLAYER_MAX: usize = 8;

impl Campaign {
    pub(crate) fn learn_name(&mut self, who: CharacterId, name: &str) {
        let key = name_key(name);
        let holders = &mut Arc::make_mut(&mut self.namesakes).holders;
        let holders = holders.entry(key.clone()).or_default();
        if !holders.contains(&who) {
            holders.push(who);
        }
        // A newcomer to a crowd is numbered, and changes nobody else's label.
        let unchanged = if holders.len() > TOLD_BY_PLAYER_MAX + 1 && holders.last() == Some(&who) {
            holders.len() - 1
        } else {
            0
        };
        self.label_holders(&key, unchanged);
    }

    pub(crate) fn forget_name(&mut self, who: CharacterId, name: &str) {
        let key = name_key(name);
        let Namesakes {
            holders,
            labels,
            undirected,
            ..
        } = Arc::make_mut(&mut self.namesakes);
        undirected.remove(&who);
        labels.remove(&who);
        let Some(others) = holders.get_mut(&key) else {
            return;
        };
        others.retain(|&other| other != who);
        if others.is_empty() {
            holders.remove(&key);
        } else {
            self.label_holders(&key, 0);
        }
    }

    /// Follows any change to a character's name or their player's.
    pub(crate) fn rename(&mut self, who: CharacterId, old_name: &str) {
        let name = self.own_name(who).to_owned();
        if name_key(&name) != name_key(old_name) {
            self.forget_name(who, old_name);
        }
        self.learn_name(who, &name);
    }

    /// From now on none is told apart by their player's name.
    pub(crate) fn number_namesakes(&mut self) {
        Arc::make_mut(&mut self.namesakes).are_numbered = true;
        for key in Vec::from_iter(self.namesakes.holders.keys().cloned()) {
            self.label_holders(&key, 0);
        }
    }

    fn label_holders(&mut self, key: &str, unchanged: usize) {
        let holders = &self.namesakes.holders[key];
        let player = |who| self.character(who).map_or("", |them| them.player.trim());
        let has_own_player = |who| {
            let played_by = name_key(player(who));
            let shares =
                |&other: &CharacterId| other != who && name_key(player(other)) == played_by;
            !self.namesakes.are_numbered
                && holders.len() <= TOLD_BY_PLAYER_MAX
                && !played_by.is_empty()
                && !holders.iter().any(shares)
        };
        let label = |(index, &who): (usize, &CharacterId)| {
            let name = self.own_name(who);
            let label = match holders.len() {
                1 => None,
                _ if has_own_player(who) => Some(format!("{name} ({})", player(who))),
                _ => Some(format!("{name} ({})", index + 1)),
            };
            let raw = label.as_deref().unwrap_or(name);
            let mended = Some(undirected(raw)).filter(|mended| mended != raw);
            (who, label, mended)
        };
        let changes: Vec<_> = holders
            .iter()
            .enumerate()
            .skip(unchanged)
            .map(label)
            .collect();
        let Namesakes {
            labels, undirected, ..
        } = Arc::make_mut(&mut self.namesakes);
        for (who, label, mended) in changes {
            for (all, theirs) in [(&mut *labels, label), (&mut *undirected, mended)] {
                match theirs {
                    Some(theirs) => all.insert(who, theirs),
                    None => all.remove(&who),
                };
            }
        }
    }
}
