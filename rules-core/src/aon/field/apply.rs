//! Applying the field's facts.

use std::sync::Arc;

use super::{Correction, Day, FieldEvent, FieldFact, Monster, Session};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Action, Field, Fighter, Ruling, Shout, TriageChange, Value};
use crate::aon::skills::SkillSet;
use crate::aon::stored::{Physique, Triage};
use crate::aon::twins::SAME_EVENT_WITHIN;
use crate::journal::EntryId;

impl Campaign {
    pub fn is_dead(&self, who: CharacterId) -> bool {
        self.field.fighter(who).is_some_and(Fighter::is_dead)
    }

    pub fn is_confirmed_dead(&self, who: CharacterId) -> bool {
        let death = self.field.fighter(who).and_then(|them| them.death);
        death.is_some_and(|death| death.confirmed)
    }

    pub fn is_monster(&self, who: CharacterId) -> bool {
        self.character(who)
            .is_none_or(|character| character.physique.monster)
    }

    /// Every change of triage that the clocks will bring the players, soonest first.
    pub fn coming_changes(&self) -> Vec<TriageChange> {
        let mut changes = self.field.forecast();
        changes.retain(|change| !self.is_monster(change.who));
        changes
    }

    /// The players whom only a clock says are dead.
    pub fn dead_unless_helped(&self) -> Vec<CharacterId> {
        let in_play = |who| self.character(who).is_some_and(|them| !them.retired);
        (self.field.fighters())
            .filter(|&(who, them)| {
                them.is_dead_unless_helped() && in_play(who) && !self.is_monster(who)
            })
            .map(|(who, _)| who)
            .collect()
    }

    /// What the fact would leave and do, if it were entered now.
    pub fn trial(&self, fact: &FieldFact) -> (Self, Vec<FieldEvent>) {
        let mut after = self.clone();
        let events = after.apply_field(fact);
        after.field.advance(self.field.now());
        (after, events)
    }

    /// Hands combat a character's limits and powers. Call it once, after a whole entry.
    pub(crate) fn refresh_profile(&mut self, who: CharacterId) {
        if let Some(them) = self.characters.get(&who) {
            self.field
                .set_profile(who, them.skill_set.profile(&self.catalogue, &them.physique));
        }
    }

    /// Like [`Self::apply_field`], with what depends on who made the entry.
    pub(super) fn apply_field_entry(
        &mut self,
        fact: &FieldFact,
        entry: EntryId,
    ) -> Vec<FieldEvent> {
        let events = self.apply_field(fact);
        let starts = match fact {
            FieldFact::Join(_) => {
                // The referee who begins a session was at it too.
                self.note_taking_part(&self.characters_of_referee(entry.writer.phone()));
                vec![entry]
            }
            // The start that it names has been struck out, or has yet to arrive.
            FieldFact::JoinLate(start, _) if self.session.starts.is_empty() => vec![entry, *start],
            _ => return events,
        };
        if !self.session.party.is_empty() {
            self.session_mut().starts.extend(starts);
            self.unite_write_ups();
        }
        events
    }

    pub(crate) fn apply_field(&mut self, fact: &FieldFact) -> Vec<FieldEvent> {
        self.apply_field_by(fact, |campaign, out, events| {
            campaign.rule_on_fact(fact, out, events);
        })
    }

    /// Applies a fact by this rule, which gathers its rulings and any other events.
    pub(crate) fn apply_field_by(
        &mut self,
        fact: &FieldFact,
        rule: impl FnOnce(&mut Self, &mut Vec<Ruling>, &mut Vec<FieldEvent>),
    ) -> Vec<FieldEvent> {
        // An ending that is dated earlier may list someone who had not yet arrived.
        let minds_strangers = !matches!(fact, FieldFact::FightOver(..));
        let mut events: Vec<FieldEvent> = (fact.subjects().iter())
            .filter(|&&who| minds_strangers && self.field.fighter(who).is_none())
            .map(|&who| FieldEvent::Unknown(who))
            .collect();
        let mut rulings = Vec::new();
        let mut besides = Vec::new();
        if let FieldFact::Join(joining) = fact {
            self.note_taking_part(joining);
        }
        rule(self, &mut rulings, &mut besides);
        self.follow_session(fact, &rulings);
        self.field.finish_entry();
        let rulings = rulings.into_iter().filter(is_worth_telling);
        events.extend(rulings.map(FieldEvent::Ruled).chain(besides));
        events
    }

