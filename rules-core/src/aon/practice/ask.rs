//! Ask: the pad, on a copy of someone, with nothing recorded.

use std::sync::Arc;

use super::situation::{Ground, SUBJECT, Situation};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::field::{Ledger, Pad, PadTap};
use crate::aon::stored::Worn;
use crate::journal::{EntryId, Game, Recorded, Stamp};
use crate::phrases::counted;
use crate::time::{Span, Timestamp};
use crate::vocabulary::vocabulary;

vocabulary! {
    /// Someone to ask about who is in no game.
    pub enum Mortal { Plain = "plain", Jerkin = "jerkin", Armoured = "armoured", Veteran = "veteran" }
}

impl Mortal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "A plain mortal",
            Self::Jerkin => "A mortal in a jerkin",
            Self::Armoured => "A mortal in full armour",
            Self::Veteran => "A veteran",
        }
    }

    pub fn detail(self) -> String {
        let Situation {
            body_max, armour, ..
        } = self.situation();
        match armour {
            0 => counted(body_max, "body hit", "body hits"),
            _ => format!(
                "{} and {armour} of armour",
                counted(body_max, "body hit", "body hits")
            ),
        }
    }

    fn situation(self) -> Situation {
        let (body_max, worn, armour) = match self {
            Self::Plain => (1, Worn::None, 0),
            Self::Jerkin => (1, Worn::Partial, 0),
            Self::Armoured => (1, Worn::Full, 1),
            Self::Veteran => (3, Worn::Full, 2),
        };
        Situation {
            body_max,
            worn,
            armour,
            ..Situation::default()
        }
    }
}

pub struct Ask {
    pad: Pad,
    copy: Scratch,
}

impl Ask {
    /// Starts from them as they are now, alone on the field. `None` if there is no such person.
    pub fn about(campaign: &Campaign, who: CharacterId) -> Option<Self> {
        campaign.field.fighter(who)?;
        let mut alone = campaign.clone();
        alone.session = Arc::new(campaign.session.with_only(who));
        (alone.player, alone.twins) = (None, Arc::default());
        alone.field.resume(who);
        Some(Self {
            pad: Pad::new(who),
            copy: Scratch {
                state: alone.clone(),
                start: alone,
                facts: Vec::new(),
            },
        })
    }

    pub fn about_a(mortal: Mortal, ground: &Ground) -> Option<Self> {
        let mut campaign = mortal.situation().set_up(ground);
        campaign.character_mut(SUBJECT)?.name = mortal.name().into();
        Self::about(&campaign, SUBJECT)
    }

    pub fn tap(&mut self, tap: PadTap) {
        self.pad.tap(tap, &mut self.copy);
    }

    pub fn pad(&self) -> &Pad {
        &self.pad
    }

    /// As the taps so far would leave it. No time passes there.
    pub fn campaign(&self) -> &Campaign {
        &self.copy.state
    }
}

struct Scratch {
    start: Campaign,
    /// Each with whether it stands. An entry's number is its place here.
    facts: Vec<(Fact, bool)>,
    state: Campaign,
}

impl Scratch {
    fn stamp(&self, place: usize) -> Stamp<'static> {
        let mut stamp = Stamp::at(self.now());
        stamp.id.number = place as u32;
        stamp
    }

    fn let_stand(&mut self, ids: &[EntryId], stands: bool) {
        for id in ids {
            self.facts[id.number as usize].1 = stands;
        }
        self.state = self.start.clone();
        for (place, (fact, _)) in self.facts.iter().enumerate().filter(|it| it.1.1) {
            self.state.apply(fact, self.stamp(place));
        }
    }
}

impl Ledger for Scratch {
    fn state(&self) -> Campaign {
        self.state.clone()
    }

    fn now(&self) -> Timestamp {
        self.start.field.now()
    }

    fn entries(&self) -> usize {
        self.facts.len()
    }

    fn enter(&mut self, _: Span, fact: Fact) -> Recorded<Campaign> {
        let stamp = self.stamp(self.facts.len());
        let (ids, events) = (vec![stamp.id], self.state.apply(&fact, stamp));
        self.facts.push((fact, true));
        Recorded { ids, events }
    }

    fn strike(&mut self, ids: Vec<EntryId>) {
        self.let_stand(&ids, false);
    }

    fn put_back(&mut self, ids: Vec<EntryId>) {
        self.let_stand(&ids, true);
    }
}
