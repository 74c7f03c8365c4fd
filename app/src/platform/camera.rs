//! Reading QR codes from the camera or a photo. The decoder runs in `www/scanner-worker.js`.

use std::cell::RefCell;

use js_sys::{JSON, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, MediaStream,
    MediaStreamTrack, Worker,
};

use super::worker;

const WANTED: &str = r#"{"video":{"facingMode":"environment","width":1280,"height":720}}"#;
const VIDEO_SIDE_MAX: f64 = 1280.0;
/// A photo is tried small first: that is quicker, and smooths away a screen's own pixels.
const PHOTO_SIDES: [f64; 4] = [1000.0, 700.0, 1500.0, 2400.0];
/// Includes fetching the decoder, the first time.
const ANSWER_WITHIN_MS: u32 = 15_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CameraTrouble {
    NotAllowed,
    /// There is none, another app has it, or the page is not on HTTPS.
    Unavailable,
    Muted,
    NotAPicture,
    DecoderStopped,
}

/// The rear camera, showing in a video element until this is dropped.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
}

impl Camera {
    pub async fn open(video: HtmlVideoElement) -> Result<Self, CameraTrouble> {
        let stream = ask_for_camera().await.map_err(|error| {
            let name = Reflect::get(&error, &"name".into())
                .ok()
                .and_then(|name| name.as_string());
            match name.as_deref() {
                Some("NotAllowedError") => CameraTrouble::NotAllowed,
                _ => CameraTrouble::Unavailable,
            }
        })?;
        // An iPhone starts a video unasked only if it is muted, which the attribute cannot do.
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        Ok(Self { stream, video })
    }

    /// False once the phone has taken the camera away, as it may when the app is left.
    pub fn is_live(&self) -> bool {
        self.stream.active()
    }

    /// True while the phone sends no pictures, as when another app has the camera.
    pub fn is_muted(&self) -> bool {
        let mut tracks = self.stream.get_video_tracks().into_iter();
        tracks.any(|track| track.unchecked_into::<MediaStreamTrack>().muted())
    }

    /// What it sees now, once it has started.
    pub fn picture(&self, canvas: &Canvas) -> Option<Picture> {
        let size = (self.video.video_width(), self.video.video_height());
        canvas.picture(size, VIDEO_SIDE_MAX, &|pen, width, height| {
            pen.draw_image_with_html_video_element_and_dw_and_dh(&self.video, 0., 0., width, height)
        })
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        let_go(&self.stream);
    }
}

/// Opens the camera and lets it go at once.
pub async fn opens() -> bool {
    ask_for_camera().await.inspect(let_go).is_ok()
}

fn let_go(stream: &MediaStream) {
    for track in stream.get_tracks() {
        track.unchecked_into::<MediaStreamTrack>().stop();
    }
}

async fn ask_for_camera() -> Result<MediaStream, JsValue> {
    let devices = web_sys::window()
        .ok_or(JsValue::NULL)?
        .navigator()
        .media_devices()?;
    let asking = devices.get_user_media_with_constraints(JSON::parse(WANTED)?.unchecked_ref())?;
    Ok(JsFuture::from(asking).await?.unchecked_into())
}

pub struct Picture {
    width: u32,
    pixels: Uint8Array,
}

/// Kept between pictures, since an iPhone is slow to free canvases.
pub struct Canvas(Option<(HtmlCanvasElement, CanvasRenderingContext2d)>);

type Draw<'a> = &'a dyn Fn(&CanvasRenderingContext2d, f64, f64) -> Result<(), JsValue>;

impl Default for Canvas {
    fn default() -> Self {
        let make = || {
            let canvas = web_sys::window()?
                .document()?
                .create_element("canvas")
                .ok()?;
            let canvas: HtmlCanvasElement = canvas.unchecked_into();
            let options = JSON::parse(r#"{"willReadFrequently":true}"#).ok()?;
            let pen = canvas
                .get_context_with_context_options("2d", &options)
                .ok()??;
            Some((canvas, pen.unchecked_into()))
        };
        Self(make())
    }
}

impl Canvas {
    fn picture(&self, (width, height): (u32, u32), side_max: f64, draw: Draw) -> Option<Picture> {
        let (canvas, pen) = self.0.as_ref().filter(|_| width > 0 && height > 0)?;
        let scale = (side_max / f64::from(width.max(height))).min(1.0);
        let [width, height] = [width, height].map(|side| (f64::from(side) * scale).ceil());
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        // A saved code may have a transparent background.
        pen.set_fill_style_str("white");
        pen.fill_rect(0.0, 0.0, width, height);
        draw(pen, width, height).ok()?;
        let image = pen.get_image_data(0.0, 0.0, width, height).ok()?;
        // Read as a property, so that the pixels are never copied into the app's own memory.
        let data: Uint8Array = Reflect::get(&image, &"data".into()).ok()?.unchecked_into();
        Some(Picture {
            width: image.width(),
            pixels: Uint8Array::new(&data.buffer()),
        })
    }
}

/// Starts its worker when first asked, and again after a picture has crashed or hung it.
#[derive(Default)]
pub struct Decoder(RefCell<Option<Worker>>);

impl Decoder {
    /// The text of the code in the picture, if there is one. Ask one at a time.
    pub async fn read(&self, picture: Picture) -> Result<Option<String>, CameraTrouble> {
        let answer = self.ask(picture).await.unwrap_or(JsValue::NULL);
        if answer.is_null() {
            self.stop();
            return Err(CameraTrouble::DecoderStopped);
        }
        Ok(serde_wasm_bindgen::from_value(answer).ok())
    }

    pub async fn read_photo(&self, file: &Blob) -> Result<Option<String>, CameraTrouble> {
        let photo = open_photo(file)
            .await
            .map_err(|_| CameraTrouble::NotAPicture)?;
        let canvas = Canvas::default();
        let mut found = Ok(None);
        for side in PHOTO_SIDES {
            let picture = canvas.picture((photo.width(), photo.height()), side, &|pen, w, h| {
                pen.draw_image_with_image_bitmap_and_dw_and_dh(&photo, 0.0, 0.0, w, h)
            });
            found = self.read(picture.ok_or(CameraTrouble::NotAPicture)?).await;
            if matches!(found, Ok(Some(_))) {
                break;
            }
        }
        photo.close();
        found
    }

    async fn ask(&self, picture: Picture) -> Result<JsValue, JsValue> {
        let running = self.0.borrow().clone();
        let worker = running.map_or_else(|| worker::start("scanner"), Ok)?;
        self.0.replace(Some(worker.clone()));
        let message = Object::new();
        Reflect::set(&message, &"width".into(), &picture.width.into())?;
        Reflect::set(&message, &"pixels".into(), &picture.pixels)?;
        worker
            .post_message_with_transfer(&message, &js_sys::Array::of1(&picture.pixels.buffer()))?;
        worker::answer(&worker, ANSWER_WITHIN_MS).await
    }

    fn stop(&self) {
        if let Some(worker) = self.0.take() {
            worker.terminate();
        }
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        self.stop();
    }
}

async fn open_photo(file: &Blob) -> Result<ImageBitmap, JsValue> {
    let opening = web_sys::window()
        .ok_or(JsValue::NULL)?
        .create_image_bitmap_with_blob(file)?;
    Ok(JsFuture::from(opening).await?.unchecked_into())
}
