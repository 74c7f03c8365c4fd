//! Sessions, new days, monsters and deaths in doubt.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Fact;
use rules_core::aon::combat::Timer;
use rules_core::aon::field::{FieldEvent, FieldFact, Unsettled, words};
use rules_core::aon::stored::{Answer, BaseCall, MonsterKind, Triage};
use rules_core::journal::Game as _;
use rules_core::time::Span;

use crate::game::{ALL, ASH, BEA, CY, Game, START};

fn in_session() -> Game {
    let mut game = Game::new();
    game.enter(FieldFact::Join(ALL.into()));
    game
}

fn end(game: &mut Game) {
    let facts = game.state().end_session("2026-03-07").unwrap();
    game.book
        .record(facts.into_iter().map(Fact::from).collect());
}

#[test]
fn one_day_given_by_two_referees_counts_once_for_each_character() {
    let mut game = Game::new();
    let (first, second) = (
        game.state().new_day("d", &[ASH]),
        game.state().new_day("d", &[ASH, CY]),
    );
    game.enter(first);
    game.enter(FieldFact::set(ASH, Triage::Shaken, None));
    game.enter(FieldFact::set(CY, Triage::Shaken, None));
    assert!(
        game.enter(second)
            .contains(&FieldEvent::DayAlreadyCounted(ASH))
    );
    assert_eq!(
        [ASH, CY].map(|who| game.fighter(who).triage()),
        [Triage::Shaken, Triage::Fine]
    );
    game.enter(game.state().new_day("d", &[ASH]));
    assert_eq!(game.fighter(ASH).triage(), Triage::Fine);
}

#[test]
fn nothing_before_a_new_day_kills_those_it_lists_and_the_referee_is_told() {
    let mut game = in_session();
    game.wait(Span::minutes(30));
    end(&mut game);
    let late = FieldFact::set(ASH, Triage::Dying, None);
    game.book
        .record_dated(vec![(Span::minutes(20), late.into())]);
    assert_eq!(game.fighter(ASH).triage(), Triage::Fine);
    assert_eq!(
        game.state().session.spared.get(&ASH).map(|death| death.at),
        Some(START + Span::minutes(15))
    );
    // A later danger, and help for it, are another matter.
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    game.wait(Span::minutes(6));
    game.enter(FieldFact::Says(ASH, Answer::Armour(0)));
    game.enter(FieldFact::WasHelped(ASH));
    assert!(game.state().session.spared.contains_key(&ASH));
    game.enter(FieldFact::KeepAlive(ASH));
    assert!(game.state().session.spared.is_empty());
}

#[test]
fn only_a_death_by_clock_is_in_doubt() {
    let mut game = in_session();
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    game.enter(FieldFact::Activate(BEA, "doom".into()));
    game.enter(FieldFact::plain_call(BaseCall::Slay, CY, None));
    assert_eq!(game.state().unsettled(), [ASH, BEA]);
    game.wait(Span::minutes(5));
    assert_eq!(game.state().dead_unless_helped(), [ASH, BEA]);
    assert!(game.enter(FieldFact::WasHelped(CY))[0].did_nothing());
    game.enter(FieldFact::ConfirmDeath(ASH));
    game.enter(FieldFact::WasHelped(BEA));
    assert_eq!(
        ALL.map(|who| game.state().is_dead(who)),
        [true, false, true]
    );
    assert_eq!(game.state().unsettled(), []);
}

#[test]
fn one_found_to_have_been_helped_gets_the_day_that_they_missed() {
    let mut game = in_session();
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    game.enter(FieldFact::set(CY, Triage::Dying, None));
    game.wait(Span::minutes(6));
    for fact in game
        .state()
        .change_party("2026-03-07", &[], &[BEA])
        .unwrap()
    {
        game.enter(fact);
    }
    game.enter(FieldFact::WasHelped(CY));
    assert_eq!(game.fighter(CY).triage(), Triage::Shaken);
    // As on another referee's phone, which knew nothing of Ash's count.
    game.enter(game.state().new_day("2026-03-07", &[CY]));
    game.enter(FieldFact::GoHome(vec![ASH, CY]));
    game.enter(FieldFact::WasHelped(ASH));
    assert_eq!(
        (game.fighter(ASH).triage(), game.fighter(ASH).body),
        (Triage::Fine, 1)
    );
}

#[test]
fn monsters_are_numbered_ring_no_alarm_respawn_and_leave_with_the_session() {
    let mut game = in_session();
    let card = MonsterKind {
        name: "Husk".into(),
        ..MonsterKind::default()
    };
    let [first, second] = [CharacterId(10), CharacterId(11)];
    game.enter(game.state().spawn_from(&card, &[first]));
    game.enter(game.state().spawn_from(&card, &[second]));
    let felled = FieldFact::set(second, Triage::Dying, None);
    game.enter(felled.clone());
    assert_eq!(game.state().coming_changes(), []);
    game.wait(Span::minutes(5));
    assert_eq!(game.state().dead_unless_helped(), []);
    game.enter(FieldFact::set(ASH, Triage::Dead, None));
    game.enter(FieldFact::Respawn(vec![second, ASH]));
    assert_eq!(
        [second, ASH].map(|who| game.state().is_dead(who)),
        [false, true]
    );

    game.enter(felled.clone());
    end(&mut game);
    let state = game.state();
    assert!(!state.session.is_on() && !state.clock_is_running());
    assert_eq!(words::field_fact(&state, &felled), "Husk 2 set to dying");
    assert_eq!(game.enter(felled), [FieldEvent::Unknown(second)]);
}

