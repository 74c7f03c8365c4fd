//! What a fact is handed, to write itself into the chronicle.

use super::{Chronicle, Dates, Moment, MomentKind, Part, When};
use crate::aon::campaign::Campaign;
use crate::aon::club::Character;
use crate::aon::field::FieldFact;
use crate::aon::{AdventureId, CharacterId, skills};
use crate::journal::EntryId;
use crate::phrases::sentence;
use crate::time::Timestamp;

pub struct Memory<'a> {
    /// The campaign just after the fact.
    pub then: &'a Campaign,
    /// The character whose life it is a part of, just before it.
    pub before: Option<&'a Character>,
    /// A card gives these, since it tells of what happened before it was opened.
    pub dates: Option<Dates>,
    pub(super) who: Option<CharacterId>,
    pub(super) entry: EntryId,
    pub(super) at: Timestamp,
    /// An entry that did nothing makes no moment.
    pub(super) worked: bool,
    pub(super) chronicle: &'a mut Chronicle,
}

impl Memory<'_> {
    pub fn note(&mut self, kind: MomentKind, words: String) {
        self.note_at(None, kind, words);
    }

    /// With no date, it happened at the fact's own time.
    pub fn note_at(&mut self, when: Option<When>, kind: MomentKind, words: String) {
        let (week, at) = when.unwrap_or((self.then.week, self.at));
        if self.worked {
            self.chronicle.moments.push(Moment {
                at,
                week,
                who: self.who,
                kind,
                words,
            });
        }
    }

    pub fn note_played(&mut self, adventure: AdventureId) {
        let all = &mut self.chronicle.adventures;
        match all.iter_mut().find(|it| it.0 == adventure) {
            _ if !self.worked => {}
            Some((_, times)) => times.push(self.at),
            None => all.push((adventure, vec![self.at])),
        }
    }

    /// Begins the life of someone who comes from an earlier season, unless it has begun.
    pub fn note_carried(&mut self, who: CharacterId) {
        let is_told = self.chronicle.moments.iter().any(|it| it.who == Some(who));
        if let Some((week, at)) = self.then.dates_of(who).joined.filter(|_| !is_told) {
            self.chronicle.moments.push(Moment {
                at,
                week,
                who: Some(who),
                kind: MomentKind::Joined,
                words: format!("{} joined, in an earlier season.", self.then.name_of(who)),
            });
        }
    }

    /// Gives the character's latest moment of that kind its true date, if one is known.
    pub fn move_last(&mut self, kind: MomentKind, to: Option<When>) {
        let mut moments = self.chronicle.moments.iter_mut();
        let last = moments.rfind(|it| it.who == self.who && it.kind == kind);
        if let Some((moment, when)) = last.zip(to) {
            (moment.week, moment.at) = when;
        }
    }

    /// Like [`Memory::note`], for a line of the log, which has no capital or full stop.
    pub fn note_as_logged(&mut self, kind: MomentKind, line: String) {
        self.note(kind, sentence(line));
    }

    /// Leaves the character's skills and costs to the next card, or takes up what the last left.
    pub fn leave_skills_untold(&mut self, leaves: bool) {
        let were_left = std::mem::replace(&mut self.chronicle.has_untold_skills, leaves);
        if leaves {
            self.before = self.who.and_then(|who| self.then.character(who));
        } else if were_left {
            self.before = None;
        }
    }

    /// Gives the moments so far of one character to another.
    pub fn pass_life_on(&mut self, from: CharacterId, to: CharacterId) {
        let moments = self.chronicle.moments.iter_mut();
        (moments.filter(|it| it.who == Some(from))).for_each(|it| it.who = Some(to));
    }

    /// Any fact of the field may begin or end a session.
    pub fn follow_party(&mut self, fact: &FieldFact) {
        (self.chronicle).follow_party(self.then, fact, self.entry, self.at);
    }

    /// Writes their players into the session that is on as crew, unless they have played in it.
    pub fn follow_crew(&mut self, those: impl Iterator<Item = CharacterId>) {
        let session = self.chronicle.sessions.last_mut();
        if let Some(session) = session.filter(|it| it.ended.is_none()) {
            for who in those {
                if session.written.part_of(who) == Part::None {
                    session.written.set_part(who, Part::Crewed);
                }
            }
        }
    }

    /// Notes whatever lasting cost the fact has added to its character's ledger.
    pub(super) fn note_costs(&mut self) {
        let then = self.then;
        let Some(them) = self.who.and_then(|who| then.character(who)) else {
            return;
        };
        let paid_before = self.before.map_or(0, |it| it.skill_set.ledger.len());
        for payment in them.skill_set.ledger.iter().skip(paid_before) {
            let skill = then.catalogue.skill_name(&payment.skill);
            let cost = skills::words::payment(&then.catalogue, payment);
            let dates = self.dates.as_ref();
            self.note_at(
                dates.and_then(|it| {
                    it.of_skill(&payment.skill, Some(payment.week))
                        .or(it.joined)
                }),
                MomentKind::Cost,
                format!("{} paid for {skill}: {cost}", them.name),
            );
        }
    }
}
