//! Damage is never believed or passed over, and a good copy repairs it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use rules_core::journal::{Loss, Mending, Parcel};

use super::Deed::Blow;
use super::*;

/// What can happen to a text.
#[derive(Clone, Copy, Debug)]
enum Harm {
    Letter(Index, u32),
    Digit(Index),
    Cut(Index),
    DropLetter(Index),
    DropLine(Index),
    Delete,
}

fn any_harm() -> impl Strategy<Value = Harm> {
    let place = any::<Index>;
    prop_oneof![
        3 => (place(), 1..64_u32).prop_map(|(at, bits)| Harm::Letter(at, bits)),
        3 => place().prop_map(Harm::Digit),
        1 => place().prop_map(Harm::Cut),
        1 => place().prop_map(Harm::DropLetter),
        1 => place().prop_map(Harm::DropLine),
        1 => Just(Harm::Delete),
    ]
}

impl Harm {
    fn to(self, text: &str) -> Option<String> {
        let mut letters: Vec<char> = text.chars().collect();
        let count = letters.len();
        match self {
            Self::Letter(at, bits) => {
                let letter = &mut letters[at.index(count)];
                *letter = char::from_u32(u32::from(*letter) ^ bits).unwrap();
            }
            Self::Digit(at) => {
                let from = letters.iter_mut().skip(at.index(count));
                if let Some(digit) = from.into_iter().find(|it| it.is_ascii_digit()) {
                    *digit = if *digit == '7' { '2' } else { '7' };
                }
            }
            Self::Cut(at) => letters.truncate(at.index(count)),
            Self::DropLetter(at) => _ = letters.remove(at.index(count)),
            Self::DropLine(at) => {
                let mut lines: Vec<_> = text.lines().collect();
                lines.remove(at.index(lines.len()));
                return Some(lines.join("\n"));
            }
            Self::Delete => return None,
        }
        Some(letters.into_iter().collect())
    }
}

/// With packs, an import, both checkpoints, and tails before and after the latest.
fn well_used() -> Phone {
    thread_local!(static PLAYED: Phone = play());
    let mut phone = PLAYED.with(|played| Phone {
        store: Rc::new(MemoryStore::clone(&played.store)),
        page_loads: played.page_loads,
        clock: played.clock,
        ..Phone::new(1)
    });
    phone.reload();
    phone
}

fn play() -> Phone {
    let (mut phone, mut other) = (Phone::new(1), Phone::new(2));
    phone.enter_blows(220);
    phone.book.upkeep();
    phone.wait(Span::hours(10 * 24));
    other.wait(phone.clock - other.clock);
    other.enter_blows(10);
    phone.book.record((0..200).map(Blow).collect());
    phone.wait(Span::minutes(1));
    phone.take_from(&other);
    let ids = phone.enter_blows(2);
    phone.book.strike(vec![ids[0]]);
    phone.book.upkeep();
    phone.enter_blows(2);
    phone.book.upkeep();
    phone
}

fn restore(phone: &mut Phone, backup: &str) -> Mending {
    let parcel = Parcel::read::<Tale>(backup).unwrap();
    phone.book.verify();
    let incoming = (phone.book.sift(parcel.entries)).lacking(parcel.extras.not_whole);
    let mending = incoming.mending();
    phone.book.take(incoming).unwrap();
    mending
}

