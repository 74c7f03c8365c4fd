//! The storage promises.

use rules_core::journal::{DamageKind, Loss, NoRoom, Parcel, StorageError, checksummed};

use super::Deed::Blow;
use super::*;

fn first_half(text: &str) -> String {
    text.chars().take(text.chars().count() / 2).collect()
}

#[test]
fn an_entry_is_stored_at_once_and_rewrites_no_history() {
    let mut phone = Phone::new(1);
    phone.enter_blows(5);
    let before = phone.store.items.borrow().clone();
    phone.enter(Blow(9));
    for (key, value) in before.iter().filter(|(key, _)| key.contains("entries/")) {
        assert_eq!(&phone.store.items.borrow()[key], value);
    }
    phone.reload();
    assert_eq!(phone.deeds().len(), 6);
}

#[test]
fn play_goes_on_when_storage_refuses_and_is_saved_when_it_relents() {
    for refusal in [StorageError::Full, StorageError::Blocked] {
        let mut phone = Phone::new(1);
        phone.enter_blows(3);
        phone.store.room.set(Some(phone.store.used()));
        phone.store.blocked.set(refusal == StorageError::Blocked);
        let unsaved = phone.enter_blows(2);
        phone.book.strike(vec![unsaved[0]]);
        assert_eq!(phone.book.folder().storage().trouble(), Some(refusal));
        assert_eq!(phone.deeds().len(), 4);
        assert_eq!(
            Parcel::read::<Tale>(&phone.book.backup())
                .unwrap()
                .entries
                .len(),
            6
        );
        assert_eq!(phone.another_tab().state().told.len(), 3);

        phone.store.room.set(None);
        phone.store.blocked.set(false);
        phone.book.upkeep();
        assert_eq!(phone.book.folder().storage().trouble(), None);
        assert_eq!(phone.another_tab().state(), phone.book.state());
    }
}

#[test]
fn checkpoints_make_way_for_entries() {
    let mut phone = Phone::new(1);
    phone.enter_blows(200);
    phone.book.upkeep();
    assert!(!phone.keys_with("checkpoint/").is_empty());
    phone.store.room.set(Some(phone.store.used()));
    phone.enter(Blow(1));
    assert_eq!(phone.book.folder().storage().trouble(), None);
    assert!(phone.keys_with("checkpoint/").is_empty());
}

#[test]
fn packing_that_does_not_fit_deletes_nothing() {
    let mut phone = Phone::new(1);
    phone.enter_blows(1200);
    phone.store.room.set(Some(phone.store.used() + 100));
    phone.book.upkeep();
    assert_eq!(
        (
            phone.keys_with("/tail/").len(),
            phone.keys_with("/pack/").len()
        ),
        (1200, 0)
    );
    phone.store.room.set(None);
    phone.book.upkeep();
    assert_eq!(
        (
            phone.keys_with("/tail/").len(),
            phone.keys_with("/pack/").len()
        ),
        (0, 3)
    );
    assert_eq!(phone.another_tab().held().len(), 1200);
}

#[test]
fn a_cut_chunk_is_read_as_far_as_it_goes_reported_and_never_touched() {
    let mut phone = Phone::new(1);
    phone.enter_blows(400);
    phone.book.upkeep();
    let key = phone.keys_with("/pack/").remove(0);
    let cut = phone.alter(&key, first_half);
    for _ in 0..2 {
        phone.reload();
        let damage = phone.book.damage()[0].clone();
        assert_eq!(damage.kind, DamageKind::Unreadable);
        assert!((100..300).contains(&damage.entries_lost), "{damage:?}");
        let since = phone.book.readable().len() + damage.entries_lost - 400;
        assert_eq!(since % 100, 0);
        assert_eq!(phone.deeds().len(), phone.book.held().len());
        phone.enter_blows(100);
        phone.book.upkeep();
        assert_eq!(phone.store.items.borrow()[&key], cut);
    }
    assert!(phone.book.folder().raw().contains(&cut));
}

