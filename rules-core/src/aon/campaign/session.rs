//! Today's session: who is on the field, and the facts that begin and end things for them.

use super::{Campaign, Day, FieldFact, Monster};
use super::{FightClock, Session};
use crate::aon::CharacterId;
use crate::aon::combat::{Action, Fighter};
use crate::aon::skills::MonsterCard;

/// Two referees' entries for one new day land close together, so older days are forgotten.

impl Campaign {
    /// Today's party and then the tracked monsters; on a player's phone, the player.
    pub fn on_field(&self) -> Vec<CharacterId> {
        let Session {
            party, monsters, ..
        } = &*self.session;
        let player = self.player.filter(|player| !party.contains(player));
        party
            .iter()
            .chain(monsters)
            .copied()
            .chain(player)
            .collect()
    }

    pub fn on_field_who(&self, picked: &dyn Fn(&Fighter) -> bool) -> Vec<CharacterId> {
        let mut all = self.on_field();
        all.retain(|&who| self.field.fighter(who).is_some_and(picked));
        all
    }

    pub fn fight_clock(&self) -> Option<FightClock> {
        self.fight_clock_of(&self.on_field())
    }

    pub fn fight_clock_of(&self, those: &[CharacterId]) -> Option<FightClock> {
        let clocks = those.iter().filter_map(|&who| {
            let fighter = self.field.fighter(who)?;
            let (fight, now) = (fighter.fight?, fighter.time(self.field.now()));
            Some(FightClock {
                length: now - fight.joined,
                quiet: now - fight.last_stirred,
                halted: fighter.halted.is_some(),
            })
        });
        clocks.reduce(|a, b| FightClock {
            length: a.length.max(b.length),
            quiet: a.quiet.min(b.quiet),
            halted: a.halted && b.halted,
        })
    }

    /// Halts everyone on the field, and anyone else who has a clock running.
    pub fn halt_all(&self) -> FieldFact {
        let mut all = self.on_field();
        let others: Vec<_> = self
            .field
            .with_clocks_running()
            .filter(|who| !all.contains(who))
            .collect();
        all.extend(others);
        FieldFact::Halt(all)
    }

    /// `None` if nobody is halted.
    pub fn resume_all(&self) -> Option<FieldFact> {
        let halted = self
            .field
            .fighters()
            .filter(|(_, them)| them.halted.is_some());
        let halted: Vec<_> = halted.map(|(who, _)| who).collect();
        (!halted.is_empty()).then_some(FieldFact::Resume(halted))
    }

    /// Rests the party, but for the injured, whom it would harm. `None` if nobody could rest.
    pub fn rest_all(&self) -> Option<FieldFact> {
        let mut able = self.on_field_who(&|them| {
            !them.condition.is_injured()
                && them.patient.is_none()
                && them.refusal(&Action::Rest).is_none()
        });
        able.retain(|&who| !self.is_monster(who));
        (!able.is_empty()).then_some(FieldFact::Rest(able))
    }

    /// The next new day of a local date, for those of these who are living.
    pub fn new_day(&self, date: &str, those: &[CharacterId]) -> FieldFact {
        let days = self.session.days.iter().map(|(day, _)| day);
        let count = days
            .filter(|day| day.0 == date)
            .map(|day| day.1)
            .max()
            .unwrap_or(0);
        let living = those
            .iter()
            .copied()
            .filter(|&who| !self.is_dead(who))
            .collect();
        FieldFact::NewDay(Day(date.into(), count.saturating_add(1)), living)
    }

    /// Those in the party whose fate a referee must settle before the session can end.
    pub fn unsettled(&self) -> Vec<CharacterId> {
        let mut in_doubt =
            self.on_field_who(&|them| them.is_in_danger() || them.is_dead_unless_helped());
        in_doubt.retain(|&who| !self.is_monster(who));
        in_doubt
    }

    /// Gives the party a new day, lifts any halt, and clears the field.
    pub fn end_session(&self, date: &str) -> Vec<FieldFact> {
        let mut facts = vec![self.new_day(date, &self.session.party)];
        facts.extend(self.resume_all());
        facts.push(FieldFact::Leave(self.on_field()));
        facts
    }

    /// Takes some players home before the rest, with a new day so that no clock follows them.
    pub fn send_home(&self, date: &str, those: &[CharacterId]) -> Vec<FieldFact> {
        let mut facts = vec![self.new_day(date, those)];
        facts.extend(self.resume_all().map(|_| FieldFact::Resume(those.into())));
        facts.push(FieldFact::Leave(those.into()));
        facts
    }

    /// The fact that brings newcomers to the field, and a halt for them if the game is halted.
    pub fn arrival(&self, fact: FieldFact, newcomers: &[CharacterId]) -> Vec<FieldFact> {
        let halt = self.resume_all().map(|_| FieldFact::Halt(newcomers.into()));
        [fact].into_iter().chain(halt).collect()
    }

    /// Tracks monsters from a card, numbered on from any of its kind already on the field.
    pub fn spawn_from(&self, card: &MonsterCard, ids: &[CharacterId]) -> FieldFact {
        let number_of = |&who: &CharacterId| {
            let number = self.name_of(who).strip_prefix(&card.name)?;
            number.strip_prefix(' ')?.parse::<u16>().ok()
        };
        let last = self
            .session
            .monsters
            .iter()
            .filter_map(number_of)
            .max()
            .unwrap_or(0);
        let monsters = (ids.iter().zip(u32::from(last) + 1..))
            .map(|(&who, number)| Monster(who, format!("{} {number}", card.name)));
        FieldFact::Spawn(Box::new(card.physique.clone()), monsters.collect())
    }
}
