//! The track of alarms, held to what the clocks really do.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rules_core::aon::club::ClubFact;
use rules_core::aon::field::{Alarm, Correction, FieldFact, LockScreen, Track};
use rules_core::aon::stored::{ClockName, Triage};
use rules_core::journal::Game;
use rules_core::phone_check::was_locked_for;
use rules_core::time::{Span, Timestamp};

use crate::referee::Referee;

const HEADER_BYTES: usize = 44;
const SAMPLES_A_SECOND: usize = 8000;

/// Some seconds of random harm and help, on whole seconds.
pub fn after_a_mishap(seed: u8) -> Referee {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let (mut referee, mut below) = (Referee::new(), |count: usize| {
        rng.next_u32() as usize % count
    });
    for _ in 0..8 {
        referee.wait(Span::seconds(below(50) as i64));
        let party = referee.state().session.party.clone();
        let who = party[below(party.len())];
        let state = [
            Triage::Fine,
            Triage::Wounded,
            Triage::Incapacitated,
            Triage::Dying,
        ][below(4)];
        let count = Some(Span::seconds(20 + below(700) as i64));
        let fact = match below(10) {
            0 | 1 => FieldFact::Correct(who, Correction::Clock(ClockName::DeathCount, count)),
            2 => FieldFact::FightStarts(vec![who]),
            3 => FieldFact::Halt(vec![who]),
            _ => FieldFact::set(who, state, None),
        };
        referee.book.record(vec![fact.into()]);
    }
    referee
}

fn track(referee: &Referee) -> Option<Track> {
    Track::of(
        &referee.state().coming_changes(),
        referee.book.now(),
        Span::ZERO,
    )
}

fn serves(track: &Track, referee: &Referee) -> bool {
    track.serves(
        &referee.state().coming_changes(),
        referee.book.now(),
        Span::ZERO,
    )
}

/// What is heard in the first tenth of that second, going by its loudness and pitch.
fn heard(wav: &[u8], second: usize) -> Option<Alarm> {
    let tenth = &wav
        .get(HEADER_BYTES + second * SAMPLES_A_SECOND..)?
        .get(..SAMPLES_A_SECOND / 10)?;
    let waves = tenth
        .windows(2)
        .filter(|it| it[0] < 128 && it[1] >= 128)
        .count();
    tenth.iter().any(|&it| it > 200).then_some(match waves {
        125..140 => Alarm::MinuteLeft,
        _ => Alarm::TriageChanged,
    })
}

#[test]
fn a_track_rings_a_minute_before_each_change_and_at_it_and_at_no_other_time() {
    let mut rung = 0;
    for seed in 0..16 {
        let referee = after_a_mishap(seed);
        let (mut state, start) = (referee.state(), referee.book.now());
        let triages = |it: &_| {
            Vec::from_iter(
                referee
                    .state()
                    .session
                    .party
                    .iter()
                    .map(|&who| crate::wording::fighter(it, who).triage()),
            )
        };
        let mut changes = Vec::new();
        while let Some(due) = state.field.next_due() {
            let before = triages(&state);
            state.advance(due);
            changes.extend((triages(&state) != before).then(|| (due - start).0 as usize / 1000));
        }
        let wav = track(&referee).map_or_else(Vec::new, |it| it.wav().collect::<Vec<_>>().concat());
        assert_eq!(wav.is_empty(), changes.is_empty(), "seed {seed}");
        for second in 1..20 * 60 {
            let is_ringing_on = (1..=2).any(|ago| changes.iter().any(|at| at + ago == second));
            let expected = if changes.contains(&second) {
                Some(Alarm::TriageChanged)
            } else if is_ringing_on {
                continue;
            } else {
                changes
                    .contains(&(second + 60))
                    .then_some(Alarm::MinuteLeft)
            };
            assert_eq!(
                heard(&wav, second),
                expected,
                "seed {seed}, second {second}"
            );
            rung += usize::from(expected.is_some());
        }
    }
    assert!(rung > 100, "{rung}");
}

