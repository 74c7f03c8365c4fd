//! A new season on the live link.

use rules_core::aon::desk::DeskFact;
use rules_core::exchange::link::{Status, Trouble};
use rules_core::exchange::seasons::Lateness;

use crate::link::{Linked, linked};
use crate::phone::CLUB;
use crate::players::taking;
use crate::seasons::{SECOND, end_session, start};
use crate::*;

fn started(Linked { mut phone, .. }: Linked) -> Linked {
    start(&mut phone);
    Linked::new(phone)
}

#[test]
fn a_colleague_and_a_player_follow_by_themselves_and_each_season_has_its_subject() {
    let (mut relay, mut first, mut second) = linked();
    let mut player = first.player();
    for it in [&mut first, &mut second, &mut player] {
        it.sync(&mut relay);
    }
    let mut first = started(first);
    let verdict = first
        .phone
        .state()
        .verdict_on(BRAN, &taking(&["hardy"]), "");
    first.phone.record(DeskFact::Accept(verdict));
    for it in [&mut first, &mut second, &mut player] {
        it.phone.wait(Span::minutes(2));
        it.sync(&mut relay);
        assert!(it.status() == Status::Linked && it.holds("hardy"));
    }
    assert_eq!(
        (second.phone.book.id(), second.phone.book.held()),
        (SECOND, first.phone.book.held())
    );
    assert_eq!(
        relay.log.last().unwrap().subject,
        format!("{}-2", relay.log[0].subject)
    );

    let mut new = first.colleague(7, Span::ZERO);
    new.sync(&mut relay);
    assert!(new.holds("hardy") && new.phone.book.id() == SECOND);
}

#[test]
fn a_phone_in_a_session_plays_on_and_follows_when_it_ends() {
    let (mut relay, first, mut second) = linked();
    second.phone.record(FieldFact::Join(vec![BRAN]));
    let mut first = started(first);
    first.sync(&mut relay);
    second.sync(&mut relay);
    assert_eq!(second.phone.book.id(), CLUB);
    assert!(matches!(
        second.status(),
        Status::Offline(Some(Trouble::SeasonBehind), _)
    ));
    end_session(&mut second.phone);
    second.sync(&mut relay);
    assert_eq!(
        (second.phone.book.id(), second.status()),
        (SECOND, Status::Linked)
    );
    assert!(
        Lateness::of(&second.phone.book)
            .notice()
            .unwrap()
            .starts_with("2 records")
    );
}

#[test]
fn a_signpost_to_a_season_that_is_not_there_leaves_the_phone_in_its_own() {
    let (mut relay, _, mut second) = linked();
    let mut signpost = relay
        .others
        .iter()
        .find(|it| it.subject.ends_with(".link"))
        .cloned()
        .unwrap();
    let true_one = signpost.clone();
    signpost.bytes.extend(b" 2");
    relay.publish(signpost);
    second.sync(&mut relay);
    assert_eq!(
        (second.phone.book.id(), second.status()),
        (CLUB, Status::CatchingUp)
    );
    relay.publish(true_one);
    second.sync(&mut relay);
    assert_eq!(second.status(), Status::Linked);
}
