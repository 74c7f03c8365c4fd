//! Keys and logins, as the log tells them.

use super::KeyFact;
use crate::aon::campaign::Campaign;

/// It never shows a key.
pub(crate) fn key_fact(campaign: &Campaign, fact: &KeyFact) -> String {
    let (who, happened) = match fact {
        KeyFact::Issue(key) => (key.who, " has a new invitation"),
        KeyFact::Revoke(who, _) => (*who, "'s invitation is revoked"),
        KeyFact::InUse(who) => (*who, "'s first sealed request arrived"),
        KeyFact::Logins(it) if it.oldest_era == it.referees.era => {
            return "Every key is changed".into();
        }
        KeyFact::Logins(it) => {
            return format!("The live link goes through {}", it.referees.hosts());
        }
    };
    [campaign.name_of(who), happened].concat()
}
