//! The club as every story finds it: the example game's rules and adventure, with six of its
//! characters, in week 1.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::NewGame;
use rules_core::journal::{Book, JournalId, MemoryStore, PhoneStorage, WriterId};
use rules_core::time::{Span, Timestamp};
use serde_json::Value;

pub const CLUB: JournalId = JournalId::new(77);
/// Midnight.
pub const FOUNDED: Timestamp = Timestamp(1_798_761_600_000);
const CHARACTERS: [&str; 6] = ["bran", "isolde", "maud", "tamsin", "hob", "edda"];
/// Theirs, and a few with costs, strictures and waits. The rest would only slow each story.
const SKILLS: [&str; 21] = [
    "old-soldier",
    "cloister-raised",
    "fallen-order",
    "gaol-born",
    "hardy",
    "light-armour",
    "shield-work",
    "first-aid",
    "field-surgery",
    "litany-of-names",
    "well-sprites",
    "berserk-rage",
    "combat-drug-use",
    "ember-imps",
    "archery",
    "polearms",
    "hard-to-kill",
    "gate-wardens",
    "sell-your-soul",
    "ascetic-lifestyle",
    "hollowed-memory",
];

/// What each phone has stored.
pub static STORED: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let mut example: Vec<Value> =
        serde_json::from_str(include_str!("../../data/example-game.json")).unwrap();
    example.retain(|it| match it["fact"]["club"]["add"]["who"].as_str() {
        Some(who) => CHARACTERS.contains(&who),
        None => it["fact"]["club"].is_object() || it["fact"]["adventure"]["add"].is_object(),
    });
    let mut catalogue: Vec<Value> =
        serde_json::from_str(include_str!("../../data/starter-catalogue.json")).unwrap();
    catalogue.retain(|it| {
        it["skill"]["id"]
            .as_str()
            .is_none_or(|id| SKILLS.contains(&id))
    });
    // No ability of the starter's is used without making a call, but a club's own can be.
    let rage = catalogue
        .iter_mut()
        .find(|it| it["skill"]["id"] == "berserk-rage");
    let rage = rage.unwrap()["skill"]["grants"]["ability"].as_object_mut();
    rage.unwrap().remove("call");
    let catalogue = serde_json::from_value(catalogue.into());
    let store = Rc::new(MemoryStore::default());
    let storage = PhoneStorage::new(store.clone());
    let long_before = FOUNDED - Span::hours(24 * 30);
    let mut book = Book::<Campaign>::open(&storage, CLUB, WriterId(1), long_before);
    let game = NewGame::example(&Value::from(example).to_string(), catalogue.unwrap());
    game.unwrap().begin(&mut book);
    book.tick(FOUNDED);
    book.upkeep();
    store.items.take()
});

pub fn date(at: Timestamp) -> String {
    let day = (at - FOUNDED).0 / Span::hours(24).0;
    format!("2027-{:02}-{:02}", 1 + day / 28, 1 + day % 28)
}
