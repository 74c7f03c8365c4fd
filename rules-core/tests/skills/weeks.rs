//! Reopening a week and closing it again, and the order of weeks.

use proptest::prelude::*;
use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::club::{CharacterForm, ClubFact};
use rules_core::aon::desk::{DeskFact, words};
use rules_core::aon::field::FieldFact;
use rules_core::aon::stored::Triage;
use rules_core::time::{Span, Timestamp};

use crate::club::{ASH, BEA, Club, ids, swap};
use crate::random;

const CAL: CharacterId = CharacterId(3);

/// Ash has Hardy, with 2 interactives, and bears a stricture.
fn club() -> Club {
    let mut club = Club::with("hardy litany-of-names gate-wardens");
    set_earned(&mut club, ASH, 2);
    club
}

fn set_earned(club: &mut Club, who: CharacterId, earned: u32) {
    club.edit(who, |form| {
        form.set_interactives(&"hardy".into(), earned.to_string());
    });
}

fn add(club: &mut Club, who: CharacterId) {
    let mut form = CharacterForm::default();
    (form.name, form.established) = (Some(format!("Cal {}", who.0)), true);
    form.set_held(&"hardy".into(), true);
    let new = form.addition(&club.state(), who).unwrap();
    club.record(ClubFact::Add(Box::new(new)));
}

/// Breaks their first stricture, or restores it if it is broken.
fn break_or_restore(club: &mut Club, who: CharacterId) {
    let (state, week) = (club.state(), club.book.open_week());
    match state.conduct_of(who).first() {
        Some(it) if it.at_stake.is_empty() => _ = club.record(state.restore(who, it, week)),
        Some(it) => _ = club.record(state.breach(who, it, week)),
        None => {}
    }
}

fn reopen_and_close(club: &mut Club) {
    club.reopen();
    club.relaunch();
    club.close();
}

fn decisions(club: &Club, week: u32) -> Vec<&'static str> {
    let state = club.state();
    let records = state.desk.records_of(week);
    (records.map(|record| words::decision(&state.catalogue, &record.decision).0)).collect()
}

fn summary(club: &Club, week: u32) -> String {
    club.state().week_summary(week).unwrap().to_string()
}

#[test]
fn a_skill_dropped_in_the_next_week_keeps_its_interactive() {
    let mut club = club();
    club.close();
    let swap = club.swap(ASH, "", "hardy");
    reopen_and_close(&mut club);
    assert_eq!(club.earned(ASH, "hardy"), 3);
    club.book.strike(swap);
    assert_eq!(club.earned(ASH, "hardy"), 3);
    assert_eq!(decisions(&club, 2), [""; 0]);
}

#[test]
fn an_edit_made_in_the_next_week_is_not_credited_again() {
    let mut club = club();
    club.close();
    set_earned(&mut club, ASH, 7);
    reopen_and_close(&mut club);
    assert_eq!(club.earned(ASH, "hardy"), 7);
}

#[test]
fn an_edit_made_while_the_week_is_open_again_is_credited() {
    let mut club = club();
    club.close();
    club.swap(BEA, "archery", "");
    club.reopen();
    set_earned(&mut club, ASH, 7);
    club.close();
    assert_eq!(club.earned(ASH, "hardy"), 8);
}

#[test]
fn someone_who_joined_in_the_next_week_is_left_off_the_roll_and_keeps_their_changes() {
    let mut club = club();
    club.close();
    add(&mut club, CAL);
    club.reopen();
    assert_eq!(club.state().roll().len(), 2);
    assert!(!summary(&club, 1).contains("Cal"));
    club.swap(CAL, "archery", "");
    set_earned(&mut club, CAL, 5);
    club.close();
    assert_eq!(club.earned(CAL, "hardy"), 5);
    assert!(club.skill_set(CAL).holds(&"archery".into()));
}