#[test]
fn an_emptied_chunk_is_damage_and_a_backup_fills_the_gap() {
    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    let backup = phone.book.backup();
    phone.alter(&phone.keys_with("/tail/")[1], |_| String::new());
    phone.reload();
    assert_eq!(
        (phone.deeds(), phone.book.damage()[0].entries_lost),
        (vec![Blow(0), Blow(2)], 1)
    );
    phone
        .book
        .import(Parcel::read::<Tale>(&backup).unwrap().entries)
        .unwrap();
    assert_eq!(phone.deeds(), [Blow(0), Blow(1), Blow(2)]);
}

#[test]
fn a_backup_mends_damage_that_a_checkpoint_hid() {
    let mut phone = Phone::new(1);
    phone.enter_blows(100);
    phone.book.upkeep();
    let backup = phone.book.backup();
    let same_length = |text: &str| first_half(text) + &"x".repeat(text.chars().count().div_ceil(2));
    phone.alter(&phone.keys_with("/pack/")[0], same_length);
    phone.reload();
    assert_eq!(phone.book.damage(), []);
    phone.book.verify();
    assert_eq!(phone.book.damage().len(), 1);
    phone.reload();
    assert_eq!(phone.book.damage().len(), 1);
    phone
        .book
        .import(Parcel::read::<Tale>(&backup).unwrap().entries)
        .unwrap();
    assert_eq!(phone.deeds().len(), 100);
}

#[test]
fn a_damaged_checkpoint_costs_nothing() {
    let mut phone = Phone::new(1);
    phone.enter_blows(50);
    phone.book.upkeep();
    phone.alter(&phone.keys_with("checkpoint/latest")[0], first_half);
    phone.reload();
    assert_eq!((phone.deeds().len(), phone.book.damage()), (50, &[][..]));
}

#[test]
fn data_from_a_newer_version_is_left_untouched() {
    let mut phone = Phone::new(1);
    phone.enter_blows(100);
    phone.alter(&phone.keys_with("/tail/")[0], |text| {
        let text = text.replace("\"aon\":3", "\"aon\":4");
        text.lines().map(|line| checksummed(line) + "\n").collect()
    });
    let before = phone.store.items.borrow().clone();
    phone.reload();
    phone.book.upkeep();
    assert_eq!(phone.book.damage()[0].kind, DamageKind::Newer);
    assert_eq!(*phone.store.items.borrow(), before);
}

#[test]
fn two_tabs_lose_nothing_even_when_one_packs_the_others_entries() {
    let mut phone = Phone::new(1);
    let mut other = phone.another_tab();
    for number in 0..150 {
        phone.enter(Blow(number));
        other.tick(phone.clock);
        other.record(vec![Blow(1000 + number)]);
        if number % 40 == 0 {
            other.upkeep();
        }
    }
    phone.wait(Span::seconds(1));
    phone.book.refresh();
    assert_eq!(phone.deeds().len(), 300);
    assert_eq!(phone.another_tab().state(), phone.book.state());
}

#[test]
fn idle_upkeep_writes_nothing_after_the_checkpoint() {
    let mut phone = Phone::new(1);
    phone.enter_blows(300);
    phone.book.upkeep();
    let before = phone.store.items.borrow().clone();
    phone.wait(Span::hours(30));
    phone.book.upkeep();
    phone.reload();
    phone.book.upkeep();
    assert_eq!(*phone.store.items.borrow(), before);
}

#[test]
fn undoing_something_recent_starts_from_last_weeks_checkpoint() {
    let mut phone = Phone::new(1);
    let mut recent = Vec::new();
    for _ in 0..4 {
        phone.wait(Span::hours(7 * 24));
        recent = phone.enter_blows(300);
        phone.book.upkeep();
        phone.reload();
    }
    phone.book.strike(vec![recent[0]]);
    assert!(!phone.book.replay().is_whole());
    assert_eq!(phone.deeds().len(), 1199);
}

#[test]
fn a_long_rebuild_goes_in_slices_and_shows_its_progress() {
    let mut phone = Phone::new(1);
    phone.book.record((0..3000).map(Blow).collect());
    phone.book.upkeep();
    phone.book.folder().within("checkpoint/").clear();
    let storage = PhoneStorage::new(phone.store.clone());
    let mut book =
        Book::<Tale>::open_in_slices(&storage, JournalId::new(1), WriterId(7), phone.clock, 1);
    let mut percents = Vec::new();
    while let Some(progress) = book.progress() {
        percents.push(progress.percent);
        book.work();
    }
    assert!(percents.len() > 5 && percents.is_sorted(), "{percents:?}");
    assert_eq!(book.state(), phone.book.state());
}

