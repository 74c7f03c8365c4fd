//! Writing less, for what must fit in one code.

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::json;

/// Leaves out each field that is empty, as its default is. Their names alone would take a quarter
/// of a printed code.
pub(crate) fn without_blanks<S: Serializer>(
    whole: &impl Serialize,
    out: S,
) -> Result<S::Ok, S::Error> {
    fn prune(value: &mut Value) {
        match value {
            Value::Array(all) => all.iter_mut().for_each(prune),
            Value::Object(fields) => fields.retain(|_, field| {
                prune(field);
                let is_empty = field.as_array().is_some_and(Vec::is_empty) || *field == "";
                !(is_empty || field.is_null() || *field == false)
            }),
            _ => {}
        }
    }
    let mut value = json::to_value(whole).map_err(S::Error::custom)?;
    prune(&mut value);
    value.serialize(out)
}

pub(crate) fn is_zero(count: &u32) -> bool {
    *count == 0
}