#[test]
fn someone_added_while_the_week_is_open_again_is_credited() {
    let mut club = club();
    club.close();
    club.swap(BEA, "archery", "");
    club.reopen();
    add(&mut club, CAL);
    club.record(club.state().mark(vec![ASH], false));
    club.close();
    assert_eq!(
        (club.earned(CAL, "hardy"), club.earned(ASH, "hardy")),
        (1, 2)
    );
}

#[test]
fn a_breach_keeps_its_week() {
    let mut club = club();
    club.close();
    break_or_restore(&mut club, ASH);
    club.reopen();
    assert_eq!(decisions(&club, 1), [""; 0]);
    club.close();
    assert_eq!(decisions(&club, 2), ["Breach"]);
    assert_eq!(club.earned(ASH, "gate-wardens"), 1);

    club.reopen();
    break_or_restore(&mut club, ASH);
    club.close();
    assert_eq!(decisions(&club, 2), ["Breach", "Restored"]);
}

#[test]
fn a_forgotten_breach_goes_into_the_reopened_week_unless_they_are_on_the_field() {
    for (on_field, week, earned) in [(false, 1, 0), (true, 2, 1)] {
        let mut club = club();
        club.close();
        club.swap(ASH, "archery", "");
        if on_field {
            club.record(FieldFact::Join(vec![ASH]));
        }
        club.reopen();
        break_or_restore(&mut club, ASH);
        club.close();
        assert!(decisions(&club, week).contains(&"Breach"));
        assert_eq!(club.earned(ASH, "gate-wardens"), earned);
    }
}

#[test]
fn a_swap_that_now_breaks_the_cap_is_flagged() {
    let mut club = Club::with("");
    club.record(ClubFact::HouseRule {
        name: "swap-cap".into(),
        value: "1".into(),
    });
    club.swap(ASH, "hardy", "");
    club.close();
    club.swap(ASH, "archery", "");
    club.reopen();
    club.swap(ASH, "polearms", "");
    club.close();
    assert_eq!(decisions(&club, 1), ["Accepted", "Flagged"]);
    assert_eq!(club.state().desk.flagged_from(1).count(), 1);
}

#[test]
fn a_swap_that_now_lacks_a_prerequisite_is_flagged() {
    let mut club = club();
    club.close();
    club.swap(ASH, "hard-to-kill", "");
    club.reopen();
    club.record(club.state().mark(vec![ASH], false));
    club.close();
    assert_eq!(decisions(&club, 2), ["Flagged"]);
    let recount = "As the roll now stands, 1 present and 1 absent.";
    assert!(club.log().iter().any(|line| line.ends_with(recount)));
}

#[test]
fn a_death_since_takes_no_credit_and_a_death_undone_can_be_given_it() {
    let mut club = club();
    club.swap(BEA, "hardy", "");
    club.record(FieldFact::set(BEA, Triage::Dead, None));
    club.close();
    club.record(FieldFact::set(ASH, Triage::Dead, None));
    club.reopen();
    club.record(FieldFact::set(BEA, Triage::Fine, None));
    club.close();
    assert_eq!(
        (club.earned(ASH, "hardy"), club.earned(BEA, "hardy")),
        (3, 1)
    );
    assert!(summary(&club, 1).contains("Present: Ash, Bea\n"));
}

#[test]
fn a_week_closed_by_mistake_and_reopened_at_once_closes_when_it_ends() {
    let mut club = club();
    club.close();
    club.reopen();
    assert!(!club.book.open_week().reopened);
    club.record(FieldFact::set(ASH, Triage::Dead, None));
    club.close();
    assert_eq!(club.earned(ASH, "hardy"), 2);
}

#[test]
fn a_close_struck_out_in_the_log_closes_again_in_its_place() {
    let mut club = club();
    let close = club.close();
    club.record(ClubFact::Retire {
        who: ASH,
        retired: true,
    });
    club.wait();
    club.book.strike(close);
    club.close();
    assert_eq!(club.earned(ASH, "hardy"), 3);
}

