//! The service worker: whether the app will open with no signal, and whether an update waits.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Event, MessageChannel, MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration,
};

/// Sent to the window when the answer of [`readiness`], [`update_waits`] or
/// [`super::install::way`] may have changed.
const CHANGED: &str = "aon-offline";
/// An app that is already cached shows its board before it looks for an update.
const AFTER_LAUNCH_MS: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Readiness {
    Downloading,
    Checking,
    Ready,
    /// The download broke off. It is tried again when the page is next shown or the signal returns.
    Interrupted,
    /// Plain HTTP, or a browser that allows no service worker.
    Impossible,
}

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static REGISTERING: Cell<bool> = const { Cell::new(true) };
    /// The worker's last word on whether its cache holds every file.
    static IS_WHOLE: Cell<Option<bool>> = const { Cell::new(None) };
    /// A newer release has taken over, so this one's files are gone from the cache.
    static REPLACED: Cell<bool> = const { Cell::new(false) };
    static UPDATE_TAKEN: Cell<bool> = const { Cell::new(false) };
}

/// Caches the app, and looks for an update whenever the page is shown or the signal returns.
pub fn start() {
    let (Some(window), Some(container)) = (web_sys::window(), container()) else {
        return;
    };
    let mut controlled = container.controller().is_some();
    let on_takeover = move |_: &Event| {
        REPLACED.set(std::mem::replace(&mut controlled, true));
        if UPDATE_TAKEN.get() {
            reload();
        }
        check_cache();
        announce();
    };
    EventListener::new(&container, "controllerchange", on_takeover).forget();
    for event in ["online", "visibilitychange"] {
        EventListener::new(&window, event, |_| spawn_local(register())).forget();
    }
    let wait = if controlled { AFTER_LAUNCH_MS } else { 0 };
    Timeout::new(wait, || spawn_local(register())).forget();
}

pub fn readiness() -> Readiness {
    let Some(container) = container() else {
        return Readiness::Impossible;
    };
    let has = |test: fn(&ServiceWorkerRegistration) -> bool| {
        REGISTRATION.with_borrow(|registration| registration.as_ref().is_some_and(test))
    };
    if container.controller().is_some() || has(|it| it.active().is_some()) {
        match IS_WHOLE.get() {
            None => Readiness::Checking,
            Some(true) => Readiness::Ready,
            Some(false) => Readiness::Interrupted,
        }
    } else if REGISTERING.get() || has(|it| it.installing().or(it.waiting()).is_some()) {
        Readiness::Downloading
    } else {
        Readiness::Interrupted
    }
}

pub fn update_waits() -> bool {
    REPLACED.get() || waiting_update().is_some()
}

/// Switches to the downloaded release and reloads this tab. Other tabs keep the offer.
pub fn take_update() {
    UPDATE_TAKEN.set(true);
    match waiting_update() {
        Some(worker) => drop(worker.post_message(&JsValue::NULL)),
        None => reload(),
    }
}

/// Calls `changed` until the listener is dropped.
pub fn watch(changed: impl Fn() + 'static) -> Option<EventListener> {
    let window = web_sys::window()?;
    Some(EventListener::new(&window, CHANGED, move |_| changed()))
}

pub(super) fn announce() {
    if let (Some(window), Ok(event)) = (web_sys::window(), Event::new(CHANGED)) {
        let _ = window.dispatch_event(&event);
    }
}

fn container() -> Option<ServiceWorkerContainer> {
    // web-sys would throw where the browser refuses the property.
    let navigator = web_sys::window()?.navigator();
    let container = js_sys::Reflect::get(&navigator, &"serviceWorker".into()).ok()?;
    container.is_object().then(|| container.unchecked_into())
}

fn waiting_update() -> Option<web_sys::ServiceWorker> {
    // The very first release also waits, for an instant, with nothing active before it.
    REGISTRATION.with_borrow(|it| it.as_ref().filter(|it| it.active().is_some())?.waiting())
}

async fn register() {
    let Some(container) = container() else { return };
    check_cache();
    let registered = JsFuture::from(container.register("sw.js")).await;
    REGISTERING.set(false);
    if let Ok(registration) = registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>) {
        REGISTRATION.set(Some(registration.clone()));
        let on_found = Closure::<dyn Fn()>::new(follow_download).into_js_value();
        registration.set_onupdatefound(Some(on_found.unchecked_ref()));
        follow_download();
        if container.controller().is_none() {
            check_cache();
        }
        // Registering the same address again does not look for a new release. No signal is fine.
        if let Ok(looking) = registration.update() {
            let _ = JsFuture::from(looking).await;
        }
    }
    announce();
}

/// A browser that is short of room can empty the cache. The worker refills it if it can.
fn check_cache() {
    let active = REGISTRATION.with_borrow(|it| it.as_ref()?.active());
    let worker = container().and_then(|it| it.controller()).or(active);
    let (Some(worker), Ok(channel)) = (worker, MessageChannel::new()) else {
        return;
    };
    let on_answer = Closure::once_into_js(|answer: MessageEvent| {
        IS_WHOLE.set(answer.data().as_bool());
        announce();
    });
    channel
        .port1()
        .set_onmessage(Some(on_answer.unchecked_ref()));
    let _ = worker.post_message_with_transferable(&"check".into(), &Array::of1(&channel.port2()));
}

fn follow_download() {
    if let Some(worker) = REGISTRATION.with_borrow(|it| it.as_ref()?.installing()) {
        EventListener::new(&worker, "statechange", |_| announce()).forget();
    }
    announce();
}

fn reload() {
    if let Some(window) = web_sys::window() {
        let _ = window.location().reload();
    }
}
