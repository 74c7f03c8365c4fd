use rules_core::journal::{Parcel, ParcelError, checksummed};
use rules_core::limits::{IMPORT_BYTES_MAX, PastLimit};

use super::*;

fn backup() -> String {
    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    phone.book.backup()
}

/// As if it had been written that way.
fn backup_with(old: &str, new: &str) -> String {
    let text = backup().replace(old, new);
    text.lines().map(|line| checksummed(line) + "\n").collect()
}

fn refusal(text: &str) -> ParcelError {
    Parcel::read::<Tale>(text).unwrap_err()
}

#[test]
fn format_3_is_written_and_read_as_in_its_samples() {
    let whole = include_str!("samples/backup-3.txt");
    assert_eq!(backup(), whole);

    let store = Rc::new(MemoryStore::from_raw(include_str!("samples/storage-3.json")).unwrap());
    let (storage, now) = (PhoneStorage::new(store.clone()), EVENING + Span::hours(1));
    let mut book = Book::<Tale>::open(&storage, JournalId::new(1), WriterId(9), now);
    let written = |text| Parcel::read::<Tale>(text).unwrap().entries;
    assert_eq!((book.whole().entries, book.loss()), (written(whole), None));
    (store.items.borrow_mut()).retain(|key, _| !key.contains("/tail/"));
    assert_eq!(book.back_up().loss.map(|it| it.entries()), Some(1));

    let mut phone = Phone::new(1);
    phone.enter_blows(3);
    phone.alter(&phone.keys_with("/tail/")[1], |_| String::new());
    let not_whole = include_str!("samples/backup-not-whole-3.txt");
    assert_eq!(phone.book.back_up().text, not_whole);
}

#[test]
fn a_backup_resaved_by_a_text_editor_reads_the_same() {
    let resaved = format!("\u{feff}\r\n{}\r\n", backup().replace('\n', " \r\n\r\n"));
    assert_eq!(
        Parcel::read::<Tale>(&resaved).unwrap(),
        Parcel::read::<Tale>(&backup()).unwrap()
    );
}

#[test]
fn a_backup_cut_anywhere_is_refused_as_cut_short() {
    let text = backup();
    for end in "{\"aon\":".len()..text.trim_end().len() {
        assert!(
            refusal(&text[..end]).to_string().contains("cut short"),
            "{}",
            &text[..end]
        );
    }
}

#[test]
fn each_refusal_names_its_cause() {
    assert_eq!(refusal("Name,Player\nBran,Sam"), ParcelError::Foreign);
    assert_eq!(refusal("[1]"), ParcelError::Foreign);
    assert_eq!(
        refusal(&backup_with("\"aon\":3", "\"aon\":4")),
        ParcelError::Newer
    );
    assert_eq!(
        refusal(r#"{"aon":4,"entries":{"reshaped":true}}"#),
        ParcelError::Newer
    );
    let other_game = backup_with("\"tale\"", "\"chess\"");
    assert_eq!(refusal(&other_game), ParcelError::OtherKind("chess".into()));
    let damaged = refusal(&backup_with("{\"Blow\":1}", "{\"Kiss\":1}")).to_string();
    assert!(
        damaged.starts_with("Line 3 is damaged: unknown variant `Kiss`"),
        "{damaged}"
    );
    assert_eq!(
        refusal(&" ".repeat(IMPORT_BYTES_MAX + 1)),
        PastLimit::Bytes.into()
    );
}

#[test]
fn raw_data_opens_as_the_phone_that_it_came_from() {
    let mut phone = Phone::new(1);
    phone.enter_blows(100);
    phone.book.upkeep();
    phone.enter_blows(2);
    let storage = PhoneStorage::new(Rc::new(
        MemoryStore::from_raw(&phone.book.folder().raw()).unwrap(),
    ));
    assert_eq!(storage.journals(Tale::KIND), [JournalId::new(1)]);
    let book = Book::<Tale>::open(&storage, JournalId::new(1), WriterId(9), phone.clock);
    assert_eq!(book.state(), phone.book.state());
}
