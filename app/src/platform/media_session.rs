//! What the lock screen shows of the track, and what its buttons do.

use js_sys::{JSON, Reflect};
use rules_core::aon::field::LockScreen;
use rules_core::time::Span;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::clock;

// web-sys has these only as unstable.
#[wasm_bindgen]
extern "C" {
    type MediaMetadata;

    #[wasm_bindgen(catch, constructor)]
    fn new(fields: &JsValue) -> Result<MediaMetadata, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaSession"], js_name = setActionHandler)]
    fn set_action_handler(action: &str, handler: &JsValue) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaSession"], js_name = setPositionState)]
    fn set_position_state(state: &JsValue) -> Result<(), JsValue>;
}

pub(super) fn take_over_buttons(play: fn(), pause: fn()) {
    // Left to the browser, these would move every alarm.
    let stay: fn() = || {};
    for (action, handler) in [
        ("play", play),
        ("pause", pause),
        ("stop", pause),
        ("seekto", stay),
        ("seekforward", stay),
        ("seekbackward", stay),
    ] {
        let _ = set_action_handler(action, &Closure::<dyn Fn()>::new(handler).into_js_value());
    }
}

/// The count is the time that the player shows as left, which the phone runs with no script.
pub fn show(screen: &LockScreen) {
    let fields = json!({ "title": screen.title, "artist": screen.detail, "album": "Aon Referee" });
    if let Ok(metadata) = MediaMetadata::new(&object(&fields)) {
        set_metadata(&metadata);
    }
    let left = (screen.until - clock::now()).max(Span::ZERO).0 as f64 / 1000.0;
    let _ = set_position_state(&object(&json!({ "duration": left, "position": 0 })));
}

pub(super) fn clear() {
    set_metadata(&JsValue::NULL);
    let _ = set_position_state(&JsValue::UNDEFINED);
}

fn set_metadata(metadata: &JsValue) {
    let navigator = web_sys::window().map(|window| window.navigator());
    if let Some(Ok(session)) = navigator.map(|it| Reflect::get(&it, &"mediaSession".into())) {
        let _ = Reflect::set(&session, &"metadata".into(), metadata);
    }
}

fn object(fields: &Value) -> JsValue {
    JSON::parse(&fields.to_string()).unwrap_or_default()
}
