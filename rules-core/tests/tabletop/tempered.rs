use super::{ANN, BEN, assert_notes, total};
use rules_core::journal::EntryId;
use rules_core::tabletop::dice::Dice;
use rules_core::tabletop::occasion::Occasion;
use rules_core::tabletop::ruling::Ruling;
use rules_core::tabletop::tempered::LengthUnit::Metres;
use rules_core::tabletop::tempered::TimeUnit::{Hours, Minutes, Seconds};
use rules_core::tabletop::tempered::*;

fn play(table: &mut Table, fact: Fact, dice: &[u8]) -> Result<Ruling, Refusal> {
    table.apply(&fact, &mut Dice::new(dice), Occasion::default())
}

/// Ann has these ranks in Cacophony, Quiet and Melody.
pub fn table(ranks: i32, ability: i32) -> Table {
    let mut table = Table::default();
    let sheet = Sheet {
        name: "Ann".into(),
        level: 20,
        ranks: [ranks, 0, ranks, 0, 0, ranks, 0, 0],
        innate: ability.max(0),
        permanent_discord: (-ability).max(0),
        formulas: vec![FIREBALL, FLIGHT],
        ..Sheet::default()
    };
    play(&mut table, Fact::Save(ANN, sheet), &[]).unwrap();
    table
}

pub fn casting(spell: &Spell) -> Casting {
    let spellbook = Table::default().spellbook;
    let listed = spellbook.iter().find(|(_, known)| known.name == spell.name);
    Casting {
        who: ANN,
        listed: listed.map(|(id, _)| id),
        spell: spell.clone(),
        skill: spell.own_agent(),
        covenant: false,
        chorus: Chorus::default(),
    }
}

fn cast(table: &mut Table, spell: &Spell, dice: &[u8]) -> Ruling {
    play(table, Fact::Cast(casting(spell)), dice).unwrap()
}

fn ability(table: &Table) -> i32 {
    table.ability(ANN).unwrap().total()
}

/// An instant spell with no theater.
pub fn spell(subtlety: Subtlety, performance: i32) -> Spell {
    Spell {
        name: "Test".into(),
        effects: vec![Effect {
            subtlety,
            performance,
            ..Effect::default()
        }],
        ..Spell::default()
    }
}

fn with(mut spell: Spell, change: impl FnOnce(&mut Instruments)) -> Spell {
    change(&mut spell.instruments);
    spell
}

fn arranged(arrangement: Arrangement, spell: Spell) -> Spell {
    Spell {
        arrangement,
        ..spell
    }
}

fn lasting(mut spell: Spell) -> Spell {
    spell.effects[0].tempo = Some(Time(1, Minutes));
    spell
}

fn difficulty(spell: &Spell) -> Result<Difficulty, Refusal> {
    spell.difficulty(&Caster::plain(spell.own_agent()))
}

fn before_and_after(spell: &Spell) -> (i32, i32) {
    let difficulty = difficulty(spell).unwrap();
    (difficulty.before_instruments, difficulty.dc.total())
}

/// What some instruments do to the DC of a spell of P 12.
fn worth(change: impl FnOnce(&mut Instruments)) -> i32 {
    let (before, after) = before_and_after(&with(spell(Subtlety::Chance, 12), change));
    after - before
}

#[test]
fn case_01_fireball() {
    assert_eq!(before_and_after(&Spell::fireball()), (29, 20));
}

#[test]
fn case_02_flight() {
    assert_eq!(before_and_after(&Spell::flight()), (20, 9));
}

#[test]
fn case_03_mismatch_round_the_ring_or_along_the_list() {
    let dcs = |straight_list| {
        [
            Agent::Quiet,
            Agent::Harmony,
            Agent::Polyphony,
            Agent::Symphony,
        ]
        .map(|skill| {
            let mut table = table(0, 0);
            table.settings.straight_list = straight_list;
            let check = table.check(&Casting {
                skill,
                ..casting(&Spell::fireball())
            });
            check.unwrap().difficulty.dc.total()
        })
    };
    assert_eq!(dcs(false), [28, 32, 24, 28]);
    assert_eq!(dcs(true), [28, 36, 44, 28]);
}

