//! Going through a journal from its first entry, and noting what is worth remembering.

use std::sync::Arc;

use super::perils::Perils;
use super::{Chronicle, Memory};
use crate::aon::campaign::{Campaign, Effect, Family, Happening};
use crate::aon::format2;
use crate::journal::{Book, Game, Line, Replay};
use crate::names::undirected;
use crate::time::Timestamp;

#[derive(Default)]
struct Reader {
    chronicle: Chronicle,
    /// The campaign as it was then, which a log does not tell.
    then: Campaign,
    perils: Perils,
}

impl Chronicle {
    pub fn of(book: &Book<Campaign>) -> Self {
        let replay = book.replay_since(Timestamp(i64::MIN), Vec::new());
        Self::read(&replay, book.now(), true).0
    }

    /// Also gives the campaign at the end. Unless it `names_players`, namesakes are only numbered.
    pub fn read(
        replay: &Replay<Campaign>,
        now: Timestamp,
        names_players: bool,
    ) -> (Self, Campaign) {
        let mut reader = Reader {
            then: replay.first_state().clone(),
            ..Reader::default()
        };
        if !names_players {
            reader.then.number_namesakes();
        }
        replay.log(now, &mut |line| reader.read(&line));
        reader.then.advance(now);
        let mut chronicle = reader.chronicle;
        chronicle
            .moments
            .extend(reader.perils.endings(&reader.then));
        for moment in &mut chronicle.moments {
            moment.words = undirected(std::mem::take(&mut moment.words));
        }
        chronicle.moments.sort_by_cached_key(|moment| moment.at);
        (chronicle, reader.then)
    }
}

impl Reader {
    fn read(&mut self, line: &Line<Campaign>) {
        let entry = line.entry.filter(|_| !line.struck);
        let fact = entry.and_then(|entry| entry.fact());
        let even_if_struck = line.entry.and_then(|it| it.fact());
        if even_if_struck
            .and_then(Campaign::place_in_beginning)
            .is_none()
        {
            self.then.advance(line.at);
        }
        if let Some((entry, fact)) = entry.zip(fact) {
            let (last_close, who) = (self.then.desk.last_close.clone(), fact.life());
            let before = who.and_then(|who| self.then.characters.get(&who).cloned());
            self.then.apply(fact, entry.stamp(line.at));
            if let Some(closing) = &self.then.desk.last_close
                && !last_close.is_some_and(|last| Arc::ptr_eq(&last, closing))
                && let Some(summary) = self.then.week_summary(closing.week)
            {
                self.chronicle.note_close(line.at, summary);
            }
            let mut memory = Memory {
                then: &self.then,
                before: before.as_deref(),
                dates: None,
                who,
                entry: entry.id,
                at: line.at,
                worked: (line.events.iter()).all(|it| it.effect(&self.then) == Effect::Worked),
                chronicle: &mut self.chronicle,
            };
            match entry.stamp(line.at).is_before_format_3() {
                true => format2::remember(fact, &mut memory),
                false => fact.remember(&mut memory),
            }
            memory.note_costs();
        }
        let escapes = self.perils.follow(&self.then, fact, line);
        self.chronicle.moments.extend(escapes);
    }
}
