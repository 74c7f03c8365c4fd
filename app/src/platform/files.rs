//! Text leaving by download, share sheet or clipboard, and arriving from a file.

use js_sys::{Array, Promise, Reflect};
use rules_core::limits::{IMPORT_BYTES_MAX, PastLimit};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use super::page;

#[wasm_bindgen]
extern "C" {
    // web-sys would throw where these are missing.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    Sent,
    Cancelled,
    /// This browser has no share sheet, or not for this.
    Impossible,
}

/// A file name from users' text: its letters and digits, joined by hyphens.
pub fn file_name(words: &str, extension: &str) -> String {
    let plain =
        |letter: char| letter.is_ascii_alphanumeric() || letter > '\u{bf}' && letter < '\u{2000}';
    let words: Vec<_> = words
        .split(|letter| !plain(letter))
        .filter(|w| !w.is_empty())
        .collect();
    format!("{}.{extension}", words.join("-"))
}

pub fn download(name: &str, text: &str) {
    let start = || {
        let address = Url::create_object_url_with_blob(&file(name, text)?.into()).ok()?;
        let link: HtmlAnchorElement = page::document()?.create_element("a").ok()?.unchecked_into();
        link.set_href(&address);
        link.set_download(name);
        link.click();
        // The address is left to the end of the page: Safari reads it only after its own prompt.
        Some(())
    };
    start();
}

/// Opens the share sheet, or downloads where there is none. Chrome shares `.txt` and `.csv`
/// files but not `.json`. Call it from a tap.
pub async fn share_file(name: &str, text: &str) -> Shared {
    let data = ShareData::new();
    let files: Array = file(name, text).into_iter().collect();
    let _ = Reflect::set(&data, &"files".into(), &files);
    match share(&data).await {
        Shared::Impossible => {
            download(name, text);
            Shared::Sent
        }
        answer => answer,
    }
}

/// Call it from a tap.
pub async fn share_text(text: &str) -> Shared {
    let data = ShareData::new();
    data.set_text(text);
    share(&data).await
}

/// Tells whether it worked. Call it from a tap.
pub async fn copy(text: &str) -> bool {
    let Ok(copying) = write_clipboard(text) else {
        return false;
    };
    JsFuture::from(copying).await.is_ok()
}

/// The file as UTF-8 text, or why not.
pub async fn read_text(file: &File) -> Result<String, String> {
    check_size(file)?;
    let text = JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string());
    text.ok_or_else(|| unreadable(file))
}

/// For a reader that must tell UTF-8 from other encodings, which `read_text` would garble.
pub async fn read_bytes(file: &File) -> Result<Vec<u8>, String> {
    check_size(file)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    (buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec())).map_err(|_| unreadable(file))
}

fn check_size(file: &File) -> Result<(), String> {
    if file.size() > IMPORT_BYTES_MAX as f64 {
        return Err(PastLimit::Bytes.to_string());
    }
    Ok(())
}

fn unreadable(file: &File) -> String {
    format!("The phone could not read {}.", file.name())
}

async fn share(data: &ShareData) -> Shared {
    let Ok(sharing) = open_share_sheet(data) else {
        return Shared::Impossible;
    };
    let Err(error) = JsFuture::from(sharing).await else {
        return Shared::Sent;
    };
    match Reflect::get(&error, &"name".into())
        .ok()
        .and_then(|name| name.as_string())
        .as_deref()
    {
        Some("AbortError") => Shared::Cancelled,
        _ => Shared::Impossible,
    }
}

fn file(name: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(if name.ends_with(".csv") {
        "text/csv"
    } else {
        "text/plain"
    });
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options).ok()
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn a_file_name_keeps_letters_and_nothing_that_could_steer_it() {
        assert_eq!(
            file_name("aon ../<b>Zoë's\u{202e} game.exe", "txt"),
            "aon-b-Zoë-s-game-exe.txt"
        );
    }
}