#[test]
fn a_player_alone_can_change_whether_they_played() {
    let mut club = club();
    let close = club.book.close_own_week(ASH, true);
    club.swap(ASH, "archery", "");
    club.wait();
    club.book.strike(close);
    club.book.close_own_week(ASH, false);
    assert_eq!((club.state().week, club.earned(ASH, "hardy")), (2, 2));
}

/// A colleague's slow clock dates a swap of week 2 before the close of week 1.
fn earned_when_the_next_week_is_dated_first(close: &str, relaunch: bool) -> u32 {
    let mut club = club();
    let mut early = club.state().verdict_on(ASH, &swap("", "hardy"), "");
    early.week = 2;
    club.record(DeskFact::Accept(early));
    (0..40).for_each(|_| drop(club.record(ClubFact::Name("The Keep".into()))));
    if relaunch {
        club.relaunch();
        assert!(!club.book.replay().is_whole());
    }
    club.record(serde_json::from_str::<DeskFact>(close).unwrap());
    club.earned(ASH, "hardy")
}

#[test]
fn a_close_comes_before_the_next_week_whatever_the_clocks_said() {
    let close = serde_json::to_string(&DeskFact::close(1, vec![ASH], vec![])).unwrap();
    assert_eq!(earned_when_the_next_week_is_dated_first(&close, false), 3);
    assert_eq!(earned_when_the_next_week_is_dated_first(&close, true), 3);
}

#[test]
fn a_format_1_close_keeps_its_time() {
    let close = r#"{"close":{"week":1,"present":["1"]}}"#;
    assert_eq!(earned_when_the_next_week_is_dated_first(close, false), 2);

    let mut club = club();
    club.swap(ASH, "", "hardy");
    let close: DeskFact = serde_json::from_str(close).unwrap();
    club.book.record_dated(vec![(Span(1), close.into())]);
    assert_eq!(club.earned(ASH, "hardy"), 2, "the week's swap comes first");
}

#[test]
fn a_closed_weeks_summary_keeps_whoever_retires_and_gains_nobody() {
    let mut club = club();
    club.swap(ASH, "archery", "");
    club.record(FieldFact::set(BEA, Triage::Dead, None));
    club.close();
    let before = summary(&club, 1);
    assert!(before.contains("Present: Ash\nDead: Bea\n\nAsh\n- Accepted"));
    for who in [ASH, BEA] {
        club.record(ClubFact::Retire { who, retired: true });
    }
    add(&mut club, CAL);
    club.record(FieldFact::set(CAL, Triage::Dead, None));
    assert_eq!(summary(&club, 1), before);
}

#[test]
fn a_summary_keeps_the_swap_of_someone_who_retired_that_week() {
    let mut club = club();
    club.swap(ASH, "archery", "");
    club.record(ClubFact::Retire {
        who: ASH,
        retired: true,
    });
    club.close();
    assert!(summary(&club, 1).ends_with("Present: Bea\n\nAsh\n- Accepted: Take Archery.\n"));
}

#[test]
fn the_roll_counts_the_seen_the_away_and_the_rest() {
    let mut club = club();
    add(&mut club, CAL);
    club.swap(ASH, "archery", "");
    club.record(club.state().mark(vec![BEA], false));
    let count = club.state().roll_count(&[]);
    assert_eq!((count.seen, count.away, count.unseen), (1, 1, vec![CAL]));
}

