//! The live link between referees, and to their players.

use rules_core::aon::campaign::Fact;
use rules_core::aon::chronicle::ChronicleFact;
use rules_core::aon::desk::inbox::requests_waiting;
use rules_core::aon::keys::{Key, KeyFact, Login, Tie, unlink};
use rules_core::aon::membership::{Games, Handout};
use rules_core::exchange::link::{Letter, RelayLine, Status, Trouble};
use rules_core::exchange::*;
use rules_core::journal::JournalId;
use rules_core::limits::PastLimit;

use crate::adventures::merge;
use crate::phone::{CLUB, by_text};
use crate::players::card_for;
use crate::players::{accept_last, ask, close_week, give};
use crate::posts::{inflated, invitation, invited, post, random};
use crate::relay::{LINE, Line, Relay, set_up};
use crate::*;

pub struct Linked {
    pub phone: Phone,
    pub line: Line,
}

impl Linked {
    pub fn new(phone: Phone) -> Self {
        Self {
            line: Line::of(&phone),
            phone,
        }
    }

    pub fn sync(&mut self, relay: &mut Relay) -> usize {
        self.line.sync(&mut self.phone, relay)
    }

    pub fn status(&self) -> Status {
        self.line.status(&self.phone)
    }

    pub fn holds(&self, skill: &str) -> bool {
        self.phone
            .state()
            .character(BRAN)
            .is_some_and(|it| it.skill_set.holds(&skill.into()))
    }

    /// A new phone that has only followed this one's link.
    pub fn colleague(&self, number: u64, error: Span) -> Self {
        let phone = Phone::with(number, CLUB, error, self.phone.time);
        let sent = Message::Joining(Joining::of(&self.phone.book).unwrap().into());
        let Message::Joining(joining) = by_text(&sent) else {
            panic!("no link")
        };
        joining.take_into(&phone.book).unwrap();
        Self::new(phone)
    }

    /// Bran's player, who has only had an invitation.
    pub fn player(&mut self) -> Self {
        let mut phone = Phone::with(11, JournalId::new(5), Span::ZERO, self.phone.time);
        give(invitation(&mut self.phone, BRAN), &mut phone);
        Self::new(phone)
    }
}

/// Two referees who agree.
pub fn linked() -> (Relay, Linked, Linked) {
    let (mut relay, mut phone) = (Relay::default(), club_with_few_skills());
    set_up(&mut phone);
    let mut first = Linked::new(phone);
    let mut second = first.colleague(2, Span::ZERO);
    for it in [&mut first, &mut second] {
        it.sync(&mut relay);
    }
    assert_eq!(first.phone.state(), second.phone.state());
    (relay, first, second)
}

pub fn settle(relay: &mut Relay, phones: &mut [&mut Linked]) {
    for _ in 0..3 {
        let time = phones.iter().map(|it| it.phone.time).max().unwrap() + Span::seconds(1);
        for it in phones.iter_mut() {
            it.phone.at(time);
            it.sync(relay);
        }
    }
}

#[test]
fn a_line_is_found_as_people_paste_it_and_a_bad_one_names_its_fault() {
    let clean = RelayLine::read(LINE).unwrap();
    for text in [
        format!("Paste this:\r\n\n  {LINE}\n"),
        format!("`{LINE}`"),
        LINE.replace("aon-", "Aon-").replace(' ', "\u{a0}\n"),
    ] {
        assert!(RelayLine::read(&text).unwrap() == clean, "{text}");
    }
    for text in [
        "",
        "wss://a.org x y",
        "aon-relay wss://a.org x",
        "aon-relay wss://a.org same same",
    ] {
        assert_eq!(
            RelayLine::read(text).err(),
            Some(Refusal::NoRelayLine),
            "{text}"
        );
    }
    for address in [
        "https://a.org",
        "ws://a.org",
        "ws://localhost.a.org",
        "wss://",
        "wss://good.org@evil.org",
        "wss://a.org,ws://b.org",
        "ws://localhost:1@a.org",
    ] {
        assert_eq!(
            RelayLine::read(&format!("aon-relay {address} x y")).err(),
            Some(Refusal::PastLimit(PastLimit::RelayAddress)),
            "{address}"
        );
    }
}

