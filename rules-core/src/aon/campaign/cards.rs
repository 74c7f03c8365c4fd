//! What a player's phone stores from its club: cards, and the arrival of the club file.

use std::sync::Arc;

use super::Campaign;
use super::{Answer, Card, CardFact, Kit, Membership};
use crate::aon::CharacterId;
use crate::aon::combat::Value;

impl Campaign {
    /// Whether this is a player's own journal, which may have the club file and no character yet.
    pub fn is_a_players(&self) -> bool {
        self.player.is_some() || self.membership.is_some()
    }

    pub(super) fn apply_card(&mut self, fact: &CardFact) {
        let mut membership = self.membership.as_deref().cloned().unwrap_or_default();
        let issue = match fact {
            CardFact::ClubFile(issue) => &*membership.file.insert(issue.clone()),
            CardFact::Card(card) => {
                if self.take_character(card) {
                    membership.card = Some((card.who, card.issue.clone()));
                }
                self.take_answers(card);
                membership.answers.clone_from(&card.answers);
                &card.issue
            }
        };
        self.name.clone_from(&issue.name);
        let (club, week) = (issue.club, issue.week);
        let card_week = membership.card.as_ref().map(|(_, card)| card.week);
        let file_week = membership.file.as_ref().map(|file| file.week);
        let week = card_week.max(file_week).unwrap_or(week).max(1);
        if let Some(who) = self
            .player
            .filter(|&who| week > self.week && !self.is_dead(who))
        {
            self.field.new_week(who);
        }
        self.week = week;
        if let CardFact::Card(card) = fact
            && let Some(kit) = &card.kit
        {
            self.take_kit(card.who, kit, card.issue.week == week);
        }
        self.membership = Some(Arc::new(Membership { club, ..membership }));
    }

    fn take_character(&mut self, card: &Card) -> bool {
        let Some(snapshot) = card.character.clone() else {
            return false;
        };
        let mut character = snapshot.into_character(card.issue.week);
        if let Some(own) = self.character(card.who) {
            character.notes.clone_from(&own.notes);
        }
        // A swap that the card already shows was settled by word of mouth.
        let sheet = &character.sheet;
        let gone = |id| !sheet.holds(id) && !sheet.backgrounds.contains(id);
        let is_done = self.desk.waiting_for(card.who).is_some_and(|waiting| {
            waiting.swap.take.iter().all(|id| sheet.holds(id)) && waiting.swap.drop.iter().all(gone)
        });
        if is_done {
            Arc::make_mut(&mut self.desk).waiting.clear();
        }
        let old = self.characters.insert(card.who, Arc::new(character));
        self.rename(card.who, old.as_ref().map_or("", |old| &old.name));
        self.player = Some(card.who);
        self.refresh_profile(card.who);
        true
    }

    /// The referee's word on lasting statuses and items replaces the player's. A weekly use is
    /// spent if either of them says so.
    fn take_kit(&mut self, who: CharacterId, kit: &Kit, is_this_weeks: bool) {
        let Some(old) = self.field.fighter(who).map(Kit::of) else {
            return;
        };
        let (field, unsaid) = (&mut self.field, &mut Vec::new());
        old.statuses
            .iter()
            .for_each(|(id, _)| field.lift(who, id, unsaid));
        old.items
            .iter()
            .for_each(|(id, count)| _ = field.lose(who, id, *count, unsaid));
        (kit.statuses.iter())
            .for_each(|(id, ward)| field.resume_status(who, id, None, Some(*ward)));
        kit.items
            .iter()
            .for_each(|(id, count)| field.gain(who, id, *count));
        for (skill, left) in kit.weekly_uses_left.iter().filter(|_| is_this_weeks) {
            if old
                .weekly_uses_left
                .iter()
                .any(|(own, more)| own == skill && more > left)
            {
                field.correct(who, Value::UsesLeft(skill, *left), unsaid);
            }
        }
    }

    fn take_answers(&mut self, card: &Card) {
        for &Answer {
            request, accepted, ..
        } in &card.answers
        {
            let answered = (card.issue.week, accepted);
            Arc::make_mut(&mut self.desk)
                .requests
                .insert(request, answered);
            if (self.desk.waiting_for(card.who)).is_some_and(|asked| asked.request == Some(request))
            {
                Arc::make_mut(&mut self.desk).waiting.clear();
            }
        }
    }
}
