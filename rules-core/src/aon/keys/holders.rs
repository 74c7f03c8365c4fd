//! Who holds a key or a login.

use super::Login;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;

impl Campaign {
    /// The living who have no key that works, in name order.
    pub fn uninvited(&self) -> Vec<CharacterId> {
        let roster = self.roster().into_iter().map(|(who, _)| who);
        (roster.filter(|&who| !self.is_dead(who) && self.keys.latest_of(who).is_none())).collect()
    }

    /// Whether its journal has a key that works, as a referee's or as a player's.
    pub fn holds_keys(&self) -> bool {
        !self.keys.working.is_empty()
    }

    /// The latest that this journal has for its own side.
    pub fn login(&self) -> Option<&Login> {
        match &self.membership {
            Some(member) => member.login.as_ref(),
            None => self.keys.logins.as_ref().map(|it| &it.referees),
        }
    }
}