/// Near the start of the first pack, so that its length is as it was and none of it can be read.
fn change_a_letter(phone: &mut Phone) {
    let key = phone.keys_with("/pack/").remove(0);
    let flip = |(index, unit): (usize, char)| match index {
        5 => char::from_u32(u32::from(unit) ^ 4).unwrap(),
        _ => unit,
    };
    phone.alter(&key, |text| text.chars().enumerate().map(flip).collect());
    phone.reload();
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damage_anywhere_in_storage_is_never_believed_and_a_good_copy_repairs_it(
        harms in vec((any::<Index>(), any_harm()), 1..4),
        upkeep_comes_first: bool,
    ) {
        let mut phone = well_used();
        let (truth, good) = (phone.book.state(), phone.book.backup());
        let written = phone.book.whole().entries;
        let keys = phone.keys_with("");
        let harms: std::collections::BTreeMap<_, _> =
            harms.into_iter().map(|(key, harm)| (key.get(&keys), harm)).collect();
        for (&key, harm) in &harms {
            let mut items = phone.store.items.borrow_mut();
            let text = items.remove(key).unwrap();
            items.extend(harm.to(&text).map(|text| (key.clone(), text)));
        }
        // Without the list of ids, a key that goes leaves no trace.
        let has_list = !harms.keys().any(|key| key.ends_with("note/stored"));
        let harmed = phone.store.items.borrow().clone();
        phone.reload();
        if upkeep_comes_first {
            phone.book.upkeep();
        }

        let backup = phone.book.back_up();
        let read = Parcel::read::<Tale>(&backup.text).unwrap();
        prop_assert!(read.entries.iter().all(|it| written.contains(it)));
        let lost = written.len() - read.entries.len();
        if has_list {
            prop_assert_eq!(backup.loss.map_or(0, Loss::entries), lost);
        }
        prop_assert_eq!(read.extras.not_whole.is_some(), backup.loss.is_some());
        if lost == 0 || has_list && matches!(backup.loss, Some(Loss::Bridged { uncovered: 0, .. })) {
            prop_assert_eq!(&phone.book.state(), &truth);
        }

        let mending = restore(&mut phone, &good);
        if has_list {
            prop_assert_eq!(mending, Mending { repaired: lost, ..Mending::default() });
        }
        phone.book.upkeep();
        phone.reload();
        prop_assert_eq!(phone.book.state(), truth);
        prop_assert_eq!(phone.book.whole().entries, written);
        prop_assert!(!has_list || phone.book.loss().is_none());
        for damage in phone.book.damage() {
            let key = phone.keys_with(&damage.chunk).remove(0);
            prop_assert_eq!(&phone.store.items.borrow()[&key], &harmed[&key]);
        }
    }

    #[test]
    fn a_damaged_backup_is_refused_or_reads_as_it_was_written(harms in vec(any_harm(), 1..3)) {
        let mut phone = Phone::new(1);
        phone.book.move_clock(Span::minutes(3));
        let ids = phone.enter_blows(4);
        phone.book.strike(ids[..2].to_vec());
        let good = phone.book.backup();
        let harm = |text: String, harm: &Harm| harm.to(&text).filter(|it| !it.is_empty());
        let damaged = harms.iter().try_fold(good.clone(), harm).unwrap_or_default();
        if let Ok(read) = Parcel::read::<Tale>(&damaged) {
            prop_assert_eq!(read, Parcel::read::<Tale>(&good).unwrap());
        }
    }
}

#[test]
fn a_backups_entries_can_come_in_any_order_but_none_can_stand_in_for_another() {
    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    let backup = phone.book.backup();
    let mut lines: Vec<_> = backup.lines().collect();
    lines[1..].reverse();
    let mut other = Phone::new(2);
    other.wait(Span::minutes(1));
    restore(&mut other, &lines.join("\r\n"));
    assert_eq!(other.book.state(), phone.book.state());
    lines[1] = lines[2];
    assert!(Parcel::read::<Tale>(&lines.join("\n")).is_err());
}

#[test]
fn play_carries_on_from_the_last_good_copy_here_and_from_its_backup() {
    let mut phone = well_used();
    let (truth, good) = (phone.deeds(), phone.book.backup());
    change_a_letter(&mut phone);
    let backup = phone.book.back_up();
    phone.book.note_backup(&backup);
    let loss = Loss::Bridged {
        missing: 220,
        uncovered: 0,
    };
    assert_eq!((backup.loss, phone.book.last_backup()), (Some(loss), None));
    assert!(backup.warning().unwrap().contains("not whole: 220 records"));
    assert_eq!(phone.deeds(), truth);

    let mut other = Phone::new(3);
    other.wait(phone.clock - other.clock);
    assert!(restore(&mut other, &backup.text).has_copy);
    for mut phone in [phone, other] {
        let ids = phone.enter_blows(100);
        phone.book.strike(ids[99..].to_vec());
        phone.book.upkeep();
        phone.reload();
        let carried_on = [truth.clone(), (0..99).map(Blow).collect()].concat();
        assert_eq!(
            (&phone.deeds(), phone.book.loss()),
            (&carried_on, Some(loss))
        );

        assert_eq!(restore(&mut phone, &good).repaired, 220);
        phone.book.upkeep();
        phone.reload();
        assert_eq!((phone.deeds(), phone.book.loss()), (carried_on, None));
        assert!(phone.keys_with("/good/").is_empty());
        assert_eq!(phone.book.last_backup(), None);
        let backup = phone.book.back_up();
        phone.book.note_backup(&backup);
        assert!(backup.warning().is_none() && phone.book.last_backup().is_some());
    }
}

