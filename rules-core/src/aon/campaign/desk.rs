//! The weekly desk: its judgements, and the facts that it makes.

use super::{Asked, Campaign, SkillFact, Verdict};
use super::{Decision, Record};
use crate::aon::profile::Profile;
use crate::aon::skills::{Judgement, ROUTE_STEP_LIMIT, Refusal, Route, Setting, Swap};
use crate::aon::{CharacterId, RequestId, SkillId};
use crate::time::{Span, Timestamp};

impl Campaign {
    pub fn skill_setting(&self) -> Setting<'_> {
        Setting {
            catalogue: &self.catalogue,
            rules: self.skill_rules,
            week: self.week,
        }
    }

    /// Their limits and powers, as their skills now stand.
    pub fn profile_of(&self, who: CharacterId) -> Profile {
        self.character(who).map_or_else(Profile::default, |them| {
            them.sheet.profile(&self.catalogue, &them.physique)
        })
    }

    pub fn soul_owner(&self, who: CharacterId) -> Option<&str> {
        self.character(who)?.sheet.soul_owner()
    }

    /// Judges a swap in the open week, and changes nothing.
    pub fn check_swap(&self, who: CharacterId, swap: &Swap) -> Judgement {
        let mut judgement = self.character(who).map_or_else(Judgement::default, |them| {
            them.sheet.after_swap(self.skill_setting(), swap).1
        });
        if self.is_dead(who) {
            judgement.refusals = vec![Refusal::Dead];
        }
        judgement
    }

    pub fn route_to(&self, who: CharacterId, goal: &SkillId) -> Route {
        match self.character(who) {
            Some(them) if them.sheet.holds(goal) || !self.is_dead(who) => {
                (them.sheet).route_to(self.skill_setting(), goal, ROUTE_STEP_LIMIT)
            }
            _ => Route::Never(vec![Refusal::Dead]),
        }
    }

    /// What to store in [`SkillFact::Accept`] or [`SkillFact::Refuse`], with every reason.
    pub fn verdict_on(&self, who: CharacterId, swap: &Swap, note: &str) -> Box<Verdict> {
        let refusals = self.check_swap(who, swap).refusals;
        let waiting = (self.desk.waiting_for(who)).filter(|waiting| waiting.swap == *swap);
        Box::new(Verdict {
            who,
            week: self.week,
            swap: swap.clone(),
            request: waiting.and_then(|waiting| waiting.request),
            reasons: refusals.iter().map(Refusal::recorded).collect(),
            note: note.trim().to_owned(),
        })
    }

    /// Accepts the swap if it is legal, and otherwise refuses it.
    pub fn judge_swap(&self, who: CharacterId, swap: &Swap) -> SkillFact {
        match self.verdict_on(who, swap, "") {
            verdict if verdict.reasons.is_empty() => SkillFact::Accept(verdict),
            verdict => SkillFact::Refuse(verdict),
        }
    }

    pub fn ask_for(&self, who: CharacterId, swap: &Swap, request: Option<RequestId>) -> SkillFact {
        SkillFact::Ask(Box::new(Asked {
            who,
            week: self.week,
            swap: swap.clone(),
            request,
        }))
    }

    /// Whether they were marked present or absent in the open week. The unmarked count as present.
    pub fn mark_of(&self, who: CharacterId) -> Option<bool> {
        self.desk.marks.get(&(self.week, who)).copied()
    }

    /// Whether the desk has heard from them in the open week.
    pub fn has_been_seen(&self, who: CharacterId) -> bool {
        let is_verdict = |record: &Record| {
            matches!(
                record.decision,
                Decision::Accepted { .. } | Decision::Refused { .. }
            )
        };
        self.mark_of(who) == Some(true)
            || self.desk.waiting_for(who).is_some()
            || (self.desk.records_of(self.week))
                .any(|record| record.who == who && is_verdict(record))
    }

    /// How far back to date the open week's close. A reopened week must close again before
    /// anything that was done in the next, or the wrong skills would be credited.
    pub fn closing_dated_back(&self, now: Timestamp) -> Span {
        let later = self
            .desk
            .records
            .iter()
            .find(|record| record.week > self.week);
        later.map_or(Span::ZERO, |record| now - record.at + Span(1))
    }

    /// Closes the open week for the living, as they have been marked.
    pub fn close_week(&self) -> SkillFact {
        let living =
            (self.roster().into_iter().map(|(who, _)| who)).filter(|&who| !self.is_dead(who));
        let (absent, present) = living.partition(|&who| self.mark_of(who) == Some(false));
        SkillFact::Close {
            week: self.week,
            present,
            absent,
        }
    }
}
