//! Keeping the screen on. The browser drops the lock when the page is hidden.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays on until this is dropped, if the browser allows.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    pub fn request() -> Self {
        Self(request("screen").ok().map(JsFuture::from))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let Some(granted) = self.0.take() else { return };
        spawn_local(async {
            if let Ok(sentinel) = granted.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}