#[test]
fn case_04_skill_points_and_rank_cap() {
    let mut sheet = Sheet {
        name: "Ann".into(),
        level: 3,
        modifiers: [1, 3, -1],
        ..Sheet::default()
    };
    assert_eq!((sheet.skill_points(), sheet.rank_limit().max), (21, 6));
    sheet.ranks = [6, 6, 6, 4, 0, 0, 0, 0];
    assert_eq!(
        sheet.check(),
        Err(Refusal::Overspent {
            spent: 22,
            points: 21
        })
    );
}

#[test]
fn case_05_an_invocation_holds_discord_while_active() {
    let table = &mut table(4, 0);
    assert_eq!(cast(table, &Spell::flight(), &[4]).verdict, "Fails");
    assert_eq!(ability(table), 0);
    assert_eq!(cast(table, &Spell::flight(), &[5]).verdict, "Clean");
    assert_eq!(ability(table), -1);
    play(table, Fact::End(EntryId::default()), &[]).unwrap();
    assert_eq!(ability(table), 0);
}

#[test]
fn case_06_flaws_by_margin() {
    let spell = spell(Subtlety::Distortion, 5);
    let verdicts = [8, 9, 10, 11, 12].map(|die| cast(&mut table(6, -2), &spell, &[die]).verdict);
    assert_eq!(
        verdicts,
        ["Fails", "Off-Key", "Strained", "Out of Tune", "Clean"]
    );
}

#[test]
fn case_07_rapture() {
    let table = &mut table(6, 0);
    let spell = with(spell(Subtlety::Distortion, 8), |with| with.rapture = true);
    let ruling = cast(table, &spell, &[3, 5, 10]);
    assert_eq!((total(&ruling, "DC"), total(&ruling, "Ability")), (14, -3));
    assert_eq!(ruling.verdict, "Out of Tune");
    assert_eq!(ability(table), 0);
}

#[test]
fn case_08_clashing() {
    for (dice, likeness) in [([3, 2, 5], "Partial"), ([3, 6, 6], "Identical")] {
        let ruling = cast(&mut table(0, -3), &spell(Subtlety::Chance, 0), &dice);
        assert_eq!(ruling.verdict, "Clashing");
        assert_notes(&ruling, likeness);
    }
}

#[test]
fn case_09_woeful() {
    for (margin, wild) in [
        (5, "1 m across, for 1 min"),
        (6, "5 m across, for 8 min"),
        (12, "20 m across, for 1 day"),
    ] {
        let ruling = cast(&mut table(0, -12), &spell(Subtlety::Chance, 0), &[margin]);
        assert_eq!(ruling.verdict, "Woeful");
        assert_notes(&ruling, wild);
    }
}

#[test]
fn case_10_instruments_that_scale_with_performance() {
    assert_eq!(
        worth(|with| with.consequence = Some((Subtlety::Distortion, 8))),
        -6
    );
    assert_eq!(worth(|with| with.feedback = true), -3);
    assert_eq!(worth(|with| with.resisted_to = Some(4)), -4);
}

#[test]
fn case_11_maintained() {
    for (stamina, lowered, upkeep) in [(6, -6, 2), (9, -7, 3)] {
        let kept = Upkeep {
            casting_seconds: 3,
            ..Upkeep::of(stamina)
        };
        let spell = with(lasting(spell(Subtlety::Perception, 12)), |with| {
            with.maintained = Some(kept)
        });
        let (before, after) = before_and_after(&spell);
        assert_eq!(after - before, lowered);
        assert_eq!(difficulty(&spell).unwrap().upkeep.unwrap().total(), upkeep);
    }
}

#[test]
fn case_12_discounts_round_down() {
    assert_eq!(worth(|with| with.ritual = Some(Time(1, Hours))), -4);
    assert_eq!(worth(|with| with.ritual = Some(Time(30, Minutes))), -3);
    assert_eq!(worth(|with| with.crescendo = Some(Time(8, Seconds))), -1);
}

#[test]
fn case_13_sacrifice() {
    let table = &mut table(0, 2);
    let spell = with(spell(Subtlety::Reality, 12), |with| with.sacrifice = 4);
    assert_eq!(total(&cast(table, &spell, &[1]), "DC"), 18);
    assert_eq!(ability(table), -2);
}

