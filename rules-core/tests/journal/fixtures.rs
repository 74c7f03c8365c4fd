//! What released versions stored. These files never change, and must open for ever.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::stored::Triage;
use rules_core::journal::{Parcel, Replay};

use super::*;

const AN_HOUR_ON: Timestamp = Timestamp(EVENING.0 + 3_600_000);

fn fixture(name: &str) -> String {
    let path = format!("{}/../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// The example game, renamed, with a cleave on Bran that stands and one on Maud that is struck out.
fn assert_is_the_saved_game(campaign: &Campaign) {
    let triage = |id| {
        campaign
            .field
            .fighter(CharacterId::parse(id).unwrap())
            .unwrap()
            .triage()
    };
    assert_eq!((campaign.name.as_str(), campaign.week), ("Format one", 5));
    assert_eq!(
        (campaign.roster().len(), campaign.catalogue.skills.len()),
        (12, 74)
    );
    assert_eq!(
        (triage("bran"), triage("maud")),
        (Triage::Incapacitated, Triage::Fine)
    );
}

#[test]
fn storage_in_format_1_opens_whole() {
    let raw = fixture("storage-1.json");
    for part in [
        "/tail/",
        "/pack/",
        "/import/",
        "/checkpoint/",
        "/note/clock",
        "\\\"strike\\\"",
    ] {
        assert!(raw.contains(part), "{part}");
    }
    let storage = PhoneStorage::new(Rc::new(MemoryStore::from_raw(&raw).unwrap()));
    let id = storage.journals(Campaign::KIND)[0];
    // Without this, the checkpoint could stand in for entries that no longer open.
    storage
        .journal(Campaign::KIND, id)
        .within("checkpoint/")
        .clear();
    let book = Book::<Campaign>::open(&storage, id, WriterId(1), AN_HOUR_ON);
    assert_eq!(book.damage(), []);
    assert_is_the_saved_game(&book.state());
}

#[test]
fn a_backup_in_format_1_opens_whole() {
    let parcel = Parcel::read::<Campaign>(&fixture("backup-1.txt")).unwrap();
    assert_is_the_saved_game(&Replay::of(parcel.entries, AN_HOUR_ON).state_at(AN_HOUR_ON));
}