    fn rule_on_fact(
        &mut self,
        fact: &FieldFact,
        out: &mut Vec<Ruling>,
        events: &mut Vec<FieldEvent>,
    ) {
        use FieldFact::*;
        let subjects = fact.subjects();
        if matches!(subjects[..], [who] if self.died_later(who)) {
            return;
        }
        let field = &mut self.field;
        let each = subjects.iter().copied();
        match fact {
            &Call {
                ref call,
                ref on,
                at,
                by,
                ref using,
                reply,
                ref responses,
                ref party,
                late,
            } => {
                let is_between_fights = !field.is_any_fighting(party);
                let has_just_ended = (self.session.fight_ended)
                    .is_some_and(|at| is_between_fights && field.now() - at <= SAME_EVENT_WITHIN);
                let late = late && (party.is_empty() || has_just_ended);
                let starts_fight = !party.is_empty() && is_between_fights && !late;
                field.call(
                    Shout {
                        call,
                        on,
                        at,
                        by,
                        using: using.as_ref(),
                        reply,
                        responses,
                        late,
                    },
                    out,
                );
                if starts_fight {
                    party.iter().for_each(|&who| field.start_fight(who, out));
                    events.extend(on.first().copied().or(by).map(FieldEvent::FightBegan));
                }
            }
            &Set {
                who,
                triage,
                at,
                body,
            } => {
                if triage == Triage::Dead && self.has_died(who) {
                    return self.confirm_death(who, out);
                }
                self.field.set_state(who, triage, at, body, out);
                self.forget_sparing_if_dead(who);
            }
            Correct(who, correction) => field.correct(*who, correction.value(), out),
            ConfirmDeath(who) => self.confirm_death(*who, out),
            WasHelped(who) => {
                // Help for a danger that they are in now says nothing of an earlier death.
                if self.unsettled_among(&[*who]).is_empty() {
                    self.forget_sparing(*who);
                }
                self.was_helped(*who, out);
            }
            KeepAlive(who) => self.keep_alive(*who, events),
            FightStarts(_) => each.for_each(|who| field.start_fight(who, out)),
            FightGoesOn(_) => each.for_each(|who| field.keep_fighting(who, out)),
            FightEnds(those) | FightOver(_, those) => self.end_fight_for(those, out),
            Halt(_) => each.for_each(|who| field.halt(who)),
            JoinHalt(_) if field.is_halted() => each.for_each(|who| field.halt(who)),
            JoinHalt(_) => {}
            Resume(_) => each.for_each(|who| field.resume(who)),
            NewDay(day, living, dead) => {
                let revived = dead.iter().filter(|&&who| !self.is_dead(who));
                let all: Vec<_> = living.iter().chain(revived).copied().collect();
                self.give_new_day(Some(day), &all, out, events);
            }
            Rest(_) => each.for_each(|who| field.act(who, &Action::Rest, out)),
            RestAll(_) => {
                for who in each {
                    if field.fighter(who).is_some_and(Fighter::can_rest_safely) {
                        field.act(who, &Action::Rest, out);
                    }
                }
            }
            Run(who) => field.act(*who, &Action::Run, out),
            Swing(who, arm) => field.act(*who, &Action::Swing(*arm), out),
            Repair(who) => field.act(*who, &Action::Repair, out),
            StartRite(who) => field.act(*who, &Action::StartRite, out),
            DisruptRite(who) => field.act(*who, &Action::DisruptRite, out),
            ContinueRite(who) => field.act(*who, &Action::ContinueRite, out),
            Activate(who, skill) => field.act(*who, &Action::Activate(skill.clone()), out),
            LetGo(who) => field.act(*who, &Action::LetGo, out),
            Join(_) => each.for_each(|who| self.join(who)),
            Leave(_) => each.for_each(|who| self.leave(who, out)),
            JoinLate(start, those) if self.session.last_starts.contains(start) => {
                events.extend(those.first().copied().map(FieldEvent::TooLate));
            }
            JoinLate(_, those) => {
                self.note_taking_part(those);
                each.for_each(|who| self.join(who));
            }
            PlayGoesOn => {}
            EndSession(ending) => self.apply_ending(ending, out, events),
            GoHome(_) => each.for_each(|who| self.go_home(who, out)),
            Spawn(physique, monsters) => self.spawn(physique, monsters, events),
            Respawn(_) => each.for_each(|who| self.respawn(who, out)),
            Give(who, status) => field.give(*who, status, out),
            Lift(who, status) => field.lift(*who, status, out),
            Gain(who, item, count) => field.gain(*who, item, *count),
            Lose(who, item, count) => _ = field.lose(*who, item, *count, out),
            Hand(both, item, count) => field.hand(*both, item, *count, out),
            Says(who, answer) => self.take_answer(*who, answer, out),
            Reports(reports) => {
                for report in reports {
                    if self.died_later(report.who) {
                        continue;
                    }
                    self.field.report(report, out);
                    self.forget_sparing_if_dead(report.who);
                }
            }
        }
    }

    /// What is entered late, from last season, may come before a death that was carried over.
    fn died_later(&self, who: CharacterId) -> bool {
        let death = || self.field.fighter(who)?.death;
        self.season.at_rest.contains(&who) && death().is_some_and(|it| it.at > self.field.now())
    }

    fn end_fight_for(&mut self, those: &[CharacterId], out: &mut Vec<Ruling>) {
        let was_on = self.field.is_any_fighting(those);
        those.iter().for_each(|&who| self.field.end_fight(who, out));
        if was_on && !self.field.is_any_fighting(&self.players_on_field()) {
            self.session_mut().fight_ended = Some(self.field.now());
        }
    }