#[test]
fn case_14_a_full_theater() {
    let mut spell = spell(Subtlety::Ambience, 4);
    spell.effects[0] = Effect {
        distance: Length(30, Metres),
        confines: Confines::Convex,
        size: [20, 20, 5].map(|metres| Length(metres, Metres)),
        separate: 3,
        tempo: Some(Time(2, Minutes)),
        transmission: Transmission::Curved,
        ..spell.effects[0].clone()
    };
    let dc = difficulty(&spell).unwrap().dc;
    let terms: Vec<i32> = dc.terms.iter().map(|(_, cost)| *cost).collect();
    assert_eq!((terms, dc.total()), (vec![4, 4, 3, 5, 5, 2, 3, 1], 27));
}

fn spellbind(first_performance: i32, second_performance: i32) -> Spell {
    let effect = |agent, subtlety, performance, metres, seconds| Effect {
        agents: vec![agent],
        subtlety,
        performance,
        distance: Length(metres, Metres),
        tempo: Some(Time(seconds, Seconds)),
        ..Effect::default()
    };
    let effects = vec![
        effect(Agent::Quiet, Subtlety::Distortion, first_performance, 20, 8),
        effect(
            Agent::Resonance,
            Subtlety::Protection,
            second_performance,
            5,
            60,
        ),
    ];
    Spell {
        effects,
        ..arranged(Arrangement::Spellbind, spell(Subtlety::Chance, 0))
    }
}

#[test]
fn case_15_spellbind() {
    let table = &mut table(10, 0);
    assert_eq!(total(&cast(table, &spellbind(4, 8), &[20]), "DC"), 26);
    assert_eq!(ability(table), -2);
}

#[test]
fn case_16_enchantments_and_charms() {
    let permanent = |table: &Table| table.adepts.get(ANN).unwrap().sheet.permanent_discord;
    let (enchanter, charmer) = (&mut table(0, 0), &mut table(0, 0));
    let plain = spell(Subtlety::Distortion, 0);
    assert_eq!(
        cast(
            enchanter,
            &arranged(Arrangement::Enchantment, plain.clone()),
            &[1]
        )
        .verdict,
        "Fails"
    );
    assert_eq!((permanent(enchanter), ability(enchanter)), (1, -1));
    cast(
        charmer,
        &Spell {
            cancelling_trigger: true,
            ..arranged(Arrangement::Charm, plain)
        },
        &[20],
    );
    assert_eq!((permanent(charmer), ability(charmer)), (0, -2));
}

#[test]
fn case_17_chorus() {
    let table = &mut table(0, 0);
    play(
        table,
        Fact::Save(
            BEN,
            Sheet {
                name: "Ben".into(),
                ..Sheet::default()
            },
        ),
        &[],
    )
    .unwrap();
    let spell = arranged(Arrangement::Chorus, lasting(spell(Subtlety::Chance, 0)));
    let chorus = Chorus {
        adepts: vec![BEN],
        outsiders: 2,
        adjustment: -2,
    };
    let ruling = play(
        table,
        Fact::Cast(Casting {
            chorus,
            ..casting(&spell)
        }),
        &[4],
    )
    .unwrap();
    assert_eq!(
        (total(&ruling, "Margin"), &*ruling.verdict),
        (4, "Strident")
    );
    assert_eq!(
        (ability(table), table.ability(BEN).unwrap().total()),
        (-1, -1)
    );
}

#[test]
fn case_18_fringe_expression_and_dramatic() {
    assert_eq!(worth(|with| with.fringe_senses = 2), -1);
    assert_eq!(worth(|with| with.expression = 4), -3);
    let table = &mut table(0, 0);
    let spell = with(spell(Subtlety::Chance, 0), |with| with.dramatic = true);
    assert_eq!(
        [(); 4].map(|()| total(&cast(table, &spell, &[9]), "DC")),
        [-4, -2, 0, 0]
    );
}

#[test]
fn case_19_tuned() {
    let tuned = with(spell(Subtlety::Chance, 8), |with| with.tuned = true);
    assert_eq!(before_and_after(&tuned), (8, 10));
    assert_notes(&cast(&mut table(0, 0), &tuned, &[15]), "acts as Excellent");
}

#[test]
fn case_20_forbidden_combinations() {
    let refusal = |spell: Spell| difficulty(&spell).unwrap_err();
    assert_eq!(
        refusal(with(Spell::fireball(), |with| with.dramatic = true)),
        Refusal::DramaticFormula
    );
    let instant = with(Spell::fireball(), |with| {
        with.maintained = Some(Upkeep::of(1))
    });
    assert_eq!(refusal(instant), Refusal::MaintainedInstant);
    assert_eq!(
        refusal(arranged(Arrangement::Charm, Spell::flight())),
        Refusal::MaintainedCharm
    );
    assert_eq!(
        refusal(arranged(Arrangement::Enchantment, Spell::flight())),
        Refusal::OngoingEnchantment
    );
    assert_eq!(
        refusal(with(Spell::flight(), |with| with.tuned = true)),
        Refusal::OnSelf("Tuned")
    );
    assert_eq!(refusal(spellbind(8, 8)), Refusal::SamePerformance);
}