#[test]
fn any_deleted_chunk_is_reported_until_a_backup_fills_the_gap() {
    let play = || {
        let mut phone = Phone::new(1);
        phone.enter_blows(1100);
        phone.book.upkeep();
        phone.enter_blows(25);
        phone.book.upkeep();
        phone.reload();
        phone.enter_blows(600);
        phone
    };
    let chunks = play().keys_with("entries/");
    let (packs, tails) = chunks.split_at(3);
    for key in [&packs[0], &packs[2], &tails[0], &tails[30], &tails[624]] {
        let mut phone = play();
        let backup = Parcel::read::<Tale>(&phone.book.backup()).unwrap();
        let count = key.rsplit_once('.').unwrap().1.parse().unwrap();
        phone.store.items.borrow_mut().remove(key);
        for _ in 0..2 {
            phone.reload();
            assert_eq!(phone.book.loss().map(Loss::entries), Some(count), "{key}");
            phone.book.upkeep();
        }
        phone.book.import(backup.entries).unwrap();
        assert_eq!((phone.book.loss(), phone.deeds().len()), (None, 1725));
    }
}

#[test]
fn only_sound_lines_are_trusted_from_a_pack_that_fails_its_checksum() {
    for place in (10..900).step_by(23) {
        let mut phone = Phone::new(1);
        phone.enter_blows(400);
        phone.book.upkeep();
        let (told, backup) = (phone.book.state(), phone.book.whole());
        let flip = |(index, unit): (usize, char)| match index == place {
            true => char::from_u32(u32::from(unit) ^ 4).unwrap(),
            false => unit,
        };
        let key = phone.keys_with("/pack/").remove(0);
        phone.alter(&key, |text| text.chars().enumerate().map(flip).collect());
        phone.reload();
        phone.book.verify();
        let readable = phone.book.whole().entries;
        assert!(readable.iter().all(|it| backup.entries.contains(it)));
        let lost = phone.book.loss().map_or(0, Loss::entries);
        assert_eq!((lost, phone.book.damage().len()), (400 - readable.len(), 1));
        assert_eq!(phone.book.state(), told, "at {place}");
        phone.book.import(backup.entries).unwrap();
        phone.reload();
        assert_eq!((phone.book.loss(), phone.book.state()), (None, told));
    }
}

#[test]
fn an_import_that_does_not_fit_leaves_nothing() {
    let (mut phone, mut other) = (Phone::new(1), Phone::new(2));
    other.enter_blows(1600);
    phone.take_from(&other);
    let needed = phone.store.used();
    let mut phone = Phone::new(3);
    phone.store.room.set(Some(needed / 2));
    let used = phone.store.used();
    assert_eq!(phone.book.import(other.book.whole().entries), Err(NoRoom));
    assert_eq!((phone.store.used(), phone.deeds().len()), (used, 0));
    assert_eq!(phone.book.folder().storage().trouble(), None);
}

#[test]
fn an_undone_import_is_no_loss() {
    let (mut phone, mut other) = (Phone::new(1), Phone::new(2));
    phone.enter_blows(3);
    other.enter_blows(3);
    phone.take_from(&other);
    phone.book.upkeep();
    phone.book.undo_import(&phone.book.imports()[0].batch);
    phone.reload();
    assert_eq!((phone.book.loss(), phone.deeds().len()), (None, 3));
}

#[test]
fn unsaved_entries_name_their_journal_and_are_missed_after_a_reload() {
    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    phone.store.room.set(Some(phone.store.used()));
    phone.enter_blows(2);
    let unsaved = phone.book.folder().storage().unsaved_journals(Tale::KIND);
    assert_eq!(unsaved, [JournalId::new(1)]);
    phone.reload();
    assert_eq!(phone.book.loss(), Some(Loss::Missing(2)));
}
