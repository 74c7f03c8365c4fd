//! The guided exchange, by the taps that it offers.

use rules_core::exchange::opening::Opening;
use rules_core::exchange::{
    CatchingUp, Destination, Device, MeetingTap, Message, Outcome, Progress, Stage,
    change_every_key,
};

use crate::handset::Handset;
use crate::phone::CLUB;
use crate::posts::random;
use crate::*;

pub struct Referee(Opening, pub Handset);

impl Referee {
    pub fn with(phone: Handset) -> Self {
        Self(Opening::default(), phone)
    }

    pub fn showing(phone: Phone) -> Self {
        let mut referee = Self::with(Handset::of(phone));
        referee.0.meeting.tap(MeetingTap::ShowMine, &mut referee.1);
        referee
    }

    pub fn progress(&self) -> &Progress {
        self.0.meeting.progress(&self.1).unwrap()
    }

    pub fn taps(&mut self, label: &str) -> Outcome {
        let offers = self.progress().offers();
        let offer = offers.iter().find(|it| it.label == label);
        let tap = offer.unwrap_or_else(|| panic!("only {offers:?}")).tap;
        self.0.meeting.tap(tap, &mut self.1)
    }

    /// The one that their code holds.
    pub fn turn(&self) -> Message {
        let (Stage::Show { code, .. }
        | Stage::Matched {
            last_code: Some(code),
            ..
        }) = &self.progress().stage
        else {
            panic!("they show no code");
        };
        Message::unpack(code, &mut { usize::MAX }).unwrap()
    }

    pub fn scans(&mut self, other: &Self, ahead: Span) {
        let outcome = self.0.hear(other.turn(), Some(ahead), &mut self.1).unwrap();
        assert_eq!(outcome.then, Some(Destination::Meeting));
    }
}

#[test]
fn nothing_is_merged_before_its_preview_and_a_match_ends_with_the_next_entry() {
    let mut old = Referee::showing(club_with_few_skills());
    let mut new = Referee::with(Handset::empty(2, old.1.now));
    new.scans(&old, Span::ZERO);
    old.taps("Next: scan their answer");
    old.scans(&new, Span::ZERO);
    old.taps("They are a referee");
    new.scans(&old, Span::ZERO);
    assert_eq!((new.1.open, new.1.campaigns()), (None, vec![]));
    new.taps("Add this club");
    old.scans(&new, Span::ZERO);
    let held = old.1.journal().held().clone();
    assert_eq!(
        (new.1.journal().held(), new.progress().merged),
        (&held, held.len())
    );
    assert!(matches!(old.progress().stage, Stage::Matched { .. }));
    assert_eq!(old.progress().gain(), "This phone had everything.");
    old.1
        .journal()
        .record(vec![set(BRAN, Triage::Shaken).into()]);
    assert!(old.0.meeting.progress(&old.1).is_none());
}

#[test]
fn clocks_that_differ_are_settled_first() {
    for (label, offset) in [("Their phone", Span::hours(2)), ("This phone", Span::ZERO)] {
        let slow = club_with_few_skills();
        let fast = Referee::showing(slow.colleague(2, Span::hours(2)));
        let mut slow = Referee::with(Handset::of(slow));
        slow.scans(&fast, Span::hours(2));
        slow.taps(label);
        assert_eq!(
            (slow.progress().offset, slow.1.journal().clock_offset()),
            (offset, offset)
        );
    }
}

#[test]
fn a_code_can_be_shown_again() {
    let mut referee = Referee::showing(club_with_few_skills());
    referee.taps("Next: scan their answer");
    referee.taps("Show mine again");
    assert!(matches!(
        referee.progress().stage,
        Stage::Show {
            is_answer: false,
            ..
        }
    ));
}

#[test]
fn stopping_keeps_a_campaign_and_leaves_no_trace_of_one_that_never_came() {
    let mut old = Referee::showing(club_with_few_skills());
    let mut new = Referee::with(Handset::empty(2, old.1.now - Span::hours(2)));
    new.scans(&old, Span::hours(2));
    new.taps("Their phone");
    assert_eq!(new.1.campaigns().len(), 1);
    for referee in [&mut old, &mut new] {
        assert_eq!(referee.taps("Stop").then, Some(Destination::Referees));
        assert!(referee.0.meeting.progress(&referee.1).is_none());
    }
    assert_eq!(
        (old.1.campaigns(), new.1.campaigns()),
        (vec![(CLUB, "Thornwood".into())], vec![])
    );
}

#[test]
fn nothing_is_shown_to_a_phone_that_may_be_a_strangers_until_the_referee_answers_for_it() {
    let mut referee = club_with_few_skills();
    let empty = Phone::with(66, CLUB, Span::ZERO, referee.time);
    let lost = referee.colleague(3, Span::ZERO);
    change_every_key(&mut referee.book, None, &random);
    let colleague = referee.colleague(2, Span::ZERO);
    let filmed = referee.colleague(4, Span::hours(-24));
    let mut referee = Referee::with(Handset::of(referee));
    for (other, is_doubted) in [
        (empty, true),
        (colleague, false),
        (lost, true),
        (filmed, true),
    ] {
        let only_here = |it: &Referee| CatchingUp::of(&it.1.journal(), None).only_here;
        let before = only_here(&referee);
        referee.scans(&Referee::showing(other), Span::ZERO);
        if is_doubted {
            let gives = "all of Thornwood, with the referees' notes and the club's keys";
            assert!(matches!(&referee.progress().stage, Stage::Doubt(it) if it.contains(gives)));
            assert_eq!(only_here(&referee), before);
            referee.taps("They are a referee");
        }
        assert!(!matches!(referee.progress().stage, Stage::Doubt(_)));
    }
}
