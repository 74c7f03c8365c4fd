//! Sessions: who was there and as what, and the tally of that over a year.

use super::{Chronicle, ChronicleFact, Part, PastSession, SessionForm};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::field::{Ended, FieldFact};
use crate::journal::EntryId;
use crate::limits::{PastLimit, checked_name, checked_note};
use crate::names::{name_key, reading_order};
use crate::time::Timestamp;

/// One person's sessions: how many they played, crewed and refereed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub person: String,
    pub counts: [u32; 3],
}

impl SessionForm {
    pub fn part_of(&self, who: CharacterId) -> Part {
        let found = self.parts.iter().find(|it| it.0 == who);
        found.map_or(Part::None, |it| it.1)
    }

    pub fn set_part(&mut self, who: CharacterId, part: Part) {
        self.parts.retain(|it| it.0 != who);
        self.parts.push((who, part));
    }
}

impl PastSession {
    pub fn id(&self) -> EntryId {
        self.joins.first().copied().unwrap_or_default()
    }

    pub fn is_named_by(&self, id: EntryId) -> bool {
        self.joins.contains(&id)
    }

    pub fn was_played_by(&self, who: CharacterId) -> bool {
        self.written.part_of(who) == Part::Played
    }

    /// The facts for what a form changes, which may be none.
    ///
    /// # Errors
    /// If the name or the notes are too long.
    pub fn edits(&self, form: &SessionForm) -> Result<Vec<Fact>, PastLimit> {
        let (id, old, mut facts) = (self.id(), &self.written, Vec::new());
        let name = match form.name.trim() {
            "" => "",
            name => checked_name(name)?,
        };
        let notes = checked_note(form.notes.trim())?;
        let mut parts = form.parts.clone();
        parts.retain(|&(who, part)| old.part_of(who) != part);
        if name != old.name {
            facts.push(ChronicleFact::SessionName(id, name.into()).into());
        }
        if notes != old.notes {
            facts.push(ChronicleFact::SessionNotes(id, notes.into()).into());
        }
        if !parts.is_empty() {
            facts.push(ChronicleFact::Parts(id, self.week, parts).into());
        }
        Ok(facts)
    }

    /// The characters who had this part.
    pub(super) fn those_who(&self, part: Part) -> impl Iterator<Item = CharacterId> {
        let parts = self.written.parts.iter();
        parts.filter(move |it| it.1 == part).map(|it| it.0)
    }

    /// The people who had this part, each once. A phone that made entries had a referee.
    pub(super) fn people_who<'a>(&self, part: Part, campaign: &'a Campaign) -> Vec<&'a str> {
        let signatures = self.signatures.iter().filter(|_| part == Part::Refereed);
        let holders = signatures.filter_map(|&(id, at)| campaign.author_of(id, at));
        let mut people = Vec::new();
        for person in holders.chain(self.those_who(part).map(|who| campaign.person_of(who))) {
            if people
                .iter()
                .all(|known: &&str| name_key(known) != name_key(person))
            {
                people.push(person);
            }
        }
        people
    }
}

impl Campaign {
    /// Their player's name, or else their own.
    pub fn person_of(&self, who: CharacterId) -> &str {
        let player = self.character(who).map(|them| them.player.as_str());
        player
            .filter(|it| !it.is_empty())
            .unwrap_or(self.name_of(who))
    }
}

impl Chronicle {
    /// In reading order, for the sessions that began at a time that `counts`.
    pub fn tally(&self, campaign: &Campaign, counts: &dyn Fn(Timestamp) -> bool) -> Vec<Tally> {
        let mut each = Vec::new();
        for session in self.sessions.iter().filter(|it| counts(it.began)) {
            for part in [Part::Played, Part::Crewed, Part::Refereed] {
                let people = session.people_who(part, campaign).into_iter();
                each.extend(people.map(|person| (name_key(person), person, part)));
            }
        }
        each.sort_by_cached_key(|it| it.0.clone());
        let tally = |theirs: &[(String, &str, Part)]| {
            let mut counts = [0; 3];
            theirs.iter().for_each(|it| counts[it.2 as usize] += 1);
            let person = theirs[0].1.into();
            Tally { person, counts }
        };
        let mut tallies: Vec<_> = each.chunk_by(|a, b| a.0 == b.0).map(tally).collect();
        tallies.sort_by_cached_key(|it| reading_order(&it.person));
        tallies
    }

    /// `then` is the campaign just after a fact of the field, which may have brought people in.
    pub(super) fn follow_party(
        &mut self,
        then: &Campaign,
        fact: &FieldFact,
        id: EntryId,
        at: Timestamp,
    ) {
        let start = then.session.starts.first();
        if let Some(last) = self.sessions.last_mut().filter(|it| it.ended.is_none())
            && !start.is_some_and(|&start| last.is_named_by(start))
        {
            last.ended = Some(then.session.ended);
        }
        if start.is_some() && self.sessions.last().is_none_or(|it| it.ended.is_some()) {
            self.sessions.push(PastSession {
                began: at,
                week: then.week,
                ..PastSession::default()
            });
        }
        let Some(session) = self.sessions.last_mut() else {
            return;
        };
        let was_there = match fact {
            FieldFact::EndSession(ending) => {
                matches!(ending.when, Ended::Now(_))
                    && ending.starts.iter().any(|&id| session.is_named_by(id))
            }
            _ => session.ended.is_none_or(|ended| ended == at),
        };
        let is_theirs = |&(other, signed): &(EntryId, Timestamp)| {
            other.writer.phone() == id.writer.phone()
                && then.author_of(other, signed) == then.author_of(id, at)
        };
        if was_there && !session.signatures.iter().any(is_theirs) {
            session.signatures.push((id, at));
        }
        if let (FieldFact::Join(joining) | FieldFact::JoinLate(_, joining), None) =
            (fact, session.ended)
        {
            session.joins.push(id);
            // A write-up may name a start that has since been struck out.
            let unknown = then
                .session
                .starts
                .iter()
                .find(|&&it| !session.is_named_by(it));
            session.joins.extend(unknown);
            for &who in joining.iter().filter(|&&who| !then.is_monster(who)) {
                session.written.set_part(who, Part::Played);
            }
        }
    }

    pub(super) fn follow_edit(&mut self, fact: &ChronicleFact) -> Option<()> {
        let named = |id: EntryId| self.sessions.iter().rposition(|it| it.is_named_by(id));
        match fact {
            ChronicleFact::SessionName(id, name) => {
                let place = named(*id)?;
                self.sessions[place].written.name.clone_from(name);
            }
            ChronicleFact::SessionNotes(id, notes) => {
                let place = named(*id)?;
                self.sessions[place].written.notes.clone_from(notes);
            }
            ChronicleFact::Parts(id, _, parts) => {
                let place = named(*id)?;
                for &(who, part) in parts {
                    self.sessions[place].written.set_part(who, part);
                }
            }
            _ => {}
        }
        Some(())
    }
}
