//! What scenario files cannot see: a ruling's reasons, warnings and words.

use rules_core::aon::campaign::{Campaign, Event};
use rules_core::aon::club::ClubFact;
use rules_core::aon::combat::{Reason, Section, words};
use rules_core::aon::field::{FieldEvent, FieldFact};
use rules_core::aon::stored::{BaseCall, Location, Reply, Triage};
use rules_core::aon::{Authority, CharacterId};
use rules_core::journal::Line;
use rules_core::time::Span;

use crate::game::{ASH, BEA, CY, Game};

fn reasons(events: &[FieldEvent], who: CharacterId) -> Vec<Reason> {
    let rulings = events
        .iter()
        .filter_map(FieldEvent::ruling)
        .filter(|ruling| ruling.who == who);
    rulings.flat_map(|ruling| ruling.reasons.clone()).collect()
}

fn warnings(game: &mut Game, base: BaseCall, by: CharacterId) -> Vec<Reason> {
    let (call, reply) = (base.into(), Some(Reply::Negate));
    let events = game.enter(FieldFact::Call {
        call,
        on: vec![BEA],
        at: None,
        by: Some(by),
        reply,
        using: None,
        responses: Vec::new(),
        party: Vec::new(),
        late: false,
    });
    events
        .iter()
        .filter_map(FieldEvent::ruling)
        .flat_map(|ruling| ruling.warnings())
        .collect()
}

#[test]
fn a_caller_is_warned_of_for_each_of_the_four_causes() {
    let mut game = Game::new();
    assert_eq!(
        warnings(&mut game, BaseCall::Blast, ASH),
        [Reason::CallerLacksCall]
    );
    game.wait(Span(999));
    assert_eq!(
        warnings(&mut game, BaseCall::Single, ASH),
        [Reason::CalledTooSoon]
    );
    game.wait(Span(1000));
    assert_eq!(warnings(&mut game, BaseCall::Mark, ASH), []);
    game.wait(Span(1000));
    game.enter(FieldFact::plain_call(BaseCall::Drop, ASH, None));
    assert_eq!(
        warnings(&mut game, BaseCall::Single, ASH),
        [Reason::CallerCannotAct]
    );

    for (ability, barred, free) in [
        ("rage", BaseCall::Single, BaseCall::Blast),
        ("burn", BaseCall::Blast, BaseCall::Single),
    ] {
        game.enter(FieldFact::Activate(CY, ability.into()));
        assert_eq!(warnings(&mut game, barred, CY), [Reason::CallerLockedOut]);
        game.wait(Span::seconds(1));
        assert_eq!(warnings(&mut game, free, CY), []);
        game.wait(Span::seconds(59));
    }
}

#[test]
fn each_reason_says_whose_rule_it_is() {
    let blow = FieldFact::plain_call(BaseCall::Single, ASH, Some(Location::Head));
    let mut game = Game::new();
    let main = |events: Vec<FieldEvent>| events[0].ruling().unwrap().main_reason().unwrap();
    let spared = main(game.state().trial(&blow).1);
    assert_eq!(
        (spared, spared.authority()),
        (Reason::LastHitSpares, Authority::ProjectRuling)
    );
    game.enter(ClubFact::HouseRule {
        name: "last-hit".into(),
        value: "injures".into(),
    });
    let injured = main(game.enter(blow.clone()));
    assert_eq!(
        (injured, injured.authority()),
        (Reason::LastHitInjures, Authority::HouseRule)
    );
    assert_eq!(main(game.enter(blow)).authority(), Authority::Source);
}

#[test]
fn a_blast_knocks_down_unless_it_is_resisted() {
    let blast = |reply| FieldFact::Call {
        call: BaseCall::Blast.into(),
        on: vec![BEA],
        at: None,
        by: None,
        reply,
        using: None,
        responses: Vec::new(),
        party: Vec::new(),
        late: false,
    };
    let mut game = Game::new();
    assert!(reasons(&game.enter(blast(None)), BEA).contains(&Reason::KnockedDown));
    let resisted = reasons(&game.enter(blast(Some(Reply::Resist))), BEA);
    assert!(resisted.contains(&Reason::FallResisted) && !resisted.contains(&Reason::KnockedDown));
}

#[test]
fn a_blow_that_leaves_someone_dying_or_dead_says_why_first() {
    use BaseCall::{Crush, Through};
    for base in [Crush, Through] {
        let mut game = Game::new();
        game.enter(FieldFact::set(ASH, Triage::Incapacitated, None));
        for why in [Reason::InjuredWhileIncapacitated, Reason::InjuredWhileDying] {
            let events = game.enter(FieldFact::plain_call(base, ASH, Some(Location::Torso)));
            assert_eq!(events[0].ruling().unwrap().main_reason(), Some(why));
        }
    }
}

#[test]
fn the_player_is_told_of_a_fall_as_well_as_a_wound() {
    let events = Game::new().enter(FieldFact::plain_call(BaseCall::Blast, BEA, None));
    assert_eq!(
        words::ruling_summary(events[0].ruling().unwrap()),
        "It ignores armour, and always wounds. They fall over."
    );
}

#[test]
fn a_status_that_runs_out_is_named_as_the_cause_of_what_follows() {
    for (status, follows) in [("poisoned", "lands a call"), ("rotting", "starts a death")] {
        let mut game = Game::new();
        game.enter(FieldFact::Give(ASH, status.into()));
        game.wait(Span::minutes(3));
        let mut told = String::new();
        let mut note = |line: Line<Campaign>| {
            for event in line.events {
                if let Event::Field(event) = event
                    && let Some(ruling) = event.ruling()
                {
                    told.extend(
                        ruling
                            .reasons
                            .iter()
                            .map(|&it| words::reason_in(ruling, it)),
                    );
                }
            }
        };
        game.book.replay().log(game.book.now(), &mut note);
        assert!(
            told.contains(&format!("A status has run out, which {follows}")),
            "{told}"
        );
        assert!(!told.contains("Its price"), "{told}");
    }
}

#[test]
fn every_reason_links_to_a_section_that_the_rule_book_has() {
    let book = include_str!("../../data/rules/aon.md").to_lowercase();
    let headings: Vec<_> = (book.lines().filter_map(|line| line.strip_prefix("## ")))
        .map(|heading| heading.replace(' ', "-"))
        .collect();
    for section in Section::ALL {
        assert!(
            headings.iter().any(|heading| heading == section.word()),
            "{section}"
        );
    }
    assert!(
        Reason::ALL
            .iter()
            .all(|&why| words::reason(why).ends_with('.'))
    );
}

#[test]
fn the_log_keeps_time_order_around_a_struck_entry() {
    let mut game = Game::new();
    game.enter(FieldFact::set(ASH, Triage::Dying, None));
    game.wait(Span::minutes(6));
    let later = game
        .book
        .record(vec![FieldFact::set(BEA, Triage::Shaken, None).into()]);
    game.book.strike(later.ids);
    let mut lines = Vec::new();
    let mut note = |line: Line<_>| lines.push((line.at, line.entry.is_none()));
    game.book.replay().log(game.book.now(), &mut note);
    assert!(lines.iter().any(|&(_, by_clock)| by_clock));
    assert!(lines.is_sorted_by_key(|&(at, _)| at), "{lines:?}");
}
