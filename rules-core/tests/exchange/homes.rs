//! A player's phone always shows the right character, and a request reaches the right desk.

use rules_core::aon::club::ClubFact;
use rules_core::aon::desk::DeskFact;
use rules_core::aon::desk::inbox::{
    Objection, accept_all_legal, receive_requests, requests, requests_waiting, waiting_this_week,
};
use rules_core::aon::membership::{Asking, Games, Handout, unanswered};
use rules_core::exchange::*;
use rules_core::journal::JournalId;

use crate::adventures::merge;
use crate::phone::{CLUB, Phone};
use crate::players::card_for;
use crate::players::*;
use crate::*;

const UNUSED: JournalId = JournalId::new(999);

fn games(phones: &[&Phone]) -> Games {
    Games(phones.iter().map(|it| (it.book.id(), it.state())).collect())
}

#[test]
fn a_chat_of_other_peoples_cards_turns_a_phone_into_none_of_them() {
    let mut referee = club();
    referee.record(add(CharacterId(3), "Osric"));
    let bran = player_of(&referee, BRAN);
    let chat = vec![card(&referee, WREN), card(&referee, CharacterId(3))];
    let mail = games(&[&bran]).sort_mail(chat.clone(), &[], false);
    assert_eq!(
        (mail.handouts, mail.refusal),
        (vec![], Some(Refusal::SomeoneElses))
    );
    let mail = Games::default().sort_mail(chat.clone(), &[], false);
    assert_eq!((mail.handouts, mail.to_choose), (vec![], chat.clone()));
    assert_ne!(
        games(&[&bran]).homes(&chat[0], None, UNUSED),
        [bran.book.id()]
    );
}

#[test]
fn two_players_backups_from_one_club_stay_apart() {
    let referee = club();
    let [bran, wren] = [BRAN, WREN].map(|who| player_of(&referee, who));
    assert_eq!(bran.book.id(), wren.book.id());
    assert_eq!(
        games(&[&bran]).home_of_backup(&bran.book.whole()),
        bran.book.id()
    );
    assert_ne!(
        games(&[&bran]).home_of_backup(&wren.book.whole()),
        bran.book.id()
    );
}

#[test]
fn the_first_card_for_a_self_made_character_keeps_their_injuries() {
    let (mut referee, own, known) = (club(), CharacterId(9), CharacterId(40));
    let mut player = on_their_own(&referee);
    player.record(set(own, Triage::Wounded));
    referee.record(add(known, "hob"));
    referee.wait(Span::minutes(1));
    let first = card(&referee, known);
    let same = games(&[&player]).self_made_for(&first);
    assert_eq!(same, Some((player.book.id(), "Hob".into(), true)));
    give(first, &mut player);
    assert_eq!(
        (player.state().player, triage(&player, known)),
        (Some(known), Triage::Wounded)
    );
    assert_eq!(
        (seconds_left(&player, known), player.state().roster().len()),
        (240, 1)
    );
}

#[test]
fn a_club_file_goes_to_every_character_in_the_club_and_never_to_its_referee() {
    let referee = club();
    let (file, bran) = (club_file(&referee), player_of(&referee, BRAN));
    let mut wren = Phone::with(12, JournalId::new(6), Span::ZERO, referee.time);
    give(card(&referee, WREN), &mut wren);
    let homes = games(&[&wren, &referee, &bran]).homes(&file, None, UNUSED);
    assert_eq!(homes, [wren.book.id(), bran.book.id()]);
    let mail = games(&[&referee]).sort_mail(vec![file], &[], false);
    assert_eq!(
        (mail.handouts, mail.refusal),
        (vec![], Some(Refusal::OwnClubs))
    );
}

#[test]
fn a_swap_that_was_withdrawn_and_replaced_is_not_accepted_with_its_replacement() {
    for replacement_comes_first in [false, true] {
        let mut referee = club();
        let mut player = player_of(&referee, BRAN);
        ask(&mut player, &["hardy"]);
        let mut sent = unanswered(&player.book);
        player.wait(Span::minutes(1));
        player.record(DeskFact::Withdraw(BRAN));
        ask(&mut player, &["archery"]);
        sent.extend(unanswered(&player.book));
        if replacement_comes_first {
            sent.reverse();
        }
        receive_requests(&referee.book, &sent);
        assert_eq!(accept_all_legal(&mut referee.book).0, 1);
        let state = referee.state();
        assert!(
            state
                .character(BRAN)
                .unwrap()
                .skill_set
                .skills()
                .eq(&["archery".into()])
        );
    }
}

#[test]
fn a_replacement_says_if_it_comes_too_late() {
    let mut referee = club();
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["hardy"]);
    show(&player, &referee);
    let verdict = accept_last(&mut referee);
    player.wait(Span::minutes(1));
    ask(&mut player, &["archery"]);
    show(&player, &referee);
    let late = requests(&referee.book).pop().unwrap();
    assert!(
        late.objections(&referee.state())
            .contains(&Objection::TooLate)
    );
    referee.book.strike(verdict);
    assert_eq!(requests_waiting(&referee.book), 1);
}

#[test]
fn a_request_goes_to_the_campaign_that_it_names_whichever_is_open() {
    let referee = club();
    let mut other = Phone::with(2, JournalId::new(78), Span::ZERO, referee.time);
    other.record(ClubFact::Name("Another club".into()));
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["hardy"]);
    let asked = [unanswered(&player.book).remove(0), newcomer("Hob")].map(Asking::Plain);
    let desks = games(&[&other, &referee]).desks_for(asked.to_vec());
    let [named, nameless] = asked;
    assert_eq!(
        desks,
        [(other.book.id(), vec![nameless]), (CLUB, vec![named])]
    );
}

#[test]
fn a_card_from_a_referee_who_has_not_heard_of_a_swap_is_doubted() {
    let mut referee = club();
    let (mut behind, mut player) = (referee.colleague(2, Span::ZERO), player_of(&referee, BRAN));
    ask(&mut player, &["hardy"]);
    show(&player, &referee);
    accept_last(&mut referee);
    give(card(&referee, BRAN), &mut player);
    behind.wait(Span::hours(1));
    assert_eq!(
        card(&behind, BRAN).skills_unheard_of(&player.state()),
        ["hardy".into()]
    );
    merge(&mut behind, &referee);
    assert_eq!(card(&behind, BRAN).skills_unheard_of(&player.state()), []);
}

#[test]
fn a_player_whose_request_waits_has_been_seen() {
    let referee = club();
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["hardy"]);
    show(&player, &referee);
    let asking = waiting_this_week(&referee.book);
    assert_eq!(referee.state().roll_count(&asking).unseen, [WREN]);
}

#[test]
fn an_earlier_releases_single_card_names_its_skills_with_no_club_file() {
    let mut referee = club();
    referee.record(referee.state().judge_swap(BRAN, &taking(&["first-aid"])));
    let mut player = Phone::with(11, JournalId::new(5), Span::ZERO, referee.time);
    let mut old = card_for(&referee.book, BRAN).unwrap();
    old.names = vec![("first-aid".into(), "First Aid".into())];
    give(Handout::Card(old), &mut player);
    assert_eq!(
        player.state().catalogue.skill_name(&"first-aid".into()),
        "First Aid"
    );
    give(club_file(&referee), &mut player);
    assert_eq!(
        player.state().profile_of(BRAN),
        referee.state().profile_of(BRAN)
    );
}
