//! Applying asks, and the verdicts on them.

use std::sync::Arc;

use super::{
    Admission, Applied, Applying, Asked, Decision, DeskEvent, DeskNoEffect, Record, Subject,
    Verdict, Waiting,
};
use crate::aon::campaign::Campaign;
use crate::aon::skills::{Judgement, Refusal, Setting, SkillSet};
use crate::aon::stored::Swap;
use crate::aon::{CharacterId, RequestId};

impl Campaign {
    /// Whether this swap was accepted lately, and still shows. One swap can reach two desks by
    /// different roads, or in different weeks, and its two verdicts are then no twins.
    pub(crate) fn has_accepted(&self, who: CharacterId, swap: &Swap) -> bool {
        let covers = |record: &Arc<Record>| {
            matches!(&record.decision, Decision::Accepted { swap: made, .. }
                if record.who == who && swap.without(made).is_empty())
        };
        let shows = (self.character(who)).is_some_and(|them| them.skill_set.shows(swap));
        let carried = |(week, whose, made): &(u32, CharacterId, Swap)| {
            *whose == who && week.saturating_add(1) >= self.week && swap.without(made).is_empty()
        };
        shows
            && !swap.is_empty()
            && (self.desk.records.iter().any(covers) || self.season.accepted.iter().any(carried))
    }

    pub(super) fn ask(&mut self, asked: &Asked) -> Applied {
        match self.has_accepted(asked.who, &asked.swap) {
            true => Err(DeskNoEffect::AlreadyAccepted(asked.who)),
            false => self.leave_waiting(asked),
        }
    }

    pub(crate) fn leave_waiting(&mut self, asked: &Asked) -> Applied {
        let Asked { who, request, .. } = *asked;
        self.skill_set_of(who)?;
        if request.and_then(|id| self.desk.answer_to(id)).is_some() {
            return Ok(());
        }
        if request.is_some() {
            self.note_withdrawn(who);
        }
        let waiting = &mut self.desk_mut().waiting;
        match waiting.iter_mut().find(|old| asked.adds && old.who == who) {
            Some(old) => {
                old.swap = old.swap.and(&asked.swap);
                old.request = request.or(old.request);
                old.in_parts = true;
            }
            None => {
                waiting.retain(|old| old.who != who);
                waiting.push(Waiting {
                    who,
                    swap: asked.swap.clone(),
                    request,
                    in_parts: false,
                });
            }
        }
        if let Some((request, ask)) = request.zip(self.desk.waiting_for(who)) {
            self.open_case(who, request, Subject::Swap(ask.swap.clone()));
        }
        Ok(())
    }

    pub(super) fn accept_swap(&mut self, verdict: &Verdict, applying: &mut Applying) -> Applied {
        if self.has_accepted(verdict.who, &verdict.swap) {
            self.settle_ask(verdict, true);
            return Err(match verdict.note.is_empty() {
                true => DeskNoEffect::AlreadyAccepted(verdict.who),
                false => DeskNoEffect::JudgedTooLate(verdict.who),
            });
        }
        let (skill_set, judgement) = self.try_swap(verdict)?;
        self.make_swap(verdict, skill_set, judgement, applying);
        Ok(())
    }

    pub(crate) fn try_swap(
        &self,
        verdict: &Verdict,
    ) -> Result<(SkillSet, Judgement), DeskNoEffect> {
        let setting = Setting {
            week: verdict.week,
            ..self.skill_setting()
        };
        let before = self.skill_set_of(verdict.who)?;
        let (after, mut judgement) = before.after_swap(setting, &verdict.swap);
        if self.is_dead(verdict.who) {
            judgement.refusals = vec![Refusal::Dead];
        }
        Ok((after, judgement))
    }

    pub(crate) fn make_swap(
        &mut self,
        verdict: &Verdict,
        skill_set: SkillSet,
        judgement: Judgement,
        applying: &mut Applying,
    ) {
        let who = verdict.who;
        let mut refusals = judgement.refusals.clone();
        refusals.retain(|refusal| !verdict.reasons.contains(&refusal.recorded()));
        let decision = Decision::Accepted {
            swap: verdict.swap.clone(),
            waived: verdict.reasons.clone(),
            flagged: refusals.iter().map(Refusal::recorded).collect(),
            note: verdict.note.clone(),
        };
        self.decide(verdict, decision, applying);
        self.note_caused(&judgement);
        let judgement = Box::new(judgement);
        applying.tell(DeskEvent::Swapped { who, judgement });
        if !refusals.is_empty() {
            applying.tell(DeskEvent::Flagged { who, refusals });
        }
        self.replace_skill_set(who, skill_set);
    }

