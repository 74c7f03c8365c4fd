//! What characters do between games, and the referees' answers. A saved format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::words;
use crate::aon::campaign::Campaign;
use crate::aon::club::ClubEvent;
use crate::aon::combat::additions::{Lasts, Status};
use crate::aon::{CharacterId, ItemId, RequestId, StatusId};

/// A card carries this many at most, and a referee's state keeps no more. The log has them all.
const ANSWERS_A_CARD: usize = 3;
/// An answer is left off cards after this many weeks.
const WEEKS_ON_CARDS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Downtime {
    pub request: RequestId,
    pub who: CharacterId,
    pub week: u32,
    pub text: String,
    pub answer: Option<String>,
}

/// What comes with an answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gifts {
    pub items: Vec<(ItemId, u32)>,
    pub status: Option<StatusId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DowntimeFact {
    /// On a player's phone. It replaces what they wrote for that week, unless that has its answer.
    Write(Box<Downtime>),
    Answer(Box<Downtime>, Gifts),
}

impl Gifts {
    pub fn add_one(&mut self, item: ItemId) {
        match self.items.iter_mut().find(|(id, _)| *id == item) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => self.items.push((item, 1)),
        }
    }
}

impl DowntimeFact {
    pub fn downtime(&self) -> &Downtime {
        let (Self::Write(downtime) | Self::Answer(downtime, _)) = self;
        downtime
    }
}

impl Campaign {
    /// Oldest first. A player's phone has all of theirs, and a referee's the latest few.
    pub fn downtime_of(&self, who: CharacterId) -> impl DoubleEndedIterator<Item = &Downtime> {
        (self.downtime.iter().map(Arc::as_ref)).filter(move |it| it.who == who)
    }

    /// What they have written this week, while it waits for its answer.
    pub fn open_downtime(&self, who: CharacterId) -> Option<&Downtime> {
        (self.downtime_of(who)).find(|it| it.week == self.week && it.answer.is_none())
    }

    /// `request` must be new.
    pub fn write_downtime(&self, who: CharacterId, text: &str, request: RequestId) -> DowntimeFact {
        DowntimeFact::Write(Box::new(Downtime {
            request,
            who,
            week: self.week,
            text: text.into(),
            answer: None,
        }))
    }

    pub fn downtime_for_card(&self, who: CharacterId) -> Vec<Downtime> {
        let is_recent = |it: &&Downtime| self.week.saturating_sub(it.week) <= WEEKS_ON_CARDS;
        self.downtime_of(who).filter(is_recent).cloned().collect()
    }

    /// Any other would be over before its card arrived.
    pub fn statuses_for_downtime(&self) -> Vec<&Status> {
        let statuses = self.catalogue.additions.statuses.iter().map(Arc::as_ref);
        (statuses.filter(|it| it.lasts == Lasts::UntilLifted && !it.retired)).collect()
    }

    pub(crate) fn apply_downtime(&mut self, fact: &DowntimeFact) -> Result<(), ClubEvent> {
        let mut downtime = fact.downtime().clone();
        let (who, week) = (downtime.who, downtime.week);
        self.character(who)
            .ok_or(ClubEvent::UnknownCharacter(who))?;
        let DowntimeFact::Answer(_, gifts) = fact else {
            let all = Arc::make_mut(&mut self.downtime);
            all.retain(|old| old.week != week || old.answer.is_some());
            all.extend((!downtime.text.is_empty()).then(|| downtime.into()));
            return Ok(());
        };
        // Two referees may answer, and the gifts must not come twice.
        if self
            .downtime_of(who)
            .any(|it| it.request == downtime.request)
        {
            return Err(ClubEvent::AlreadyAnswered(who));
        }
        self.answer(Some(downtime.request), true);
        for (item, count) in &gifts.items {
            self.field.gain(who, item, *count);
        }
        if let Some(status) = &gifts.status {
            self.field.give(who, status, &mut Vec::new());
        }
        downtime.answer = Some(words::downtime_answer(self, &downtime, gifts));
        let mut too_many = (self.downtime_of(who).count() + 1).saturating_sub(ANSWERS_A_CARD);
        let all = Arc::make_mut(&mut self.downtime);
        all.retain(|old| {
            let goes = old.who == who && too_many > 0;
            too_many -= usize::from(goes);
            !goes
        });
        all.push(downtime.into());
        Ok(())
    }

    /// Adds a card's answers to the player's thread.
    pub(crate) fn take_downtime(&mut self, answered: &[Downtime]) {
        let all = Arc::make_mut(&mut self.downtime);
        for downtime in answered {
            match all.iter_mut().find(|own| own.request == downtime.request) {
                Some(own) => *own = downtime.clone().into(),
                None => all.push(downtime.clone().into()),
            }
        }
    }
}
