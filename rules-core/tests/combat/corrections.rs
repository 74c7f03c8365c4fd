//! Striking out or back-dating an entry leaves the later ones meaning what the referee meant.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::combat::{Action, Timer};
use rules_core::aon::field::{FieldEvent, FieldFact};
use rules_core::aon::stored::{BaseCall, Location, Triage};
use rules_core::journal::EntryId;
use rules_core::time::{Span, Timestamp};

use crate::game::{ALL, ASH, BEA, CY, Game, START};
use crate::random::action;

/// A button, as against the facts that it records in some state.
#[derive(Clone, Debug)]
enum Tap {
    Call(BaseCall, CharacterId, Option<CharacterId>),
    Set(CharacterId, Triage),
    Act(CharacterId, Action),
    WasHelped(CharacterId),
    StartFight,
    StillOn,
    EndFight,
    Halt,
    Resume,
    RestAll,
    NewDay,
}

impl Tap {
    fn fact(&self, state: &Campaign) -> FieldFact {
        // A button that a state does not show would have done nothing in it.
        let nothing = FieldFact::Halt(Vec::new());
        match self.clone() {
            Self::Call(base, on, by) => {
                state.call_in_play(base.into(), vec![on], None, by, None, Vec::new())
            }
            Self::Set(who, triage) => FieldFact::set(who, triage, Some(Location::LeftLeg)),
            Self::Act(who, action) => FieldFact::of_action(who, action),
            Self::WasHelped(who) => FieldFact::WasHelped(who),
            Self::StartFight => state.start_fight(),
            Self::StillOn => state.fight_goes_on(),
            Self::EndFight => state.end_fight(),
            Self::Halt => state.halt_all(),
            Self::Resume => state.resume_all().unwrap_or(nothing),
            Self::RestAll => state.rest_all().unwrap_or(nothing),
            Self::NewDay => state.new_day("today", &ALL),
        }
    }

    fn is_shown(&self, state: &Campaign) -> bool {
        self.fact(state) != FieldFact::Halt(Vec::new())
    }
}

fn in_session() -> Game {
    let mut game = Game::new();
    game.enter(FieldFact::Join(ALL.into()));
    game
}

fn tap(game: &mut Game, tap: Tap) -> Vec<EntryId> {
    let fact = tap.fact(&game.state());
    game.book.record(vec![fact.into()]).ids
}

fn record(game: &mut Game, facts: Vec<FieldFact>) {
    game.book
        .record(facts.into_iter().map(Fact::from).collect());
}

fn injury_clock(game: &Game, who: CharacterId) -> Option<String> {
    let left = game.state().field.left(who, Timer::Injury)?;
    game.fighter(who)
        .is_running(Timer::Injury)
        .then(|| left.to_string())
}

/// Ash, with one hit, is killed in a fight that then ends. Gives the first blow.
fn kill_ash(game: &mut Game) -> Vec<EntryId> {
    tap(game, Tap::StartFight);
    let double = tap(game, Tap::Call(BaseCall::Double, ASH, None));
    tap(game, Tap::Call(BaseCall::Single, ASH, None));
    tap(game, Tap::Call(BaseCall::Single, ASH, None));
    assert!(game.state().is_dead(ASH));
    tap(game, Tap::EndFight);
    double
}

fn end_fight_at(game: &mut Game, at: Timestamp) {
    let (ago, fact) = (game.book.now() - at, game.state().end_fight());
    game.book.record_dated(vec![(ago, fact.into())]);
}

#[test]
fn one_brought_back_by_a_strike_out_left_the_fight_with_the_rest() {
    let mut game = in_session();
    let double = kill_ash(&mut game);
    game.wait(Span::minutes(2));
    game.book.strike(double);
    assert_eq!(game.state().fight_clock(), None);
    assert_eq!(game.fighter(ASH).triage(), Triage::Incapacitated);
    assert_eq!(injury_clock(&game, ASH).unwrap(), "3:00");
}

#[test]
fn a_new_day_covers_one_brought_back_but_protects_only_those_then_living() {
    for (wait, after) in [(2, Triage::Fine), (11, Triage::Dead)] {
        let mut game = in_session();
        let double = kill_ash(&mut game);
        game.wait(Span::minutes(wait));
        let ending = game.state().end_session("today").unwrap();
        record(&mut game, ending);
        game.wait(Span::hours(72));
        assert!(game.state().is_dead(ASH));
        game.book.strike(double);
        assert_eq!(game.fighter(ASH).triage(), after);
        assert_eq!(
            game.fighter(ASH).is_dead_unless_helped(),
            after == Triage::Dead
        );
        assert!(game.state().session.spared.is_empty());
    }
}

#[test]
fn rest_all_does_not_worsen_one_whose_bandage_is_struck_out() {
    let mut game = in_session();
    tap(&mut game, Tap::Set(ASH, Triage::Wounded));
    let bandage = tap(&mut game, Tap::Call(BaseCall::Bandage, ASH, None));
    tap(&mut game, Tap::RestAll);
    game.book.strike(bandage);
    assert_eq!(game.fighter(ASH).triage(), Triage::Wounded);
}

#[test]
fn a_newcomer_is_halted_only_while_the_halt_stands() {
    let mut game = Game::new();
    game.enter(FieldFact::Join(vec![ASH]));
    let halt = tap(&mut game, Tap::Halt);
    let arrival = game.state().change_party("today", &[BEA], &[]).unwrap();
    record(&mut game, arrival);
    assert!(game.fighter(BEA).halted.is_some());
    game.book.strike(halt);
    assert!(!game.state().field.is_halted());
}

