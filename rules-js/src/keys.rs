//! A key that is not read would otherwise change a ruling in silence. It is only a warning, since
//! programs may pass objects that hold more.

use js_sys::Object;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

pub fn warn_of_unknown_keys(value: &JsValue, what: &str) {
    let known: &[&str] = match what {
        "target" => &["body", "armour", "triage", "resists", "immune", "now"],
        "call" => &["call", "at", "reply", "by", "using", "answer"],
        "swap" => &["take", "drop"],
        _ => return,
    };
    let keys = Object::try_from(value)
        .map(Object::keys)
        .unwrap_or_default();
    for key in keys.iter().filter_map(|key| key.as_string()) {
        let slips = |known: &&&str| strsim::osa_distance(&key.to_lowercase(), known);
        if let Some(nearest) = known.iter().min_by_key(slips).filter(|&&it| it != key) {
            warn(&format!(
                "aon-rules: the {what} has no key “{key}”, so it is ignored. The nearest is “{nearest}”."
            ));
        }
    }
}