#[test]
fn a_track_serves_until_a_clock_changes_and_lets_its_last_alarm_finish() {
    let mut referee = Referee::new();
    assert_eq!(track(&referee), None);
    let mut pad = referee.enter("Wren", &["dying"]);
    let first = track(&referee).unwrap();
    referee.wait(Span::seconds(250));
    referee.enter("Bran", &["shaken"]);
    assert!(serves(&first, &referee));
    let changes = referee.state().coming_changes();
    assert!(!first.serves(&changes, referee.book.now(), Span::seconds(5)));

    referee.go_on(&mut pad, &["Undo"]);
    assert!(!serves(&first, &referee));
    referee.go_on(&mut pad, &["Put back"]);
    assert!(serves(&first, &referee));
    let mut colleague = referee.colleague();
    colleague.enter("Wren", &["cure"]);
    let mut told = referee.copy();
    told.take_from(&colleague);
    assert!(!serves(&first, &told) && track(&told).is_none());
    let mut halted = referee.copy();
    halted.fight("Halt");
    assert!(!serves(&first, &halted) && track(&halted).is_none());

    referee.wait(Span::seconds(51));
    assert!(referee.sees("Wren").is_dead() && serves(&first, &referee));
    referee.wait(Span::seconds(2));
    assert!(!serves(&first, &referee));
}

#[test]
fn a_track_reaches_half_an_hour_within_16_mb_and_is_renewed_to_reach_further() {
    let mut referee = Referee::new();
    let (name, value) = ("dying-time".into(), "33:00".into());
    referee
        .book
        .record(vec![ClubFact::HouseRule { name, value }.into()]);
    referee.enter("Wren", &["dying"]);
    let first = track(&referee).unwrap();
    let wav = first.wav().collect::<Vec<_>>().concat();
    assert!((14_400_000..16_000_000).contains(&wav.len()));
    assert_eq!(
        wav[40..44],
        ((wav.len() - HEADER_BYTES) as u32).to_le_bytes()
    );
    let mut fives = wav[HEADER_BYTES..].chunks_exact(5 * SAMPLES_A_SECOND);
    assert!(fives.all(|it| it.iter().any(|&it| it != 128) && it.iter().all(|&it| it < 140)));
    assert!(!first.is_worth_renewing(referee.book.now()));
    referee.wait(Span::minutes(5));
    assert!(serves(&first, &referee) && first.is_worth_renewing(referee.book.now()));
    let wav = track(&referee).unwrap().wav().collect::<Vec<_>>().concat();
    assert_eq!(heard(&wav, 28 * 60), Some(Alarm::TriageChanged));
}

#[test]
fn of_two_alarms_at_once_the_change_is_felt() {
    let mut referee = Referee::new();
    referee.enter("Bran", &["wounded"]);
    referee.wait(Span::minutes(1));
    referee.enter("Wren", &["dying"]);
    let (expected, now) = (referee.state().coming_changes(), referee.book.now());
    let at = |minutes| {
        let then = now + Span::minutes(minutes);
        Alarm::due(&expected, then - Span::seconds(1), then)
    };
    // At four minutes Bran is incapacitated, and Wren has a minute to live.
    let (minute, changed) = (Some(Alarm::MinuteLeft), Some(Alarm::TriageChanged));
    assert_eq!([2, 3, 4, 5].map(at), [None, minute, changed, changed]);
}

#[test]
fn the_lock_screen_names_the_worst_off_by_the_phones_own_clock() {
    let mut referee = Referee::new();
    referee.enter("Bran", &["wounded"]);
    referee.wait(Span::minutes(3));
    referee.enter("Wren", &["dying"]);
    let screen = LockScreen::of(&referee.state(), Span::minutes(2), |_| "19:05:00".into()).unwrap();
    assert!(screen.title.starts_with("Wren") && screen.title.ends_with(" is dying"));
    assert_eq!(screen.detail, "Dead at 19:05:00 · 1 more on a clock");
    assert_eq!(screen.until, referee.book.now() + Span::minutes(3));
}

#[test]
fn a_trial_counts_only_if_the_phone_was_locked_for_a_while_and_at_the_alarm() {
    let during = |from: i64, to: i64| Timestamp(from * 1000)..Timestamp(to * 1000);
    let counts = |hidden| was_locked_for(during(0, 60), hidden);
    assert!(counts(during(5, 62)));
    assert!(!counts(during(5, 50)) && !counts(during(55, 90)));
}
