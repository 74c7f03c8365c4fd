//! Striking out an entry gives the game in which the referee never made it, and tapped the same
//! things afterwards. In that game each tap makes its fact afresh, from what the screen then shows.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::evening::{Evening, entry_id, time_of};
use super::{ANN, BEN};
use rules_core::journal::EntryId;
use rules_core::tabletop::edit::Editable;
use rules_core::tabletop::{
    Fact, System, SystemFact, Tabletop, alcar, control, mage, nova, tempered,
};

#[derive(Clone, Copy, Debug)]
struct Tap {
    button: u8,
    choice: u8,
    die: u8,
}

/// The fact that a button sends, and the entry whose result it was shown under, if any.
type Sent = Option<(SystemFact, Option<EntryId>)>;

fn alone(fact: impl Into<SystemFact>) -> Sent {
    Some((fact.into(), None))
}

fn under(entry: EntryId, fact: impl Into<SystemFact>) -> Sent {
    Some((fact.into(), Some(entry)))
}

/// A value that only this tap types.
fn typed(id: EntryId) -> String {
    format!("Typed in {id}")
}

fn edit_of<T: Editable>(before: &T, change: impl FnOnce(&mut T)) -> Option<T::Edit> {
    let mut after = before.clone();
    change(&mut after);
    (after != *before).then(|| before.edit_to(&after))
}

fn in_alcar(table: &alcar::Table, Tap { button, choice, .. }: Tap, id: EntryId) -> Sent {
    use alcar::*;
    let act = |act| Fact::Act(ANN, act);
    let sheet = &table.characters.get(ANN).ok()?.sheet;
    let learnt = u32::from(choice % 2) + 500;
    let edit = |change: &dyn Fn(&mut Sheet)| alone(Fact::Edit(ANN, edit_of(sheet, change)?.into()));
    match button {
        0 | 1 => alone(act(Act::Roll(Using::Skill(4), Task::Check(10, None)))),
        2 => alone(act(Act::Roll(
            Using::Skill(16),
            Task::Attack(None, Target::Character(BEN)),
        ))),
        3 | 4 => {
            let roll = table.open_roll.as_ref()?.rolled_in;
            let amend = [Amend::Reroll, Amend::Add(2)][usize::from(choice % 2)];
            under(roll, act(Act::AmendRoll(roll, amend)))
        }
        5 => alone(act(Act::Raise(Raise::Skill(if choice < 2 {
            learnt
        } else {
            4
        })))),
        6 => alone(act(Act::LearnAs(
            learnt,
            format!("Skill {learnt}"),
            SkillType::General,
        ))),
        7 => edit(&|sheet| sheet.skills[4].name = typed(id)),
        8 => edit(&|sheet| sheet.details[usize::from(choice)] = typed(id)),
        _ => alone(Fact::Act(
            BEN,
            Act::Health(Health::Mental, i32::from(choice) * 6 - 14),
        )),
    }
}

fn in_nova(table: &nova::Table, Tap { button, choice, .. }: Tap, id: EntryId) -> Sent {
    use nova::*;
    let sheet = &table.casters.get(ANN).ok()?.sheet;
    match button {
        0..4 => {
            let successes = Some(i32::from(choice).saturating_sub(1).max(0));
            alone(Fact::Cast(Casting {
                successes,
                ..super::nova::casting(2)
            }))
        }
        4..7 => {
            let (who, failure) = table.just_failed?;
            under(failure, Fact::CriticalIn(who, failure))
        }
        7 => alone(Fact::Restore(ANN)),
        8 => alone(Fact::Edit(
            ANN,
            edit_of(sheet, |sheet| sheet.notes = typed(id))?,
        )),
        _ => alone(Fact::Edit(
            ANN,
            edit_of(sheet, |sheet| sheet.name = typed(id))?,
        )),
    }
}

fn in_mage(table: &mage::Table, Tap { button, choice, .. }: Tap, id: EntryId) -> Sent {
    use mage::*;
    let act = |act| Fact::Act(ANN, act);
    let ann = table.mages.get(ANN).ok()?;
    let climb = ann.sheet.traits[0].key.clone();
    let spend = |working| {
        let roll = ann.budget?.rolled_in;
        under(roll, act(Act::Spend(roll, working)))
    };
    match button {
        0..3 => {
            let base = Base {
                typed: 10 * i32::from(choice),
                traits: vec![climb],
            };
            alone(Fact::Roll(
                ANN,
                Roll {
                    base,
                    ..super::mage::roll(0, Purpose::Spell)
                },
            ))
        }
        3 | 4 => spend(Working::Spell("Luck".into(), Plan::within(1))),
        5 => spend(Working::Item(typed(id), climb)),
        6 => {
            let spell = ann.waiting.last()?.worked_in;
            under(spell, act(Act::Clear(spell)))
        }
        7 => alone(act(Act::Raise(Kind::Skill, climb))),
        8 => alone(Fact::Edit(
            ANN,
            edit_of(&ann.sheet, |sheet| sheet.traits[0].name = typed(id))?,
        )),
        _ => alone(act(Act::Buy(Kind::Skill, typed(id)))),
    }
}

