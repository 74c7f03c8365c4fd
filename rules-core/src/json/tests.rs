//! `serde_json` is the standard: whatever it reads or refuses, so must this.

use std::fmt::Debug;

use litemap::LiteMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::journal::Entry;
use crate::tabletop;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Sample {
    #[serde(default)]
    first_count: u8,
    maybe: Option<String>,
    needed: i64,
    #[serde(default)]
    shapes: Vec<Shape>,
    #[serde(default)]
    named: LiteMap<String, bool>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Shape {
    Unit,
    One(u64),
    Two(i16, f64),
    Fields { inner: Box<Sample> },
}

#[track_caller]
fn assert_agrees<T: DeserializeOwned + Debug + PartialEq>(text: &str) {
    let standard = serde_json::from_str::<T>(text).ok();
    assert_eq!(from_str::<T>(text).ok(), standard, "{text}");
}

/// The value with each of its parts in turn removed, replaced or lengthened.
fn variations(value: &Value) -> Vec<Value> {
    let mut all = vec![
        json!(null),
        json!(true),
        json!(-1),
        json!(256),
        json!(1.5),
        json!(u64::MAX),
        json!("x"),
        json!([]),
        json!({}),
    ];
    if let Value::Array(items) = value {
        all.push([items.as_slice(), &[json!(1)]].concat().into());
        for (place, item) in items.iter().enumerate() {
            let (before, after) = (&items[..place], &items[place + 1..]);
            all.push([before, after].concat().into());
            all.extend(
                variations(item)
                    .into_iter()
                    .map(|new| [before, &[new], after].concat().into()),
            );
        }
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        let mut rest = value.as_object().unwrap().clone();
        rest.remove(key);
        all.push(rest.clone().into());
        let changed = variations(field)
            .into_iter()
            .map(|new| vec![(key.clone(), new)]);
        let unknown = vec![
            (key.clone(), field.clone()),
            ("unknown".into(), json!([{}])),
        ];
        all.extend(
            changed
                .chain([unknown])
                .map(|new| rest.clone().into_iter().chain(new).collect()),
        );
    }
    all
}

#[test]
fn every_shape_of_data_is_read_or_refused_as_serde_json_would() {
    let sample = json!({
        "first-count": 3,
        "maybe": "a \"quoted\" word",
        "needed": i64::MIN,
        "named": { "a": true },
        "shapes": ["Unit", { "Unit": null }, { "One": u64::MAX }, { "Two": [-2, 0.5] }, { "Fields": { "inner": { "needed": 1 } } }],
    });
    assert_eq!(
        from_str::<Sample>(&sample.to_string())
            .unwrap()
            .shapes
            .len(),
        5
    );
    for varied in variations(&sample) {
        assert_agrees::<Sample>(&varied.to_string());
    }
}

#[test]
fn so_are_saved_entries_however_they_are_damaged() {
    let saved = include_str!("../../../tests/fixtures/tabletop-1.txt");
    for line in saved.lines().skip(1).filter(|line| line.len() < 900) {
        for varied in variations(&serde_json::from_str(line).unwrap()) {
            assert_agrees::<Entry<tabletop::Fact>>(&varied.to_string());
        }
    }
}

#[test]
fn an_error_names_its_cause() {
    let cause = |text| from_str::<Sample>(text).unwrap_err().to_string();
    assert_eq!(cause("{}"), "missing field `needed`");
    assert_eq!(
        cause(r#"{"needed":"1"}"#),
        "invalid type, expected a whole number"
    );
    assert!(cause(r#"{"needed":1,"shapes":["Five"]}"#).starts_with("unknown variant `Five`"));
    assert!(from_str::<Sample>(r#"{"needed":"#).unwrap_err().is_eof());
}

#[test]
fn deep_or_huge_text_is_refused() {
    assert!(from_str::<Sample>(&"[".repeat(100_000)).is_err());
    let huge = format!("[{}0]", "0,".repeat(VALUES_MAX));
    assert!(
        from_str::<Vec<u8>>(&huge)
            .unwrap_err()
            .to_string()
            .contains("2,000,000")
    );
}