#[test]
fn a_halt_ends_with_the_session_even_if_its_resume_is_struck_out() {
    let mut game = in_session();
    tap(&mut game, Tap::Halt);
    let resume = tap(&mut game, Tap::Resume);
    let ending = game.state().end_session("today").unwrap();
    record(&mut game, ending);
    game.book.strike(resume);
    assert!(!game.state().field.is_halted());
}

#[test]
fn a_combat_call_starts_the_fight_for_everyone_as_one_entry() {
    let mut game = in_session();
    tap(&mut game, Tap::Call(BaseCall::Cure, ASH, None));
    assert_eq!(game.state().fight_clock(), None);
    let call = tap(&mut game, Tap::Call(BaseCall::Single, ASH, None));
    tap(&mut game, Tap::Set(BEA, Triage::Wounded));
    assert_eq!(injury_clock(&game, BEA), None);

    game.enter(FieldFact::FightEnds(vec![CY]));
    let second = Tap::Call(BaseCall::Mark, BEA, None).fact(&game.state());
    let events = game.enter(second);
    assert!(!events.contains(&FieldEvent::FightBegan(BEA)) && !game.fighter(CY).is_fighting());
    game.book.strike(call);
    assert!(game.fighter(CY).is_fighting());
}

#[test]
fn a_call_of_format_1_puts_only_its_target_in_the_fight() {
    let mut game = in_session();
    game.enter(FieldFact::plain_call(BaseCall::Single, ASH, None));
    assert_eq!(
        ALL.map(|who| game.fighter(who).is_fighting()),
        [true, false, false]
    );
    assert!(game.state().fight_lacks_someone());
}

#[test]
fn a_halt_does_not_move_the_last_entry() {
    let mut game = in_session();
    tap(&mut game, Tap::Call(BaseCall::Through, BEA, None));
    game.wait(Span::seconds(10));
    tap(&mut game, Tap::Halt);
    game.wait(Span::seconds(68));
    tap(&mut game, Tap::Resume);
    game.wait(Span::minutes(2));
    let last_entry = game.state().field.last_stirred();
    assert_eq!(last_entry, START);
    end_fight_at(&mut game, last_entry);
    assert_eq!(injury_clock(&game, BEA).unwrap(), "2:50");
}

#[test]
fn a_killing_blow_counts_as_the_last_entry() {
    let mut game = in_session();
    tap(&mut game, Tap::StartFight);
    game.wait(Span::minutes(3));
    tap(&mut game, Tap::Call(BaseCall::Slay, ASH, None));
    assert!(!game.state().fight_clock().unwrap().needs_reminder());
    game.wait(Span::minutes(1));
    tap(&mut game, Tap::Set(BEA, Triage::Wounded));
    let field = game.state().field;
    assert_eq!(field.last_fought(), START + Span::minutes(3));
    assert_eq!(field.last_stirred(), START + Span::minutes(4));
}

fn taps() -> impl Strategy<Value = Vec<(Span, Tap)>> {
    use Tap::*;
    let one = || select(&ALL[..]);
    let buttons = vec![
        StartFight, StillOn, EndFight, EndFight, Halt, Resume, Resume, RestAll, NewDay,
    ];
    let tap = prop_oneof![
        6 => (select(BaseCall::ALL), one(), proptest::option::of(one()))
            .prop_map(|(base, on, by)| Call(base, on, by)),
        3 => (one(), select(Triage::ALL)).prop_map(|(who, triage)| Set(who, triage)),
        2 => (one(), action()).prop_map(|(who, action)| Act(who, action)),
        1 => one().prop_map(WasHelped),
        8 => select(buttons),
    ];
    let wait = select(&[0, 0, 1, 30, 150, 400][..]).prop_map(Span::seconds);
    proptest::collection::vec((wait, tap), 1..20)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_strike_out_gives_the_game_in_which_that_tap_was_never_made(taps in taps(), which: Index) {
        let struck = which.index(taps.len());
        let (mut corrected, mut never) = (in_session(), in_session());
        let mut ids = Vec::new();
        for (index, (wait, next)) in taps.into_iter().enumerate() {
            corrected.wait(wait);
            never.wait(wait);
            if !next.is_shown(&corrected.state()) {
                continue;
            }
            if index == struck {
                ids = tap(&mut corrected, next);
                continue;
            }
            // What stays settled: a new day protects those whom the referee saw living.
            let is_spared = |who| never.state().is_dead(who) && !corrected.state().is_dead(who);
            if matches!(next, Tap::NewDay) && ALL.into_iter().any(is_spared) {
                break;
            }
            tap(&mut corrected, next.clone());
            tap(&mut never, next);
        }
        corrected.book.strike(ids);
        prop_assert_eq!(corrected.state().field, never.state().field);
    }

    #[test]
    fn a_fight_ended_at_the_earliest_time_offered_is_over(taps in taps()) {
        let mut game = in_session();
        for (wait, next) in taps {
            tap(&mut game, next);
            game.wait(wait);
        }
        let earliest = game.state().field.last_fought().max(START);
        end_fight_at(&mut game, earliest);
        prop_assert_eq!(game.state().fight_clock(), None);
    }
}
