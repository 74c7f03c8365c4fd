//! The odds shown before a roll, against playing that roll with every way the dice can fall.

use std::collections::BTreeMap;

use super::ANN;
use rules_core::tabletop::control::Tap;
use rules_core::tabletop::dice::fair_face;
use rules_core::tabletop::input::BadInput;
use rules_core::tabletop::odds::Odds;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::ruling::Tone;
use rules_core::tabletop::{CurrentFact, Fact, SystemFact, Tabletop, alcar, mage, nova, tempered};

fn enumerate(game: &Tabletop, tap: Tap, share: f64, seen: &mut BTreeMap<String, f64>) {
    let refusal = match game.preview(&tap) {
        Ok(ruling) => return *seen.entry(ruling.verdict).or_default() += share,
        Err(refusal) => refusal,
    };
    let Some(&BadInput::DiceWanted { sides, .. }) = refusal.input() else {
        panic!("{refusal}");
    };
    for face in 1..=sides {
        enumerate(
            game,
            tap.clone().with_faces([face]),
            share / f64::from(sides),
            seen,
        );
    }
}

#[track_caller]
fn assert_enumerates(odds: &Odds, game: &Tabletop, fact: SystemFact) {
    let mut seen = BTreeMap::new();
    enumerate(game, Tap::new(fact), 1.0, &mut seen);
    assert_eq!(odds.chances.len(), seen.len(), "{odds:?} against {seen:?}");
    for chance in &odds.chances {
        let ways = seen[&chance.label] * odds.total();
        assert!(
            (ways - chance.ways).abs() < 1e-6,
            "{chance:?} against {ways}"
        );
    }
}

#[test]
fn alcar_checks_and_attacks() {
    use super::alcar::{extra, sword, table};
    use alcar::{Act, Armour, Magic, SkillType, Task, Using};
    let target = extra(Armour::Medium, Magic::Faith, 5);
    let tasks = [
        Task::Check(5, None),
        Task::Check(15, None),
        Task::Check(30, None),
        Task::Attack(sword(), target),
    ];
    for (kind, rank) in [
        (SkillType::Combat, 3),
        (SkillType::Mage, 7),
        (SkillType::Combat, 20),
    ] {
        for (task, optional_rules) in tasks.iter().flat_map(|task| [(task, false), (task, true)]) {
            let mut table = table(kind, rank);
            table.settings.every_one_botches = optional_rules;
            table.settings.damage_dice = optional_rules;
            let odds = table.attempt(ANN, Using::Skill(0), task).unwrap().odds();
            let mut game = Tabletop::default();
            game.alcar = table.into();
            let roll = Act::Roll(Using::Skill(0), task.clone());
            assert_enumerates(&odds, &game, SystemFact::Alcar(alcar::Fact::Act(ANN, roll)));
        }
    }
}

#[test]
fn alcar_initiative() {
    use alcar::Armour;
    let fighters = [
        ("Ann", Armour::None),
        ("Ben", Armour::Medium),
        ("Cy", Armour::Medium),
    ];
    let fighters = fighters.map(|(name, armour)| (name.to_owned(), armour));
    let foes = (1..).zip(&fighters).map(|(id, (name, armour))| {
        let mut foe = alcar::Foe::new(Id(id), name);
        foe.guard.armour = *armour;
        foe
    });
    let foes: Vec<_> = foes.collect();
    let mut seen = BTreeMap::new();
    for roll in 0..1000_u32 {
        let faces = [1, 10, 100].map(|digit| (roll / digit % 10 + 1) as u8);
        let tap = Tap::new(alcar::Fact::Fight(Vec::new(), foes.clone())).with_faces(faces);
        let order = Tabletop::default().preview(&tap).unwrap().sums;
        let tied = order[0].total() == order[1].total();
        let first = if tied {
            "A tie for first"
        } else {
            &order[0].title
        };
        *seen.entry(first.to_owned()).or_default() += 1.0;
    }
    let chances = alcar::initiative_odds(&fighters).chances.into_iter();
    assert_eq!(seen, chances.map(|it| (it.label, it.ways)).collect());
}

#[test]
fn alcar_starting_health() {
    let rolls = (1..=10).flat_map(|first| (1..=10).map(move |second| first + second));
    let count = |band: std::ops::RangeInclusive<i32>| {
        rolls.clone().filter(|sum| band.contains(sum)).count() as f64
    };
    let odds = alcar::starting_health_odds();
    let ways: Vec<_> = odds.chances.iter().map(|chance| chance.ways).collect();
    assert_eq!(ways, [2..=5, 6..=10, 11..=11, 12..=16, 17..=20].map(count));
}

