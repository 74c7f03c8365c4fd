//! What the four systems' lines have in common.

use serde::Serialize;
use serde_json::Value;

use crate::tabletop::roster::{Id, Listed, Roster};

const LETTERS_QUOTED: usize = 30;

/// With a true minus sign, which lines up with a plus.
pub fn signed(value: i32, plus: &str) -> String {
    let sign = if value < 0 { "\u{2212}" } else { plus };
    format!("{sign}{}", value.unsigned_abs())
}

pub fn name<T: Listed>(roster: &Roster<T>, id: Id) -> String {
    match roster.get(id) {
        Ok(it) => it.name().to_owned(),
        Err(_) => format!("(removed {})", T::NOUN),
    }
}

/// "Ann: changed intellect to 2, realms". An edit is stored as just the parts that it changes.
pub fn edited(whose: &str, edit: &impl Serialize) -> String {
    let json = crate::json::to_value(edit).unwrap_or_default();
    let parts = json.as_object().into_iter().flatten().map(|(part, value)| {
        let part = part.replace('_', " ");
        match value {
            Value::Number(number) => format!("{part} to {number}"),
            Value::Bool(is_on) => format!("{part} to {}", if *is_on { "yes" } else { "no" }),
            Value::String(text) => {
                let mut letters = text.chars();
                let start: String = letters.by_ref().take(LETTERS_QUOTED).collect();
                format!("{part} to “{start}{}”", letters.next().map_or("", |_| "…"))
            }
            Value::Array(_) | Value::Object(_) | Value::Null => part,
        }
    });
    match Vec::from_iter(parts).as_slice() {
        [] => format!("{whose}: saved unchanged"),
        parts => format!("{whose}: changed {}", parts.join(", ")),
    }
}