#[test]
fn a_phone_is_linked_only_once_its_user_agrees_and_is_asked_again_about_a_new_host() {
    let (_, mut first, mut second) = linked();
    let tie = |phone: &Phone| Tie::of(&phone.book, &phone.state());
    assert_eq!(tie(&club_with_few_skills()), Tie::None);
    assert!(matches!(
        tie(&first.phone.colleague(3, Span::ZERO)),
        Tie::Offered(_)
    ));
    let elsewhere = RelayLine::read("aon-relay wss://other.example:444/nats a b").unwrap();
    elsewhere.set_up(&mut first.phone.book, &random);
    merge(&mut second.phone, &first.phone);
    assert!(matches!(tie(&second.phone), Tie::Moved(it) if it.hosts() == "other.example:444"));
}

#[test]
fn a_phone_that_was_away_catches_up_and_sends_its_own_and_what_it_scanned() {
    let (mut relay, mut first, mut second) = linked();
    second.line.cut(&second.phone);
    let mut scanned = first.phone.colleague(3, Span::ZERO);
    scanned.record(add(CharacterId(3), "Osric"));
    merge(&mut second.phone, &scanned);
    second.phone.record(set(WREN, Triage::Shaken));
    first.phone.record(set(BRAN, Triage::Dead));
    assert_eq!(second.status().to_string(), "Offline, 2 records waiting");
    settle(&mut relay, &mut [&mut first, &mut second]);
    assert_eq!(first.phone.state(), second.phone.state());
    assert_eq!(first.phone.state().characters.len(), 3);
    assert_eq!(
        (first.status(), first.phone.book.imports()),
        (Status::Linked, vec![])
    );
    assert_eq!(second.line.connection.news, ["Bran is dead."]);
    assert_eq!(first.line.connection.dropped, 0);

    second.phone.restart();
    second.line = Line::of(&second.phone);
    assert_eq!(second.status(), Status::Offline(None, 0));
    assert_eq!(second.sync(&mut relay), 0);
}

#[test]
fn a_blow_recorded_twice_is_raised_once() {
    let (mut relay, mut first, mut second) = linked();
    for it in [&mut first, &mut second] {
        it.phone.record(call(BaseCall::Single, BRAN));
    }
    settle(&mut relay, &mut [&mut first, &mut second]);
    first.phone.record(set(WREN, Triage::Shaken));
    settle(&mut relay, &mut [&mut first, &mut second]);
    assert_eq!(second.line.connection.findings, ["Recorded twice?"]);
    assert_eq!(findings(&first.phone.book).len(), 1);
}

#[test]
fn an_entry_that_an_arrival_spoils_is_raised() {
    let (mut relay, mut first, mut second) = linked();
    first.phone.record(set(BRAN, Triage::Dead));
    second.phone.wait(Span::minutes(3));
    second.phone.record(call(BaseCall::Single, BRAN));
    settle(&mut relay, &mut [&mut first, &mut second]);
    assert_eq!(second.line.connection.findings.len(), 1);
    assert_eq!(findings(&second.phone.book).len(), 1);
}

#[test]
fn a_relay_that_is_wiped_or_restored_gets_back_what_it_lost_and_skips_nothing() {
    for is_wiped in [true, false] {
        let (mut relay, mut first, mut second) = linked();
        let old = if is_wiped {
            Relay::default()
        } else {
            relay.clone()
        };
        second.phone.record(set(WREN, Triage::Shaken));
        second.sync(&mut relay);
        relay = old;
        for it in [&mut first, &mut second] {
            it.line.cut(&it.phone);
        }
        // These take the numbers that the second phone has read.
        for id in 3..6 {
            first
                .phone
                .record(add(CharacterId(id), &format!("Walk-in {id}")));
            first.sync(&mut relay);
        }
        let mut third = first.colleague(3, Span::ZERO);
        settle(&mut relay, &mut [&mut first, &mut second, &mut third]);
        assert_eq!(second.phone.book.held(), first.phone.book.held());
        assert_eq!(
            (
                triage(&third.phone, WREN),
                third.phone.state().characters.len()
            ),
            (Triage::Shaken, 5)
        );
    }
}