    /// Once their session is over, they also get the new day that they missed while thought dead.
    pub(crate) fn was_helped(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        let death = self.field.fighter(who).and_then(|fighter| fighter.death);
        self.field.was_helped(who, out);
        let missed_day = death
            .zip(self.session.last_day)
            .is_some_and(|(death, day)| death.at <= day);
        if missed_day && !self.is_dead(who) && !self.session.party.contains(&who) {
            self.field.new_day(who, out);
        }
    }

    /// A day that is named counts once for each of them.
    pub(super) fn give_new_day(
        &mut self,
        day: Option<&Day>,
        living: &[CharacterId],
        out: &mut Vec<Ruling>,
        events: &mut Vec<FieldEvent>,
    ) {
        let living = Vec::from_iter(living.iter().copied().filter(|&who| !self.died_later(who)));
        let session = Arc::make_mut(&mut self.session);
        session.last_day = Some(self.field.now());
        session.fight_ended = None;
        session.rows.clear();
        // Patients go first, so that none is let go by a medic on the way to being fine.
        let is_treated = |field: &Field, who| field.fighter(who).is_some_and(Fighter::is_treated);
        let (patients, others): (Vec<_>, Vec<_>) = living
            .iter()
            .partition(|&&who| is_treated(&self.field, who));
        for who in patients.into_iter().chain(others) {
            let Some(fighter) = self.field.fighter(who) else {
                continue;
            };
            let is_new = day.is_none_or(|day| session.count_day(day, who));
            if let Some(death) = fighter.death {
                events.push(FieldEvent::Spared(who, death.at));
                session.spared.insert(who, death);
            } else if !is_new {
                events.push(FieldEvent::DayAlreadyCounted(who));
                continue;
            }
            self.field.new_day(who, out);
        }
    }

    fn join(&mut self, who: CharacterId) {
        if self.character(who).is_some() && !self.session.party.contains(&who) {
            self.session_mut().party.push(who);
        }
    }

    pub(super) fn go_home(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        let (was_the_last, last_played) = (self.session.party == [who], self.session.last_played);
        self.field.resume(who);
        self.leave(who, out);
        // A run that was begun after this session's play is for the next one.
        let run = self.adventures.run.as_ref();
        if was_the_last && run.is_some_and(|it| it.follows.is_none() || it.follows != last_played) {
            Arc::make_mut(&mut self.adventures).set_aside();
        }
    }

    fn leave(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        let session = self.session_mut();
        session.party.retain(|&other| other != who);
        session.monsters.retain(|&other| other != who);
        if self.character(who).is_none() {
            self.field.dismiss(who, out);
            if let Some(name) = self.session.monster_name(who).map(str::to_owned) {
                self.forget_name(who, &name);
            }
        }
    }

    fn spawn(&mut self, physique: &Physique, monsters: &[Monster], events: &mut Vec<FieldEvent>) {
        let physique = Physique {
            monster: true,
            ..physique.clone()
        };
        let profile = SkillSet::default().profile(&self.catalogue, &physique);
        if monsters.iter().all(|it| self.field.fighter(it.0).is_some()) {
            events.extend(monsters.first().map(|it| FieldEvent::AlreadyTracked(it.0)));
        }
        for Monster(who, name) in monsters {
            if self.field.fighter(*who).is_none() {
                self.field.set_profile(*who, profile.clone());
                self.session_mut().add_monster(*who, name);
                self.learn_name(*who, name);
            }
        }
    }

    fn respawn(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        if self.is_monster(who) {
            self.field.respawn(who, out);
        }
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        Arc::make_mut(&mut self.session)
    }
}

fn is_worth_telling(ruling: &Ruling) -> bool {
    ruling.before != ruling.after || ruling.reasons.iter().any(|reason| !reason.is_aside())
}

impl Correction {
    fn value(&self) -> Value<'_> {
        match *self {
            Self::Body(hits) => Value::Body(hits),
            Self::Armour(hits) => Value::Armour(hits),
            Self::Harm(at, harm) => Value::Harm(at, harm),
            Self::Clock(name, left) => Value::Clock(name.into(), left),
            Self::UsesLeft(ref skill, left) => Value::UsesLeft(skill, left),
        }
    }
}

impl FieldFact {
    pub fn of_action(who: CharacterId, action: Action) -> Self {
        match action {
            Action::Rest => Self::Rest(vec![who]),
            Action::Run => Self::Run(who),
            Action::Swing(arm) => Self::Swing(who, arm),
            Action::Repair => Self::Repair(who),
            Action::StartRite => Self::StartRite(who),
            Action::DisruptRite => Self::DisruptRite(who),
            Action::ContinueRite => Self::ContinueRite(who),
            Action::Activate(skill) => Self::Activate(who, skill),
            Action::LetGo => Self::LetGo(who),
        }
    }
}
