//! What each kind of phone may do with a swap, and what that records.

use rules_core::aon::RequestId;
use rules_core::aon::club::ClubFact;
use rules_core::aon::desk::SwapAction;
use rules_core::aon::desk::SwapAction::{Accept, AskReferee, Later, Refuse, Waive};
use rules_core::aon::desk::{Conduct, DeskFact, NoteError, Proposal};
use rules_core::aon::membership::{Issue, MembershipFact};
use rules_core::aon::skills::Swap;
use rules_core::journal::EntryId;
use rules_core::limits::PastLimit;

use crate::club::{ASH, BEA, Club, swap};

fn taking(skills: &str) -> Proposal {
    Proposal {
        swap: swap(skills, ""),
        replaces: None,
    }
}

fn act(club: &mut Club, proposal: &Proposal, action: SwapAction) -> Vec<EntryId> {
    let facts = (club.state()).act_on(ASH, proposal, action, "", RequestId(1));
    club.wait();
    club.book.record(facts.unwrap()).ids
}

fn waiting(club: &Club) -> Swap {
    club.state().waiting_proposal(ASH).swap
}

fn join_a_club(club: &mut Club) {
    club.record(ClubFact::PlayAs(ASH));
    club.record(MembershipFact::ClubFile(Issue::default()));
}

#[test]
fn each_role_has_its_own_actions() {
    let mut club = Club::with("");
    let actions = |club: &Club| {
        ["hardy", "field-surgery"].map(|skill| club.state().actions_on(ASH, &taking(skill)))
    };
    assert_eq!(
        actions(&club),
        [[Later, Refuse, Accept], [Later, Refuse, Waive]]
    );
    club.record(ClubFact::PlayAs(ASH));
    assert_eq!(actions(&club), [[Accept], [Waive]]);
    assert!(club.state().role().may_restore());
    join_a_club(&mut club);
    assert_eq!(actions(&club), [[AskReferee], [AskReferee]]);
    assert!(!club.state().role().may_restore());
}

#[test]
fn a_swap_that_is_not_legal_is_accepted_only_with_a_note() {
    let state = Club::with("").state();
    let act = |action, note: &str| {
        let facts = state.act_on(ASH, &taking("field-surgery"), action, note, RequestId(1));
        facts.map(|facts| facts.len())
    };
    assert_eq!(act(Waive, "  "), Err(NoteError::Missing));
    assert_eq!(act(Accept, ""), Err(NoteError::Missing));
    assert_eq!(
        act(Refuse, &"x".repeat(10_001)),
        Err(PastLimit::Note.into())
    );
    assert_eq!((act(Waive, "A nurse."), act(Refuse, "")), (Ok(1), Ok(1)));
}

#[test]
fn a_second_later_joins_the_first_ask() {
    let mut club = Club::with("");
    let first = act(&mut club, &taking("hardy"), Later);
    act(&mut club, &taking("archery"), Later);
    assert_eq!(waiting(&club), swap("hardy archery", ""));
    assert_eq!(
        club.state().actions_on(ASH, &taking("hardy archery")),
        [Refuse, Accept]
    );
    club.book.strike(first);
    assert_eq!(waiting(&club), swap("archery", ""));
}

#[test]
fn a_verdict_on_one_part_of_an_ask_leaves_the_rest_waiting() {
    let mut club = Club::with("");
    act(&mut club, &taking("hardy"), Later);
    act(&mut club, &taking("archery"), Later);
    act(&mut club, &taking("hardy"), Accept);
    assert_eq!(waiting(&club), swap("archery", ""));
    act(&mut club, &taking("archery"), Refuse);
    assert!(club.state().desk.waiting.is_empty());
}

#[test]
fn a_members_second_request_is_judged_with_the_first() {
    let mut club = Club::with("");
    join_a_club(&mut club);
    act(&mut club, &taking("first-aid"), AskReferee);
    let both = swap("first-aid field-surgery", "");
    assert_eq!(
        club.state().swap_to_judge(ASH, &taking("field-surgery")),
        both
    );
    act(&mut club, &taking("field-surgery"), AskReferee);
    assert_eq!(waiting(&club), both);
}

#[test]
fn a_changed_ask_replaces_only_the_one_that_it_began_as() {
    let mut club = Club::with("");
    act(&mut club, &taking("hardy"), Later);
    let mut changed = club.state().waiting_proposal(ASH);
    changed.swap = swap("archery", "");
    act(&mut club, &changed, Later);
    assert_eq!(waiting(&club), swap("archery", ""));

    changed.swap = swap("polearms", "");
    act(&mut club, &changed, Accept);
    assert_eq!(waiting(&club), swap("archery", ""));

    changed = club.state().waiting_proposal(ASH);
    changed.swap = swap("first-aid", "");
    act(&mut club, &changed, Accept);
    assert!(club.state().desk.waiting.is_empty());
}

#[test]
fn a_format_1_ask_still_replaces_the_one_before() {
    let mut club = Club::with("");
    for skill in ["hardy", "archery"] {
        let ask = format!(r#"{{"ask":{{"who":"1","week":1,"swap":{{"take":["{skill}"]}}}}}}"#);
        club.record(serde_json::from_str::<DeskFact>(&ask).unwrap());
    }
    assert_eq!(waiting(&club), swap("archery", ""));
}

#[test]
fn only_the_legal_asks_are_accepted_together() {
    let mut club = Club::with("");
    club.record(club.state().ask_for(ASH, &swap("field-surgery", ""), None));
    club.record(club.state().ask_for(BEA, &swap("hardy", ""), None));
    club.book.record(club.state().accept_legal_asks());
    assert!(club.skill_set(BEA).holds(&"hardy".into()));
    assert_eq!(waiting(&club), swap("field-surgery", ""));
}

#[test]
fn a_breach_stays_listed_when_the_skill_that_bore_it_has_gone() {
    let mut club = Club::with("litany-of-names gate-wardens hardy");
    club.redefine("hardy", |skill| {
        skill.needs = vec![vec!["gate-wardens".into()]]
    });
    let kept = club.state().conduct_of(ASH).remove(0);
    assert!(kept.suspended.is_empty() && kept.at_stake.contains(&"hardy".into()));
    club.record(club.state().breach(ASH, &kept, club.book.open_week()));
    club.swap(ASH, "", "gate-wardens");
    let broken = Conduct {
        stricture: kept.stricture,
        suspended: vec!["hardy".into()],
        at_stake: Vec::new(),
    };
    assert_eq!(club.state().conduct_of(ASH), [broken]);
}
