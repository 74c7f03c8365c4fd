//! Judging players' requests, by the taps that the inbox offers.

use rules_core::aon::desk::NoteError;
use rules_core::aon::desk::inbox::{
    FollowUp, Inbox, Objection, Pending, RequestTap, accept_all_legal, receive_requests,
    requests_waiting,
};
use rules_core::aon::membership::{Request, Wish, unanswered};

use crate::players::{ask, close_week, newcomer, on_their_own, player_of, show, taking};
use crate::*;

pub fn asking(wish: Wish) -> Request {
    Request {
        who: BRAN,
        name: "Bran".into(),
        wish,
        ..newcomer("")
    }
}

pub fn newcomer_taking(skill: &str) -> Request {
    let mut request = newcomer("Hob");
    if let Wish::Join { skills, .. } = &mut request.wish {
        skills.push(skill.into());
    }
    request
}

pub fn tap(referee: &Phone, request: &Request, label: &str, note: &str) -> RequestTap {
    let offer = request
        .offers(&referee.state())
        .into_iter()
        .find(|it| it.label == label);
    RequestTap {
        note: note.into(),
        ..offer.unwrap().tap
    }
}

fn follow_up(referee: &Phone) -> Option<FollowUp> {
    Some(Inbox::of(&referee.book).judged[0].follow_up.as_ref()?.tap)
}

#[test]
fn every_offered_tap_gives_the_verdict_that_it_says_and_can_be_undone() {
    let stranger = Request {
        who: CharacterId(50),
        ..asking(Wish::Swap(taking(&["hardy"])))
    };
    let cases = [
        (
            asking(Wish::Swap(taking(&["hardy"]))),
            vec!["Refuse", "Accept"],
        ),
        (
            asking(Wish::Swap(taking(&["field-surgery"]))),
            vec!["Refuse", "Waive"],
        ),
        (
            asking(Wish::Breach("none-of-theirs".into())),
            vec!["Refuse"],
        ),
        (stranger, vec!["Refuse"]),
        (newcomer("Hob"), vec!["Refuse", "Accept"]),
        (newcomer("Wren"), vec!["Refuse", "Accept anyway"]),
    ];
    let club = club();
    for (request, labels) in cases {
        let mut referee = club.colleague(2, Span::ZERO);
        receive_requests(&referee.book, std::slice::from_ref(&request));
        let offers = request.offers(&referee.state());
        assert!(offers.iter().map(|it| &it.label).eq(&labels), "{offers:?}");
        for label in labels {
            assert_eq!(
                Inbox::of(&referee.book).waiting,
                [Pending::Request(request.clone())]
            );
            let tap = tap(&referee, &request, label, "A reason");
            let said = referee.book.tap(&tap).unwrap();
            let accepted = Inbox::of(&referee.book).judged[0].accepted;
            let verdict = if accepted { "Accepted" } else { "Refused" };
            assert_eq!(accepted, label != "Refuse");
            let has_joined = accepted && matches!(request.wish, Wish::Join { .. });
            let next = if has_joined { " Now invite them." } else { "" };
            assert_eq!(said.words, format!("{verdict} for {}.{next}", request.name));
            referee.book.strike(said.entries);
        }
    }
}

#[test]
fn a_waiver_is_asked_for_its_note_and_refused_without_one() {
    let (mut referee, request) = (club(), asking(Wish::Swap(taking(&["field-surgery"]))));
    let (waive, held) = (
        tap(&referee, &request, "Waive", " "),
        referee.book.held().len(),
    );
    assert_eq!(waive.prompt().unwrap().confirm, "Accept with this note");
    assert_eq!(tap(&referee, &request, "Refuse", "").prompt(), None);
    assert_eq!(referee.book.tap(&waive), Err(NoteError::Missing));
    assert_eq!(referee.book.held().len(), held);
}

