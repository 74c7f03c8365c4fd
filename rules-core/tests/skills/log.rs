//! The campaign's log, as its screen lists it.

use rules_core::aon::CharacterId;
use rules_core::aon::chronicle::{LogOf, WriteUpTap};
use rules_core::aon::keys::KeyFact;
use rules_core::journal::{LineKind, LogPage, PhoneId};

use crate::club::{ASH, BEA, Club};

fn page_on(phone: PhoneId, club: &Club, who: Option<CharacterId>, wanted: usize) -> LogPage {
    (club.book.replay()).log_page(&LogOf(who), wanted, phone, club.book.now())
}

fn page(club: &Club, who: Option<CharacterId>, wanted: usize) -> LogPage {
    page_on(club.book.writer().phone(), club, who, wanted)
}

#[test]
fn a_characters_log_reaches_past_other_peoples_entries() {
    let mut club = Club::with("");
    club.swap(ASH, "hardy", "");
    for skill in ["hardy", "archery", "first-aid"] {
        club.swap(BEA, skill, "");
    }
    let LogPage { lines, has_more } = page(&club, Some(ASH), 2);
    let titles = Vec::from_iter(lines.iter().map(|line| &line.title));
    assert_eq!(
        titles,
        ["Ash may take Hardy in week 1.", "Ash joined the campaign"]
    );
    assert!(!has_more);
    let everyones = page(&club, None, 2);
    assert_eq!(everyones.lines.len(), 2);
    assert!(everyones.has_more && everyones.lines.iter().all(|it| it.title.starts_with("Bea")));
}

#[test]
fn a_line_can_be_struck_out_and_put_back_unless_it_is_final() {
    let mut club = Club::with("");
    let ids = club.swap(ASH, "hardy", "");
    let newest = |club: &Club| page(club, None, 1).lines.remove(0);
    assert_eq!(newest(&club).kind, LineKind::Standing(ids[0]));
    assert_eq!(
        newest(&club).said_when_struck(),
        "Struck out: Ash may take Hardy in week 1."
    );
    club.book.strike(ids.clone());
    assert_eq!(newest(&club).kind, LineKind::Struck(ids[0]));
    club.record(KeyFact::InUse(ASH));
    assert_eq!(newest(&club).kind, LineKind::Final);
}

#[test]
fn a_line_names_its_referee_or_says_that_it_is_another_phones() {
    let mut club = Club::with("");
    let (own, other) = (club.book.writer().phone(), PhoneId::from_random(u64::MAX));
    let authors =
        |club: &Club| [own, other].map(|it| page_on(it, club, None, 1).lines.remove(0).author);
    assert_eq!(authors(&club), [None, Some("another phone".into())]);
    let said = club.tap(&WriteUpTap::Referee(own, " Sam ".into()));
    assert_eq!(said.words, "This phone's rulings are Sam's.");
    assert_eq!(authors(&club), [Some("Sam".into()), Some("Sam".into())]);
}
