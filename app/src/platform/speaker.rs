//! Playing a track of alarms. There is one audio element for good, since Safari lets an element
//! that once started in a tap start again without one.

use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::{Array, Reflect, Uint8Array};
use rules_core::aon::field::Track;
use rules_core::time::Timestamp;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlMediaElement, Url};

use super::{clock, media_session, page};

/// Further from the clock than this, a track is moved to where it should be.
const DRIFT_SECONDS_MAX: f64 = 1.5;

thread_local! {
    static AUDIO: Option<HtmlMediaElement> = new_element();
    /// When the loaded track begins, by the phone's clock.
    static START: Cell<Option<Timestamp>> = const { Cell::new(None) };
}

/// A track in the speaker, until this is dropped or another takes its place.
pub struct Loaded {
    address: String,
}

fn new_element() -> Option<HtmlMediaElement> {
    let document = page::document()?;
    let audio = document.create_element("audio").ok()?;
    document.body()?.append_child(&audio).ok()?;
    media_session::take_over_buttons(play, pause);
    Some(audio.unchecked_into())
}

/// `None` with no track.
fn loaded_element() -> Option<HtmlMediaElement> {
    START.get().and_then(|_| AUDIO.with(Clone::clone))
}

/// It waits to be [played](play).
pub fn load(track: &Track) -> Option<Loaded> {
    let pieces: Array = track.wav().map(|it| Uint8Array::from(&it[..])).collect();
    let options = BlobPropertyBag::new();
    options.set_type("audio/wav");
    let file = Blob::new_with_u8_array_sequence_and_options(&pieces, &options).ok()?;
    let address = Url::create_object_url_with_blob(&file).ok()?;
    AUDIO.with(Clone::clone)?.set_src(&address);
    START.set(Some(track.start()));
    Some(Loaded { address })
}

/// From wherever the clock has got to. Outside a tap the browser may refuse: see [`is_silenced`].
pub fn play() {
    let Some(audio) = loaded_element() else {
        return;
    };
    if has_failed(&audio) {
        audio.load();
    }
    audio.set_current_time(seconds_in());
    if let Ok(starting) = audio.play() {
        spawn_local(async { _ = JsFuture::from(starting).await });
    }
}

fn pause() {
    if let Some(audio) = loaded_element() {
        let _ = audio.pause();
    }
}

/// Whether a track has alarms to come, and is not playing.
pub fn is_silenced() -> bool {
    loaded_element().is_some_and(|it| it.paused() && !it.ended() || has_failed(&it))
}

/// A track that stalled would ring late.
pub fn keep_time() {
    let Some(audio) = loaded_element().filter(|it| !it.paused() && !it.seeking()) else {
        return;
    };
    if (audio.current_time() - seconds_in()).abs() > DRIFT_SECONDS_MAX {
        audio.set_current_time(seconds_in());
    }
}

/// Calls `changed` whenever the track starts, stops or ends, until the listeners are dropped.
pub fn watch(changed: impl Fn() + Clone + 'static) -> Vec<EventListener> {
    let Some(audio) = loaded_element() else {
        return Vec::new();
    };
    let listen = |event| {
        let changed = changed.clone();
        EventListener::new(&audio, event, move |_| changed())
    };
    ["play", "pause", "ended", "error"].map(listen).into()
}

fn seconds_in() -> f64 {
    START
        .get()
        .map_or(0, |start| (clock::now() - start).0.max(0)) as f64
        / 1000.0
}

fn has_failed(audio: &HtmlMediaElement) -> bool {
    Reflect::get(audio, &"error".into()).is_ok_and(|it| it.is_object())
}

impl Drop for Loaded {
    fn drop(&mut self) {
        if let Some(audio) = loaded_element().filter(|it| it.src() == self.address) {
            START.set(None);
            let _ = audio.remove_attribute("src");
            audio.load();
            media_session::clear();
        }
        let _ = Url::revoke_object_url(&self.address);
    }
}
