//! A sample of each released code, which must open in every later release. To add one, save what
//! the app sends; never change one.

use std::rc::Rc;

use proptest::prelude::*;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::desk::inbox::{receive_requests, requests, requests_waiting};
use rules_core::aon::membership::{Asking, Wish, unanswered};
use rules_core::aon::stored::Triage;
use rules_core::exchange::opening::Sight;
use rules_core::exchange::*;
use rules_core::journal::{Book, Game, JournalId, MemoryStore, Parcel, PhoneStorage, WriterId};
use rules_core::time::Span;

use crate::opening::User;
use crate::phone::{CLUB, Phone};
use crate::players::card_for;
use crate::*;

fn fixture(name: &str) -> String {
    let path = format!("{}/../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn sample(name: &str) -> String {
    fixture(&format!("exchange/{name}-1.txt"))
}

fn message(text: &str) -> Message {
    match read_text(text) {
        Ok(Reading { mut messages, .. }) => messages.remove(0),
        other => panic!("{:?}", other.err()),
    }
}

fn blank(journal: JournalId) -> Phone {
    Phone::with(8, journal, Span::ZERO, phone::EVENING + Span::hours(25))
}

#[test]
fn entries_open_as_text_and_from_the_later_frames() {
    let Message::Entries(_, parcel) = message(&sample("entries")) else {
        panic!()
    };
    let mut scanner = Scanner::default();
    let whole =
        sample("frames")
            .lines()
            .skip(1)
            .find_map(|frame| match scanner.read(frame, None) {
                Scanned::Whole { message, .. } => {
                    Message::unpack(&message, &mut { usize::MAX }).ok()
                }
                _ => None,
            });
    assert_eq!(whole, Some(message(&sample("entries"))));
    let mut phone = blank(CLUB);
    phone.book.import(parcel.entries).unwrap();
    assert_eq!(triage(&phone, BRAN), Triage::Shaken);
}

#[test]
fn a_turn_with_a_sketch_is_understood() {
    let Message::Entries(_, held) = message(&sample("entries")) else {
        panic!()
    };
    let Message::Turn(turn, parcel) = message(&sample("turn")) else {
        panic!()
    };
    let (mut phone, mut exchange) = (blank(CLUB), Exchange::default());
    phone.book.import(held.entries).unwrap();
    phone.record(set(BRAN, Triage::Fine));
    exchange.hear(&phone.book, turn, parcel, None);
    assert!(matches!(exchange.turn(&phone.book), Message::Turn(_, new) if new.entries.len() == 1));
}

#[test]
fn a_club_file_and_a_card_open_and_so_does_the_journal_that_they_make() {
    let mut player = blank(JournalId::new(5));
    for name in ["club-file", "card", "still"] {
        let Message::Handout(handout) = message(&sample(name)) else {
            panic!()
        };
        handout.take_into(&mut player.book);
    }
    let mut restored = blank(JournalId::new(5));
    let backup = Parcel::read::<Campaign>(&sample("player-backup"));
    restored.book.import(backup.unwrap().entries).unwrap();
    for state in [player.state(), restored.state()] {
        let skill_set = &state.character(BRAN).unwrap().skill_set;
        assert!(skill_set.is_suspended(&"ascetic-lifestyle".into()) && skill_set.ledger.len() == 1);
        assert_eq!((state.week, state.skill_rules.slots), (2, 7));
        assert_eq!(state.membership.unwrap().answers.len(), 1);
    }
}

#[test]
fn requests_open() {
    let Message::Requests(asked) = message(&sample("requests")) else {
        panic!()
    };
    let wishes: Vec<_> = asked.iter().map(|request| &request.wish).collect();
    assert!(matches!(
        wishes[..],
        [Wish::Join { .. }, Wish::Swap(_), Wish::Breach(_)]
    ));
}

/// Week 1 was reopened, to mark Bran present, after Wren's swap in week 2. Then Bran took a cleave.
fn assert_is_the_game_of_format_2(state: &Campaign) {
    assert_eq!((state.name.as_str(), state.week), ("Format two", 2));
    assert_eq!(state.roster().len(), 3);
    assert!(state.last_close().unwrap().attended.contains(&BRAN));
    let swappers = |week| Vec::from_iter(state.desk.records_of(week).map(|it| it.who));
    assert_eq!((swappers(1), swappers(2)), (vec![BRAN], vec![WREN]));
    let fighter = |who| state.field.fighter(who).unwrap();
    assert_eq!(fighter(BRAN).triage(), Triage::Incapacitated);
    assert!(fighter(WREN).is_fighting());
}

#[test]
fn storage_and_a_backup_in_format_2_open_whole() {
    let store = MemoryStore::from_raw(&fixture("storage-2.json")).unwrap();
    let storage = PhoneStorage::new(Rc::new(store));
    let folder = storage.journal(Campaign::KIND, CLUB);
    // Without this, the checkpoint could stand in for entries that no longer open.
    folder.within("checkpoint/").clear();
    let book = Book::<Campaign>::open(&storage, CLUB, WriterId(1), blank(CLUB).time);
    assert_eq!((book.loss(), book.clock_offset()), (None, Span::minutes(3)));
    assert_eq!((requests(&book).len(), requests_waiting(&book)), (2, 1));
    assert_is_the_game_of_format_2(&book.state());

    let mut backup = Parcel::read::<Campaign>(&fixture("backup-2.txt")).unwrap();
    backup.entries.sort_by_key(|entry| entry.id);
    let mut whole = book.whole();
    // Format 2 did not say whose clock its offset was for.
    assert!(whole.extras.clock_of.take().is_some());
    assert_eq!(backup, whole);
}

#[test]
fn codes_in_format_2_open() {
    let code = |name| message(&fixture(&format!("exchange/{name}-2.txt")));
    let (Message::Entries(_, parcel), Message::Turn(turn, enclosed), Message::Requests(asked)) =
        (code("entries"), code("turn"), code("requests"))
    else {
        panic!()
    };
    let (mut phone, mut exchange) = (blank(CLUB), Exchange::default());
    phone.book.import(parcel.entries).unwrap();
    assert_is_the_game_of_format_2(&phone.state());
    exchange.hear(&phone.book, turn, enclosed, None);
    assert!(matches!(exchange.step(&phone.book), Step::Matched { .. }));
    receive_requests(&phone.book, &asked);
    assert_eq!(requests_waiting(&phone.book), 1);

    let mut player = blank(JournalId::new(5));
    for name in ["club-file", "card"] {
        let Message::Handout(handout) = code(name) else {
            panic!()
        };
        handout.take_into(&mut player.book);
    }
    let state = player.state();
    assert_eq!((state.player, state.week), (Some(BRAN), 2));
    assert!(
        state
            .character(BRAN)
            .unwrap()
            .skill_set
            .skills()
            .eq(&["hardy".into()])
    );
}

#[test]
fn an_invitation_opens_its_post_and_the_desk_opens_what_it_sealed() {
    let code = |name| message(&fixture(&format!("exchange/{name}-2.txt")));
    let (Message::Handout(invitation), Message::Post(post), Message::SealedRequests(sealed)) =
        (code("invitation"), code("post"), code("sealed-requests"))
    else {
        panic!()
    };
    let mut player = blank(JournalId::new(5));
    invitation.take_into(&mut player.book);
    post.open(&player.state())
        .unwrap()
        .take_into(&mut player.book);
    let state = player.state();
    assert_eq!(
        state.membership.as_ref().unwrap().announcement,
        "Bring a torch."
    );
    assert_eq!(state.downtime_of(BRAN).count(), 1);

    let mut referee = blank(CLUB);
    let backup = Parcel::read::<Campaign>(&fixture("backup-with-keys-2.txt")).unwrap();
    referee.book.import(backup.entries).unwrap();
    assert_eq!(
        receive(&mut referee.book, vec![Asking::Sealed(sealed)]).new,
        ["Bran"]
    );
    assert!(referee.state().keys.latest_of(WREN).is_none());
    let chronicle = rules_core::aon::chronicle::Chronicle::of(&referee.book);
    assert_eq!(chronicle.sessions[0].written.name, "The Ford");
    assert_eq!(
        chronicle.memorials(&referee.state())[0].epitaph,
        "She held it."
    );
}

/// Does with a message all that the app would.
fn act_on(message: Message) {
    let mut phone = blank(CLUB);
    phone.record(add(BRAN, "Bran"));
    match message {
        Message::Turn(turn, parcel) => {
            let mut exchange = Exchange::default();
            exchange.hear(&phone.book, turn, parcel, Some(Span(i64::MIN)));
            exchange.settle_clocks(&mut phone.book, false);
            exchange.turn(&phone.book);
        }
        Message::Entries(_, parcel) => {
            Merge::of(&phone.book, parcel.entries.clone())
                .preview(&phone.book)
                .changes(phone.time);
            Merge::of(&phone.book, parcel.entries)
                .apply(&mut phone.book)
                .unwrap();
            findings(&phone.book);
        }
        Message::Adventure(file) => {
            if let Ok((_, facts)) = file.adopt(&phone.state(), AdventureId(1), false) {
                phone.book.record(facts);
            }
        }
        Message::CrewPack(pack) => {
            let (catalogue, rules) = pack.ground();
            pack.encounters
                .iter()
                .for_each(|it| _ = it.roles(&catalogue, &rules));
        }
        Message::Report(report) => _ = phone.record(FieldFact::Reports(vec![*report])),
        Message::Handout(handout) => {
            handout.take_into(&mut phone.book);
            unanswered(&phone.book);
        }
        Message::Post(post) => _ = post.open(&phone.state()),
        Message::Joining(joining) => _ = joining.take_into(&phone.book),
        Message::SealedRequests(sealed) => {
            _ = receive(&mut phone.book, vec![Asking::Sealed(sealed)])
        }
        Message::Requests(asked) => {
            receive_requests(&phone.book, &asked);
            for request in requests(&phone.book) {
                request.objections(&phone.state());
                phone.book.record(request.accepted(&phone.state(), ""));
                card_for(&phone.book, request.who);
            }
        }
    }
}

/// The backup is from after a change of keys. The rest were made a little later, on its phone or
/// on Bran's.
#[test]
fn format_3_opens_with_its_proofs_and_seals() {
    let sample = |name| fixture(&format!("exchange/{name}-3.txt"));
    let mut referee = User::beside(&blank(CLUB));
    referee.reads(&fixture("backup-3.txt")).unwrap();
    referee.taps("Add this club");
    referee.reads(&sample("entries")).unwrap();
    assert!(matches!(referee.look().sight, Sight::Entries(it) if it.doubt.is_none()));
    referee.reads(&sample("joining")).unwrap();
    referee.taps("Link this phone");
    referee.reads(&sample("turn")).unwrap();
    let meeting = referee.opening.meeting.progress(&referee.phone).unwrap();
    assert!(matches!(meeting.stage, Stage::Show { .. }));
    referee.reads(&sample("sealed-requests")).unwrap();
    assert_eq!(referee.opening.intake().unwrap().new, ["Bran"]);

    let mut player = User::beside(&blank(CLUB));
    for (name, label) in [("invitation", "Join as Bran"), ("post", "Use this post")] {
        player.reads(&sample(name)).unwrap();
        player.taps(label);
        let game = player.phone.state();
        assert!(game.characters[&BRAN].skill_set.holds(&"hardy".into()));
    }
    assert_eq!(player.phone.state().clubs_dead().len(), 1);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The checksum is made afresh, so that the damage reaches the parsers behind it.
    #[test]
    fn a_sample_with_an_extreme_number_is_refused_or_does_no_harm(
        name in prop::sample::select(&["entries", "turn", "card", "requests", "club-file"][..]),
        place: prop::sample::Index,
        number in prop::sample::select(&[0, -1, u32::MAX as i64, i64::MAX, i64::MIN][..]),
    ) {
        let packed = find_codes(&sample(name)).next().unwrap().unwrap();
        let text = packed.unpack(&mut { usize::MAX }).unwrap();
        let digits: Vec<_> = text.match_indices(|letter: char| letter.is_ascii_digit()).collect();
        let (before, after) = text.split_at(place.get(&digits).0);
        let is_digit = |letter: char| letter.is_ascii_digit();
        let before = before.trim_end_matches(is_digit);
        let after = after.trim_start_matches(is_digit);
        let forged = format!("{before}{number}{after}");
        if let Ok(message) = Message::unpack(&Packed::new(&forged), &mut { usize::MAX }) {
            act_on(message);
        }
    }
}