#[test]
fn what_belongs_before_the_last_good_copy_does_not_cost_it_and_is_placed_by_the_repair() {
    let mut phone = well_used();
    let (truth, good) = (phone.deeds(), phone.book.backup());
    let first = phone
        .book
        .whole()
        .entries
        .into_iter()
        .min_by_key(|it| it.at);
    change_a_letter(&mut phone);
    phone.book.verify();
    phone.book.strike(vec![first.unwrap().id]);
    (phone.book).record_dated(vec![(Span::hours(20 * 24), Blow(999))]);
    phone.reload();
    let mut deeds = phone.deeds();
    deeds.retain(|&deed| deed != Blow(999));
    assert_eq!((&deeds, phone.deeds().len()), (&truth, truth.len() + 1));
    restore(&mut phone, &good);
    assert_eq!(phone.deeds(), [&[Blow(999)], &truth[1..]].concat());
}

#[test]
fn full_storage_does_not_drop_the_last_good_copy_though_no_screen_has_met_the_damage() {
    let mut phone = well_used();
    let truth = phone.deeds();
    change_a_letter(&mut phone);
    phone.store.room.set(Some(phone.store.used()));
    phone.enter(Blow(7));
    phone.store.room.set(None);
    phone.book.upkeep();
    phone.reload();
    assert_eq!(phone.deeds(), [truth, vec![Blow(7)]].concat());
}

#[test]
fn an_update_of_the_rules_keeps_a_last_good_copy_that_it_cannot_open() {
    let mut phone = well_used();
    for key in phone.keys_with("checkpoint/") {
        phone.alter(&key, |text| format!("older{text}"));
    }
    change_a_letter(&mut phone);
    phone.book.upkeep();
    phone.reload();
    assert_eq!(phone.book.loss(), Some(Loss::CopyOutdated(220)));
    assert_eq!(phone.keys_with("/good/").len(), 2);
}

#[test]
fn an_import_is_not_undone_from_under_a_last_good_copy() {
    let mut phone = well_used();
    let (truth, import) = (phone.deeds(), phone.book.imports().remove(0));
    change_a_letter(&mut phone);
    assert!(!phone.book.undo_import(&import.batch));
    assert_eq!((phone.deeds(), phone.book.imports()), (truth, vec![]));
}

#[test]
fn a_gap_is_known_to_be_filled_even_if_the_list_of_ids_went_too() {
    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    let good = phone.book.backup();
    for key in [
        &phone.keys_with("/tail/")[1],
        &phone.keys_with("note/stored")[0],
    ] {
        phone.alter(key, |text| text.replacen("\"id", "\"it", 1));
    }
    phone.reload();
    phone.book.upkeep();
    assert_eq!(phone.book.loss(), Some(Loss::Missing(1)));
    assert_eq!(restore(&mut phone, &good).repaired, 1);
    phone.reload();
    assert_eq!((phone.book.loss(), phone.deeds().len()), (None, 3));
}

#[test]
fn a_phone_with_entries_of_its_own_takes_a_backups_gap_but_not_its_copy() {
    let (mut phone, mut other) = (well_used(), Phone::new(3));
    let good = phone.book.backup();
    other.wait(Span::hours(1));
    other.enter(Blow(999));
    other.wait(phone.clock - other.clock);
    change_a_letter(&mut phone);
    let backup = phone.book.back_up().text;
    for _ in 0..2 {
        assert!(!restore(&mut other, &backup).has_copy);
        assert_eq!(
            (other.deeds()[0], other.book.loss()),
            (Blow(999), Some(Loss::Missing(220)))
        );
    }
    restore(&mut other, &good);
    assert_eq!(other.book.loss(), None);
}

#[test]
fn hiding_a_loss_hides_neither_a_worse_one_nor_the_next() {
    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    let good = phone.book.backup();
    let lose_one = |phone: &mut Phone| {
        let key = phone.keys_with("/tail/").remove(0);
        phone.store.items.borrow_mut().remove(&key);
        phone.reload();
        assert!(phone.book.loss().is_some() && !phone.book.is_loss_hidden());
        phone.book.hide_loss();
        phone.reload();
        assert!(phone.book.is_loss_hidden());
    };
    lose_one(&mut phone);
    restore(&mut phone, &good);
    lose_one(&mut phone);
    lose_one(&mut phone);
}
