//! Applying the facts about keys.

use std::sync::Arc;

use super::{KeyFact, Logins};
use crate::aon::campaign::Campaign;

impl Campaign {
    pub(super) fn apply_key(&mut self, fact: &KeyFact) {
        let keys = Arc::make_mut(&mut self.keys);
        match fact {
            KeyFact::Issue(key) => keys.hold(key),
            KeyFact::Revoke(_, ids) => {
                keys.revoked.extend(ids);
                keys.working.retain(|key| !ids.contains(&key.id));
            }
            KeyFact::InUse(who) if keys.is_in_use(*who) => {}
            KeyFact::InUse(who) => keys.in_use.push(*who),
            KeyFact::Logins(logins) => {
                keys.oldest_era = keys.oldest_era.max(logins.oldest_era);
                keys.working.retain(|key| key.era >= logins.oldest_era);
                if logins.referees.era >= keys.era() {
                    keys.logins = Some(Logins::clone(logins));
                }
            }
        }
    }
}
