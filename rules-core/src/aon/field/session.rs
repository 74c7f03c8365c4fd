//! Today's session: who is on the field, and the facts that begin and end things for them.

use super::{Day, Ended, Ending, FieldFact, Monster, Session};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{ClubFact, Established, NewCharacter};
use crate::aon::combat::Fighter;
use crate::aon::stored::{Build, MonsterKind};
use crate::limits::{PastLimit, checked_name};
use crate::names::name_key;

/// Those who are in danger, or dead unless helped, and must first be settled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A new day would heal them, so first say what happened.")]
pub struct Unsettled(pub Vec<CharacterId>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WalkInError {
    #[error(transparent)]
    Name(#[from] PastLimit),
    #[error("There is already a character called {0}.")]
    NameTaken(String),
}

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

    pub fn on_field_who(&self, picked: impl Fn(&Fighter) -> bool) -> Vec<CharacterId> {
        let mut all = self.on_field();
        all.retain(|&who| self.field.fighter(who).is_some_and(&picked));
        all
    }

    /// Everyone on the field but the monsters.
    pub fn players_on_field(&self) -> Vec<CharacterId> {
        let mut all = self.on_field();
        all.retain(|&who| !self.is_monster(who));
        all
    }

    /// The next new day of a local date for these, whatever state they are in.
    pub fn new_day(&self, date: &str, those: &[CharacterId]) -> FieldFact {
        let (dead, living) = those.iter().partition(|&&who| self.is_dead(who));
        FieldFact::NewDay(self.next_day(date), living, dead)
    }

    fn next_day(&self, date: &str) -> Day {
        let days = self.session.days.iter().map(|(day, _)| day);
        let count = days.filter(|day| day.0 == date).map(|day| day.1).max();
        Day(date.into(), count.unwrap_or(0).saturating_add(1))
    }

    /// A new day, which would heal anyone in danger, and so waits until they are settled.
    pub fn settled_new_day(
        &self,
        date: &str,
        those: &[CharacterId],
    ) -> Result<FieldFact, Unsettled> {
        self.check_settled(those)?;
        Ok(self.new_day(date, those))
    }

    fn check_settled(&self, those: &[CharacterId]) -> Result<(), Unsettled> {
        match self.unsettled_among(those) {
            unsettled if unsettled.is_empty() => Ok(()),
            unsettled => Err(Unsettled(unsettled)),
        }
    }

    /// Those on the field whose fate a referee must settle before the session can end.
    pub fn unsettled(&self) -> Vec<CharacterId> {
        self.unsettled_among(&self.on_field())
    }

    pub fn unsettled_among(&self, those: &[CharacterId]) -> Vec<CharacterId> {
        let is_unsettled = |them: &Fighter| them.is_in_danger() || them.is_dead_unless_helped();
        (those.iter().copied())
            .filter(|&who| {
                !self.is_monster(who) && self.field.fighter(who).is_some_and(is_unsettled)
            })
            .collect()
    }

    /// Gives the party a new day, lifts any halt, and clears the field.
    pub fn end_session(&self, date: &str) -> Result<Vec<FieldFact>, Unsettled> {
        let (on_field, party) = (self.on_field(), &self.session.party);
        self.check_settled(party)?;
        if let Some(at) = self.session.last_played.filter(|_| self.is_left_on()) {
            return Ok(vec![self.end_session_earlier(at)]);
        }
        let (living, others) =
            (on_field.iter()).partition(|&&who| party.contains(&who) && !self.is_dead(who));
        let mut facts = vec![FieldFact::EndSession(Box::new(Ending {
            starts: self.session.starts.clone(),
            when: Ended::Now(self.next_day(date)),
            living,
            others,
        }))];
        let halted_elsewhere: Vec<_> = self
            .halted()
            .filter(|who| !on_field.contains(who))
            .collect();
        if !halted_elsewhere.is_empty() {
            facts.push(FieldFact::Resume(halted_elsewhere));
        }
        Ok(facts)
    }

    /// Brings these into the party, which starts a session if there is none.
    pub(crate) fn joining(&self, those: &[CharacterId]) -> Vec<FieldFact> {
        let fact = match self.session.starts.first() {
            None => FieldFact::Join(those.into()),
            Some(&start) => FieldFact::JoinLate(start, those.into()),
        };
        self.arrival(fact, those)
    }

    /// Brings some players in, and takes others home with a new day so that no clock follows them.
    pub fn change_party(
        &self,
        date: &str,
        joining: &[CharacterId],
        leaving: &[CharacterId],
    ) -> Result<Vec<FieldFact>, Unsettled> {
        let mut facts = Vec::new();
        if !joining.is_empty() {
            facts = self.joining(joining);
        }
        if !leaving.is_empty() {
            facts.extend([
                self.settled_new_day(date, leaving)?,
                FieldFact::GoHome(leaving.into()),
            ]);
        }
        Ok(facts)
    }

    /// The name as it would be kept, if a walk-in may have it.
    pub fn walk_in_name<'a>(&self, name: &'a str) -> Result<&'a str, WalkInError> {
        let name = checked_name(name)?;
        let key = name_key(name);
        if let Some((_, them)) =
            (self.roster().iter()).find(|(_, them)| name_key(&them.name) == key)
        {
            return Err(WalkInError::NameTaken(them.name.clone()));
        }
        Ok(name)
    }

    /// Makes a mortal with this id, unskilled unless given a build, who joins the party at once, as do `others`.
    pub fn walk_in(
        &self,
        who: CharacterId,
        name: &str,
        build: Option<&Build>,
        others: &[CharacterId],
    ) -> Result<Vec<Fact>, WalkInError> {
        let name = self.walk_in_name(name)?;
        let Build {
            skills,
            backgrounds,
            ..
        } = build.cloned().unwrap_or_default();
        let new = NewCharacter {
            who,
            week: self.week,
            name: name.into(),
            backgrounds,
            established: Established {
                skills,
                earned: Vec::new(),
            },
            ..NewCharacter::default()
        };
        let arrival = self.joining(&[others, &[who]].concat());
        let mut facts = vec![ClubFact::Add(new.into()).into()];
        facts.extend(arrival.into_iter().map(Fact::from));
        Ok(facts)
    }

    /// The fact that brings newcomers to the field, and a halt for them if the game is halted.
    pub fn arrival(&self, fact: FieldFact, newcomers: &[CharacterId]) -> Vec<FieldFact> {
        let halt = (self.field.is_halted()).then(|| FieldFact::JoinHalt(newcomers.into()));
        [fact].into_iter().chain(halt).collect()
    }

    /// Tracks monsters of one kind, numbered on from any like them already on the field.
    pub fn spawn_from(&self, kind: &MonsterKind, ids: &[CharacterId]) -> FieldFact {
        let number_of = |&who: &CharacterId| {
            let number = self.own_name(who).strip_prefix(&kind.name)?;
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
            .map(|(&who, number)| Monster(who, format!("{} {number}", kind.name)));
        FieldFact::Spawn(Box::new(kind.physique.clone()), monsters.collect())
    }
}
