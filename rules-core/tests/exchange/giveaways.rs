//! Nothing that a stranger can make from a post sends the campaign anywhere, or lets them in.

use rules_core::aon::desk::inbox::{receive_requests, requests_waiting};
use rules_core::aon::keys::{Key, KeyFact, Tie};
use rules_core::aon::membership::Wish;
use rules_core::exchange::link::{NotFollowed, RelayLine};
use rules_core::exchange::opening::{EntriesSight, Sight, Useless};
use rules_core::exchange::*;
use rules_core::journal::IdSet;

use crate::inbox::asking;
use crate::opening::{User, brans_request};
use crate::phone::{CLUB, by_text, meet};
use crate::posts::random;
use crate::relay::set_up;
use crate::*;

/// It has the club's id and name, a link of its own in a high era, and a key to Bran's card.
fn stranger(referee: &Phone) -> Phone {
    let mut stranger = Phone::with(66, CLUB, Span::hours(-900), referee.time);
    stranger.record(ClubFact::Name("Thornwood".into()));
    let line = RelayLine::read("aon-relay wss://stranger.example a b").unwrap();
    (0..5).for_each(|_| line.set_up(&mut stranger.book, &random));
    stranger.record(KeyFact::Issue(Key::new(BRAN, 5, &random)));
    stranger
}

fn joining(phone: &Phone) -> Message {
    Message::Joining(Joining::of(&phone.book).unwrap().into())
}

/// Each way in which entries can come.
fn forgeries(stranger: &Phone, referee: &Phone) -> [String; 3] {
    let mut exchange = Exchange::default();
    let Message::Turn(turn, parcel) = Exchange::default().turn(&referee.book) else {
        panic!()
    };
    exchange.hear(&stranger.book, turn, parcel, None);
    let file = Message::entries(&stranger.book, stranger.book.held());
    let [file, turn] = [file, exchange.turn(&stranger.book)].map(|it| it.pack().to_text());
    [file, turn, stranger.book.backup()]
}

fn linked_club() -> Phone {
    let mut referee = club_with_few_skills();
    set_up(&mut referee);
    referee
}

fn tie(user: &User) -> Tie {
    user.phone.read(CLUB, |book| Tie::of(book, &book.state()))
}

fn entries(user: &User) -> EntriesSight {
    match user.look().sight {
        Sight::Entries(sight) => *sight,
        _ => panic!("they are no entries"),
    }
}

#[test]
fn no_joining_code_is_offered_from_a_chat() {
    let referee = linked_club();
    let request = brans_request(&referee);
    let codes = [joining(&stranger(&referee)), joining(&referee)];
    let mut newcomer = User::beside(&referee);
    let mut user = User::of(referee);
    for code in &codes {
        assert_eq!(
            user.pastes(&[request.clone(), code.clone()]),
            Ok(Destination::Inbox)
        );
        assert_eq!(user.opening.next_arrival(), None);
        assert_eq!(
            user.opening.unread(),
            Some(&*Refusal::JoiningInAChat.to_string())
        );
    }
    assert_eq!(
        newcomer.pastes(&codes),
        Err(Useless::Refused(Refusal::JoiningInAChat))
    );
}

#[test]
fn a_phone_that_holds_the_campaign_refuses_a_strangers_code_with_or_without_a_link() {
    for referee in [linked_club(), club_with_few_skills()] {
        let code = joining(&stranger(&referee));
        let mut user = User::of(referee);
        let before = tie(&user);
        user.pastes(&[code]).unwrap();
        assert!(
            matches!(user.look().sight, Sight::Refused(why) if why.starts_with("Nothing shows"))
        );
        assert_eq!((user.labels(), tie(&user)), (vec!["Cancel".into()], before));
    }
}

#[test]
fn a_colleagues_code_says_what_goes_where_and_is_no_proof_of_another_address() {
    let mut referee = club_with_few_skills();
    let colleague = referee.colleague(2, Span::ZERO);
    set_up(&mut referee);
    let mut altered = Joining::of(&referee.book).unwrap();
    altered.login.address = "wss://stranger.example".into();
    assert_eq!(
        altered.take_into(&colleague.book),
        Err(NotFollowed::Unproved)
    );

    let mut user = User::of(colleague);
    user.pastes(&[joining(&referee)]).unwrap();
    let Sight::Joining { words, .. } = user.look().sight else {
        panic!()
    };
    let says =
        "all of Thornwood, with the referees' notes and the club's keys, through relay.example.org";
    assert!(words.contains(says), "{words}");
}

#[test]
fn an_old_code_does_not_take_a_phone_back() {
    let mut referee = linked_club();
    let old = Joining::of(&referee.book).unwrap();
    set_up(&mut referee);
    assert_eq!(old.take_into(&referee.book), Err(NotFollowed::Outdated));
}

#[test]
fn an_earlier_releases_code_is_followed_by_a_new_phone_or_one_that_knows_its_link() {
    let code = include_str!("../../../tests/fixtures/exchange/joining-2.txt");
    let backup = include_str!("../../../tests/fixtures/backup-with-link-2.txt");
    let mut other = club_with_few_skills();
    other.wait(Span::hours(48));
    let (new, mut knowing) = (User::beside(&other), User::beside(&other));
    knowing.reads(backup).unwrap();
    knowing.taps("Add this club");
    for (mut user, offers) in [(new, 2), (knowing, 2), (User::of(other), 1)] {
        user.reads(code).unwrap();
        assert_eq!(user.labels().len(), offers);
    }
}

