//! Pins Aon's saved format. The sample has every variant and field of every stored type, as format 2
//! wrote them. Never edit a line of it: give a new variant or field a new line.

mod coverage;

use std::collections::{BTreeMap, BTreeSet};

use rules_core::aon::adventures::{AdventureFile, CrewPack, Stage};
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::chronicle::Part;
use rules_core::aon::club::Origin;
use rules_core::aon::membership::{ClubFile, Request};
use rules_core::aon::safety::SafetyLine;
use rules_core::aon::stored::{
    BaseCall, ClockName, DefinitionKind, Emblem, Flavour, Harm, Location, RefusalKind, Reply,
    Stops, Triage, Worn,
};
use rules_core::aon::website::PublicSnapshot;
use rules_core::journal::{Game, Stamp};
use rules_core::time::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const SAMPLE: &str = include_str!("every-shape.jsonl");

/// Cards, invitations and reports are exported just as facts hold them.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Fact(Fact),
    Request(Request),
    ClubFile(ClubFile),
    AdventureFile(AdventureFile),
    CrewPack(CrewPack),
    PublicSnapshot(PublicSnapshot),
}

fn read(line: &str) -> Line {
    serde_json::from_str(line).unwrap_or_else(|error| panic!("{error} in {line}"))
}

fn sample_values() -> Vec<Value> {
    SAMPLE.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_line_is_written_back_byte_for_byte() {
    for line in SAMPLE.lines() {
        assert_eq!(serde_json::to_string(&read(line)).unwrap(), line);
    }
}

#[test]
fn the_sample_has_every_variant_and_each_field_both_filled_and_blank() {
    let mut left_out = coverage::shapes_left_out::<Line>(&sample_values());
    // A secret is read as text, but is never empty.
    left_out.retain(|shape| !shape.ends_with(".secret blank"));
    assert_eq!(left_out, [""; 0]);
}

#[test]
fn a_sample_that_lacks_a_variant_or_a_field_is_found_out() {
    for (lacking, shape) in [
        ("\"keep-alive\"", "FieldFact::keep-alive"),
        ("\"reopened\"", "OpenWeek.reopened filled"),
        ("\"harm\":\"\"", "Cost.soul blank"),
    ] {
        let mut values = sample_values();
        values.retain(|line| !line.to_string().contains(lacking));
        let left_out = coverage::shapes_left_out::<Line>(&values);
        assert!(left_out.iter().any(|it| it.ends_with(shape)), "{shape}");
    }
}

/// Each text in a value, with its JSON pointer.
fn texts(value: &Value, pointer: String) -> Vec<(String, &str)> {
    match value {
        Value::String(text) => vec![(pointer, text)],
        Value::Array(all) => (all.iter().enumerate())
            .flat_map(|(place, inner)| texts(inner, format!("{pointer}/{place}")))
            .collect(),
        Value::Object(all) => (all.iter())
            .flat_map(|(name, inner)| texts(inner, format!("{pointer}/{name}")))
            .collect(),
        Value::Null | Value::Bool(_) | Value::Number(_) => Vec::new(),
    }
}

/// The type that reads a text, if it is one that is saved as text: nonsense makes it give its name.
fn type_at(line: &Value, pointer: &str) -> Option<String> {
    let mut spoilt = line.clone();
    *spoilt.pointer_mut(pointer)? = "?".into();
    let error = Line::deserialize(spoilt).err()?.to_string();
    Some(error.split_once(" is not a known ")?.1.to_owned())
}

#[test]
fn the_sample_has_every_spelling_of_what_is_saved_as_text() {
    let lines = sample_values();
    let mut seen: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for line in &lines {
        for (pointer, text) in texts(line, String::new()) {
            if let Some(name) = type_at(line, &pointer).filter(|name| !name.ends_with("Id")) {
                seen.entry(name).or_default().insert(text);
            }
        }
    }
    let others = &["damage", "rest", "@100%25%20proof"];
    let keywords = [BaseCall::WORDS, Flavour::WORDS, others].concat();
    let spellings: [(&str, &[&str]); 18] = [
        ("BaseCall", BaseCall::WORDS),
        (
            "Call",
            &["single", "mass holy double", "mass @silver @fear"],
        ),
        ("ClockName", ClockName::WORDS),
        ("DefinitionKind", DefinitionKind::WORDS),
        ("Emblem", Emblem::WORDS),
        ("Harm", Harm::WORDS),
        ("Keyword", &keywords),
        (
            "Lasts",
            &["0:30", "1:00:00", "fight", "day", "until lifted"],
        ),
        ("Location", Location::WORDS),
        ("Origin", Origin::WORDS),
        ("Part", Part::WORDS),
        ("RefusalKind", RefusalKind::WORDS),
        ("Reply", Reply::WORDS),
        ("SafetyLine", SafetyLine::WORDS),
        ("Stage", Stage::WORDS),
        ("Stops", Stops::WORDS),
        ("Triage", Triage::WORDS),
        ("Worn", Worn::WORDS),
    ];
    for (name, all) in spellings {
        let in_sample = seen.remove(name).unwrap_or_default();
        for spelling in all {
            assert!(in_sample.contains(spelling), "no {name} is {spelling}");
        }
    }
    assert!(seen.is_empty(), "list the spellings of {seen:?}");
}

/// A checkpoint that cannot be read is passed over in silence, and every launch is then slow.
#[test]
fn a_checkpoint_can_hold_whatever_a_fact_leaves_in_the_state() {
    let mut campaign = Campaign::default();
    for line in SAMPLE.lines() {
        if let Line::Fact(fact) = read(line) {
            campaign.apply(&fact, Stamp::at(Timestamp(0)));
            let bytes = postcard::to_allocvec(&campaign).unwrap();
            assert_eq!(postcard::from_bytes(&bytes), Ok(campaign.clone()), "{line}");
        }
    }
}
