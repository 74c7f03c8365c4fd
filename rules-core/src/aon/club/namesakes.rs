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
}

impl Namesakes {
    pub fn label(&self, who: CharacterId) -> Option<&str> {
        self.labels.get(&who).map(String::as_str)
    }
}
