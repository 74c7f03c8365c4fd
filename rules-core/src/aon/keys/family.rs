//! The facts about keys, as the rest of a campaign needs them.

use super::limits::check_login;
use super::{Key, KeyFact, Logins, Whom, words};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Family, Permanence};
use crate::aon::chronicle::Memory;
use crate::aon::import::Haul;
use crate::aon::merging::{Change, Changes, Finding, Mend, Topic, naming};
use crate::aon::twins::Twinning;
use crate::journal::{EntryId, WeekTie};
use crate::limits::{KEYS_MAX, PastLimit, check_counts};
use crate::time::Timestamp;

impl Family for KeyFact {
    fn apply(&self, campaign: &mut Campaign, _: EntryId, _: Timestamp) -> Vec<Event> {
        campaign.apply_key(self);
        Vec::new()
    }

    fn week_mut(&mut self) -> Option<&mut u32> {
        None
    }

    fn week_tie(&self) -> Option<WeekTie> {
        None
    }

    fn twinning(&self) -> Twinning {
        match self {
            // Every key that either referee issued works until it is revoked.
            Self::Issue(_) | Self::Revoke(..) | Self::InUse(_) | Self::Told(..) => Twinning::Tidies,
            Self::Logins(_) | Self::Change(_) => Twinning::States(Vec::new()),
        }
    }

    fn yield_to_twin(&self, _: &mut Campaign) {}

    fn permanence(&self) -> Permanence {
        match self {
            Self::Issue(_) | Self::InUse(_) => Permanence::Final,
            Self::Revoke(..) | Self::Logins(_) | Self::Change(_) => Permanence::Irrevocable,
            Self::Told(..) => Permanence::Undoable,
        }
    }

    fn concerns(&self, character: CharacterId) -> bool {
        match self {
            Self::Issue(Key { who, .. }) | Self::Revoke(who, _) | Self::InUse(who) => {
                *who == character
            }
            Self::Told(_, whom) => *whom == Whom::Player(character),
            Self::Logins(_) | Self::Change(_) => false,
        }
    }

    fn check_limits(&self, haul: &mut Haul) -> Result<(), PastLimit> {
        match self {
            Self::Issue(_) => {
                haul.keys += 1;
                Ok(())
            }
            Self::Revoke(_, ids) => check_counts([ids.len()]),
            Self::Change(change) if change.to_tell.len() > KEYS_MAX => Err(PastLimit::Keys),
            Self::InUse(_) | Self::Change(_) | Self::Told(..) => Ok(()),
            Self::Logins(it) => check_login(&it.referees).and(check_login(&it.players)),
        }
    }

    fn words(&self, campaign: &Campaign) -> String {
        words::key_fact(campaign, self)
    }

    fn life(&self) -> Option<CharacterId> {
        None
    }

    fn remember(&self, _: &mut Memory) {}

    fn make_up_for(&self, _: &Campaign, _: &Event) -> Mend {
        Mend::EnterAgain
    }

    fn changes(before: &Campaign, after: &Campaign, changes: &mut Changes) {
        let only_in = |this: &Campaign, other: &Campaign| {
            let keys = (this.keys.working.iter()).filter(|key| other.keys.get(key.id).is_none());
            keys.map(|key| after.name_of(key.who)).collect::<Vec<_>>()
        };
        if before.keys.oldest_era != after.keys.oldest_era {
            let words = "Every key is changed, to shut out a referee's phone.";
            changes.add(
                Topic::ThisPhone,
                Some(Change::unusual("The club", words.to_owned())),
            );
        }
        let logins = after.keys.logins.as_ref();
        let moved = logins.filter(|_| logins != before.keys.logins.as_ref());
        let through = |it: &Logins| format!("Goes through {}.", it.referees.hosts());
        changes.add(
            Topic::ThisPhone,
            moved.map(|it| Change::plain("Live link", through(it))),
        );
        changes.add_for_players(after, naming("Invited", only_in(after, before)));
        changes.add_for_players(after, naming("Invitation revoked", only_in(before, after)));
    }

    fn findings(_: &Campaign) -> Vec<Finding> {
        Vec::new()
    }
}
