//! Damage as a referee meets it, and imports onto a phone that is nearly full.

use std::rc::Rc;

use rules_core::aon::RequestId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::Chronicle;
use rules_core::aon::desk::inbox::{damaged_requests, receive_requests, requests};
use rules_core::aon::membership::Request;
use rules_core::exchange::disputes::versions;
use rules_core::exchange::opening::{Sight, Useless};
use rules_core::exchange::words::gist;
use rules_core::exchange::{ClockCorrection, Device, Merge, Message, read_text};
use rules_core::journal::{Game, Loss, MemoryStore, NoRoom, Parcel};
use rules_core::spreadsheets::{Contents, Import, ImportChoices, preview};
use rules_core::tabletop::Tabletop;

use crate::handset::Handset;
use crate::opening::User;
use crate::phone::{EVENING, meet};
use crate::players::newcomer;
use crate::*;

/// In the first stored value that has `old`, under a key that has `part`.
fn change(store: &MemoryStore, part: &str, old: &str, new: &str) {
    let mut items = store.items.borrow_mut();
    let found = (items.iter_mut()).find(|(key, text)| key.contains(part) && text.contains(old));
    let text = found.unwrap().1;
    *text = text.replacen(old, new, 1);
}

fn change_a_letter_of_a_pack(store: &MemoryStore, sort: &str) {
    let mut items = store.items.borrow_mut();
    let text = items.iter_mut().find(|it| it.0.contains(sort)).unwrap().1;
    let flip = |(index, unit): (usize, char)| match index {
        5 => char::from_u32(u32::from(unit) ^ 4).unwrap(),
        _ => unit,
    };
    *text = text.chars().enumerate().map(flip).collect();
}

/// Everything is in one pack, behind a checkpoint.
fn packed_club() -> Phone {
    let mut phone = club_with_few_skills();
    for number in 0..70 {
        phone.record(ClubFact::Name(format!("Thornwood {number}")));
    }
    phone.book.upkeep();
    phone
}

fn gist_of(backup: &str, phone: &Phone) -> String {
    let parcel = read_text(backup).unwrap().backups.remove(0);
    let merge = Merge::of(&phone.book, parcel.entries).restoring(parcel.extras);
    gist(&merge.preview(&phone.book), false)
}

/// All but the checkpoints, which make way.
fn stored(store: &MemoryStore) -> Vec<(String, String)> {
    let items = store.items.borrow().clone().into_iter();
    items.filter(|it| !it.0.contains("checkpoint/")).collect()
}

fn three_requests() -> Vec<Request> {
    let request = |(number, name)| Request {
        id: RequestId(number),
        who: CharacterId(number),
        ..newcomer(name)
    };
    (50..).zip(["Hob", "Ivy", "Jon"]).map(request).collect()
}

#[test]
fn a_changed_letter_of_a_pack_loses_no_campaign_and_is_told_of() {
    let mut phone = packed_club();
    let (truth, good, count) = (phone.state(), phone.book.backup(), phone.book.held().len());
    change_a_letter_of_a_pack(&phone.store, "/pack/");
    phone.restart();
    Chronicle::of(&phone.book);
    assert!(phone.book.verify());
    let told = phone.book.loss().unwrap().to_string();
    assert!(told.contains("Play carries on from the last good copy."));
    let partial = phone.book.back_up();
    phone.book.note_backup(&partial);
    phone.book.upkeep();
    phone.restart();
    assert_eq!(
        (phone.state(), phone.book.last_backup()),
        (truth.clone(), None)
    );
    assert_eq!(
        gist_of(&good, &phone),
        format!("It repairs {count} damaged records.")
    );

    let mut elsewhere = User::beside(&phone);
    elsewhere.reads(&partial.text).unwrap();
    let said = elsewhere.taps("Add this club").said.words;
    assert!(said.starts_with("This backup is not whole"), "{said}");
    for mut user in [User::of(phone), elsewhere] {
        assert_eq!(user.phone.state(), truth);
        user.reads(&good).unwrap();
        let said = user.taps("Repair").said.words;
        assert_eq!(said, format!("Repaired {count} damaged records."));
        assert_eq!(user.phone.journal().loss(), None);
        assert_eq!(user.phone.state(), truth);
    }
}

#[test]
fn a_colleagues_phone_repairs_what_was_lost() {
    let mut phone = packed_club();
    let mut colleague = phone.colleague(2, Span::ZERO);
    change_a_letter_of_a_pack(&phone.store, "/pack/");
    phone.restart();
    phone.book.upkeep();
    phone.record(set(BRAN, Triage::Wounded));
    assert!(phone.book.is_on_last_good_copy());
    meet(&mut phone, &mut colleague);
    assert_eq!(phone.book.loss(), None);
    assert_eq!(triage(&colleague, BRAN), Triage::Wounded);
    assert_eq!(phone.book.whole().entries, colleague.book.whole().entries);
}

#[test]
fn a_changed_digit_is_believed_neither_in_a_backup_nor_in_storage() {
    let mut phone = club_with_few_skills();
    phone.record(ClubFact::Name("Hall 12".into()));
    let good = phone.book.backup();
    let refusal = read_text(&good.replace("\"Hall 12\"}", "\"Hall 13\"}")).err();
    assert!(
        refusal
            .unwrap()
            .to_string()
            .contains("changed since it was saved")
    );

    change(&phone.store, "/tail/", "Hall 12", "Hall 13");
    phone.restart();
    assert_eq!(phone.state().name, "Thornwood");
    assert_eq!(phone.book.loss(), Some(Loss::Missing(1)));
    assert_eq!(gist_of(&good, &phone), "It repairs 1 damaged record.");
}

