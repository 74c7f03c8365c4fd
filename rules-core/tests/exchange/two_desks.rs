//! Two referees judge the same things apart, and then merge.

use rules_core::aon::RequestId;
use rules_core::aon::desk::inbox::{Inbox, receive_requests};
use rules_core::aon::desk::{Decision, DeskFact, Proposal, SwapTap};
use rules_core::aon::membership::{Request, Wish};
use rules_core::aon::stored::Tree;
use rules_core::exchange::findings;

use crate::inbox::{asking, newcomer_taking, tap};
use crate::merging::{in_format_2, mend, merge, merge_both, only_finding, pair};
use crate::players::taking;
use crate::*;

const DIFFERS: &str = "Recorded in two ways";

fn answer(referee: &mut Phone, request: &Request, label: &str, note: &str) {
    referee.wait(Span::seconds(30));
    receive_requests(&referee.book, std::slice::from_ref(request));
    let tap = tap(referee, request, label, note);
    referee.book.tap(&tap).unwrap();
}

/// The tap on Bran's taking that skill.
pub fn at_the_desk(referee: &Phone, skill: &str, label: &str, note: &str) -> SwapTap {
    let proposal = Proposal {
        swap: taking(&[skill]),
        replaces: None,
    };
    let offers = SwapTap::offers(&referee.state(), BRAN, &proposal, RequestId(99));
    SwapTap {
        note: note.into(),
        ..offers.into_iter().find(|it| it.label == label).unwrap().tap
    }
}

fn judge(referee: &mut Phone, skill: &str, label: &str, note: &str) {
    referee.wait(Span::seconds(30));
    let tap = at_the_desk(referee, skill, label, note);
    referee.book.tap(&tap).unwrap();
}

fn holds(phone: &Phone, who: CharacterId, skill: &str) -> bool {
    (phone.state().character(who)).is_some_and(|them| them.skill_set.holds(&skill.into()))
}

/// For each swap that was accepted, whether it is flagged.
fn flags(phone: &Phone) -> Vec<bool> {
    let desk = phone.state().desk;
    let flags = desk.records.iter().filter_map(|it| match &it.decision {
        Decision::Accepted { flagged, .. } => Some(!flagged.is_empty()),
        _ => None,
    });
    flags.collect()
}

/// The second is later by the clock, and then the first is.
fn in_both_orders() -> [(Phone, Phone); 2] {
    let (mut one, mut other) = (pair(), pair());
    one.1.wait(Span::minutes(10));
    other.0.wait(Span::minutes(10));
    [one, other]
}

#[test]
fn an_acceptance_stands_over_a_refusal_and_a_finding_shows_both() {
    let request = asking(Wish::Swap(taking(&["hardy"])));
    for (mut ours, mut theirs) in in_both_orders() {
        answer(&mut ours, &request, "Accept", "");
        answer(&mut theirs, &request, "Refuse", "");
        merge_both(&mut ours, &mut theirs);
        assert!(holds(&ours, BRAN, "hardy") && Inbox::of(&theirs.book).judged[0].accepted);
        assert_eq!(
            only_finding(&ours, DIFFERS),
            "The first record stands: Bran may take Hardy in week 1. The second says: Bran may not take Hardy in week 1."
        );
        mend(&mut ours, "Keep the first");
        assert!(holds(&ours, BRAN, "hardy"));
        theirs.wait(Span::hours(1));
        mend(&mut theirs, "Use the second");
        assert!(!holds(&theirs, BRAN, "hardy") && !Inbox::of(&theirs.book).judged[0].accepted);

        merge_both(&mut ours, &mut theirs);
        for phone in [&ours, &theirs] {
            assert!(!holds(phone, BRAN, "hardy") && !Inbox::of(&phone.book).judged[0].accepted);
        }
    }
}

#[test]
fn a_clash_outlasts_a_change_of_mind_about_something_else() {
    for (mut ours, mut theirs) in in_both_orders() {
        judge(&mut ours, "hardy", "Accept", "");
        judge(&mut theirs, "hardy", "Refuse", "Not yet.");
        theirs.wait(Span::hours(1));
        judge(&mut theirs, "archery", "Refuse", "Not yet.");
        judge(&mut theirs, "archery", "Accept", "");
        merge_both(&mut ours, &mut theirs);
        assert!(only_finding(&ours, DIFFERS).contains("Hardy"));
    }
}

#[test]
fn an_overruled_refusals_note_is_shown() {
    for (mut ours, mut theirs) in in_both_orders() {
        judge(&mut ours, "hardy", "Accept", "");
        judge(&mut theirs, "hardy", "Refuse", "Not after last night.");
        merge_both(&mut ours, &mut theirs);
        assert!(holds(&ours, BRAN, "hardy"));
        assert!(only_finding(&ours, DIFFERS).contains("Not after last night."));
    }
}

#[test]
fn a_waiver_after_a_refusal_is_no_twin_of_it_nor_of_a_colleagues_like_it() {
    for (mut ours, mut theirs) in in_both_orders() {
        judge(&mut ours, "field-surgery", "Refuse", "");
        judge(&mut ours, "field-surgery", "Waive", "Taught in play.");
        assert_eq!(findings(&ours.book), []);
        judge(&mut theirs, "field-surgery", "Refuse", "");
        merge_both(&mut ours, &mut theirs);
        assert!(holds(&ours, BRAN, "field-surgery"));
        assert_eq!((findings(&ours.book), flags(&ours)), (vec![], vec![false]));
    }
}

#[test]
fn a_refusal_that_its_referee_took_back_is_not_in_dispute() {
    for (mut ours, mut theirs) in in_both_orders() {
        judge(&mut ours, "hardy", "Accept", "");
        judge(&mut theirs, "hardy", "Refuse", "");
        judge(&mut theirs, "hardy", "Accept", "");
        merge_both(&mut ours, &mut theirs);
        assert_eq!((findings(&ours.book), flags(&ours)), (vec![], vec![false]));
    }
}