#[test]
fn the_best_of_several_agents_counts() {
    let mut spell = spell(Subtlety::Chance, 0);
    spell.effects[0].agents = vec![Agent::Resonance, Agent::Symphony, Agent::Polyphony];
    assert_eq!(
        spell
            .difficulty(&Caster::plain(Agent::Cacophony))
            .unwrap()
            .dc
            .total(),
        4
    );
}

#[test]
fn a_barrier_costs_its_own_dc_and_an_enchantment_pays_no_tempo() {
    let mut spell = arranged(
        Arrangement::Enchantment,
        lasting(spell(Subtlety::Chance, 0)),
    );
    (spell.effects[0].transmission, spell.effects[0].barrier) = (Transmission::Silenced, 17);
    assert_eq!(before_and_after(&spell), (17, 17));
}

#[test]
fn a_channeled_spell_pays_only_the_distance_it_chooses() {
    let dc = |paid| before_and_after(&with(Spell::fireball(), |with| with.channeled = paid)).1;
    assert_eq!([None, Some(0), Some(1), Some(9)].map(dc), [22, 20, 21, 22]);
}

#[test]
fn rapture_replaces_only_the_casting_focus() {
    assert_eq!(
        worth(|with| (with.casting_focus, with.sustaining_focus) = (2, 1)),
        -3
    );
    assert_eq!(
        worth(|with| (with.casting_focus, with.sustaining_focus, with.rapture) = (2, 1, true)),
        -5
    );
}

#[test]
fn upkeep_multiplies_by_each_axis_and_harmony_eases_it() {
    let mut spell = Spell::flight();
    spell.name = "Flight for all".into();
    spell.effects[0].confines = Confines::Sphere;
    spell.instruments.maintained = Some(Upkeep {
        tempo_times: 2,
        size_times: 2,
        ..Upkeep::of(2)
    });
    let table = &mut table(20, 3);
    cast(table, &spell, &[20]);
    let paid = play(table, Fact::PayUpkeep(EntryId::default()), &[]).unwrap();
    assert_eq!(paid.verdict, "Paid 29 stamina, 29 in all");
}

#[test]
fn a_covenant_serves_only_its_own_agent() {
    let table = &mut table(0, 0);
    let sheet = &mut table.adepts.get_mut(ANN).unwrap().sheet;
    (sheet.covenant, sheet.covenant_agent) = (3, Some(Agent::Melody));
    let check = |spell| {
        table.check(&Casting {
            covenant: true,
            ..casting(&spell)
        })
    };
    assert_eq!(check(Spell::flight()).unwrap().difficulty.dc.total(), 6);
    assert_eq!(check(Spell::fireball()), Err(Refusal::NoCovenant));
}

#[test]
fn the_table_has_an_end() {
    assert_eq!(Length(1, LengthUnit::Parsecs).row().unwrap().0, 29);
    assert_eq!(
        Length(1_000_000, LengthUnit::Parsecs).row(),
        Err(Refusal::OffTheTable)
    );
    assert_eq!(Time(12, TimeUnit::Months).cost(), Ok(9));
    assert_eq!(
        Time(1_001, TimeUnit::Years).cost(),
        Err(Refusal::OffTheTable)
    );
}

#[test]
fn a_formula_may_shrink_its_theater_but_not_grow_it() {
    let lasting_for = |seconds| {
        let mut flight = Spell::flight();
        flight.effects[0].tempo = Some(Time(seconds, Seconds));
        flight.outgrows(&Spell::flight())
    };
    assert_eq!([8, 60, 61].map(lasting_for), [false, false, true]);
}

#[test]
fn the_best_skill_weighs_ranks_against_mismatch() {
    let mut spell = spell(Subtlety::Chance, 0);
    spell.effects[0].agents = vec![Agent::Resonance];
    let best = |ranks| table(ranks, 0).best_skill(&casting(&spell));
    assert_eq!([4, 5].map(best), [Agent::Resonance, Agent::Quiet]);
}