fn in_tempered(table: &tempered::Table, Tap { button, choice, .. }: Tap, id: EntryId) -> Sent {
    use tempered::*;
    let sheet = &table.adepts.get(ANN).ok()?.sheet;
    let mut spell = Spell::flight();
    spell.instruments.sacrifice = i32::from(choice == 0);
    match button {
        0..5 => alone(Fact::Cast(super::tempered::casting(&spell))),
        5 | 6 => {
            let cast = table.active.last()?.cast_in;
            under(
                cast,
                if choice < 2 {
                    Fact::End(cast)
                } else {
                    Fact::PayUpkeep(cast)
                },
            )
        }
        7 => alone(Fact::Edit(
            ANN,
            edit_of(sheet, |sheet| sheet.notes = typed(id))?,
        )),
        _ => alone(Fact::Edit(
            ANN,
            edit_of(sheet, |sheet| sheet.name = typed(id))?,
        )),
    }
}

fn sent(game: &Tabletop, system: System, tap: Tap, id: EntryId) -> Sent {
    match system {
        System::Alcar => in_alcar(&game.alcar, tap, id),
        System::Tempered => in_tempered(&game.tempered, tap, id),
        System::Nova => in_nova(&game.nova, tap, id),
        System::Mage => in_mage(&game.mage, tap, id),
    }
}

/// Rolls and records a fact, unless the rules refuse it.
fn try_fact(game: &mut Tabletop, fact: SystemFact, tap: Tap, id: EntryId) -> Option<Fact> {
    let rolled = game.with_dice(control::Tap::new(fact), &mut |sides| tap.die % sides + 1);
    let fact = game.deed(&rolled).ok()?.fact;
    game.play(&fact, id, time_of(id)).unwrap();
    Some(fact)
}

fn opening() -> Vec<SystemFact> {
    let (nova, mage) = (super::nova::table(15, 1), super::mage::table());
    let tempered = super::tempered::table(4, 0);
    vec![
        alcar::Fact::Save(ANN, alcar::Sheet::holly().into()).into(),
        alcar::Fact::Save(BEN, alcar::Sheet::holly().into()).into(),
        alcar::Fact::EndGame(vec![(ANN, 3)]).into(),
        nova::Fact::Save(ANN, nova.casters.get(ANN).unwrap().sheet.clone()).into(),
        mage::Fact::Save(ANN, mage.mages.get(ANN).unwrap().sheet.clone()).into(),
        tempered::Fact::Save(ANN, tempered.adepts.get(ANN).unwrap().sheet.clone()).into(),
    ]
}

/// Whether a tap whose result was shown under `entry` can still be made. A list of active or
/// waiting spells shows them all, so there it is made on the same one, wherever that now stands.
fn tapped_again(now: Sent, then: &(SystemFact, Option<EntryId>)) -> Option<SystemFact> {
    let from_a_list = matches!(
        then.0,
        SystemFact::Tempered(_) | SystemFact::Mage(mage::Fact::Act(_, mage::Act::Clear(_)))
    );
    if from_a_list && then.1.is_some() {
        return Some(then.0.clone());
    }
    now.filter(|(_, entry)| *entry == then.1)
        .map(|(fact, _)| fact)
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_struck_out_entry_is_as_if_it_had_never_been_made(
        system in prop::sample::select(System::ALL),
        taps in prop::collection::vec((0..10_u8, 0..4_u8, 0..20_u8), 8..20),
    ) {
        let (mut evening, mut made) = (Evening::default(), Vec::new());
        let first = opening().into_iter().map(|fact| evening.tap(fact)).count();
        let start = evening.game();
        let mut game = start.clone();
        for (button, choice, die) in taps {
            let (tap, id) = (Tap { button, choice, die }, entry_id(first + made.len()));
            if let Some(sent) = sent(&game, system, tap, id)
                && let Some(fact) = try_fact(&mut game, sent.0.clone(), tap, id)
            {
                made.push((evening.merge(fact), tap, sent));
            }
        }
        for (struck, ..) in &made {
            let mut never = start.clone();
            for (id, tap, then) in made.iter().filter(|(id, ..)| id != struck) {
                if let Some(fact) = tapped_again(sent(&never, system, *tap, *id), then) {
                    try_fact(&mut never, fact, *tap, *id);
                }
            }
            let mut corrected = evening.clone();
            corrected.strike(*struck);
            let tables = |game: Tabletop| (game.alcar, game.tempered, game.nova, game.mage);
            prop_assert_eq!(tables(corrected.game()), tables(never), "striking out {}", struck);
        }
    }

    #[test]
    fn an_edit_of_a_list_gives_the_list_that_was_typed(
        before in prop::collection::vec((0..5_i32, 0..3_i32), 0..6),
        after in prop::collection::vec((0..5_i32, 0..3_i32), 0..6),
    ) {
        prop_assert_eq!(before.edited(&before.edit_to(&after)), after);
    }
}
