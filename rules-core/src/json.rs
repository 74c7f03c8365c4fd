//! Between a type and JSON's own tree of values.
//!
//! Both ways go through text. `serde_json`'s direct conversions would compile a second reader and a
//! second writer for every stored type, which the phone would have to download.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Result, Value};

pub(crate) fn to_value<T: Serialize + ?Sized>(it: &T) -> Result<Value> {
    serde_json::from_str(&serde_json::to_string(it)?)
}

pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T> {
    serde_json::from_str(&value.to_string())
}
