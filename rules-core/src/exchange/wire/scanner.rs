//! From the texts that a camera reads to whole messages, and the sender's clock.

use super::fountain::{Assembly, Frame, Label};
use crate::exchange::{Packed, Refusal};
use crate::limits::checked_time;
use crate::time::{Span, Timestamp};

/// Enough to catch a glimpse of a neighbour's screen without losing what has been read.
const ASSEMBLIES_MAX: usize = 4;
/// Frames that are being drawn as they are seen agree about the clock to within this.
const LIVE_WITHIN: Span = Span::seconds(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scanned {
    /// The code that was just dealt with, still in front of the camera.
    Again,
    Progress {
        caught: usize,
        needed: usize,
    },
    Whole {
        message: Packed,
        /// How far the sender's clock is ahead of this phone's, if it was seen running.
        ahead: Option<Span>,
    },
    Refused(Refusal),
}

#[derive(Clone, Debug, Default)]
pub struct Scanner {
    assemblies: Vec<(Assembly, ClockReading)>,
    last: Option<Finished>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Finished {
    Still(String),
    Frames(Label),
}

impl Scanner {
    /// `seen` is when the camera took the picture. A photo has none, since its age is unknown.
    pub fn read(&mut self, text: &str, seen: Option<Timestamp>) -> Scanned {
        let still = match Frame::parse(text) {
            Ok(frame) => return self.catch(&frame, seen),
            Err(Refusal::Foreign) => Packed::from_still(text),
            Err(refusal) => Err(refusal),
        };
        let finished = Some(Finished::Still(text.to_owned()));
        if seen.is_some() && self.last == finished {
            return Scanned::Again;
        }
        self.last = finished;
        still.map_or_else(Scanned::Refused, |message| Scanned::Whole {
            message,
            ahead: None,
        })
    }

    fn catch(&mut self, frame: &Frame, seen: Option<Timestamp>) -> Scanned {
        if self.last == Some(Finished::Frames(frame.label)) {
            return Scanned::Again;
        }
        let place = self
            .assemblies
            .iter()
            .position(|(assembly, _)| assembly.label == frame.label);
        let (mut assembly, mut clock) = match place {
            Some(place) => self.assemblies.remove(place),
            None => (Assembly::new(frame.label), ClockReading::default()),
        };
        // A time out of range must not be offered as the right one.
        if let Some(seen) = seen.filter(|_| checked_time(frame.drawn).is_ok()) {
            clock.note(frame.drawn, seen);
        }
        match assembly.catch(frame) {
            Some(Ok(message)) => {
                self.last = Some(Finished::Frames(frame.label));
                Scanned::Whole {
                    message,
                    ahead: clock.ahead,
                }
            }
            Some(Err(refusal)) => Scanned::Refused(refusal),
            None => {
                let (caught, needed) = assembly.progress();
                self.assemblies.insert(0, (assembly, clock));
                self.assemblies.truncate(ASSEMBLIES_MAX);
                Scanned::Progress { caught, needed }
            }
        }
    }
}

/// A frame is always seen some time after it was drawn, which makes the sender look slow. So the
/// reading that puts it furthest ahead is the best.
#[derive(Clone, Copy, Debug, Default)]
struct ClockReading {
    /// When the last frame was drawn, and how far ahead it put the sender.
    previous: Option<(Timestamp, Span)>,
    ahead: Option<Span>,
}

impl ClockReading {
    fn note(&mut self, drawn: Timestamp, seen: Timestamp) {
        let ahead = drawn - seen;
        if let Some((drawn_before, ahead_before)) = self.previous
            && drawn > drawn_before
            && (ahead - ahead_before).abs() <= LIVE_WITHIN
        {
            self.ahead = self.ahead.max(Some(ahead.max(ahead_before)));
        }
        self.previous = Some((drawn, ahead));
    }
}
