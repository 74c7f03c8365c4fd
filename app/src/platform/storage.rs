//! localStorage as a store for the journal.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{JsString, Object, Promise, Reflect};
use rules_core::journal::{KeyValueStore, StorageError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    /// `Storage`, with values left on the JavaScript side so that measuring one copies nothing.
    type UncopiedStorage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &UncopiedStorage, key: &str) -> Result<Option<JsString>, JsValue>;

    /// The crash page cannot reach the wasm's memory, so it has a copy of what storage refused.
    #[wasm_bindgen(js_namespace = aonRefused, js_name = set)]
    fn note_refused(key: &str, value: &str);

    #[wasm_bindgen(js_namespace = aonRefused, js_name = delete)]
    fn forget_refused(key: &str);

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, work: &JsValue) -> Result<Promise, JsValue>;
}

pub struct BrowserStorage;

/// gloo-storage throws where storage is blocked, so that is asked first.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()??;
    Some(LocalStorage::raw())
}

fn write(key: &str, value: &str) -> Result<(), StorageError> {
    let written = storage().ok_or(StorageError::Blocked)?.set_item(key, value);
    written.map_err(|error| match Reflect::get(&error, &"name".into()) {
        Ok(name) if name == "QuotaExceededError" => StorageError::Full,
        _ => StorageError::Blocked,
    })
}

impl KeyValueStore for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let keys = storage()
            .map(|storage| Object::keys(&storage))
            .unwrap_or_default();
        keys.iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        write(key, value).inspect_err(|_| note_refused(key, value))
    }

    fn remove(&self, key: &str) {
        forget_refused(key);
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn units(&self, key: &str) -> Option<usize> {
        let value = storage()?
            .unchecked_ref::<UncopiedStorage>()
            .get_item(key)
            .ok()??;
        Some(value.length() as usize)
    }
}

/// Asks the browser not to clear this site's data when the phone runs short of room.
pub async fn ask_to_persist() -> bool {
    let Ok(question) = persist() else {
        return false;
    };
    JsFuture::from(question)
        .await
        .is_ok_and(|answer| answer.is_truthy())
}

/// Runs `work` in one tab at a time. Plain HTTP has no locks, so there it just runs.
pub fn one_tab_at_a_time(work: impl Fn() + Clone + 'static) {
    if request_lock("aon-upkeep", &Closure::once_into_js(work.clone())).is_err() {
        work();
    }
}
