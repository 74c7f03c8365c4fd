//! The app's own data files, which the service worker holds for offline use.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

pub const NOT_FETCHED: &str = "That could not be downloaded. It needs a signal the first time.";

/// The text of `data/NAME`.
pub async fn data(name: &str) -> Option<String> {
    let request = web_sys::window()?.fetch_with_str(&format!("data/{name}"));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let text = response.ok().then(|| response.text().ok())??;
    JsFuture::from(text).await.ok()?.as_string()
}