#[test]
fn junk_replays_and_oversized_letters_are_dropped_and_counted() {
    let (mut relay, mut first, mut second) = linked();
    let sound = relay.log[0].clone();
    let mut changed = sound.bytes.clone();
    changed[40] ^= 1;
    for bytes in [
        vec![],
        vec![7; 100],
        changed,
        vec![0; 1_000_001],
        sound.bytes.clone(),
    ] {
        relay.publish(Letter {
            bytes,
            ..sound.clone()
        });
    }
    first.phone.record(add(CharacterId(9), &"x".repeat(81)));
    first.sync(&mut relay);
    first.phone.record(set(BRAN, Triage::Shaken));
    settle(&mut relay, &mut [&mut first, &mut second]);
    assert_eq!(
        (second.line.connection.dropped, second.status()),
        (6, Status::Linked)
    );
    assert_eq!(
        (
            second.phone.state().characters.len(),
            triage(&second.phone, BRAN)
        ),
        (2, Triage::Shaken)
    );
}

#[test]
fn a_backlog_goes_in_letters_that_a_relay_takes() {
    let (mut relay, mut first, mut second) = linked();
    let mut dice = Dice(1);
    let mut note = || {
        (0..9000)
            .filter_map(|_| char::from_u32(0x4e00 + dice.below(20_000) as u32))
            .collect()
    };
    let facts = (0..70)
        .map(|week| ChronicleFact::Announce(week, note()).into())
        .collect();
    first.phone.book.record(facts);
    assert!((20..=70).contains(&first.sync(&mut relay)));
    assert!(relay.log.iter().all(|it| it.bytes.len() <= 65_000));
    second.sync(&mut relay);
    assert_eq!(second.phone.book.held(), first.phone.book.held());
}

#[test]
fn a_full_phone_says_so_and_misses_nothing() {
    let (mut relay, mut first, mut second) = linked();
    second.phone.store.room.set(Some(second.phone.store.used()));
    first
        .phone
        .record(ChronicleFact::Announce(1, "Bring a torch. ".repeat(50)));
    settle(&mut relay, &mut [&mut first, &mut second]);
    assert_eq!(second.status(), Status::Offline(Some(Trouble::NoRoom), 0));
    second.phone.store.room.set(None);
    assert!(second.line.connection.is_stuck());
    second.line.cut(&second.phone);
    second.sync(&mut relay);
    assert_eq!(second.phone.book.held(), first.phone.book.held());
}

#[test]
fn a_wrong_clock_holds_its_entries_until_it_is_corrected() {
    for error in [Span::minutes(-7), Span::minutes(7)] {
        let (mut relay, mut first, _) = linked();
        first.phone.wait(Span::hours(1));
        let mut wrong = Linked::new(first.phone.colleague(3, error));
        wrong.phone.record(set(BRAN, Triage::Dying));
        let left = seconds_left(&wrong.phone, BRAN);
        settle(&mut relay, &mut [&mut first, &mut wrong]);
        assert_eq!(
            (wrong.status(), triage(&first.phone, BRAN)),
            (Status::Clocks(-error), Triage::Fine)
        );
        (wrong.line.connection).take_clubs_time(&mut wrong.phone.book, None);
        settle(&mut relay, &mut [&mut first, &mut wrong]);
        assert_eq!(
            [&first, &wrong].map(|it| seconds_left(&it.phone, BRAN)),
            [left - 6; 2]
        );
    }
}

#[test]
fn a_referee_who_keeps_their_own_time_has_the_others_asked() {
    let (mut relay, mut first, _) = linked();
    let mut other = first.colleague(3, Span::minutes(7));
    other.sync(&mut relay);
    other.line.connection.keep_own_time(&other.phone.book);
    settle(&mut relay, &mut [&mut other, &mut first]);
    assert_eq!(
        (other.status(), first.status()),
        (Status::Linked, Status::Clocks(Span::minutes(7)))
    );
    (first.line.connection).take_clubs_time(&mut first.phone.book, None);
    settle(&mut relay, &mut [&mut other, &mut first]);
    assert_eq!(
        (first.status(), first.phone.book.now()),
        (Status::Linked, other.phone.book.now())
    );
}

