//! Random taps among those offered. Whatever is said about a character must be their state.

use std::mem::discriminant;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::Timer;
use rules_core::aon::control::{Offer, Tap};
use rules_core::aon::field::{
    CorrectionTap, FighterTap, KitTap, LifeInDoubt, Pad, PadTap, Readout, Tally,
};
use rules_core::aon::stored::Location;
use rules_core::time::Span;

use crate::referee::Referee;
use crate::wording::{
    check_advice, check_preview, check_readout, check_triage_named, fighter, triage_in,
};

const SEEDS: u8 = 12;
const PADS_A_SEED: usize = 60;
const TAPS_A_PAD: usize = 10;

#[test]
fn whatever_is_said_about_a_character_is_their_state() {
    for seed in 0..SEEDS {
        // Shown only if it fails.
        println!("seed {seed}");
        let mut evening = Evening {
            referee: Referee::new(),
            rng: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
        };
        evening.track_monsters();
        for _ in 0..PADS_A_SEED {
            let who = evening.pick(evening.referee.state().on_field());
            evening.tap_elsewhere(who);
            evening.use_pad(who);
        }
    }
}

struct Evening {
    referee: Referee,
    rng: TestRng,
}

impl Evening {
    fn below(&mut self, count: usize) -> usize {
        self.rng.next_u32() as usize % count
    }

    fn pick<T>(&mut self, mut all: Vec<T>) -> T {
        all.swap_remove(self.below(all.len()))
    }

    fn track_monsters(&mut self) {
        let state = self.referee.state();
        let kinds = [(); 2].map(|()| self.pick(state.catalogue.monsters.clone()).id);
        (self.referee).make_up(
            &kinds.each_ref().map(|it| it.as_str()),
            true,
            "Just add tiles",
        );
    }

    fn tap_elsewhere(&mut self, who: CharacterId) {
        let seconds = self.pick(vec![0, 1, 5, 20, 90, 280]);
        self.referee.wait(Span::seconds(seconds));
        let state = self.referee.state();
        let doubts = LifeInDoubt::deaths(&state, |_| String::new(), |_| String::new());
        self.toast(doubts.into_iter().flat_map(|it| it.answers).collect());
        for _ in 0..2 {
            let state = self.referee.state();
            match self.below(8) {
                0 => self.toast(FighterTap::own_offers(&state, who)),
                1 => self.toast(KitTap::statuses(&state, who)),
                2 => self.toast(steps(KitTap::items(&state, who).into_iter().map(|it| it.1))),
                3 => self.toast(steps(CorrectionTap::tallies(&state, who))),
                4 => {
                    let outcomes = FighterTap::outcomes(&state, who).into_iter();
                    self.toast(
                        outcomes
                            .filter_map(|(to, tap)| Some(Offer::new(tap?, to.word())))
                            .collect(),
                    );
                }
                _ => self.toast(self.referee.fight_offers()),
            }
        }
    }

    fn toast<T: Tap>(&mut self, offers: Vec<Offer<T>>) {
        if offers.is_empty() {
            return;
        }
        let Offer { tap, label } = self.pick(offers);
        let said = self
            .referee
            .book
            .tap(&tap)
            .ok()
            .expect("an offer is accepted");
        println!("{label} -> {}", said.words);
        assert!(!said.entries.is_empty() && !said.words.is_empty());
        check_triage_named(&said.words, &self.referee.state());
    }

    fn use_pad(&mut self, who: CharacterId) {
        let mut pad = Pad::new(who);
        let mut is_plain = true;
        println!("{}'s pad", self.referee.state().name_of(who));
        for _ in 0..TAPS_A_PAD {
            let seconds = self.pick(vec![0, 0, 1, 2, 45]);
            self.referee.wait(Span::seconds(seconds));
            let before = self.referee.state();
            let Offer { tap, label } = self.next_tap(&pad, &before);
            println!("  {label}");
            let preview = match tap {
                PadTap::Location(at) => pad.aim(&before).map(|aim| aim.preview(at, &before)),
                _ => None,
            };
            let has_entered = pad.tap(tap.clone(), &mut self.referee.book);
            // Once an entry may lie in the past, the state before it is no longer `before`.
            is_plain &= !matches!(tap, PadTap::Ago(_) | PadTap::Late);
            // An ability passes the pad to its target.
            let (who, after) = (pad.who(), self.referee.state());
            check_advice(who, &after);
            let Some(readout) = pad.readout().filter(|_| has_entered) else {
                continue;
            };
            println!("    {readout:?}");
            check_readout(readout, who, &after);
            if let Some(preview) = preview {
                check_preview(preview, fighter(&before, who), fighter(&after, who));
            }
            let is_new = matches!(tap, PadTap::State(_) | PadTap::Call(_) | PadTap::Mass(_));
            if is_plain && is_new || preview.is_some() {
                check_nobody_is_left_out(readout, who, &before, &after);
            }
            if let Some((_, word)) = label.split_once(": becomes ").filter(|_| is_plain) {
                assert!(word.starts_with(fighter(&after, who).triage().word()));
            }
        }
    }

    /// Each kind of tap is as likely as another, however many keys it has. But a call that has
    /// been chosen mostly lands.
    fn next_tap(&mut self, pad: &Pad, state: &Campaign) -> Offer<PadTap> {
        let mut offers = pad.offers(state);
        let mut kinds = Vec::new();
        for kind in offers.iter().map(|it| discriminant(&it.tap)) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        if pad.extra().is_none() && pad.aim(state).is_some() {
            kinds.extend([discriminant(&PadTap::Location(Location::Head)); 4]);
        }
        let kind = self.pick(kinds);
        offers.retain(|it| discriminant(&it.tap) == kind);
        self.pick(offers)
    }
}

fn steps<T>(tallies: impl IntoIterator<Item = Tally<T>>) -> Vec<Offer<T>> {
    let offers = tallies.into_iter().flat_map(|it| {
        let fewer = (it.count > 0).then(|| Offer::new(it.fewer, format!("{}: fewer", it.name)));
        let more = (it.count < it.most).then(|| Offer::new(it.more, format!("{}: more", it.name)));
        fewer.into_iter().chain(more)
    });
    offers.collect()
}

/// Every change of triage is read out, and so is every rest that a bystander loses.
fn check_nobody_is_left_out(
    readout: &Readout,
    own: CharacterId,
    before: &Campaign,
    after: &Campaign,
) {
    let has_line = |start: String| readout.lines.iter().any(|it| it.words.starts_with(&start));
    for who in after.on_field() {
        let (name, was, is) = (
            after.name_of(who),
            fighter(before, who),
            fighter(after, who),
        );
        if who == own && triage_in(&readout.headline).is_some() {
            continue;
        }
        if was.triage() != is.triage() {
            assert!(has_line(format!("{name} is {}.", is.triage())), "{name}");
        } else if was.has(Timer::Rest) && !is.has(Timer::Rest) {
            let is_named = readout.lines.iter().any(|line| {
                let names = line.words.split_once(':').unwrap_or_default().0;
                (names.split(", ").flat_map(|it| it.split(" and "))).any(|it| it == name)
            });
            assert!(is_named || has_line(format!("{name} is")), "{name}");
        }
    }
}
