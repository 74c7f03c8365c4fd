//! Text leaving by download, share sheet or clipboard, and arriving from a file.

use js_sys::{Array, Promise, Reflect};
use rules_core::limits::{IMPORT_BYTES_MAX, PastLimit};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, FileReader, HtmlAnchorElement, ShareData, Url};

use super::{install, page};

#[wasm_bindgen]
extern "C" {
    // web-sys would throw where these are missing.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &ShareData) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// The share sheet passed it on.
    Shared,
    Downloaded,
    Cancelled,
    Failed,
}

/// Downloads it. In an app installed on an iPhone that may save nothing, so there the share sheet
/// opens, which has Save to Files. Call it from a tap.
pub async fn save(name: &str, text: &str) -> Outcome {
    match install::is_iphone_app() {
        true => (offer(&as_file(name, text)).await).unwrap_or(Outcome::Failed),
        false => download(name, text).unwrap_or(Outcome::Failed),
    }
}

/// Opens the share sheet, or saves the file where there is none. Chrome shares `.txt` and `.csv`
/// files but not `.json`. Call it from a tap.
pub async fn share(name: &str, text: &str) -> Outcome {
    match offer(&as_file(name, text)).await {
        Some(outcome) => outcome,
        None => save(name, text).await,
    }
}

/// `None` where there is no share sheet. Call it from a tap.
pub async fn share_text(text: &str) -> Option<Outcome> {
    let data = ShareData::new();
    data.set_text(text);
    offer(&data).await
}

pub fn can_share_files() -> bool {
    can_share(&as_file("trial.txt", "")) == Ok(true)
}

fn download(name: &str, text: &str) -> Option<Outcome> {
    let address = Url::create_object_url_with_blob(&file(name, text)?.into()).ok()?;
    let link: HtmlAnchorElement = page::document()?.create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // The address is left to the end of the page: Safari reads it only after its own prompt.
    Some(Outcome::Downloaded)
}

fn as_file(name: &str, text: &str) -> ShareData {
    let data = ShareData::new();
    let files: Array = file(name, text).into_iter().collect();
    let _ = Reflect::set(&data, &"files".into(), &files);
    data
}

/// Tells whether it worked. Call it from a tap.
pub async fn copy(text: &str) -> bool {
    let Ok(copying) = write_clipboard(text) else {
        return false;
    };
    JsFuture::from(copying).await.is_ok()
}

/// The file as text, or why not. Unlike `Blob.text`, a `FileReader` honours a byte order mark.
pub async fn read_text(file: &File) -> Result<String, String> {
    check_size(file)?;
    let reader = FileReader::new().map_err(|_| unreadable(file))?;
    let ended = Promise::new(&mut |end, _| reader.set_onloadend(Some(&end)));
    reader
        .read_as_text_with_label(file, "utf-8")
        .map_err(|_| unreadable(file))?;
    let text = JsFuture::from(ended).await.and_then(|_| reader.result());
    text.ok()
        .and_then(|it| it.as_string())
        .ok_or_else(|| unreadable(file))
}

pub(super) fn check_size(file: &File) -> Result<(), String> {
    if file.size() > IMPORT_BYTES_MAX as f64 {
        return Err(PastLimit::Bytes.to_string());
    }
    Ok(())
}

fn unreadable(file: &File) -> String {
    format!("The phone could not read {}.", file.name())
}

/// `None` if this browser has no share sheet, or none for this.
async fn offer(data: &ShareData) -> Option<Outcome> {
    if can_share(data) == Ok(false) {
        return None;
    }
    let Err(error) = JsFuture::from(open_share_sheet(data).ok()?).await else {
        return Some(Outcome::Shared);
    };
    Some(match Reflect::get(&error, &"name".into()) {
        Ok(name) if name == "AbortError" => Outcome::Cancelled,
        _ => Outcome::Failed,
    })
}

fn file(name: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("csv") => "text/csv",
        Some("html") => "text/html",
        _ => "text/plain",
    });
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options).ok()
}