#[test]
fn a_swap_gets_its_verdict_and_is_sent_again_until_then() {
    let (mut relay, mut first, mut second) = linked();
    let mut player = first.player();
    settle(&mut relay, &mut [&mut first, &mut second, &mut player]);
    assert_eq!(
        relay.cards().len(),
        2,
        "the club file and the card, from one referee"
    );
    ask(&mut player.phone, &["hardy"]);
    assert_eq!(
        player.sync(&mut Relay {
            others: relay.others.clone(),
            ..relay.clone()
        }),
        1
    );
    player.line.cut(&player.phone);
    assert_eq!(player.line.turn(&mut player.phone, &relay).len(), 1);
    assert_eq!(player.sync(&mut relay), 0);
    player.phone.wait(Span::minutes(1));
    settle(&mut relay, &mut [&mut first, &mut second, &mut player]);
    assert_eq!(
        [&first, &second].map(|it| requests_waiting(&it.phone.book)),
        [1, 1]
    );
    accept_last(&mut second.phone);
    settle(&mut relay, &mut [&mut second, &mut first, &mut player]);
    assert!(player.holds("hardy") && requests_waiting(&first.phone.book) == 0);
    assert_eq!(player.line.connection.news, ["Accepted: Take Hardy."]);
    player.phone.wait(Span::minutes(1));
    assert_eq!(player.sync(&mut relay), 0);
}

#[test]
fn a_player_ignores_an_older_card_and_a_club_file_that_no_card_vouches_for() {
    let (mut relay, mut first, _) = linked();
    let mut player = first.player();
    settle(&mut relay, &mut [&mut first, &mut player]);
    let old = relay.cards();
    close_week(&mut first.phone);
    first.sync(&mut relay);
    relay.publish(old[0].clone());
    player.sync(&mut relay);
    assert!(player.phone.state().week == 1 && player.line.connection.is_stuck());
    settle(&mut relay, &mut [&mut first, &mut player]);
    relay.publish(old[1].clone());
    player.sync(&mut relay);
    assert_eq!(
        (player.phone.state().week, player.line.connection.dropped),
        (2, 1)
    );
}

#[test]
fn only_a_referee_who_has_caught_up_publishes_cards_and_only_those_that_changed() {
    let (mut relay, mut first, _) = linked();
    first.player();
    invitation(&mut first.phone, WREN);
    let (connection, book) = (&mut first.line.connection, &first.phone.book);
    connection.connect(book, &[], Span::ZERO);
    assert_eq!(
        (connection.status(book), connection.tidy(book, &random)),
        (Status::CatchingUp, vec![])
    );
    first.line.cut(&first.phone);
    first.sync(&mut relay);
    first.phone.record(set(BRAN, Triage::Shaken));
    first.sync(&mut relay);
    assert_eq!(relay.cards().len(), 3);
    first.phone.record(set(BRAN, Triage::Dead));
    first.sync(&mut relay);
    assert_eq!(relay.cards().len(), 4);
}

#[test]
fn a_linked_player_has_the_dead_once_their_week_has_closed() {
    let (mut relay, mut first, _) = linked();
    let mut player = first.player();
    first.phone.record(set(WREN, Triage::Dead));
    first.phone.record(first.phone.state().close_week());
    first.sync(&mut relay);
    player.sync(&mut relay);
    assert_eq!(player.phone.state().clubs_dead()[0].name, "Wren");
}

