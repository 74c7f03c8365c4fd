//! How a session ends: when a referee says so, once however many do, or after it was left on.

use std::sync::Arc;

use super::{Ended, Ending, FieldEvent, FieldFact};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event};
use crate::aon::combat::Ruling;
use crate::aon::stored::{Answer, Triage};
use crate::time::{Span, Timestamp};

/// With no play for this long, a session has probably ended.
const QUIET_SESSION: Span = Span::hours(8);

impl Campaign {
    /// When the session will seem to have been left on, if nothing is entered first.
    pub(super) fn left_on_from(&self) -> Option<Timestamp> {
        self.session.last_played.map(|at| at + QUIET_SESSION)
    }

    pub fn is_left_on(&self) -> bool {
        self.left_on_from().is_some_and(|at| at <= self.field.now())
    }

    /// Ends the session as of that time. It vouches for nobody's life, so it overrules no death.
    pub fn end_session_earlier(&self, at: Timestamp) -> FieldFact {
        FieldFact::EndSession(Box::new(self.ending_at(at)))
    }

    fn ending_at(&self, at: Timestamp) -> Ending {
        Ending {
            starts: self.session.starts.clone(),
            when: Ended::Earlier(at),
            living: Vec::new(),
            others: self.on_field(),
        }
    }

    pub(super) fn apply_ending(
        &mut self,
        ending: &Ending,
        out: &mut Vec<Ruling>,
        events: &mut Vec<FieldEvent>,
    ) {
        let listed = [&ending.living[..], &ending.others].concat();
        if self.has_moved_on_from(ending) {
            return events.extend(listed.first().copied().map(FieldEvent::TooLate));
        }
        // After a colleague's ending, a day is owed only to those whom an entry has since touched.
        let mut owed = self.on_field();
        owed.extend(self.session.stragglers.iter().flatten());
        let gets_day = |&who: &CharacterId| match self.is_dead(who) {
            true => ending.living.contains(&who),
            false => owed.contains(&who) && self.character(who).is_some(),
        };
        let waking: Vec<_> = listed.iter().copied().filter(gets_day).collect();
        self.give_new_day(None, &waking, out, events);

        let had_party = !self.session.party.is_empty();
        listed.iter().for_each(|&who| self.go_home(who, out));
        if self.session.party.is_empty() {
            for monster in self.session.monsters.clone() {
                self.go_home(monster, out);
            }
        }

        let (now, is_referees) = (self.field.now(), self.player.is_none());
        let session = self.session_mut();
        let ended = match &ending.when {
            Ended::Now(day) => {
                waking
                    .iter()
                    .for_each(|&who| _ = session.count_day(day, who));
                now
            }
            Ended::Earlier(at) => session.last_played.unwrap_or(*at).max(*at).min(now),
        };
        if is_referees && session.party.is_empty() {
            let stragglers = session.stragglers.get_or_insert_default();
            stragglers.retain(|who| !listed.contains(who));
            if had_party {
                session.close(ended);
            }
        }
    }

    /// Whether another session is on, or play has been taken up again since the time it names.
    fn has_moved_on_from(&self, ending: &Ending) -> bool {
        let starts = &self.session.starts;
        let is_another = !starts.is_empty() && !ending.starts.iter().any(|id| starts.contains(id));
        let was_taken_up = match (&ending.when, self.session.last_played) {
            (&Ended::Earlier(at), Some(last)) => last - at >= QUIET_SESSION && !self.is_left_on(),
            _ => false,
        };
        is_another || was_taken_up
    }

    /// Ending last week's fight or halt today would let its clocks run out today.
    pub(super) fn refuse_while_left_on(&self, fact: &FieldFact) -> Option<FieldEvent> {
        match fact {
            FieldFact::FightEnds(those)
            | FieldFact::FightOver(_, those)
            | FieldFact::Resume(those)
                if self.is_left_on() =>
            {
                those.first().copied().map(FieldEvent::LeftOn)
            }
            _ => None,
        }
    }

    /// Before a start, ends a session that a colleague left on and sends any stragglers home.
    pub(super) fn clear_last_session(&mut self) -> Vec<FieldEvent> {
        let ending = match (&self.session.stragglers, self.session.last_played) {
            (Some(stragglers), _) if !stragglers.is_empty() => Ending {
                others: stragglers.clone(),
                ..self.ending_at(self.session.ended)
            },
            (_, Some(last)) if self.is_left_on() => self.ending_at(last),
            _ => return Vec::new(),
        };
        self.apply_field(&FieldFact::EndSession(Box::new(ending)))
    }

