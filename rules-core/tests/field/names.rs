//! Whose name the past keeps, and names that would turn round the words after them.

use rules_core::aon::CharacterId;
use rules_core::aon::chronicle::{Chronicle, ChronicleFact, LogOf, WriteUpTap};
use rules_core::aon::field::{EndSession, Pad, WalkIn};
use rules_core::journal::{Act, Entry, EntryId, Told, WriterId};
use rules_core::spreadsheets;
use rules_core::time::Span;

use crate::one_session::start;
use crate::referee::{Referee, TODAY, labels};

fn log(referee: &Referee) -> Vec<Told> {
    let book = &referee.book;
    let page = (book.replay()).log_page(&LogOf(None), 4, book.writer().phone(), book.now());
    page.lines
}

/// How many sessions each of these refereed.
fn refereed(referee: &Referee) -> [u32; 2] {
    let tally = Chronicle::of(&referee.book).tally(&referee.state(), &|_| true);
    ["Ines", "Noor"].map(|name| {
        let theirs = tally.iter().find(|it| it.person == name);
        theirs.map_or(0, |it| it.counts[2])
    })
}

/// With how many sessions she has run.
fn ines() -> (Referee, u32) {
    let mut referee = Referee::new();
    let phone = referee.book.writer().phone();
    referee.tap(&WriteUpTap::Referee(phone, "Ines".into()));
    referee.tap(&EndSession(TODAY.into()));
    referee.wait(Span::hours(24));
    let [hers, _] = refereed(&referee);
    assert!(hers > 0);
    (referee, hers)
}

#[test]
fn renaming_a_phones_referee_changes_no_past() {
    let (mut referee, hers) = ines();
    let phone = referee.book.writer().phone();
    referee.tap(&WriteUpTap::Referee(phone, "Noor".into()));
    start(&mut referee, &["Wren"]);
    assert_eq!(refereed(&referee), [hers, 1]);
    let authors = Vec::from_iter(log(&referee).into_iter().filter_map(|it| it.author));
    assert_eq!(authors, ["Noor", "Noor", "Ines", "Ines"]);
}

#[test]
fn an_older_renaming_still_covers_all_that_the_phone_did() {
    let (mut referee, hers) = ines();
    let renaming = ChronicleFact::Referee(referee.book.writer().phone(), "Noor".into());
    let id = EntryId {
        writer: WriterId(9),
        number: 1,
    };
    let entry = Entry::new(id, referee.book.now(), Act::Fact(renaming.into()));
    referee
        .book
        .import(vec![Entry { format: 0, ..entry }])
        .unwrap();
    assert_eq!(refereed(&referee), [0, hers]);
}

#[test]
fn a_control_of_direction_in_a_name_reaches_no_words_and_no_export() {
    let mut referee = Referee::new();
    let arrival = referee.tap(&WalkIn {
        build: None,
        who: CharacterId(1),
        name: "Ash\u{202e}ley\u{2067}".into(),
        with: Vec::new(),
    });
    assert_eq!(arrival, "Ashley joined the session.");
    referee.enter("Ashley", &["dying"]);
    let state = referee.state();
    let mut pad = Pad::new(referee.who("Wren"));
    referee.go_on(&mut pad, &["more"]);
    let pages = Chronicle::of(&referee.book).pages(&state);
    let people = pages.into_iter().flat_map(|it| it.people);
    let places = [
        log(&referee).remove(0).title,
        labels(pad.offers(&state)).concat(),
        people.map(|it| it.1).collect(),
        state.week_summary(state.week).unwrap().to_string(),
        spreadsheets::write_roster(&state),
    ];
    for words in places {
        assert!(words.contains("Ashley"), "{words}");
        assert!(!words.contains(['\u{202e}', '\u{2067}']), "{words}");
    }
}
