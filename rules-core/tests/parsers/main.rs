//! Feeds every parser seeded damage to its own samples. `scripts/fuzz` runs the same targets under
//! libFuzzer.

mod damage;
mod targets;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use targets::Target;

fn survives_damage(target: Target, cases: u32) {
    let samples = (target.samples)();
    for sample in &samples {
        assert!(
            (target.read)(sample),
            "a sound sample was refused: {sample}"
        );
    }
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    };
    let damaged = (any::<Index>(), vec(damage::any_blow(), 1..4)).prop_map(|(sample, blows)| {
        blows
            .iter()
            .fold(sample.get(&samples).clone(), |text, blow| {
                blow.land_on(&text)
            })
    });
    let outcome = TestRunner::new(config).run(&damaged, |text| {
        (target.read)(&text);
        Ok(())
    });
    outcome.unwrap();
}

macro_rules! each_survives_damage {
    ($($name:ident: $cases:literal),+) => {$(
        #[test]
        fn $name() {
            survives_damage(targets::$name(), $cases);
        }
    )+};
}

each_survives_damage!(
    roster: 100, catalogue: 100, call: 1000, typed: 1000, rulebook: 200, scenario: 300, facts: 600,
    backup: 100, tabletop: 100, storage: 200, rewritten: 100, not_whole: 100, mended: 100,
    snapshot: 400, codes: 200, message: 200, frames: 200,
    relay_line: 200, letter: 200, notice: 200, workbook: 300
);