#[test]
fn a_player_gets_only_the_players_login_and_only_in_private() {
    let (_, mut first, _) = linked();
    let logins = first.phone.state().keys.logins.clone().unwrap();
    let player = invited(&mut first.phone, BRAN);
    assert_eq!(player.state().login(), Some(&logins.players));
    let theirs = player.book.backup();
    assert!(
        !theirs.contains("referees-word")
            && !theirs.contains(&String::from(logins.referees.secret))
    );
    let single = Handout::Card(card_for(&first.phone.book, BRAN).unwrap());
    let in_the_open = [
        Message::Post(post(&first.phone).into()),
        Message::Handout(single),
    ]
    .map(|it| inflated(&it))
    .concat();
    assert!(!(in_the_open + &format!("{:?}", first.phone.state())).contains("-word"));

    let Ok(Handout::Post(_, card)) = post(&first.phone).open(&player.state()) else {
        panic!("no card")
    };
    assert!(card.login.is_some());
    let mail = Games::default().sort_mail(vec![Handout::Card(card)], &[], false);
    assert_eq!(mail.handouts[0].login(), None);
    unlink(&first.phone.book);
    assert_eq!(invitation(&mut first.phone, WREN).login(), None);
}

#[test]
fn after_a_loss_no_new_key_goes_under_an_old_one() {
    let (mut relay, mut first, mut stale) = linked();
    let (mut lost, old_player) = (first.colleague(3, Span::ZERO), first.player());
    settle(&mut relay, &mut [&mut first, &mut stale, &mut lost]);
    let known = lost.phone.book.held().clone();
    invitation(&mut stale.phone, WREN);
    change_every_key(&mut first.phone.book, None, &random);
    first.line = Line::of(&first.phone);
    first.sync(&mut relay);

    // A file with only a new key, and not the change that it belongs to.
    let mut entries = first.phone.book.whole().entries;
    entries.retain(|it| matches!(it.fact(), Some(Fact::Key(KeyFact::Issue(_)))));
    Merge::of(&stale.phone.book, entries)
        .apply(&mut stale.phone.book)
        .unwrap();
    settle(&mut relay, &mut [&mut stale, &mut lost]);
    assert!(matches!(
        stale.status(),
        Status::Offline(Some(Trouble::LeftBehind), _)
    ));
    assert_eq!(lost.phone.book.held(), &known);

    merge(&mut stale.phone, &first.phone);
    stale.line = Line::of(&stale.phone);
    settle(&mut relay, &mut [&mut stale, &mut first, &mut lost]);
    assert_eq!(
        (first.phone.book.held(), lost.phone.book.held()),
        (stale.phone.book.held(), &known)
    );
    let keys = first.phone.state().keys;
    assert_eq!(
        keys.working
            .iter()
            .map(|it| (it.who, it.era))
            .collect::<Vec<_>>(),
        [(BRAN, keys.era())]
    );
    assert_eq!(
        post(&first.phone).open(&old_player.phone.state()),
        Err(Refusal::NoCardInPost)
    );
}

#[test]
fn a_later_key_that_comes_under_an_old_one_is_not_believed() {
    let (mut relay, mut first, mut thief) = linked();
    let login = Login {
        era: 9,
        ..thief.line.connection.login().clone()
    };
    thief
        .phone
        .record(KeyFact::Issue(Key::new(BRAN, 9, &random)));
    thief.line.connection = rules_core::exchange::link::Connection::new(&thief.phone.book, login);
    thief.line.cut(&thief.phone);
    assert!(thief.sync(&mut relay) > 1);
    // Its signpost would stop the link before the key was read.
    relay.others.pop();
    first.sync(&mut relay);
    assert!(!first.phone.state().holds_keys() && first.line.connection.dropped > 0);
}

#[test]
fn saved_samples_of_a_link_still_open() {
    let read = |text: &str| read_text(text).unwrap();
    let Some(Message::Joining(joining)) = read(include_str!(
        "../../../tests/fixtures/exchange/joining-2.txt"
    ))
    .messages
    .pop() else {
        panic!("no link")
    };
    let backup = read(include_str!(
        "../../../tests/fixtures/backup-with-link-2.txt"
    ))
    .backups
    .remove(0);
    let mut phone = Phone::new(4);
    phone.wait(Span::hours(48));
    phone.book.import(backup.entries).unwrap();
    assert_eq!(
        Tie::of(&phone.book, &phone.state()),
        Tie::Offered(joining.login)
    );
}