    /// Adds to the record of the swap that has just been accepted.
    fn note_caused(&mut self, judgement: &Judgement) {
        let mended = (judgement.mended.iter()).map(|it| Decision::Restored(it.stricture.clone()));
        let breached = (judgement.breached.iter())
            .map(|it| Decision::Breached(it.stricture.clone(), it.suspended.clone()));
        if let Some(record) = self.desk_mut().records.last_mut() {
            Arc::make_mut(record).caused = mended.chain(breached).collect();
        }
    }

    pub(super) fn refuse_swap(&mut self, verdict: &Verdict, applying: &Applying) -> Applied {
        if self.has_accepted(verdict.who, &verdict.swap) {
            self.settle_ask(verdict, true);
            return Err(DeskNoEffect::JudgedTooLate(verdict.who));
        }
        self.record_refusal(verdict, applying)
    }

    pub(crate) fn record_refusal(&mut self, verdict: &Verdict, applying: &Applying) -> Applied {
        self.skill_set_of(verdict.who)?;
        let decision = Decision::Refused {
            swap: verdict.swap.clone(),
            reasons: verdict.reasons.clone(),
            note: verdict.note.clone(),
        };
        self.decide(verdict, decision, applying);
        Ok(())
    }

    pub(super) fn admit(&mut self, admission: &Admission, applying: &mut Applying) -> Applied {
        let (who, week) = (admission.character.who, admission.character.week);
        self.close_case(who, admission.request, Subject::Admission, true);
        (self.add_character(&admission.character))
            .map_err(|_| DeskNoEffect::AlreadyAdmitted(who))?;
        let swap = Swap::taking_all(&admission.skills);
        if swap.is_empty() {
            Ok(())
        } else if admission.skills_wait {
            self.leave_waiting(&Asked {
                who,
                week,
                swap,
                ..Asked::default()
            })
        } else {
            let verdict = Verdict {
                who,
                week,
                swap,
                ..Verdict::default()
            };
            self.accept_swap(&verdict, applying)
        }
    }

    fn decide(&mut self, verdict: &Verdict, decision: Decision, applying: &Applying) {
        let accepted = matches!(decision, Decision::Accepted { .. });
        self.settle_ask(verdict, accepted);
        if let Some(request) = verdict.request.filter(|_| accepted) {
            self.case_mut(verdict.who, request).made_by = Some(applying.entry);
        }
        self.desk_mut().records.push(Arc::new(Record {
            entry: applying.entry,
            at: applying.at,
            week: verdict.week,
            who: verdict.who,
            request: verdict.request,
            decision,
            caused: Vec::new(),
        }));
    }

    /// What the verdict is on waits no longer, at the desk or in the inbox.
    fn settle_ask(&mut self, verdict: &Verdict, accepted: bool) {
        let Verdict { who, request, .. } = *verdict;
        let subject = Subject::Swap(verdict.swap.clone());
        if let Some(case) = request.and_then(|id| self.close_case(who, id, subject, accepted))
            && !accepted
        {
            case.reasons.clone_from(&verdict.reasons);
        }
        self.desk_mut().waiting.retain_mut(|waiting| {
            if waiting.who == who && waiting.in_parts {
                waiting.swap = waiting.swap.without(&verdict.swap);
                return !waiting.swap.is_empty();
            }
            let same_request = request.is_some() && waiting.request == request;
            !(same_request || (waiting.who == who && waiting.swap == verdict.swap))
        });
    }

    pub(crate) fn answer(&mut self, request: Option<RequestId>, accepted: bool) {
        if let Some(request) = request {
            let week = self.week;
            self.desk_mut().requests.insert(request, (week, accepted));
        }
    }

    pub(super) fn answer_with_reason(
        &mut self,
        request: RequestId,
        accepted: bool,
        reason: &str,
        asked: Option<&(CharacterId, String)>,
    ) {
        self.answer(Some(request), accepted);
        if let Some((who, asked)) = asked
            && let Some(case) = self.close_case(*who, request, Subject::Untold, accepted)
            && !asked.is_empty()
        {
            case.words = format!("{asked} {reason}").trim_end().into();
        }
        if !reason.is_empty() {
            self.desk_mut().reasons.push((request, reason.into()));
        }
    }
}