#[test]
fn one_swap_accepted_twice_counts_once_in_silence_by_whatever_road_it_came() {
    let request = asking(Wish::Swap(taking(&["hardy"])));
    let roads: [&dyn Fn(&mut Phone); 4] = [
        &|referee| judge(referee, "hardy", "Accept", ""),
        &|referee| answer(referee, &request, "Accept", ""),
        &|referee| {
            judge(referee, "hardy", "Later", "");
            judge(referee, "hardy", "Accept", "");
        },
        &|referee| judge(referee, "hardy", "Later", ""),
    ];
    for (our_road, their_road) in [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (0, 3), (2, 3)] {
        for (mut ours, mut theirs) in in_both_orders() {
            roads[our_road](&mut ours);
            roads[their_road](&mut theirs);
            merge_both(&mut ours, &mut theirs);
            assert_eq!((findings(&ours.book), flags(&ours)), (vec![], vec![false]));
            assert!(ours.state().desk.waiting.is_empty());
            assert!(!Inbox::of(&ours.book).has_work() && !Inbox::of(&theirs.book).has_work());
        }
    }
}

#[test]
fn both_accepting_one_waiting_swap_raises_nothing() {
    let (mut ours, mut theirs) = pair();
    judge(&mut ours, "hardy", "Later", "");
    merge(&ours, &mut theirs);
    judge(&mut ours, "hardy", "Accept", "");
    judge(&mut theirs, "hardy", "Accept", "");
    merge_both(&mut ours, &mut theirs);
    assert_eq!((findings(&ours.book), flags(&ours)), (vec![], vec![false]));
}

#[test]
fn neither_of_two_waivers_notes_goes_unseen() {
    let (mut ours, mut theirs) = pair();
    judge(&mut ours, "field-surgery", "Waive", "Taught in play.");
    judge(&mut theirs, "field-surgery", "Waive", "A reward.");
    merge_both(&mut ours, &mut theirs);
    let words = only_finding(&ours, DIFFERS);
    assert!(words.contains("Taught in play.") && words.contains("A reward."));

    let (mut ours, mut theirs) = pair();
    let request = asking(Wish::Swap(taking(&["field-surgery"])));
    judge(&mut ours, "field-surgery", "Waive", "Taught in play.");
    theirs.wait(Span::minutes(1));
    answer(&mut theirs, &request, "Waive", "A reward.");
    merge_both(&mut ours, &mut theirs);
    assert!(matches!(&findings(&ours.book)[..], [it] if it.words.contains("A reward.")));
    assert_eq!(flags(&ours), [false]);
}

#[test]
fn a_newcomer_is_let_in_once_and_a_refusal_of_them_is_shown() {
    let request = newcomer_taking("hardy");
    for label in ["Accept", "Refuse"] {
        for (mut ours, mut theirs) in in_both_orders() {
            answer(&mut ours, &request, "Accept", "");
            answer(&mut theirs, &request, label, "We are full.");
            merge_both(&mut ours, &mut theirs);
            assert!(holds(&ours, request.who, "hardy") && flags(&ours) == [false]);
            match label {
                "Accept" => assert_eq!(findings(&ours.book), []),
                _ => assert_eq!(
                    only_finding(&ours, DIFFERS),
                    "The first record stands: Hob joins the club, and takes Hardy. \
                     The second says: Hob's request is refused. Why: We are full."
                ),
            }
        }
    }
}

#[test]
fn a_tap_drawn_before_a_colleagues_acceptance_arrived_records_nothing() {
    let (mut ours, mut theirs) = pair();
    let request = asking(Wish::Swap(taking(&["hardy"])));
    let by_hand = at_the_desk(&ours, "hardy", "Accept", "");
    let refusing = tap(&ours, &request, "Refuse", "");
    answer(&mut theirs, &request, "Accept", "");
    merge(&theirs, &mut ours);
    let said = [ours.book.tap(&by_hand), ours.book.tap(&refusing)].map(Result::unwrap);
    assert_eq!(
        said.map(|it| (it.words, it.entries.len())),
        [
            ("Bran's swap was accepted already.".into(), 0),
            ("Already accepted for Bran.".into(), 0)
        ]
    );
}

#[test]
fn in_format_2_a_swap_accepted_twice_is_still_flagged() {
    let (mut ours, mut theirs) = pair();
    judge(&mut ours, "hardy", "Accept", "");
    judge(&mut theirs, "hardy", "Accept", "");
    merge(&theirs, &mut ours);
    let older = in_format_2(&ours);
    assert_eq!(flags(&older), [false, true]);
    assert_eq!(findings(&older.book).len(), 1);
}

#[test]
fn a_skill_taken_from_a_retired_tree_is_flagged_but_not_in_format_2() {
    let (mut ours, mut theirs) = pair();
    let catalogue = ours.state().catalogue;
    let id = catalogue.skill(&"hardy".into()).unwrap().tree.clone();
    ours.record(ClubFact::Define(Definition::Tree(Tree {
        retired: true,
        ..catalogue.tree(&id.unwrap()).unwrap().clone()
    })));
    theirs.wait(Span::minutes(1));
    let verdict = theirs.state().verdict_on(BRAN, &taking(&["hardy"]), "");
    theirs.record(DeskFact::Accept(verdict));
    merge_both(&mut ours, &mut theirs);
    assert!(only_finding(&ours, "A swap is no longer legal").contains("Hardy"));
    assert_eq!([&ours, &in_format_2(&ours)].map(flags), [[true], [false]]);
}
