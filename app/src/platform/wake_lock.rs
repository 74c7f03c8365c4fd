//! Keeping the screen on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{install, page};

pub const INEFFECTIVE: &str = "Before iOS 18.4 this app cannot keep the screen on, and alarms may \
                               stop when it locks. Set Auto-Lock to Never while you play.";

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

/// The screen stays on until this is dropped, if the browser allows. A browser lets go when the
/// page is hidden, and Safari refuses until there has been a tap, so it is asked again after both.
pub struct WakeLock {
    _listeners: [Option<EventListener>; 2],
}

#[derive(Default)]
struct Hold {
    granted: RefCell<Option<Granted>>,
    is_asking: Cell<bool>,
}

struct Granted(Sentinel);

impl WakeLock {
    pub fn hold() -> Self {
        let hold = Rc::new(Hold::default());
        hold.renew();
        let _listeners = ["click", "visibilitychange"].map(|event| {
            let hold = hold.clone();
            page::listen(event, move || hold.renew())
        });
        Self { _listeners }
    }
}

/// Whether the browser grants it, and to some effect.
pub async fn is_granted() -> bool {
    let Ok(asking) = request("screen") else {
        return false;
    };
    let granted = JsFuture::from(asking)
        .await
        .map(|it| Granted(it.unchecked_into()));
    granted.is_ok() && !is_ineffective()
}

/// An app installed on an iPhone is granted the lock, to no effect, before iOS 18.4.
pub fn is_ineffective() -> bool {
    let version = || ios_version(&web_sys::window()?.navigator().user_agent().ok()?);
    install::is_iphone_app() && version().is_some_and(|version| version < (18, 4))
}

fn ios_version(user_agent: &str) -> Option<(u32, u32)> {
    let (_, rest) = user_agent.split_once(" OS ")?;
    let mut numbers = rest.split(['_', ' ']).map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

impl Hold {
    fn renew(self: &Rc<Self>) {
        let is_wanted = page::is_visible();
        (self.granted.borrow_mut()).take_if(|it| !is_wanted || it.0.released());
        if !is_wanted || self.granted.borrow().is_some() || self.is_asking.get() {
            return;
        }
        let Ok(asking) = request("screen") else {
            return;
        };
        self.is_asking.set(true);
        let hold = self.clone();
        spawn_local(async move {
            let answer = JsFuture::from(asking).await.ok();
            hold.granted
                .replace(answer.map(|it| Granted(it.unchecked_into())));
            hold.is_asking.set(false);
        });
    }
}

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}