#[test]
fn tempered_flaws_with_and_without_rapture() {
    use super::tempered::{casting, spell, table};
    for (ability, rapture) in [
        (0, false),
        (-2, false),
        (-9, false),
        (0, true),
        (3, true),
        (-2, true),
    ] {
        let mut spell = spell(tempered::Subtlety::Distortion, 8);
        spell.instruments.rapture = rapture;
        let mut game = Tabletop::default();
        game.tempered = table(6, ability).into();
        let odds = game.tempered.check(&casting(&spell)).unwrap().odds();
        assert_enumerates(
            &odds,
            &game,
            SystemFact::Tempered(tempered::Fact::Cast(casting(&spell)).into()),
        );
    }
}

#[test]
fn nova_potencies_in_both_directions() {
    use super::nova::{casting, table};
    for (magick, rating, effort) in [(1, 1, 2), (3, 1, 1), (4, 2, 3), (4, 4, 2)] {
        for &direction in nova::Direction::ALL {
            let mut table = table(magick, rating);
            table.settings.targets.as_mut().unwrap().direction = direction;
            let odds = table.attempt(&casting(effort)).unwrap().odds().unwrap();
            let mut game = Tabletop::default();
            game.nova = table.into();
            assert_enumerates(
                &odds,
                &game,
                SystemFact::Nova(nova::Fact::Cast(casting(effort))),
            );
        }
    }
}

fn mage_game() -> Tabletop {
    let mut game = Tabletop::default();
    game.mage = super::mage::table().into();
    game
}

#[test]
fn mage_successes_tiers_and_damage() {
    use super::mage::{attack, roll};
    let game = &mage_game();
    for base in [0, 17, 52, 210] {
        for &purpose in mage::Purpose::ALL {
            let odds = game.mage.attempt(ANN, &roll(base, purpose)).unwrap().odds();
            assert_enumerates(
                &odds,
                game,
                SystemFact::Mage(mage::Fact::Roll(ANN, roll(base, purpose))),
            );
        }
        for dodges in [false, true] {
            let attack = attack(base, [2, 6, 1], dodges);
            let attempt = game.mage.attempt(ANN, &attack).unwrap();
            let odds = attempt.damage_odds(&attempt.defenders[0]);
            assert_enumerates(&odds, game, SystemFact::Mage(mage::Fact::Roll(ANN, attack)));
        }
    }
}

#[test]
fn mage_rituals_fresh_and_under_way() {
    let game = &mut mage_game();
    let rounds = |count| {
        SystemFact::Mage(mage::Fact::Act(
            ANN,
            mage::Act::Ritual(super::mage::base(55), count),
        ))
    };
    let odds = mage::Ritual::default()
        .odds(55, 3, game.mage.settings)
        .unwrap();
    assert_enumerates(&odds, game, rounds(3));

    let begun = Fact::Current(CurrentFact::new(rounds(5), vec![20, 3, 11, 2, 9]));
    game.play(&begun, Default::default(), Default::default())
        .unwrap();
    let ritual = game.mage.mages.get(ANN).unwrap().ritual.as_ref().unwrap();
    assert_enumerates(
        &ritual.odds(55, 2, game.mage.settings).unwrap(),
        game,
        rounds(2),
    );
}

#[test]
fn the_longest_ritual_still_counts_every_way() {
    let odds = mage::Ritual::default()
        .odds(55, 200, Default::default())
        .unwrap();
    assert!((odds.total() / 20_f64.powi(200) - 1.0).abs() < 1e-12);
    assert_eq!(odds.percent(&odds.chances[0]), "<0.1%");
}

#[test]
fn a_delay_is_geometric() {
    let odds = mage::delay_odds();
    let ends_on = |round: i32| 0.95_f64.powi(round - 1) * 0.05;
    for (chance, rounds) in odds
        .chances
        .iter()
        .zip([1..=5, 6..=10, 11..=20, 21..=40, 41..=2000])
    {
        assert!((chance.ways / odds.total() - rounds.map(ends_on).sum::<f64>()).abs() < 1e-12);
    }
}

#[test]
fn rounding_never_claims_certainty() {
    let percents = |ways: &[f64]| -> Vec<String> {
        let mut odds = Odds::default();
        for (index, &ways) in ways.iter().enumerate() {
            odds.add(&index.to_string(), Tone::Plain, ways);
        }
        odds.chances
            .iter()
            .map(|chance| odds.percent(chance))
            .collect()
    };
    assert_eq!(percents(&[1.0, 0.0]), ["100%"]);
    assert_eq!(percents(&[1.0, 5.0]), ["16.7%", "83.3%"]);
    assert_eq!(percents(&[1.0, 99_999.0]), ["<0.1%", ">99.9%"]);
}

#[test]
fn fair_dice_give_each_face_the_same_number_of_draws() {
    for sides in 1..=100 {
        let refused = (0..=200).take_while(|back| fair_face(u32::MAX - back, sides).is_none());
        let accepted = (1 << 32) - refused.count() as u64;
        assert_eq!(accepted % u64::from(sides), 0);
        assert!(
            (0..)
                .map_while(|number| fair_face(number, sides))
                .take(sides.into())
                .eq(1..=sides)
        );
    }
}
