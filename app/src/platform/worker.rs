//! Asking a Web Worker one thing at a time.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

/// Each build keeps its script in a folder of another name, which the page gives under `name`.
pub fn start(name: &str) -> Result<Worker, JsValue> {
    let address = super::page::meta(name).ok_or(JsValue::NULL)?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&address, &options)
}

/// Its next message, which is null if none comes in time. An error is the worker's own.
pub async fn answer(worker: &Worker, within_ms: u32) -> Result<JsValue, JsValue> {
    let mut patience = None;
    let answer = Promise::new(&mut |answer, fail| {
        worker.set_onmessage(Some(&answer));
        worker.set_onerror(Some(&fail));
        patience = Some(Timeout::new(within_ms, move || {
            _ = answer.call0(&JsValue::NULL)
        }));
    });
    let message = JsFuture::from(answer).await?.dyn_into::<MessageEvent>();
    Ok(message.map_or(JsValue::NULL, |it| it.data()))
}
