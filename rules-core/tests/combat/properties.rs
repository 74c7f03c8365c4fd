use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rules_core::aon::campaign::{Campaign, Fact, Family};
use rules_core::aon::combat::Timer;
use rules_core::aon::field::{FieldEvent, FieldFact};
use rules_core::aon::stored::{Report, Triage};
use rules_core::journal::{Book, EntryId, Game as _, IdSet, JournalId, Replay, WriterId};
use rules_core::time::Span;

use crate::game::{ALL, Game};
use crate::random::{Story, action, story};

fn play(story: &Story) -> (Game, Vec<EntryId>) {
    let (mut game, mut ids) = (Game::new(), Vec::new());
    for (wait, fact) in story {
        game.wait(*wait);
        ids.extend(game.book.record(vec![fact.clone()]).ids);
    }
    (game, ids)
}

fn assert_sound(campaign: &Campaign) {
    let field = &campaign.field;
    for (who, them) in field.fighters() {
        assert!(them.body <= them.profile.body_max && them.armour <= them.profile.armour_max);
        assert_eq!(
            them.has(Timer::Injury),
            them.condition.is_injured() && !them.is_treated()
        );
        assert_eq!(them.death.is_some(), them.is_dead());
        assert!(!them.is_dead() || them.statuses.is_empty());
        assert!(
            them.statuses
                .is_sorted_by(|a, b| a.status.name < b.status.name)
        );
        let left = them
            .statuses
            .iter()
            .filter_map(|it| them.status_left(it, field.now()));
        assert_eq!(them.left(Timer::Status, field.now()), left.min());
        let from_statuses: i64 = them.statuses.iter().map(|it| it.status.grants.armour).sum();
        let from_amulet = i64::from(them.carries(&"amulet".into()) > 0);
        assert_eq!(them.profile.borne.armour, from_statuses + from_amulet);
        assert!(!them.is_treated() || them.condition == Triage::Incapacitated);
        assert!(!(them.is_fighting() && (them.has(Timer::Rest) || them.is_running(Timer::Rite))));
        let has_any = Timer::ALL.iter().any(|&timer| them.has(timer));
        assert!(!them.is_dead() || !(has_any || them.is_fighting()));
        let any_runs = Timer::ALL.iter().any(|&timer| them.is_running(timer));
        assert_eq!(
            any_runs,
            field.with_clocks_running().any(|other| other == who)
        );
        if let Some(patient) = them.patient {
            assert!(them.can_act());
            assert_eq!(
                field.fighter(patient).unwrap().treatment.unwrap().medic,
                Some(who)
            );
        }
        if let Some(medic) = them.treatment.and_then(|treatment| treatment.medic) {
            assert_eq!(field.fighter(medic).unwrap().patient, Some(who));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn hits_stay_in_range_and_clocks_and_treatments_match_the_state(story in story()) {
        let mut game = Game::new();
        for (wait, fact) in story {
            game.wait(wait);
            game.enter(fact);
            assert_sound(&game.state());
        }
    }

    #[test]
    fn the_dead_stay_dead_unless_a_referee_says_that_they_live(story in story()) {
        let mut game = Game::new();
        for (wait, fact) in story {
            let dead: Vec<_> = ALL.into_iter().filter(|&who| game.state().is_dead(who)).collect();
            game.wait(wait);
            game.enter(fact.clone());
            for who in dead {
                use FieldFact::*;
                let said_to_live = matches!(
                    &fact,
                    Fact::Field(it @ (Set { .. } | WasHelped(_) | NewDay(..) | Reports(_))) if it.concerns(who)
                );
                prop_assert!(said_to_live || game.state().is_dead(who));
            }
        }
    }

    #[test]
    fn handing_over_makes_and_loses_nothing(story in story(), count in 0..5_u32) {
        let before = play(&story).0.state();
        let (after, _) = before.trial(&FieldFact::Hand([ALL[0], ALL[1]], "potion".into(), count));
        let carried = |it: &Campaign| ALL.map(|who| it.field.fighter(who).unwrap().carries(&"potion".into()));
        let ([from, to, other], handed) = (carried(&before), count.min(carried(&before)[0]));
        prop_assert_eq!(carried(&after), [from - handed, to + handed, other]);
    }

    #[test]
    fn a_report_of_what_is_known_already_starts_no_clock_and_no_fight(story in story()) {
        let before = play(&story).0.state();
        let mut reports: Vec<_> = before.field.fighters().map(|(who, them)| Report::of(who, them)).collect();
        // Only a correction by hand leaves the fine short of hits.
        reports.retain(|it| it.triage != Some(Triage::Fine) || it.body == Some(before.profile_of(it.who).body_max));
        prop_assert_eq!(before.trial(&FieldFact::Reports(reports)).0.field, before.field);
    }

    #[test]
    fn one_long_wait_equals_many_short_ones(
        story in story(),
        waits in proptest::collection::vec(0..200_000_i64, 1..30),
    ) {
        let (mut long, mut events) = (play(&story).0.state(), Vec::new());
        let (mut short, mut now) = (long.clone(), long.field.now());
        for wait in waits {
            now = now + Span(wait);
            events.extend(short.advance(now));
        }
        prop_assert_eq!(long.advance(now), events);
        prop_assert_eq!(long, short);
    }

    #[test]
    fn state_kept_entry_by_entry_equals_a_full_replay_and_a_relaunch(story in story()) {
        let mut game = Game::new();
        for (index, (wait, fact)) in story.into_iter().enumerate() {
            game.wait(wait);
            let ago = Span::seconds(if index % 5 == 4 { 120 } else { 0 });
            game.book.record_dated(vec![(ago, fact)]);
            if index % 16 == 9 {
                game.book.upkeep();
            }
        }
        let (now, held): (_, IdSet) = (game.book.now(), game.book.held().clone());
        let entries = game.book.parcel(&held).entries;
        prop_assert_eq!(Replay::<Campaign>::of(entries, now).state_at(now), game.state());
        let relaunched = Book::<Campaign>::open(&game.storage, JournalId::new(1), WriterId(2), now);
        prop_assert_eq!(relaunched.state(), game.state());
    }

    #[test]
    fn a_struck_entry_never_happened(mut story in story(), which: Index) {
        let index = which.index(story.len());
        let (mut game, ids) = play(&story);
        let whole = game.state();
        game.book.strike(vec![ids[index]]);
        story[index].1 = FieldFact::Halt(Vec::new()).into();
        prop_assert_eq!(game.state(), play(&story).0.state());
        game.book.put_back(vec![ids[index]]);
        prop_assert_eq!(game.state(), whole);
    }

    #[test]
    fn a_preview_equals_the_result(story in story()) {
        let mut game = Game::new();
        for (wait, fact) in story {
            game.wait(wait);
            let Fact::Field(field_fact) = &fact else { game.enter(fact); continue };
            let mut trial = game.state().trial(field_fact);
            let (preview, _) = game.book.preview(std::slice::from_ref(&fact));
            let events = game.enter(fact);
            prop_assert_eq!(preview, game.state());
            // Sessions and fights are known by the entries that started them, and a trial has no entry.
            Arc::make_mut(&mut trial.0.session).starts = game.state().session.starts.clone();
            Arc::make_mut(&mut trial.0.session).fights = game.state().session.fights.clone();
            trial.0.twins = game.state().twins;
            // Nor has it a phone, whose word a colleague could repeat.
            Arc::make_mut(&mut trial.0.session).claims = game.state().session.claims.clone();
            prop_assert_eq!(trial, (game.state(), events));
        }
    }

    #[test]
    fn offered_actions_work_and_refused_ones_change_nothing(story in story(), other in action()) {
        let campaign = play(&story).0.state();
        for (who, them) in campaign.field.fighters() {
            for action in them.offers() {
                let events = campaign.trial(&FieldFact::of_action(who, action)).1;
                prop_assert!(!events.iter().any(FieldEvent::did_nothing));
            }
            if them.refusal(&other).is_some() {
                let (after, _) = campaign.trial(&FieldFact::of_action(who, other.clone()));
                prop_assert_eq!(&after, &campaign);
            }
        }
    }

    #[test]
    fn each_change_foretold_comes_at_its_time_and_not_before(story in story()) {
        let campaign = play(&story).0.state();
        let triage_at = |who, at| {
            let mut later = campaign.clone();
            later.advance(at);
            later.field.fighter(who).unwrap().triage()
        };
        let mut told = std::collections::BTreeSet::new();
        for change in campaign.worst_changes() {
            prop_assert!(triage_at(change.who, change.at - Span(1)) < change.to);
            prop_assert!(triage_at(change.who, change.at) >= change.to);
        }
        for change in campaign.coming_changes().into_iter().filter(|it| told.insert(it.who)) {
            let now = campaign.field.fighter(change.who).unwrap().triage();
            prop_assert_eq!(triage_at(change.who, change.at - Span(1)), now);
            prop_assert!(triage_at(change.who, change.at) >= change.to && change.to != now);
        }
    }
}
