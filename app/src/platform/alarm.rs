//! Beeps and vibration. Neither works while the page is hidden or the phone is locked.

use std::cell::OnceCell;

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::AudioContext;

#[wasm_bindgen]
extern "C" {
    // iPhones and Firefox have none, where web-sys would throw.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(pattern: &Array) -> Result<bool, JsValue>;
}

thread_local! {
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// The two sound unlike, so that a referee need not look.
#[derive(Clone, Copy)]
pub enum Alarm {
    MinuteLeft,
    TriageChanged,
}

/// Browsers start sound only during a tap, so this is called from taps while an alarm is due.
pub fn wake_speaker() {
    if let Some(speaker) = SPEAKER.with(|speaker| speaker.get_or_init(new_speaker).clone()) {
        let _ = speaker.resume();
    }
}

/// Saves the battery while no alarm is due.
pub fn rest_speaker() {
    if let Some(speaker) = speaker() {
        let _ = speaker.suspend();
    }
}

pub fn ring(alarm: Alarm) {
    let (pitches, each_ms): (&[f32], u32) = match alarm {
        Alarm::MinuteLeft => (&[1320.0, 1320.0], 120),
        Alarm::TriageChanged => (&[990.0, 830.0, 660.0], 320),
    };
    let _ = vibrate(
        &pitches
            .iter()
            .flat_map(|_| [each_ms, 80])
            .map(JsValue::from)
            .collect(),
    );
    // Beeps given to a speaker that is not running would sound later, at the next tap.
    let running = |speaker: &AudioContext| {
        Reflect::get(speaker, &"state".into()).is_ok_and(|state| state == "running")
    };
    if let Some(speaker) = speaker().filter(running) {
        for (place, &pitch) in (0_u32..).zip(pitches) {
            let start = speaker.current_time() + f64::from(place * (each_ms + 80)) / 1000.0;
            let _ = beep(&speaker, pitch, start, f64::from(each_ms) / 1000.0);
        }
    }
}

fn speaker() -> Option<AudioContext> {
    SPEAKER.with(|speaker| speaker.get().cloned()?)
}

fn new_speaker() -> Option<AudioContext> {
    // Without this an iPhone's silent switch mutes the alarm.
    let session = Reflect::get(&web_sys::window()?.navigator(), &"audioSession".into()).ok()?;
    let _ = Reflect::set(&session, &"type".into(), &"playback".into());
    AudioContext::new().ok()
}

fn beep(speaker: &AudioContext, pitch: f32, start: f64, seconds: f64) -> Result<(), JsValue> {
    let tone = speaker.create_oscillator()?;
    tone.frequency().set_value(pitch);
    tone.connect_with_audio_node(&speaker.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + seconds)
}
