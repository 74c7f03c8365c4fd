//! The page's connection to a relay, which `www/link/` keeps up.

use js_sys::{Function, Uint8Array};
use rules_core::exchange::link::Letter;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Handle;

    /// See `www/link-loader.js`.
    #[wasm_bindgen(js_name = aonLink)]
    fn open(end: JsValue) -> Handle;

    #[wasm_bindgen(method)]
    fn nudge(this: &Handle);

    #[wasm_bindgen(method)]
    fn close(this: &Handle);
}

/// Connects, and connects again, until it is dropped.
pub struct Socket(Handle);

impl Socket {
    /// `end` is what the script asks and tells.
    pub fn open(end: JsValue) -> Self {
        Self(open(end))
    }

    /// Says that there may be something to send.
    pub fn nudge(&self) {
        self.0.nudge();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub fn post(letter: &Letter, send: &Function) {
    let bytes = Uint8Array::from(&letter.bytes[..]);
    _ = send.call2(&JsValue::NULL, &letter.subject.as_str().into(), &bytes);
}
