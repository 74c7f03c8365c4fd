//! The saved format, from a backup that holds every kind of fact, and what damage to it can do.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::{ANN, BEN};
use rules_core::journal::{Act, Entry, Parcel};
use rules_core::tabletop::control::Tap;
use rules_core::tabletop::{Fact, Tabletop, alcar, format1};

const BACKUP: &str = include_str!("../../../tests/fixtures/tabletop-1.txt");

fn entries() -> Vec<(Entry<Fact>, Fact)> {
    let entries = Parcel::read::<Tabletop>(BACKUP).unwrap().entries;
    let with_fact = |entry: Entry<Fact>| match entry.act.clone() {
        Act::Fact(fact) => (entry, fact),
        other => panic!("{other:?}"),
    };
    entries.into_iter().map(with_fact).collect()
}

fn replayed() -> Tabletop {
    let mut game = Tabletop::default();
    for (entry, fact) in entries() {
        if let Err(refusal) = game.play(&fact, entry.id, entry.at) {
            panic!("{fact:?}: {refusal}");
        }
    }
    game
}

#[test]
fn the_first_format_still_opens_to_the_same_tables() {
    let game = replayed();
    let holly = game.alcar.characters.get(ANN).unwrap();
    assert_eq!(
        (holly.xp_spent, holly.health(alcar::Health::Mental)),
        (15, 16)
    );
    assert_eq!(
        game.alcar.characters.get(BEN).unwrap().great_spells,
        [("Storm".into(), 1)]
    );
    assert_eq!(game.tempered.ability(ANN).unwrap().total(), -2);
    assert_eq!(game.tempered.spellbook.iter().count(), 2);
    assert_eq!(game.nova.casters.get(ANN).unwrap().lost, 1);
    let mage = game.mage.mages.get(ANN).unwrap();
    assert_eq!(mage.points_left(game.mage.settings).total(), 60);
    let waiting = mage
        .waiting
        .iter()
        .map(|spell| (&*spell.name, spell.rounds));
    assert_eq!(waiting.collect::<Vec<_>>(), [("Gale", Some(1))]);
}

#[test]
fn the_second_format_still_opens_to_the_same_tables() {
    let backup = include_str!("../../../tests/fixtures/tabletop-2.txt");
    let mut game = Tabletop::default();
    for entry in Parcel::read::<Tabletop>(backup).unwrap().entries {
        game.play(entry.fact().unwrap(), entry.id, entry.at)
            .unwrap();
    }
    assert_eq!(game.alcar.characters.get(ANN).unwrap().xp_spent, 3);
    assert_eq!(game.tempered.ability(ANN).unwrap().total(), -5);
    assert!(
        game.nova
            .casters
            .get(ANN)
            .unwrap()
            .sheet
            .name
            .starts_with("Typed in")
    );
    let mage = game.mage.mages.get(ANN).unwrap();
    assert_eq!(mage.points_left(game.mage.settings).total(), 70);
}

#[test]
fn every_state_survives_a_checkpoint() {
    let mut game = Tabletop::default();
    for (entry, fact) in entries() {
        game.play(&fact, entry.id, entry.at).unwrap();
        let bytes = postcard::to_allocvec(&game).unwrap();
        assert_eq!(postcard::from_bytes::<Tabletop>(&bytes).unwrap(), game);
    }
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(parts) => parts.values_mut().for_each(|part| numbers(part, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

fn with_number(fact: &Fact, place: usize, number: i32) -> Option<Fact> {
    let (mut json, mut found) = (serde_json::to_value(fact).unwrap(), Vec::new());
    numbers(&mut json, &mut found);
    **found.get_mut(place)? = number.into();
    Some(serde_json::from_value(json).unwrap_or_else(|_| fact.clone()))
}

/// Plays the entries, with one fact changed, and checks that each refusal changes nothing.
fn play_all(mut game: Tabletop, entries: &[(Entry<Fact>, Fact)], first: &Fact) {
    for (index, (entry, fact)) in entries.iter().enumerate() {
        let before = game.clone();
        if game
            .play(if index == 0 { first } else { fact }, entry.id, entry.at)
            .is_err()
        {
            assert_eq!(game, before);
        }
    }
}

#[test]
fn no_number_in_any_fact_can_panic_or_half_apply() {
    let (entries, mut game) = (entries(), Tabletop::default());
    for (index, (entry, fact)) in entries.iter().enumerate() {
        for number in [i32::MIN, -1, 0, 20, 255, i32::MAX] {
            for changed in (0..).map_while(|place| with_number(fact, place, number)) {
                play_all(game.clone(), &entries[index..], &changed);
            }
        }
        game.play(fact, entry.id, entry.at).unwrap();
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    /// Striking out and merging can put any entry anywhere.
    #[test]
    fn entries_in_any_order_are_applied_whole_or_not_at_all(
        shuffled in Just(entries()).prop_shuffle(),
    ) {
        play_all(replayed(), &shuffled, &shuffled[0].1);
    }

    #[test]
    fn the_dice_that_the_rules_ask_for_are_all_that_they_need(mut seed in any::<u32>()) {
        let mut game = Tabletop::default();
        for (entry, fact) in entries() {
            let Fact::Format1(old) = &fact else { panic!("{fact:?}") };
            let rolled = game.with_dice(Tap::new(format1::converted(&game, &old.what)), &mut |sides| {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                ((seed >> 16) % u32::from(sides)) as u8 + 1
            });
            prop_assert_eq!(game.preview(&rolled).err(), None);
            game.play(&fact, entry.id, entry.at).unwrap();
        }
    }
}