#[test]
fn a_refused_newcomer_is_told_why() {
    let (mut referee, request) = (club_with_few_skills(), newcomer("Hob"));
    receive_requests(&referee.book, std::slice::from_ref(&request));
    let refuse = tap(&referee, &request, "Refuse", " We are full. ");
    assert_eq!(refuse.prompt().unwrap().confirm, "Refuse this character");
    referee.book.tap(&refuse).unwrap();
    assert_eq!(follow_up(&referee), Some(FollowUp::Refusal));
    assert_eq!(
        request.refusal_in_words(&referee.state()),
        "The referees of Thornwood have not accepted Hob. We are full."
    );
}

#[test]
fn one_accept_takes_a_newcomer_and_their_first_skills_and_then_they_are_invited() {
    let (mut referee, hob) = (club(), CharacterId(9));
    let mut player = on_their_own(&referee);
    player.record(player.state().judge_swap(hob, &taking(&["hardy"])));
    show(&player, &referee);
    let Pending::Request(request) = Inbox::of(&referee.book).waiting.remove(0) else {
        panic!()
    };
    let accept = tap(&referee, &request, "Accept", "");
    referee.book.tap(&accept).unwrap();
    assert!(!Inbox::of(&referee.book).has_work());
    assert_eq!(referee.state().profile_of(hob).body_max, 2);
    assert_eq!(follow_up(&referee), Some(FollowUp::Invitation(hob)));
}

#[test]
fn first_skills_that_are_not_legal_are_shown_and_wait_at_the_desk() {
    let (mut referee, request) = (club(), newcomer_taking("field-surgery"));
    receive_requests(&referee.book, std::slice::from_ref(&request));
    assert!(matches!(
        request.objections(&referee.state())[..],
        [Objection::Illegal(_), ..]
    ));
    assert_eq!(accept_all_legal(&mut referee.book).0, 0);
    let accept = tap(&referee, &request, "Accept without skills", "");
    referee.book.tap(&accept).unwrap();
    assert_eq!(
        referee
            .state()
            .character(request.who)
            .unwrap()
            .skill_set
            .slots,
        []
    );
    assert_eq!(
        Inbox::of(&referee.book).waiting,
        [Pending::FirstSwap(request)]
    );
}

#[test]
fn accepting_all_is_offered_for_two_that_are_legal_and_is_undone_as_one() {
    let mut referee = club_with_few_skills();
    for who in [BRAN, WREN] {
        assert_eq!(Inbox::of(&referee.book).accept_all, None);
        let mut player = player_of(&referee, who);
        ask(&mut player, &["hardy"]);
        show(&player, &referee);
    }
    let said = Inbox::of(&referee.book)
        .accept_all
        .unwrap()
        .tap
        .tap(&mut referee.book);
    let inbox = Inbox::of(&referee.book);
    assert_eq!(
        (&*said.words, inbox.has_work()),
        ("Accepted 2 requests.", false)
    );
    assert!(
        inbox
            .judged
            .iter()
            .map(|it| it.request.who)
            .eq([WREN, BRAN])
    );
    referee.book.strike(said.entries);
    assert_eq!(requests_waiting(&referee.book), 2);
}

#[test]
fn a_swap_that_they_made_weeks_ago_is_only_accepted_and_changes_nothing() {
    let mut referee = club_with_few_skills();
    let mut player = player_of(&referee, BRAN);
    referee.record(referee.state().judge_swap(BRAN, &taking(&["hardy"])));
    (0..2).for_each(|_| close_week(&mut referee));
    ask(&mut player, &["hardy"]);
    show(&player, &referee);
    let (request, before) = (unanswered(&player.book).remove(0), referee.state());
    let [offer] = &request.offers(&before)[..] else {
        panic!()
    };
    referee.book.tap(&offer.tap).unwrap();
    let after = referee.state();
    assert_eq!(
        (request.verdict(&after), &after.characters),
        (Some(true), &before.characters)
    );
}
