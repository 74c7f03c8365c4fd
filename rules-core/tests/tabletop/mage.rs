use super::{ANN, BEN, LATEST, assert_notes, out_of_range, total};
use rules_core::tabletop::dice::Dice;
use rules_core::tabletop::mage::*;
use rules_core::tabletop::occasion::Occasion;
use rules_core::tabletop::ruling::Ruling;

type Played = Result<Ruling, Refusal>;

fn play(table: &mut Table, fact: Fact, dice: &[u8]) -> Played {
    table.apply(&fact, &mut Dice::new(dice), Occasion::default())
}

fn act(table: &mut Table, act: Act, dice: &[u8]) -> Played {
    play(table, Fact::Act(ANN, act), dice)
}

fn sheet(skill: i32, stat: i32, power: i32) -> Sheet {
    Sheet {
        name: "Ann".into(),
        starting_points: 200,
        traits: vec![
            Trait::new(Kind::Skill, "Climb", skill, ""),
            Trait::new(Kind::Stat, "Strength", stat, ""),
            Trait::new(Kind::Power, "Forces", power, ""),
        ],
        health: 8,
        ..Sheet::default()
    }
}

pub fn table() -> Table {
    let mut table = Table::default();
    play(&mut table, Fact::Save(ANN, sheet(3, 3, 10)), &[]).unwrap();
    table
}

fn ann(table: &Table) -> &Character {
    table.mages.get(ANN).unwrap()
}

pub fn base(typed: i32) -> Base {
    Base {
        typed,
        traits: vec![],
    }
}

pub fn roll(typed: i32, purpose: Purpose) -> Roll {
    Roll {
        base: base(typed),
        purpose,
        targets: vec![],
        in_one_area: false,
    }
}

pub fn attack(typed: i32, [defence, dodge, armour]: [i32; 3], dodges: bool) -> Roll {
    let foe = Foe::Extra(Guard {
        defence,
        dodge,
        armour,
    });
    Roll {
        targets: vec![Target { foe, dodges }],
        ..roll(typed, Purpose::Mundane)
    }
}

fn damage_terms(attack: Roll, dice: &[u8]) -> (Vec<i32>, i32) {
    let ruling = play(&mut table(), Fact::Roll(ANN, attack), dice).unwrap();
    let damage = &ruling.sums[1];
    (
        damage.terms.iter().map(|(_, value)| *value).collect(),
        damage.total(),
    )
}

/// Ann has just rolled this many successes for a spell.
fn holding(successes: i32) -> Table {
    let mut table = table();
    play(
        &mut table,
        Fact::Roll(ANN, roll(3 * successes + 4, Purpose::Spell)),
        &[1],
    )
    .unwrap();
    table
}

fn shape(table: &mut Table, plan: Plan, dice: &[u8]) -> Played {
    act(
        table,
        Act::Spend(LATEST, Working::Spell("Gale".into(), plan)),
        dice,
    )
}

fn vulgar() -> Plan {
    Plan {
        vulgar: true,
        ..Plan::within(10)
    }
}

fn ritual(table: &mut Table, dice: &[u8]) -> (Ruling, i32) {
    act(table, Act::Ritual(base(55), dice.len() as i32), dice).unwrap();
    let ruling = act(table, Act::FinishRitual, &[]).unwrap();
    (ruling, ann(table).budget.unwrap().successes)
}

fn imbue(table: &mut Table) -> Played {
    act(
        table,
        Act::Spend(
            LATEST,
            Working::Imbuement("Might".into(), "Strength".into(), 3),
        ),
        &[],
    )
}

#[test]
fn case_01_successes() {
    assert_eq!(
        [7, 8, 10, 11, 38, 40, 45].map(successes),
        [0, 1, 1, 2, 11, 11, 13]
    );
}

#[test]
fn case_02_a_botched_dodge_removes_nothing() {
    assert_eq!(
        damage_terms(attack(37, [5, 30, 0], true), &[8, 1]),
        (vec![13, -5, 0], 8)
    );
}

#[test]
fn case_03_dodge_and_armour() {
    assert_eq!(
        damage_terms(attack(37, [5, 4, 2], true), &[8, 10]),
        (vec![13, -5, -3, -2], 3)
    );
}

#[test]
fn case_04_damage_is_never_negative() {
    assert_eq!(
        damage_terms(attack(10, [5, 0, 0], false), &[4]),
        (vec![3, -5, 2], 0)
    );
}

