//! Who shares a name with whom.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Namesakes {
    /// Who has each name, in the order in which they took it.
    pub(crate) holders: BTreeMap<String, Vec<CharacterId>>,
    /// Only for those who share one.
    pub(crate) labels: BTreeMap<CharacterId, String>,
    /// Only for those whose name or label, as it stands, would turn round the words after it.
    pub(crate) undirected: BTreeMap<CharacterId, String>,
    /// For what anyone may read, which must not name a player.
    pub(super) are_numbered: bool,
}

impl Namesakes {
    pub fn label(&self, who: CharacterId) -> Option<&str> {
        let label = self.undirected.get(&who).or(self.labels.get(&who));
        label.map(String::as_str)
    }
}
