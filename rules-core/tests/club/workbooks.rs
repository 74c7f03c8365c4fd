//! Workbooks, as LibreOffice and two libraries save them.

use std::io::{Cursor, Write};

use rules_core::limits::IMPORT_BYTES_MAX;
use rules_core::spreadsheets::{Cause, check_decoded, is_a_workbook, read_catalogue, read_roster};
use workbook::{Sheet, Unread, sheets};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::*;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/../tests/fixtures/sheets/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn read(name: &str) -> Vec<Sheet> {
    sheets(&file(name), IMPORT_BYTES_MAX).unwrap()
}

#[test]
fn each_workbook_gives_what_its_sheets_give_as_csv() {
    let catalogue = |text: &str| {
        read_catalogue(text, &Catalogue::default())
            .unwrap()
            .changes()
    };
    let text = |name| String::from_utf8(file(name)).unwrap();
    let definitions = catalogue(&text("club-skills.csv"));
    let campaign = campaign_with(Catalogue::default().with(&definitions));
    let roster = |text: &str| {
        Vec::from_iter(
            read_roster(text, &campaign)
                .unwrap()
                .rows
                .into_iter()
                .map(|it| it.read),
        )
    };
    assert_eq!(
        (definitions.len(), roster(&text("club-roster.csv")).len()),
        (7, 3)
    );
    for name in ["club.xlsx", "club-libreoffice.xlsx", "club.ods"] {
        let all = read(name);
        // One more is hidden, and another empty.
        assert!(
            all.iter().map(|it| &it.name).eq(["Skills", "Roster"]),
            "{name}"
        );
        assert_eq!(catalogue(&all[0].text), definitions, "{name}");
        assert_eq!(
            roster(&all[1].text),
            roster(&text("club-roster.csv")),
            "{name}"
        );
    }
}

#[test]
fn a_merged_cell_is_given_to_each_of_its_rows_and_a_row_keeps_its_number() {
    let text = read("merged.xlsx").remove(0).text;
    let found = read_catalogue(&text, &Catalogue::default())
        .unwrap()
        .changes();
    assert!(found.len() == 2 && found.iter().all(|it| matches!(it, Definition::Item(_))));
    assert!(text.lines().nth(4).unwrap().contains("Rope"));
}

fn archive_of(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file(name, SimpleFileOptions::default())
        .unwrap();
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn one_that_inflates_past_the_limit_is_refused_whatever_size_it_states() {
    let mut bomb = archive_of("xl/workbook.xml", &[b' '; 2 << 20]);
    assert_eq!(sheets(&bomb, 1 << 20), Err(Unread::TooLarge(1 << 20)));
    let size = (2_u32 << 20).to_le_bytes();
    while let Some(place) = bomb.windows(4).position(|it| it == size) {
        bomb[place + 2] = 1;
    }
    assert!(sheets(&bomb, 1 << 20).is_err());
    let words = "An import can be at most 64 MB, as a file or unpacked.";
    assert_eq!(Unread::TooLarge(IMPORT_BYTES_MAX).to_string(), words);
}

#[test]
fn one_whose_few_bytes_stand_for_many_cells_is_refused() {
    assert_eq!(
        sheets(&file("repeats.xlsx"), 1 << 20),
        Err(Unread::TooLarge(1 << 20))
    );
}

#[test]
fn what_is_no_workbook_is_told_so() {
    let whole = file("club.xlsx");
    for bytes in [
        &b"Name\nBran"[..],
        &[],
        &whole[..whole.len() / 2],
        &archive_of("word/document.xml", b"<a/>"),
    ] {
        assert_eq!(sheets(bytes, IMPORT_BYTES_MAX), Err(Unread::Damaged));
    }
    assert_eq!(
        ["Club.XLSX", "a.ods", "a.csv", "ods"].map(is_a_workbook),
        [true, true, false, false]
    );
}

#[test]
fn excels_unicode_text_reads_and_other_encodings_are_told_how_to_be_saved() {
    let decoded = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
    let utf16 = Vec::from_iter(
        "\u{feff}Name\tPlayer\r\nZoë\tSam\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    assert!(check_decoded(&decoded(&utf16), utf16.len()).is_ok());
    for pasted in ["Name\nZo\u{fffd}", "\u{feff}Name\nZo\u{fffd}"] {
        assert!(check_decoded(&decoded(pasted.as_bytes()), pasted.len()).is_ok());
    }
    assert_eq!(
        read_roster(&decoded(&utf16), &Campaign::default())
            .unwrap()
            .rows[0]
            .read
            .name,
        "Zoë"
    );
    for other in [&utf16[2..12], b"Name\nZo\xeb"] {
        assert_eq!(
            check_decoded(&decoded(other), other.len())
                .unwrap_err()
                .cause,
            Cause::NotUtf8
        );
    }
}

#[test]
fn a_time_is_not_guessed_at_and_headings_in_two_rows_are_no_character() {
    let [minutes, two_rows, answers] = read("awkward.xlsx").try_into().unwrap();
    let problems = read_catalogue(&minutes.text, &Catalogue::default()).unwrap_err();
    assert_eq!(problems[0].cause, Cause::TimeOfDay("0:02:00".into()));
    let roster = |sheet: Sheet| {
        let rows = read_roster(&sheet.text, &Campaign::default()).unwrap().rows;
        Vec::from_iter(
            rows.into_iter()
                .map(|it| format!("{}: {}", it.read.name, it.read.notes)),
        )
    };
    assert_eq!(roster(two_rows), ["Bran: Sam"]);
    assert_eq!(roster(answers), ["Bran: Later"]);
}

#[test]
fn a_table_with_no_end_is_refused() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", r#"<table:table table:name="Roster">"#),
    ] {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    let bytes = archive.finish().unwrap().into_inner();
    assert_eq!(sheets(&bytes, IMPORT_BYTES_MAX), Err(Unread::Damaged));
}
