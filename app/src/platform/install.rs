//! Putting the app on the home screen.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Where `www/start.js` keeps the browser's offer, which can come before the wasm has started.
const OFFER: &str = "aonInstallOffer";

#[wasm_bindgen]
extern "C" {
    type InstallOffer;

    #[wasm_bindgen(method)]
    fn prompt(this: &InstallOffer) -> Promise;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// [`prompt`] opens the browser's own dialog.
    Prompt,
    /// An iPhone or iPad that has not installed: Share, then Add to Home Screen.
    IphoneSteps,
    /// Installed already, or the browser makes no offer.
    None,
}

/// Only Apple's browsers have `standalone`, and of those only the Mac's has no touch screen.
fn iphone_standalone() -> Option<bool> {
    let navigator = web_sys::window()?.navigator();
    let standalone = Reflect::get(&navigator, &"standalone".into()).ok()?;
    standalone
        .as_bool()
        .filter(|_| navigator.max_touch_points() > 0)
}

/// Whether this runs from the home screen of an iPhone or iPad.
pub fn is_iphone_app() -> bool {
    iphone_standalone() == Some(true)
}

pub fn way() -> Way {
    match offer() {
        Some(_) => Way::Prompt,
        None if iphone_standalone() == Some(false) => Way::IphoneSteps,
        None => Way::None,
    }
}

/// Call it from a tap. An offer can be used once.
pub fn prompt() {
    let Some(offer) = offer() else { return };
    let _ = Reflect::set(&js_sys::global(), &OFFER.into(), &JsValue::UNDEFINED);
    let answer = JsFuture::from(offer.prompt());
    spawn_local(async {
        let _ = answer.await;
        super::offline::announce();
    });
}

fn offer() -> Option<InstallOffer> {
    let offer = Reflect::get(&js_sys::global(), &OFFER.into()).ok()?;
    offer.is_object().then(|| offer.unchecked_into())
}
