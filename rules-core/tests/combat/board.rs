//! What the field's screens are told: names, urgency and offers.

use rules_core::aon::CharacterId;
use rules_core::aon::club::{ClubFact, Details};
use rules_core::aon::combat::{Action, Timer};
use rules_core::aon::field::{Correction, Doing, FieldFact, Monster, Urgency, words};
use rules_core::aon::stored::Triage;
use rules_core::time::Span;

use crate::game::{ALL, ASH, BEA, CY, Game};

fn in_session() -> Game {
    let mut game = Game::new();
    game.enter(FieldFact::Join(ALL.into()));
    game
}

fn edit(game: &mut Game, who: CharacterId, name: &str, player: &str) {
    let details = Details {
        name: Some(name.into()),
        player: Some(player.into()),
        ..Details::default()
    };
    game.enter(ClubFact::Edit {
        who,
        details: details.into(),
    });
}

fn names(game: &Game) -> [String; 3] {
    ALL.map(|who| game.state().name_of(who).to_owned())
}

#[test]
fn namesakes_are_told_apart_by_player_or_else_by_number() {
    let mut game = Game::new();
    edit(&mut game, BEA, "ash", "");
    assert_eq!(names(&game), ["Ash (1)", "ash (2)", "Cy"]);
    edit(&mut game, ASH, "Ash", "Sam");
    edit(&mut game, CY, "Ash", "Kim");
    assert_eq!(names(&game), ["Ash (Sam)", "ash (2)", "Ash (Kim)"]);
    edit(&mut game, CY, "Ash", "sam");
    assert_eq!(names(&game), ["Ash (1)", "ash (2)", "Ash (3)"]);
    let line = words::field_fact(&game.state(), &FieldFact::Run(CY));
    assert_eq!(
        (line.as_str(), game.state().own_name(CY)),
        ("Ash (3) runs", "Ash")
    );
    edit(&mut game, BEA, "Bea", "");
    edit(&mut game, CY, "Cy", "");
    assert_eq!(names(&game), ["Ash", "Bea", "Cy"]);
}

#[test]
fn a_crowd_of_monsters_with_one_name_is_numbered_until_it_leaves() {
    let mut game = in_session();
    let crowd: Vec<_> = (10..22).map(CharacterId).collect();
    let monsters = crowd.iter().map(|&who| Monster(who, "Cy".into()));
    game.enter(FieldFact::Spawn(Box::default(), monsters.collect()));
    for (number, &who) in (2..).zip(&crowd) {
        assert_eq!(game.state().name_of(who), format!("Cy ({number})"));
    }
    game.enter(FieldFact::Leave(crowd));
    assert_eq!(game.state().name_of(CY), "Cy");
}

#[test]
fn the_soonest_clock_is_the_most_urgent_then_a_death_in_doubt() {
    let mut game = in_session();
    assert_eq!(game.state().urgency(), Urgency::Calm);
    game.enter(game.state().start_fight());
    game.enter(FieldFact::set(BEA, Triage::Wounded, None));
    assert_eq!(game.state().urgency(), Urgency::WoundsHeld);
    assert_eq!(game.state().players_by_urgency(), [BEA, ASH, CY]);
    game.enter(FieldFact::set(CY, Triage::Dying, None));
    assert!(matches!(game.state().urgency(), Urgency::Clock(change) if change.who == CY));
    assert_eq!(game.state().players_by_urgency(), [CY, BEA, ASH]);
    game.enter(game.state().halt_all());
    assert_eq!(game.state().urgency(), Urgency::Halted);
    game.enter(game.state().resume_all().unwrap());
    game.wait(Span::minutes(5));
    assert_eq!(game.state().urgency(), Urgency::DeadUnlessHelped(CY));
}

#[test]
fn the_main_clock_is_the_one_that_kills_first() {
    let mut game = in_session();
    let main = |game: &Game| game.state().field.main_clock(BEA).map(|it| it.timer);
    assert_eq!(main(&game), None);
    game.enter(FieldFact::Activate(BEA, "rage".into()));
    assert_eq!(main(&game), Some(Timer::NoWeapon));
    game.enter(FieldFact::set(BEA, Triage::Wounded, None));
    game.enter(FieldFact::Correct(
        BEA,
        Correction::Clock(Timer::DeathCount.into(), Some(Span::minutes(6))),
    ));
    assert_eq!(main(&game), Some(Timer::DeathCount));
    game.enter(FieldFact::set(BEA, Triage::Dying, None));
    assert_eq!(main(&game), Some(Timer::Injury));
}

#[test]
fn offers_follow_the_state() {
    let mut game = in_session();
    assert_eq!(
        game.state().doings(ASH),
        [Doing::Act(Action::Rest), Doing::JoinFight]
    );
    game.enter(Doing::JoinFight.fact(ASH));
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    assert_eq!(game.state().doings(ASH), [Doing::LeaveFight]);
    assert_eq!(
        game.state().ways_to_settle(ASH),
        [Doing::WasHelped, Doing::Died]
    );
    game.wait(Span::minutes(5));
    assert_eq!(
        game.state().doings(ASH),
        [Doing::WasHelped, Doing::ConfirmDeath]
    );
    assert_eq!(game.state().within_mass_call(Some(BEA)), [CY]);
}