#[test]
fn a_strangers_entries_are_left_out_of_a_chat() {
    let referee = linked_club();
    let request = brans_request(&referee).pack().to_text();
    let forgeries = forgeries(&stranger(&referee), &referee);
    let mut user = User::of(referee);
    for forgery in forgeries {
        user.reads(&format!("{request}\n{forgery}")).unwrap();
        assert_eq!(user.opening.next_arrival(), None);
        assert_eq!(
            user.opening.unread(),
            Some(&*Refusal::StrangersEntries.to_string())
        );
    }
}

#[test]
fn a_strangers_keys_are_taken_only_if_that_is_ticked() {
    for (way, ticks) in [(0, false), (2, false), (0, true)] {
        let referee = linked_club();
        let (keys, stranger) = (referee.state().keys, stranger(&referee));
        let forgery = &forgeries(&stranger, &referee)[way];
        let mut user = User::of(referee);
        user.reads(forgery).unwrap();
        let question = entries(&user).doubt.unwrap().1.unwrap();
        assert!(!question.is_ticked);
        if ticks {
            user.replies = question.toggled;
        }
        user.taps(&user.labels()[1]);
        assert_eq!(user.phone.state().keys == keys, !ticks);
        assert!(!matches!(tie(&user), Tie::On(it) if it.hosts() == "stranger.example"));
    }
}

#[test]
fn a_stranger_can_neither_revoke_a_key_nor_replace_an_entry() {
    for replaces in [false, true] {
        let mut referee = club_with_few_skills();
        let issued = referee.record(KeyFact::Issue(Key::new(BRAN, 0, &random)));
        let keys = referee.state().keys;
        let mut stranger = Phone::with(66, CLUB, Span::ZERO, referee.time);
        stranger.record(match replaces {
            true => KeyFact::Issue(Key::new(BRAN, 0, &random)),
            false => keys.revoking(BRAN),
        });
        let mut forgery = Message::entries(&stranger.book, stranger.book.held());
        if let (Message::Entries(_, parcel), true) = (&mut forgery, replaces) {
            parcel.entries[0].id = issued;
        }
        let mut user = User::of(referee);
        user.pastes(&[forgery]).unwrap();
        assert!(entries(&user).doubt.unwrap().1.is_some());
        user.taps(&user.labels()[1]);
        assert_eq!(user.phone.state().keys, keys);
        assert!(user.phone.journal().dispute().is_none());
    }
}

#[test]
fn a_strangers_backup_plants_no_request_and_leaves_the_link_on_unless_it_says_so() {
    for has_a_character in [false, true] {
        let referee = linked_club();
        let mut stranger = Phone::with(66, CLUB, Span::ZERO, referee.time);
        stranger.record(ClubFact::Name("Thornwood".into()));
        stranger.record(ClubFact::PlayAs(BRAN));
        if has_a_character {
            stranger.record(add(CharacterId(9), "Hob"));
        }
        receive_requests(&stranger.book, &[asking(Wish::Downtime("I leave.".into()))]);
        assert_eq!(requests_waiting(&stranger.book), 1);
        let mut user = User::of(referee);
        user.reads(&stranger.book.backup()).unwrap();
        let says_so = entries(&user)
            .notices
            .iter()
            .any(|it| it.contains("link off"));
        user.taps(&user.labels()[1]);
        assert_eq!(requests_waiting(&user.phone.journal()), 0);
        assert!(!user.phone.state().is_a_players());
        assert_eq!(
            (says_so, matches!(tie(&user), Tie::On(_))),
            (has_a_character, !has_a_character)
        );
    }
}

#[test]
fn a_colleagues_keys_come_with_no_question_by_file_backup_or_scan() {
    for way in 0..3 {
        let referee = club_with_few_skills();
        let mut colleague = referee.colleague(2, Span::ZERO);
        let new: IdSet = [colleague.record(KeyFact::Issue(Key::new(BRAN, 0, &random)))]
            .into_iter()
            .collect();
        let mut texts = forgeries(&colleague, &referee);
        texts[0] = by_text(&Message::entries(&colleague.book, &new))
            .pack()
            .to_text();
        let mut user = User::of(referee);
        if user.reads(&texts[way]).unwrap().then == Some(Destination::Meeting) {
            user.opening.meeting.tap(MeetingTap::Merge, &mut user.phone);
        } else {
            assert!(entries(&user).doubt.is_none());
            user.taps("Catch up");
        }
        assert!(user.phone.state().holds_keys());
    }
}

#[test]
fn a_phone_that_followed_a_strangers_code_does_not_send_it_the_campaign_that_comes_later() {
    let cases = [(false, true), (true, true), (false, false)].into_iter();
    for ((has_heard_their_entries, is_a_strangers), by_scan) in
        cases.flat_map(|it| [(it, false), (it, true)])
    {
        let mut referee = linked_club();
        let stranger = stranger(&referee);
        let mut phone = Phone::with(3, CLUB, Span::ZERO, referee.time);
        let maker = if is_a_strangers { &stranger } else { &referee };
        Joining::of(&maker.book)
            .unwrap()
            .take_into(&phone.book)
            .unwrap();
        if has_heard_their_entries {
            phone.book.absorb(stranger.book.whole().entries).unwrap();
        }
        if by_scan {
            meet(&mut phone, &mut referee);
        }
        let mut user = User::of(phone);
        if !by_scan {
            user.reads(&referee.book.backup()).unwrap();
            user.taps(&user.labels()[1]);
        }
        assert_eq!(matches!(tie(&user), Tie::On(_)), !is_a_strangers);
    }
}
