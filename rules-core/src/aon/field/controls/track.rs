//! Every coming alarm as one sound file. A locked phone plays on with a track that has started,
//! but may run no script to start another.

use std::f32::consts::TAU;

use super::alarm::{Alarm, Note};
use crate::aon::combat::TriageChange;
use crate::time::{Span, Timestamp};

/// 8 kHz, at a byte a sample, makes the longest track 14.4 MB.
const SAMPLES_A_MS: i64 = 8;
const SILENCE: u8 = 128;
const REACH: Span = Span::minutes(30);
/// A track that leaves out later alarms is made again this often, while the page is in sight.
const RENEWED_AFTER: Span = Span::minutes(5);
/// Longer than any alarm.
const RING: Span = Span::seconds(3);
/// Each begins with a tick. That keeps the page from counting as silent, and shows that it lives.
const BAR: Span = Span::seconds(4);
const TICK: Note = Note {
    hertz: 500,
    length: Span(20),
};
const TICK_LOUDNESS: f32 = 8.0;
const ALARM_LOUDNESS: f32 = 127.0;

/// Its times are by the phone's own clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    start: Timestamp,
    /// Those beyond its reach too.
    alarms: Vec<(Timestamp, Alarm)>,
}

impl Track {
    /// How long into a [trial](Self::trial) its alarm falls.
    pub const TRIAL: Span = Span::minutes(1);

    /// `None` if no change is coming. `offset` is how far game time is ahead of the phone's clock.
    pub fn of(changes: &[TriageChange], now: Timestamp, offset: Span) -> Option<Self> {
        let mut alarms = Alarm::coming(changes, now);
        alarms.iter_mut().for_each(|(at, _)| *at = *at - offset);
        let start = now - offset;
        (!alarms.is_empty()).then_some(Self { start, alarms })
    }

    /// For finding out whether this phone rings while it is locked.
    pub fn trial(start: Timestamp) -> Self {
        let alarms = vec![(start + Self::TRIAL, Alarm::TriageChanged)];
        Self { start, alarms }
    }

    pub fn start(&self) -> Timestamp {
        self.start
    }

    pub fn length(&self) -> Span {
        self.wanted_length().min(REACH + RING)
    }

    /// Whether it still has just the alarms that are to come, or is sounding its last. The
    /// arguments are as for [`Self::of`].
    pub fn serves(&self, changes: &[TriageChange], now: Timestamp, offset: Span) -> bool {
        let coming = Self::of(changes, now, offset).map_or_else(Vec::new, |it| it.alarms);
        let played = now - offset - self.start;
        let left = self.alarms.iter().filter(|it| it.0 > self.start + played);
        (Span::ZERO..self.length()).contains(&played) && left.eq(&coming)
    }

    /// Whether a new one would reach alarms that this leaves out. `now` is by the phone's clock.
    pub fn is_worth_renewing(&self, now: Timestamp) -> bool {
        self.length() < self.wanted_length() && now - self.start >= RENEWED_AFTER
    }

    /// A WAV file, in pieces so that it is never held whole.
    pub fn wav(&self) -> impl Iterator<Item = Vec<u8>> {
        let starts = (0..self.length().0).step_by(BAR.0 as usize);
        std::iter::once(header(samples(self.length()) as u32))
            .chain(starts.map(|start| self.bar(Span(start))))
    }

    fn wanted_length(&self) -> Span {
        self.alarms
            .last()
            .map_or(Span::ZERO, |it| it.0 - self.start)
            + RING
    }

    fn bar(&self, from: Span) -> Vec<u8> {
        let mut bar = vec![SILENCE; samples(BAR.min(self.length() - from)) as usize];
        sound(&mut bar, Span::ZERO, TICK, TICK_LOUDNESS);
        let places = self
            .alarms
            .iter()
            .map(|&(at, it)| (at - self.start - from, it));
        let heard = places.filter(|(at, _)| (-RING..BAR).contains(at) && *at + from <= REACH);
        // A change of triage is heard over any warning.
        for kind in [Alarm::MinuteLeft, Alarm::TriageChanged] {
            for (mut at, _) in heard.clone().filter(|it| it.1 == kind) {
                for note in kind.notes() {
                    sound(&mut bar, at, note, ALARM_LOUDNESS);
                    at = at + note.length + Note::GAP;
                }
            }
        }
        bar
    }
}

fn samples(span: Span) -> i64 {
    span.0 * SAMPLES_A_MS
}

/// Writes whatever part of the note falls within the bar.
fn sound(bar: &mut [u8], at: Span, note: Note, loudness: f32) {
    let (first, turn) = (samples(at), TAU * note.hertz as f32);
    for place in first.max(0)..(first + samples(note.length)).min(bar.len() as i64) {
        let seconds = (place - first) as f32 / samples(Span::seconds(1)) as f32;
        bar[place as usize] = (f32::from(SILENCE) + loudness * (turn * seconds).sin()) as u8;
    }
}

/// For uncompressed sound in one channel, at 8 bits a sample.
fn header(length: u32) -> Vec<u8> {
    let rate = (samples(Span::seconds(1)) as u32).to_le_bytes();
    let (pcm, channels, frame_bytes, bits) = ([1, 0], [1, 0], [1, 0], [8, 0]);
    let parts: [&[u8]; 12] = [
        b"RIFF",
        &(length + 36).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &pcm,
        &channels,
        &rate,
        &rate,
        &frame_bytes,
        &bits,
        b"data",
        &length.to_le_bytes(),
    ];
    parts.concat()
}
