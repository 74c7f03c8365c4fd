//! The viewfinder. It reads one message after another for as long as it is on screen.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rules_core::exchange::{Message, Scanned, Scanner};
use rules_core::limits::IMPORT_BYTES_MAX;
use rules_core::time::{Span, Timestamp};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::camera::{Camera, CameraTrouble, Canvas, Decoder};
use crate::platform::clock;
use crate::widgets::{Alert, FileButton};

/// Between pictures. Each frame of a moving code still gets several tries.
const REST: std::time::Duration = std::time::Duration::from_millis(30);
/// A camera is often muted for a moment as it starts.
const MUTED_FOR_MAX: Span = Span::seconds(2);
const CRASHES_MAX: u32 = 5;

/// A message, and how far its sender's game time is ahead of this phone's own clock.
pub type Heard = (Message, Option<Span>);

#[derive(Properties, PartialEq)]
pub struct ViewfinderProps {
    /// Off, it offers only to read a photo.
    pub camera: bool,
    pub onheard: Callback<Heard>,
}

#[derive(Clone, Default, PartialEq)]
struct Status {
    progress: Option<(usize, usize)>,
    problem: Option<String>,
    camera_stopped: bool,
}

/// What the camera's loop and the photo button share.
struct Reader {
    scanner: RefCell<Scanner>,
    onheard: RefCell<Callback<Heard>>,
    status: UseStateSetter<Status>,
}

#[component]
pub fn Viewfinder(ViewfinderProps { camera, onheard }: &ViewfinderProps) -> Html {
    let status = use_state_eq(Status::default);
    let starts = use_state(|| 0_u32);
    let video = use_node_ref();
    let reader = use_memo((), |()| Reader {
        scanner: RefCell::default(),
        onheard: RefCell::default(),
        status: status.setter(),
    });
    reader.onheard.replace(onheard.clone());
    use_effect_with((*camera, *starts), {
        let (reader, video) = (reader.clone(), video.clone());
        move |&(camera, _)| {
            let wanted = Rc::new(Cell::new(camera));
            reader.status.set(Status::default());
            if camera {
                spawn_local(reader.watch(video, wanted.clone()));
            }
            move || wanted.set(false)
        }
    });
    let on_photo = Callback::from(move |file| spawn_local(reader.clone().read_photo(file)));
    html! {
        <div class="stack">
            if *camera {
                <video ref={video} class="viewfinder" hidden={status.camera_stopped}
                    autoplay=true playsinline=true aria-hidden="true" />
            }
            if let Some((caught, needed)) = status.progress {
                <label class="caught">
                    <span>{ format!("{caught} of {needed} frames") }</span>
                    <progress max={needed.to_string()} value={caught.to_string()} />
                </label>
            }
            if let Some(words) = status.problem.clone() {
                <Alert {words}>
                    if status.camera_stopped {
                        <button type="button" onclick={move |_| starts.set(starts.wrapping_add(1))}>
                            { "Try again" }
                        </button>
                    }
                </Alert>
            }
            <FileButton label="Read a photo of a code" accept="image/*" onchange={on_photo} />
        </div>
    }
}

impl Reader {
    async fn watch(self: Rc<Self>, video: NodeRef, wanted: Rc<Cell<bool>>) {
        let Some(video) = video.cast() else { return };
        let trouble = match Camera::open(video).await {
            Ok(camera) => self.read_pictures(camera, &wanted).await,
            Err(trouble) => trouble,
        };
        if wanted.get() {
            let problem = Some(trouble_words(trouble).into());
            self.status.set(Status {
                problem,
                camera_stopped: true,
                progress: None,
            });
        }
    }

    async fn read_pictures(&self, camera: Camera, wanted: &Cell<bool>) -> CameraTrouble {
        let (canvas, decoder) = (Canvas::default(), Decoder::default());
        let (mut crashes, mut last_unmuted) = (0, clock::now());
        while wanted.get() && camera.is_live() {
            let seen = clock::now();
            if camera.is_muted() {
                if seen - last_unmuted > MUTED_FOR_MAX {
                    return CameraTrouble::Muted;
                }
            } else if let Some(picture) = camera.picture(&canvas) {
                last_unmuted = seen;
                match decoder.read(picture).await {
                    Err(trouble) if crashes == CRASHES_MAX => return trouble,
                    Err(_) => crashes += 1,
                    Ok(Some(text)) if wanted.get() => self.take(&text, Some(seen)),
                    Ok(_) => crashes = 0,
                }
            }
            yew::platform::time::sleep(REST).await;
        }
        CameraTrouble::Unavailable
    }

    async fn read_photo(self: Rc<Self>, file: File) {
        match Decoder::default().read_photo(&file).await {
            Ok(Some(text)) => self.take(&text, None),
            Ok(None) => self.complain("No code was found in that photo. Fill the frame with it."),
            Err(trouble) => self.complain(trouble_words(trouble)),
        }
    }

    fn take(&self, text: &str, seen: Option<Timestamp>) {
        let scanned = self.scanner.borrow_mut().read(text, seen);
        let heard = match scanned {
            Scanned::Again => return,
            Scanned::Progress { caught, needed } => {
                let progress = Some((caught, needed));
                return self.status.set(Status {
                    progress,
                    ..Status::default()
                });
            }
            Scanned::Refused(refusal) => Err(refusal),
            Scanned::Whole { message, ahead } => {
                Message::unpack(&message, &mut { IMPORT_BYTES_MAX }).map(|message| (message, ahead))
            }
        };
        match heard {
            Ok(heard) => {
                self.status.set(Status::default());
                let onheard = self.onheard.borrow().clone();
                onheard.emit(heard);
            }
            Err(refusal) => self.complain(&refusal.to_string()),
        }
    }

    fn complain(&self, words: &str) {
        self.status.set(Status {
            problem: Some(words.into()),
            ..Status::default()
        });
    }
}

fn trouble_words(trouble: CameraTrouble) -> &'static str {
    match trouble {
        CameraTrouble::NotAllowed => {
            "The camera is not allowed. Allow it in the browser's settings, or use a photo, a file \
             or pasted text."
        }
        CameraTrouble::Unavailable => {
            "The camera is not available. Use a photo, a file or pasted text."
        }
        CameraTrouble::Muted => "The camera has stopped sending pictures. Another app may have it.",
        CameraTrouble::NotAPicture => "That file is not a picture that this phone can open.",
        CameraTrouble::DecoderStopped => {
            "The code reader stopped. Try again, or use a file or pasted text."
        }
    }
}