#[test]
fn rest_all_skips_the_injured_and_their_medics() {
    let mut game = in_session();
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    let call = BaseCall::Treat.into();
    game.enter(FieldFact::Call {
        call,
        on: vec![ASH],
        at: None,
        by: Some(BEA),
        reply: None,
        using: None,
        responses: Vec::new(),
        party: Vec::new(),
        late: false,
    });
    game.enter(game.state().rest_all().unwrap());
    assert_eq!(
        ALL.map(|who| game.fighter(who).has(Timer::Rest)),
        [false, false, true]
    );
    assert!(game.fighter(ASH).is_treated());
    assert_eq!(game.state().rest_all(), None);
}

#[test]
fn a_halt_reaches_clocks_outside_the_party_and_does_not_count_as_quiet() {
    let mut game = Game::new();
    game.enter(FieldFact::Join(vec![ASH]));
    game.enter(FieldFact::FightStarts(vec![ASH]));
    game.enter(FieldFact::set(BEA, Triage::Dying, None));
    game.enter(game.state().halt_all());
    game.wait(Span::minutes(9));
    assert!(!game.state().clock_is_running());
    game.enter(game.state().resume_all().unwrap());
    game.wait(Span::seconds(119));
    assert!(!game.state().fight_clock().unwrap().needs_reminder());
    game.wait(Span::seconds(1));
    assert!(game.state().fight_clock().unwrap().needs_reminder());
    assert_eq!(
        game.state().field.left(BEA, Timer::Injury),
        Some(Span::minutes(3))
    );
}

#[test]
fn every_kind_of_saved_field_fact_still_opens_and_is_saved_the_same() {
    let saved = include_str!("../../../tests/fixtures/field-facts.jsonl");
    let mut game = Game::new();
    for line in saved.lines() {
        let fact: FieldFact = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&fact).unwrap(), line);
        game.enter(fact);
    }
    assert_eq!(game.state().name_of(CharacterId(10)), "Husk 1");
    assert_eq!(game.fighter(BEA).triage(), Triage::Wounded);
}

#[test]
fn the_facts_of_format_2_open_and_are_saved_the_same() {
    let saved = include_str!("../../../tests/fixtures/field-facts-2.jsonl");
    let mut game = in_session();
    for line in saved.lines() {
        let fact: FieldFact = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&fact).unwrap(), line);
        game.enter(fact);
    }
    assert_eq!(game.state().session.party, [ASH, BEA]);
}

#[test]
fn no_new_day_heals_someone_who_has_not_been_settled() {
    let mut game = in_session();
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    game.enter(FieldFact::Activate(BEA, "doom".into()));
    let state = game.state();
    assert_eq!(
        state.change_party("d", &[], &[ASH, CY]),
        Err(Unsettled(vec![ASH]))
    );
    assert_eq!(
        state.settled_new_day("d", &[BEA]),
        Err(Unsettled(vec![BEA]))
    );
    assert_eq!(state.end_session("d"), Err(Unsettled(vec![ASH, BEA])));
    assert!(state.change_party("d", &[], &[CY]).is_ok());
    game.wait(Span::minutes(5));
    assert_eq!(
        game.state().settled_new_day("d", &[ASH]),
        Err(Unsettled(vec![ASH]))
    );
    game.enter(FieldFact::ConfirmDeath(ASH));
    assert!(game.state().change_party("d", &[], &[ASH]).is_ok());
}

#[test]
fn a_walk_in_needs_a_name_of_their_own_and_joins_with_those_picked() {
    let (mut game, who) = (Game::new(), CharacterId(7));
    let refusal = |name| {
        game.state()
            .walk_in(who, name, None, &[])
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal(" "), "A name is needed.");
    assert_eq!(refusal(" ash"), "There is already a character called Ash.");
    let facts = game.state().walk_in(who, " Wren ", None, &[BEA]).unwrap();
    game.book.record(facts);
    assert_eq!(game.state().session.party, [BEA, who]);
    assert_eq!(game.state().name_of(who), "Wren");
}

#[test]
fn time_changes_nothing_but_figures_until_the_next_change() {
    let mut game = in_session();
    let left_on = |game: &Game| Some(game.state().session.last_played? + Span::hours(8));
    assert_eq!(game.state().next_change(), left_on(&game));
    let mut waits = Vec::new();
    for fact in [
        FieldFact::FightStarts(ALL.into()),
        FieldFact::set(ASH, Triage::Dying, None),
        FieldFact::FightEnds(ALL.into()),
    ] {
        game.enter(fact);
        while let Some(at) = game
            .state()
            .next_change()
            .filter(|&at| Some(at) != left_on(&game))
        {
            let shown = |game: &Game| {
                let state = game.state();
                let reminds = state.fight_clock().map(|fight| fight.needs_reminder());
                (game.fighter(ASH).triage(), reminds)
            };
            let (before, wait) = (shown(&game), at - game.book.now());
            game.wait(wait - Span(1));
            assert_eq!(shown(&game), before);
            game.wait(Span(1));
            assert_ne!(shown(&game), before);
            waits.push(wait.to_string());
        }
    }
    // The reminder, the reminder again, and the death.
    assert_eq!(waits, ["2:00", "2:00", "3:00"]);
}