    /// For a season that begins after a session which ended then.
    pub(crate) fn begin_after_session(&mut self, ended: Timestamp, last_day: Option<Timestamp>) {
        let session = self.session_mut();
        session.last_day = last_day;
        (session.ended, session.stragglers) = (ended, Some(Vec::new()));
        Arc::make_mut(&mut self.season).day_ends = Some((ended, Vec::new()));
    }

    /// Play that is entered late, from before last season's last session ended, ends when that did.
    /// Otherwise a blow that the day's end had healed would kill.
    pub(crate) fn end_last_seasons_day(&mut self, by: Timestamp) -> Vec<(Timestamp, Event)> {
        let is_over = self.season.day_ends.as_ref().is_some_and(|it| it.0 < by);
        let day = is_over.then(|| Arc::make_mut(&mut self.season).day_ends.take());
        let Some((end, lived_on)) = day.flatten() else {
            return Vec::new();
        };
        let ruled = |(at, ruling)| (at, FieldEvent::Ruled(ruling));
        let mut events: Vec<_> = self.field.advance(end).into_iter().map(ruled).collect();
        let mut touched = self.on_field();
        touched.extend(self.session.stragglers.iter().flatten());
        let dead = lived_on.iter().filter(|&&who| self.is_dead(who));
        touched.extend(Vec::from_iter(dead.filter(|who| !touched.contains(who))));
        if !touched.is_empty() {
            let (living, others) = touched.into_iter().partition(|who| lived_on.contains(who));
            let ending = Ending {
                living,
                others,
                ..self.ending_at(end)
            };
            let ended = self.apply_field(&FieldFact::EndSession(Box::new(ending)));
            events.extend(ended.into_iter().map(|it| (end, it)));
            self.field.finish_entry();
        }
        events
            .into_iter()
            .map(|(at, it)| (at, Event::Field(it)))
            .collect()
    }

    /// Notes, after each fact, whether play is going on.
    pub(super) fn follow_session(&mut self, fact: &FieldFact, rulings: &[Ruling]) {
        let was_refused = !rulings.is_empty() && rulings.iter().all(Ruling::did_nothing);
        let is_play = fact.is_play() && !was_refused;
        let carries_on = !fact.is_play() && !fact.subjects().is_empty();
        let (now, was_left_on) = (self.field.now(), self.is_left_on());
        let is_on = match self.player {
            Some(_) => !matches!(fact, FieldFact::NewDay(..) | FieldFact::EndSession(_)),
            None => self.session.is_on(),
        };
        let session = self.session_mut();
        if !session.party.is_empty() {
            session.stragglers = None;
        } else if !session.starts.is_empty() {
            session.close(now);
        }
        let is_under_way = session.last_played.is_some() || !session.party.is_empty();
        if !is_on {
            session.last_played = None;
        } else if is_play || (carries_on && is_under_way && !was_left_on) {
            session.last_played = Some(now);
        }
        if let Some(stragglers) = session.stragglers.as_mut().filter(|_| is_play) {
            stragglers.extend(rulings.iter().map(|ruling| ruling.who));
            stragglers.sort();
            stragglers.dedup();
        }
    }
}

impl FieldFact {
    /// Whether it shows that a game is going on. The rest may be entered days later, at the desk.
    fn is_play(&self) -> bool {
        use FieldFact::*;
        let settles = matches!(self, ConfirmDeath(_) | WasHelped(_) | KeepAlive(_))
            || matches!(self, Says(_, Answer::Triage(Triage::Dead)))
            || matches!(self, Set { triage, .. } if *triage == Triage::Dead);
        let tidies = matches!(
            self,
            FightEnds(_)
                | FightOver(..)
                | NewDay(..)
                | JoinLate(..)
                | Leave(_)
                | GoHome(_)
                | EndSession(_)
        );
        let keeps_books = matches!(
            self,
            Correct(..) | Give(..) | Lift(..) | Gain(..) | Lose(..) | Hand(..)
        );
        !(settles || tidies || keeps_books || matches!(self, Halt(_) | JoinHalt(_) | Resume(_)))
    }
}
