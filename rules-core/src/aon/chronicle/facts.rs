//! What referees write about the club's life. A saved format. Most of it changes no state: the
//! [chronicle](crate::aon::chronicle) reads it from the journal.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::journal::{EntryId, PhoneId};
use crate::names::name_key;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// What someone did at a session.
    pub enum Part { Played = "played", Crewed = "crewed", Refereed = "refereed", None = "none" }
}

/// A session is named by any entry that brought someone into its party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChronicleFact {
    /// Who holds a phone.
    Referee(PhoneId, String),
    /// For that week's post.
    Announce(u32, String),
    SessionName(EntryId, String),
    SessionNotes(EntryId, String),
    /// With the session's week.
    Parts(EntryId, u32, Vec<(CharacterId, Part)>),
    Fell(CharacterId, String),
    Epitaph(CharacterId, String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Noticeboard {
    pub referees: Vec<(PhoneId, String)>,
    /// The latest, with its week.
    announcement: (u32, String),
}

impl ChronicleFact {
    pub(crate) fn concerns(&self, character: CharacterId) -> bool {
        match self {
            Self::Parts(.., parts) => parts.iter().any(|(who, _)| *who == character),
            Self::Fell(who, _) | Self::Epitaph(who, _) => *who == character,
            Self::Referee(..)
            | Self::Announce(..)
            | Self::SessionName(..)
            | Self::SessionNotes(..) => false,
        }
    }
}

impl Campaign {
    pub fn referee_on(&self, phone: PhoneId) -> Option<&str> {
        let mut referees = self.noticeboard.referees.iter();
        referees.find(|it| it.0 == phone).map(|it| it.1.as_str())
    }

    /// The open week's, or nothing.
    pub fn announcement(&self) -> &str {
        match &self.noticeboard.announcement {
            (week, text) if *week == self.week => text,
            _ => "",
        }
    }

    /// The living characters whose player holds that phone as a referee.
    pub fn characters_of_referee(&self, phone: PhoneId) -> Vec<CharacterId> {
        let Some(referee) = self.referee_on(phone).map(name_key) else {
            return Vec::new();
        };
        let roll = self.roll().into_iter();
        let theirs = roll.filter(|(_, them)| name_key(&them.player) == referee);
        theirs.map(|(who, _)| who).collect()
    }

    pub(crate) fn apply_chronicle(&mut self, fact: &ChronicleFact) {
        match fact {
            ChronicleFact::Referee(phone, name) => {
                let referees = &mut Arc::make_mut(&mut self.noticeboard).referees;
                referees.retain(|it| it.0 != *phone);
                referees.extend((!name.is_empty()).then(|| (*phone, name.clone())));
            }
            ChronicleFact::Announce(week, text) => {
                Arc::make_mut(&mut self.noticeboard).announcement = (*week, text.clone());
            }
            ChronicleFact::Parts(_, week, parts) if *week >= self.week => {
                let took_part = &mut Arc::make_mut(&mut self.desk).took_part;
                for &(who, part) in parts {
                    match part {
                        Part::None => took_part.remove(&(*week, who)),
                        _ => took_part.insert((*week, who)),
                    };
                }
            }
            ChronicleFact::Parts(..)
            | ChronicleFact::SessionName(..)
            | ChronicleFact::SessionNotes(..)
            | ChronicleFact::Fell(..)
            | ChronicleFact::Epitaph(..) => {}
        }
    }

    /// Whoever was at a session is present for the week.
    pub(crate) fn note_taking_part(&mut self, those: &[CharacterId]) {
        for &who in those {
            if !self.is_monster(who) {
                (Arc::make_mut(&mut self.desk).took_part).insert((self.week, who));
            }
        }
    }
}
