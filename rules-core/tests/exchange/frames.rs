//! Moving codes, and the scanner that gathers them.

use proptest::prelude::*;
use rules_core::exchange::*;
use rules_core::time::{Span, Timestamp};

use crate::phone::{Dice, EVENING};
use crate::seeded;

/// Deflates to about this many bytes.
fn noise(bytes: usize, seed: u64) -> Packed {
    let dice = &mut Dice(seed);
    Packed::new(
        &(0..bytes * 4 / 3)
            .map(|_| char::from(48 + dice.below(64) as u8))
            .collect::<String>(),
    )
}

fn frame(fountain: &Fountain, number: u32, drawn: Timestamp) -> String {
    fountain.frame(number, drawn).to_text()
}

#[test]
fn the_fullest_frame_is_a_version_15_code() {
    let fullest = (4600..4800).step_by(7).map(|bytes| {
        let fountain = Fountain::new(noise(bytes, 1)).unwrap();
        Qr::new(&frame(&fountain, u32::MAX, EVENING))
            .unwrap()
            .version()
    });
    assert_eq!(fullest.max(), Some(15));
}

#[test]
fn a_glimpse_of_another_screen_loses_nothing() {
    let [mine, theirs] = [1, 2].map(|seed| Fountain::new(noise(3000, seed)).unwrap());
    let mut scanner = Scanner::default();
    for number in 1..mine.parts() as u32 {
        scanner.read(&frame(&mine, number, EVENING), None);
        scanner.read(&frame(&theirs, 0, EVENING), None);
        scanner.read("https://example.org", None);
    }
    let whole = Scanned::Whole {
        message: noise(3000, 1),
        ahead: None,
    };
    assert_eq!(scanner.read(&frame(&mine, 99, EVENING), None), whole);
    assert_eq!(
        scanner.read(&frame(&mine, 100, EVENING), None),
        Scanned::Again
    );
}

#[test]
fn a_still_code_left_in_view_is_taken_once() {
    let (mut scanner, still) = (Scanner::default(), noise(100, 1).to_still());
    assert!(matches!(
        scanner.read(&still, Some(EVENING)),
        Scanned::Whole { .. }
    ));
    assert_eq!(scanner.read(&still, Some(EVENING)), Scanned::Again);
}

#[test]
fn the_clock_is_read_from_the_freshest_frame_and_never_from_a_recording() {
    let fountain = Fountain::new(noise(1300, 1)).unwrap();
    let measure = |delays: [i64; 3]| {
        let mut scanner = Scanner::default();
        let scanned = (0..).zip(delays).map(|(number, delay)| {
            let drawn = EVENING + Span(200 * i64::from(number));
            scanner.read(
                &frame(&fountain, number, drawn + Span::hours(1)),
                Some(drawn + Span(delay)),
            )
        });
        match scanned.collect::<Vec<_>>().pop() {
            Some(Scanned::Whole { ahead, .. }) => ahead,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(measure([900, 40, 300]), Some(Span::hours(1) - Span(40)));
    assert_eq!(measure([60_000, 70_000, 80_000]), None);
}

#[test]
fn a_frame_that_claims_too_many_parts_is_refused() {
    let header = |length: u32| [[0; 4], length.to_be_bytes(), [0; 4], [0; 4], [0; 4]].concat();
    let read = |bytes: Vec<u8>| Frame::parse(&format!("AON1*{}", base45::encode(bytes))).err();
    assert_eq!(read(header(u32::MAX)), Some(Refusal::TooManyFrames));
    assert_eq!(read(header(0)), Some(Refusal::Damaged));
    assert_eq!(read(header(100)), Some(Refusal::Damaged));
    assert_eq!(
        Fountain::new(noise(PARTS_MAX * 500, 1)).err(),
        Some(Refusal::TooManyFrames)
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_frames_will_do_with_at_most_two_to_spare(
        bytes in 0..6000_usize,
        numbers in prop::collection::hash_set(any::<u32>(), 16),
    ) {
        let fountain = Fountain::new(noise(bytes, 3)).unwrap();
        let mut scanner = Scanner::default();
        let whole = Scanned::Whole { message: noise(bytes, 3), ahead: None };
        let mut frames = numbers.iter().take(fountain.parts() + 2);
        let mut read = |number| scanner.read(&frame(&fountain, number, EVENING), None);
        prop_assert!(frames.any(|&number| read(number) == whole));
    }

    #[test]
    fn a_spoiled_frame_never_gives_a_wrong_message(at in 5..300_usize, letter in "[0-9A-Z]") {
        let fountain = Fountain::new(noise(1000, 4)).unwrap();
        let mut spoiled = frame(&fountain, 0, EVENING);
        spoiled.replace_range(at..=at, &letter);
        let mut scanner = Scanner::default();
        let sound = (1..9).map(|number| frame(&fountain, number, EVENING));
        let frames = [spoiled].into_iter().chain(sound);
        let wholes: Vec<_> = (frames.map(|text| scanner.read(&text, None)))
            .filter(|scanned| matches!(scanned, Scanned::Whole { .. }))
            .collect();
        prop_assert_eq!(wholes, [Scanned::Whole { message: noise(1000, 4), ahead: None }]);
    }
}
