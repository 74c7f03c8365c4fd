//! Going through a journal from its first entry, and noting what is worth remembering.

use super::perils::Perils;
use super::{Chronicle, ChronicleFact, Moment, MomentKind};
use crate::aon::adventures::AdventureFact;
use crate::aon::campaign::{Campaign, Event, Fact};
use crate::aon::club::{Character, ClubFact};
use crate::aon::desk::{DeskEvent, DeskFact};
use crate::aon::membership::MembershipFact;
use crate::aon::{CharacterId, campaign, downtime, skills};
use crate::journal::{Book, Game, Line};
use crate::time::Timestamp;
use crate::words::sentence;

#[derive(Default)]
struct Reader {
    chronicle: Chronicle,
    /// The campaign as it was then, which a log does not tell.
    then: Campaign,
    perils: Perils,
}

impl Chronicle {
    pub fn of(book: &Book<Campaign>) -> Self {
        let mut reader = Reader::default();
        let replay = book.replay_since(Timestamp(i64::MIN), Vec::new());
        replay.log(book.now(), &mut |line| reader.read(&line));
        let mut chronicle = reader.chronicle;
        chronicle.moments.extend(reader.perils.deaths(&reader.then));
        chronicle.moments.sort_by_key(|moment| moment.at);
        chronicle
    }
}

impl Reader {
    fn read(&mut self, line: &Line<Campaign>) {
        self.then.advance(line.at);
        let entry = line.entry.filter(|_| !line.struck);
        let fact = entry.and_then(|entry| entry.fact());
        if let Some((entry, fact)) = entry.zip(fact) {
            let (week, subject) = (self.then.week, subject_of(fact));
            let before = subject.and_then(|who| self.then.characters.get(&who).cloned());
            self.then.apply(fact, entry.id, line.at);
            (self.chronicle).follow_session(&self.then, fact, entry.id, line.at);
            if self.then.week > week {
                let closed = self.then.week_summary(self.then.week - 1);
                self.chronicle.weeks.extend(closed.map(|it| (line.at, it)));
            }
            if !line.events.iter().any(did_nothing) {
                self.remember(fact, before.as_deref(), line.at);
            }
        }
        let escapes = self.perils.follow(&self.then, fact, line);
        self.chronicle.moments.extend(escapes);
    }

    fn remember(&mut self, fact: &Fact, before: Option<&Character>, at: Timestamp) {
        use MomentKind::*;
        let (then, who) = (&self.then, subject_of(fact));
        let as_logged = |kind| vec![(kind, sentence(campaign::words::fact(then, fact)))];
        let mut told = match fact {
            Fact::Club(ClubFact::Add(new)) if !new.physique.monster => as_logged(Joined),
            Fact::Club(ClubFact::Retire { .. }) => as_logged(Retired),
            Fact::Desk(DeskFact::Breach { .. } | DeskFact::Restore { .. }) => as_logged(Breach),
            Fact::Desk(_) if who.is_some() => as_logged(Skills),
            Fact::Downtime(fact) if fact.downtime().answer.is_some() => {
                vec![(Downtime, downtime::words::downtime_fact(then, fact))]
            }
            Fact::Adventure(AdventureFact::Begin(_) | AdventureFact::Loot(..)) => {
                as_logged(Adventure)
            }
            Fact::Membership(MembershipFact::Card(card)) => news_on_card(then, card.who, before),
            Fact::Membership(MembershipFact::SameAs(own, known)) => {
                let moments = self.chronicle.moments.iter_mut();
                (moments.filter(|it| it.who == Some(*own))).for_each(|it| it.who = Some(*known));
                return;
            }
            Fact::Chronicle(fact @ (ChronicleFact::Fell(..) | ChronicleFact::Epitaph(..))) => {
                return self.chronicle.inscriptions.push(fact.clone());
            }
            _ => return,
        };
        if let Some(them) = who.and_then(|who| then.character(who)) {
            let paid_before = before.map_or(0, |it| it.skill_set.ledger.len());
            for payment in them.skill_set.ledger.iter().skip(paid_before) {
                let skill = then.catalogue.skill_name(&payment.skill);
                let cost = skills::words::payment(&then.catalogue, payment);
                told.push((Cost, format!("{} paid for {skill}: {cost}", them.name)));
            }
        }
        self.chronicle
            .moments
            .extend(told.into_iter().map(|(kind, words)| Moment {
                at,
                week: then.week,
                who,
                kind,
                words,
            }));
    }
}

/// Whose life a fact may be a part of.
fn subject_of(fact: &Fact) -> Option<CharacterId> {
    match fact {
        Fact::Club(ClubFact::Add(new)) => Some(new.who),
        Fact::Club(ClubFact::Retire { who, .. }) => Some(*who),
        Fact::Desk(fact) => fact.changes_history_of(),
        Fact::Downtime(fact) => Some(fact.downtime().who),
        Fact::Membership(MembershipFact::Card(card)) => Some(card.who),
        _ => None,
    }
}

fn did_nothing(event: &Event) -> bool {
    matches!(
        event,
        Event::Club(_) | Event::Adventure(_) | Event::Desk(DeskEvent::NoEffect(_))
    )
}

/// A player's phone learns of swaps only by how one card differs from the last.
fn news_on_card(
    then: &Campaign,
    who: CharacterId,
    before: Option<&Character>,
) -> Vec<(MomentKind, String)> {
    let Some(them) = then.character(who) else {
        return Vec::new();
    };
    let (nobody, name) = (Character::default(), &them.name);
    let mut news = Vec::from_iter(
        (before.is_none()).then(|| (MomentKind::Joined, format!("{name} came to this phone."))),
    );
    let before = before.unwrap_or(&nobody);
    for (verb, this, other) in [("gained", them, before), ("dropped", before, them)] {
        let skills = this
            .skill_set
            .skills()
            .filter(|id| !other.skill_set.holds(id));
        let skills = skills::words::names(&then.catalogue, &Vec::from_iter(skills.cloned()), "and");
        if !skills.is_empty() {
            news.push((MomentKind::Skills, format!("{name} {verb} {skills}.")));
        }
    }
    if them.retired && !before.retired {
        news.push((MomentKind::Retired, format!("{name} retired.")));
    }
    news
}