#[test]
fn case_05_at_no_health_the_attacker_chooses() {
    let table = &mut table();
    play(
        table,
        Fact::Save(
            BEN,
            Sheet {
                name: "Ben".into(),
                ..sheet(0, 0, 0)
            },
        ),
        &[],
    )
    .unwrap();
    assert_eq!(
        act(table, Act::Defeat(Defeat::Killed), &[]),
        Err(Refusal::StillStanding)
    );
    let targets = vec![Target {
        foe: Foe::Character(ANN),
        dodges: false,
    }];
    let ruling = play(
        table,
        Fact::Roll(
            BEN,
            Roll {
                targets,
                ..roll(20, Purpose::Mundane)
            },
        ),
        &[9],
    );
    assert_notes(
        &ruling.unwrap(),
        "health 0 of 8. The attacker chooses: incapacitate or kill",
    );
    act(table, Act::Defeat(Defeat::Incapacitated), &[]).unwrap();
    assert_eq!(
        table.attempt(ANN, &roll(1, Purpose::Spell)),
        Err(Refusal::CannotAct)
    );
}

#[test]
fn case_06_tiers() {
    let cast = |total: i32| {
        play(
            &mut table(),
            Fact::Roll(ANN, roll(total - 1, Purpose::Spell)),
            &[1],
        )
    };
    assert_eq!(
        [7, 19, 20, 35, 64, 65].map(|total| cast(total).unwrap().verdict),
        [
            "Fails",
            "Success",
            "Major Coincidence",
            "Instant",
            "Instant",
            "Vulgar"
        ]
    );
}

#[test]
fn case_07_a_coincidence_waits_for_a_twenty() {
    let table = &mut holding(6);
    let ruling = shape(table, Plan::within(6), &[4, 17, 20]).unwrap();
    assert_eq!(ruling.verdict, "Gale happens in 3 rounds");
    assert_notes(&ruling, "9 seconds");
    assert!(play(table, Fact::Rounds(2), &[]).unwrap().notes.is_empty());
    assert_notes(&play(table, Fact::Rounds(1), &[]).unwrap(), "Gale happens");
    assert_eq!(ann(table).waiting, []);
}

#[test]
fn case_08_only_mages_present() {
    let table = &mut table();
    let ruling = play(
        table,
        Fact::Roll(ANN, roll(37, Purpose::SpellAmongMages)),
        &[8],
    )
    .unwrap();
    assert_eq!((total(&ruling, "Total"), &*ruling.verdict), (65, "Vulgar"));
    assert_eq!(ann(table).budget.unwrap().successes, 20);
}

#[test]
fn case_09_extra_targets() {
    let plan = Plan {
        extra_targets: 2,
        ..vulgar()
    };
    assert_eq!(
        (
            total(&shape(&mut holding(40), plan, &[]).unwrap(), "Cost"),
            plan.targets()
        ),
        (40, 3)
    );
    assert_eq!(shape(&mut holding(39), plan, &[]), Err(Refusal::Short(1)));
}

#[test]
fn case_10_a_multiplied_area() {
    let plan = Plan {
        areas: 1,
        multiply_area: true,
        ..vulgar()
    };
    assert_eq!(
        (plan.cost().unwrap().total(), plan.square_yards()),
        (59, 2_500)
    );
}

#[test]
fn case_11_multiplied_targets() {
    let plan = Plan {
        extra_targets: 1,
        multiply_targets: true,
        ..vulgar()
    };
    assert_eq!((plan.cost().unwrap().total(), plan.targets()), (54, 100));
}

#[test]
fn case_12_an_aspect_needs_its_prerequisite() {
    let plan = Plan {
        extra_targets: 1,
        ..Plan::within(10)
    };
    assert_eq!(
        plan.cost(),
        Err(Refusal::Prerequisite("+1 Target", "Vulgar"))
    );
}

#[test]
fn case_13_highest_level_and_mastery() {
    assert_eq!([19, 20, 30, 45, 72].map(highest_level), [0, 1, 2, 3, 6]);
    let mastery = Plan {
        mastery: true,
        ..vulgar()
    };
    assert_eq!(
        shape(&mut holding(71), mastery, &[]),
        Err(Refusal::Short(1))
    );
    assert!(shape(&mut holding(72), mastery, &[]).is_ok());
}

#[test]
fn case_14_a_twenty_round_ritual() {
    let (ruling, result) = ritual(&mut table(), &[[16; 8].as_slice(), &[5; 12]].concat());
    assert_eq!((total(&ruling, "Counting"), result), (176, 44));
    assert_notes(&ruling, "60 seconds");
    assert_eq!(ruling.verdict, "Vulgar, 40 to 49");
}

