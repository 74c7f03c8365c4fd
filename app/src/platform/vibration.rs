//! Vibration, which no browser allows while the page is hidden.

use js_sys::Array;
use rules_core::aon::field::{Alarm, Note};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // iPhones and Firefox have none, where web-sys would throw.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(pattern: &Array) -> Result<bool, JsValue>;
}

/// False if the browser cannot, or will not.
pub fn buzz(alarm: Alarm) -> bool {
    let lengths = alarm
        .notes()
        .into_iter()
        .flat_map(|it| [it.length, Note::GAP]);
    vibrate(&lengths.map(|it| JsValue::from(it.0 as u32)).collect()) == Ok(true)
}