#[test]
fn of_two_copies_with_no_checksum_the_referee_says_which_is_right() {
    let good = include_str!("../../../tests/fixtures/backup-1.txt");
    let changed = good.replace("Format one", "Format 0ne");
    for (choice, name) in [(0, "Format 0ne"), (1, "Format one")] {
        let mut user = User::with(Handset::empty(1, EVENING + Span::hours(1)));
        user.reads(&changed).unwrap();
        user.taps("Add this club");
        user.phone.journal().upkeep();
        user.reads(good).unwrap();
        let said = user.taps("Catch up").said.words;
        assert!(said.starts_with("1 record differs from this phone's copy."));

        let mut book = user.phone.journal();
        let copies = versions(&book).unwrap();
        assert!(copies[choice].words.contains(name));
        copies[choice].offer.tap.tap(&mut book);
        let book = user.phone.journal();
        assert_eq!((versions(&book), book.loss()), (None, None));
        assert_eq!(book.state().name, name);
    }
}

#[test]
fn the_tabletop_sheets_carry_on_and_are_repaired_in_the_same_way() {
    let good = include_str!("../../../tests/fixtures/tabletop-2.txt");
    let id = Parcel::read::<Tabletop>(good).unwrap().journal;
    let mut user = User::with(Handset::empty(1, EVENING + Span::hours(24 * 999)));
    let sheets = |user: &User| user.phone.book::<Tabletop>(user.phone.storage(), id);
    user.reads(good).unwrap();
    user.taps("Restore");
    sheets(&user).upkeep();
    let truth = sheets(&user).state();
    change_a_letter_of_a_pack(
        &user.phone.store,
        &format!("{}/{id}/entries/", Tabletop::KIND),
    );
    assert!(sheets(&user).back_up().warning().is_some());
    assert!(sheets(&user).state() == truth);

    user.reads(good).unwrap();
    assert!(matches!(user.look().sight, Sight::Tabletop(words) if words.contains("It repairs")));
    assert!(user.taps("Restore").said.words.starts_with("Repaired"));
    assert!(sheets(&user).loss().is_none() && sheets(&user).state() == truth);
}

#[test]
fn a_damaged_request_is_told_of_until_its_code_or_a_backup_repairs_it() {
    for by_backup in [false, true] {
        let mut phone = club_with_few_skills();
        receive_requests(&phone.book, &three_requests());
        let good = phone.book.backup();
        change(&phone.store, "/inbox/", "Ivy", "Ivo");
        assert_eq!(requests(&phone.book).len(), 2);
        assert!(
            damaged_requests(&phone.book)
                .unwrap()
                .starts_with("1 request is damaged")
        );
        let warning = phone.book.back_up().warning().unwrap();
        assert_eq!(warning, "This backup leaves out 1 damaged request.");

        let mut user = User::of(phone);
        if by_backup {
            user.reads(&good).unwrap();
            user.taps("Repair");
        } else {
            user.pastes(&[Message::Requests(three_requests())]).unwrap();
        }
        assert_eq!(requests(&user.phone.journal()), three_requests());
        assert_eq!(damaged_requests(&user.phone.journal()), None);
    }
}

/// Tries with more and more room. Until it tells that it fitted, it must leave nothing.
fn is_whole_or_nothing(store: &MemoryStore, mut import: impl FnMut() -> bool) {
    let (before, used) = (stored(store), store.used());
    for spare in (0..).step_by(61) {
        store.room.set(Some(used + spare));
        if import() {
            return assert!(spare > 0);
        }
        assert_eq!(stored(store), before, "with {spare} to spare");
    }
}

#[test]
fn pasted_requests_are_all_kept_or_none_is() {
    let mut user = User::of(club_with_few_skills());
    is_whole_or_nothing(&user.phone.store.clone(), || {
        user.pastes(&[Message::Requests(three_requests())]) != Err(Useless::NoRoom(NoRoom))
    });
    assert_eq!(user.phone.storage().trouble(), None);
    assert_eq!(requests(&user.phone.journal()), three_requests());
}

#[test]
fn a_merge_is_kept_whole_with_its_clock_correction_or_not_at_all() {
    let mut ours = club_with_few_skills();
    let mut theirs = ours.colleague(2, Span::minutes(10));
    theirs.record(set(BRAN, Triage::Wounded));
    theirs.record(set(WREN, Triage::Wounded));
    let held = ours.book.held().clone();
    is_whole_or_nothing(&ours.store.clone(), || {
        assert_eq!((ours.book.held(), ours.book.loss()), (&held, None));
        let (entries, by) = (theirs.book.whole().entries, -Span::minutes(10));
        let correction = ClockCorrection::of_a_sender(&ours.book, theirs.id, by, &entries, None);
        let merge = Merge::of(&ours.book, entries).correcting(&correction.unwrap());
        merge.apply(&mut ours.book).is_ok()
    });
    ours.restart();
    assert_eq!(
        [BRAN, WREN].map(|it| triage(&ours, it)),
        [Triage::Wounded; 2]
    );
    assert_eq!(ours.book.loss(), None);
}

#[test]
fn a_spreadsheet_is_kept_whole_or_not_at_all() {
    let mut phone = club_with_few_skills();
    let roster = |state: Campaign| state.roster().len();
    let (text, choices) = ("Name\nHob\nIvy\n", ImportChoices::default());
    let read = preview(text, Contents::Roster, &choices, &phone.state()).unwrap();
    let import = Import::offer(&Rc::new(read)).unwrap().tap;
    is_whole_or_nothing(&phone.store.clone(), || {
        assert_eq!((roster(phone.state()), phone.book.loss()), (2, None));
        import.tap(&mut phone.book).is_ok()
    });
    phone.restart();
    assert_eq!((roster(phone.state()), phone.book.loss()), (4, None));
}