#[test]
fn case_15_only_vulgar_rolls_count() {
    let (ruling, result) = ritual(&mut table(), &[10, 9, 20, 1, 13, 2, 3]);
    let counting: Vec<i32> = ruling.sums[0]
        .terms
        .iter()
        .map(|(_, value)| *value)
        .collect();
    assert_eq!((counting, result), (vec![20, 23, 21], 45));
}

#[test]
fn case_16_a_one_round_ritual() {
    let table = &mut table();
    assert_eq!(ritual(table, &[10]).1, 20);
    table.settings.short_rituals_as_written = true;
    assert_eq!(ritual(table, &[10]).1, 100);
}

#[test]
fn case_17_items() {
    for (successes, rating, working) in [
        (
            6,
            6,
            "takes time to start working, and its help looks like luck",
        ),
        (13, 10, "at once, and its help looks like luck"),
        (20, 10, "at once, and its help looks like skill"),
    ] {
        let table = &mut holding(successes);
        let made = act(
            table,
            Act::Spend(LATEST, Working::Item("Rope".into(), "Climb".into())),
            &[],
        );
        assert_notes(&made.unwrap(), working);
        assert_eq!(ann(table).sheet.find("Rope").unwrap().level, rating);
    }
}

#[test]
fn case_18_imbuements() {
    let spent = |table: &Table| ann(table).sheet.spent(table.settings).total();
    let (short, enough) = (&mut holding(39), &mut holding(40));
    assert_eq!(imbue(short), Err(Refusal::Short(1)));
    assert_eq!(imbue(enough).unwrap().verdict, "Might rises to 1");
    assert_eq!((spent(short), spent(enough)), (124, 134));
}

#[test]
fn case_19_prices() {
    let prices = |pay_each_level| -> Vec<i32> {
        let spent = sheet(3, 3, 3).spent(Settings {
            pay_each_level,
            ..Settings::default()
        });
        spent
            .terms
            .iter()
            .map(|(_, price)| *price)
            .chain([spent.total()])
            .collect()
    };
    assert_eq!(prices(false), [9, 15, 30, 54]);
    assert_eq!(prices(true), [18, 30, 60, 108]);
}

#[test]
fn case_20_limits_on_a_sheet() {
    let mut two_powers = sheet(0, 0, 9);
    two_powers
        .traits
        .push(Trait::new(Kind::Power, "Time", 1, ""));
    assert_eq!(
        two_powers.check(0, Settings::default()),
        Err(Refusal::SecondPower)
    );
    assert_eq!(
        sheet(11, 0, 0).check(0, Settings::default()).err(),
        out_of_range(LEVEL)
    );
}

#[test]
fn a_ritual_buys_no_higher_vulgar_level_or_imbuement_unless_allowed() {
    let table = &mut table();
    ritual(table, &[20; 5]);
    assert_eq!(
        shape(
            table,
            Plan {
                extra_vulgar: 1,
                ..vulgar()
            },
            &[]
        ),
        Err(Refusal::NeedsSingleRoll)
    );
    assert_eq!(imbue(table), Err(Refusal::NeedsSingleRoll));
    table.settings.rituals_reach_higher = true;
    assert!(imbue(table).is_ok());
    assert_eq!(imbue(table), Err(Refusal::NoBudget));
}

#[test]
fn vulgar_and_coincidental_levels_do_not_mix() {
    assert_eq!(
        Plan {
            coincidental: 1,
            ..vulgar()
        }
        .cost(),
        Err(Refusal::MixedLevels)
    );
    assert_eq!(
        Plan {
            coincidental: 2,
            ..Plan::within(10)
        }
        .cost()
        .unwrap()
        .total(),
        30
    );
}

#[test]
fn a_base_sums_the_traits_named() {
    let base = Base {
        typed: 2,
        traits: vec!["Forces".into(), "climb".into()],
    };
    assert_eq!(sheet(3, 4, 10).base(&base).unwrap().total(), 15);
}

#[test]
fn experience_buys_the_next_level() {
    let table = &mut table();
    table.mages.get_mut(ANN).unwrap().sheet.starting_points = 124;
    let raise = |table: &mut Table| act(table, Act::Raise(Kind::Stat, "Strength".into()), &[]);
    assert_eq!(
        raise(table),
        Err(Refusal::Overspent {
            spent: 129,
            granted: 124
        })
    );
    play(table, Fact::EndGame(vec![ANN]), &[]).unwrap();
    assert_eq!(total(&raise(table).unwrap(), "Points left"), 0);
}

#[test]
fn an_item_must_be_tied_to_a_skill() {
    let made = act(
        &mut holding(6),
        Act::Spend(LATEST, Working::Item("Rope".into(), "Strength".into())),
        &[],
    );
    assert_eq!(made, Err(Refusal::Untied("Rope".into(), Kind::Skill)));
}