#[derive(Clone, Debug)]
enum Deed {
    Swap(usize),
    Ask(usize),
    Edit(u32),
    Conduct,
    Mark(bool),
    Retire(bool),
    Become(Triage),
    Add,
    HouseRule(&'static str, &'static str),
    Close,
    Reopen,
    Relaunch,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        4 => (0..5usize).prop_map(Deed::Swap),
        1 => (0..5usize).prop_map(Deed::Ask),
        2 => (0..5u32).prop_map(Deed::Edit),
        2 => Just(Deed::Conduct),
        2 => any::<bool>().prop_map(Deed::Mark),
        1 => any::<bool>().prop_map(Deed::Retire),
        1 => prop_oneof![Just(Triage::Dead), Just(Triage::Fine)].prop_map(Deed::Become),
        1 => Just(Deed::Add),
        1 => prop_oneof![
            Just(Deed::HouseRule("breach-lasts", "week")),
            Just(Deed::HouseRule("swap-cap", "1")),
        ],
        3 => Just(Deed::Close),
        1 => Just(Deed::Reopen),
        1 => Just(Deed::Relaunch),
    ]
}

fn perform(club: &mut Club, deed: &Deed, person: usize) {
    let state = club.state();
    let people = state.characters.len();
    let who = CharacterId((person % people + 1) as u64);
    let toggling = |skill: usize| {
        let mut swap = swap("", "");
        let skills = ids("hardy hard-to-kill archery gate-wardens litany-of-names");
        swap.toggle(&skills[skill], &club.skill_set(who));
        swap
    };
    let fact: Fact = match *deed {
        Deed::Swap(skill) => state.judge_swap(who, &toggling(skill)).into(),
        Deed::Ask(skill) => state.ask_for(who, &toggling(skill), None).into(),
        Deed::Mark(present) => state.mark(vec![who], present).into(),
        Deed::Retire(retired) => ClubFact::Retire { who, retired }.into(),
        Deed::Become(triage) => FieldFact::set(who, triage, None).into(),
        Deed::HouseRule(name, value) => {
            let (name, value) = (name.into(), value.into());
            ClubFact::HouseRule { name, value }.into()
        }
        Deed::Edit(earned) => return set_earned(club, who, earned),
        Deed::Conduct => return break_or_restore(club, who),
        Deed::Add => return add(club, CharacterId(people as u64 + 1)),
        Deed::Close => return drop(club.close()),
        Deed::Reopen => return club.reopen(),
        Deed::Relaunch => return club.relaunch(),
    };
    club.record(fact);
}

/// Leaves out which entry closed the week and who is listed as away from it. Reopening marks as
/// away anyone who has come back since, from retirement or from the dead.
fn outcome(mut state: Campaign) -> Campaign {
    let closing = std::sync::Arc::make_mut(&mut state.desk)
        .last_close
        .as_mut();
    if let Some(closing) = closing.map(std::sync::Arc::make_mut) {
        closing.entries.clear();
        closing.absent.clear();
    }
    state
}

proptest! {
    #![proptest_config(random::seeded(120))]

    #[test]
    fn reopening_and_closing_a_week_changes_nothing(
        earlier in prop::collection::vec((deed(), 0..4usize), 0..14),
        later in prop::collection::vec((deed(), 0..4usize), 0..8),
        relaunch: bool,
    ) {
        let mut club = club();
        earlier.iter().for_each(|(deed, person)| perform(&mut club, deed, *person));
        club.close();
        for (deed, person) in later.iter().filter(|(deed, _)| !matches!(deed, Deed::Reopen)) {
            perform(&mut club, deed, *person);
        }
        let mut before = club.state();
        club.reopen();
        prop_assert_eq!(club.state().week, before.week - 1);
        if relaunch {
            club.relaunch();
        }
        club.close();
        let after = club.state();
        let away = |state: &Campaign| state.desk.last_close.as_ref().unwrap().absent.clone();
        prop_assert!(away(&before).iter().all(|who| away(&after).contains(who)));
        let whole = club.book.replay_since(Timestamp(i64::MIN), Vec::new());
        prop_assert!(whole.state_at(club.book.now()) == after, "a full replay differs");
        rules_core::journal::Game::advance(&mut before, club.book.now());
        let (before, after) = (outcome(before), outcome(after));
        prop_assert_eq!(&after.desk, &before.desk);
        prop_assert_eq!(&after.characters, &before.characters);
        prop_assert!(after == before);
    }
}
