//! Reads QR codes from pictures. `www/scanner-worker.js` runs it in a Web Worker, so that a slow
//! picture never freezes the page, and a picture that crashes the decoder costs only the worker.
//!
//! `quircs` decodes the grid. The grid is located here, because `quircs`'s own search misses too
//! many dense codes; `tests.rs` compares the two.

mod bitmap;
mod finders;
mod grid;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use bitmap::Bitmap;

/// How many sets of three finders are tried in one picture.
const TRIES_MAX: usize = 4;

#[derive(Deserialize)]
struct Picture {
    width: usize,
    /// Red, green, blue and alpha, row by row.
    #[serde(with = "serde_bytes")]
    pixels: Vec<u8>,
}

/// Takes `{ width, pixels }` and gives the text of the code in it, or `undefined`.
#[wasm_bindgen]
pub fn scan(picture: JsValue) -> Result<JsValue, JsValue> {
    let picture = serde_wasm_bindgen::from_value(picture)?;
    Ok(serde_wasm_bindgen::to_value(&text_in(&picture))?)
}

fn text_in(picture: &Picture) -> Option<String> {
    // The brightest channel, so that a code shown in night-vision red is as clear as a white one.
    let brightest = |&[red, green, blue, _]: &[u8; 4]| red.max(green).max(blue);
    let brightness: Vec<u8> = picture.pixels.as_chunks().0.iter().map(brightest).collect();
    let bitmap = Bitmap::new(picture.width.min(brightness.len()), &brightness);
    let mut corners = finders::corners(&bitmap).into_iter().take(TRIES_MAX);
    corners.find_map(|three| grid::read(&bitmap, three))
}
