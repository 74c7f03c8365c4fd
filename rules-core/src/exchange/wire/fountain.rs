//! A message too long for one QR code, as an endless run of frames of which almost any N rebuild
//! a message of N parts. So a missed frame costs one more frame, never a wait for a repeat.
//!
//! Each frame is a random sum of all the parts over GF(256), and the receiver solves the
//! equations. `docs/programmers/exchange.md` says why no library does this.

use super::code::{FRAME_MARK, qr_bytes, qr_text};
use crate::exchange::{Packed, Refusal};
use crate::hash::{digest_of_bytes, mix};
use crate::time::Timestamp;

/// With its header this fills a version 15 code.
const PART_BYTES_MAX: usize = 480;
/// Two frames are the least that can show a clock to be running.
const PARTS_MIN: usize = 2;
/// Over three minutes of scanning.
pub const PARTS_MAX: usize = 1000;
pub const FRAMES_A_SECOND: u32 = 5;

/// Which message a frame belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    digest: u32,
    length: u32,
}

impl Label {
    fn of(message: &[u8]) -> Self {
        Self {
            digest: digest_of_bytes(message) as u32,
            length: u32::try_from(message.len()).unwrap_or(u32::MAX),
        }
    }

    fn checked(self) -> Result<Self, Refusal> {
        match self.length {
            0 => Err(Refusal::Damaged),
            _ if self.parts() > PARTS_MAX => Err(Refusal::TooManyFrames),
            _ => Ok(self),
        }
    }

    fn parts(self) -> usize {
        (self.length as usize)
            .div_ceil(PART_BYTES_MAX)
            .max(PARTS_MIN)
    }

    fn part_bytes(self) -> usize {
        (self.length as usize).div_ceil(self.parts())
    }

    /// How much of each part goes into the frame with this number.
    fn weights(self, number: u32) -> impl Iterator<Item = u8> {
        let seed = mix(u64::from(self.digest) << 32 | u64::from(number));
        (0..self.parts() as u64).map(move |part| mix(seed.wrapping_add(part)) as u8)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub label: Label,
    number: u32,
    /// The sender's clock when the frame was put on its screen.
    pub drawn: Timestamp,
    sum: Vec<u8>,
}

impl Frame {
    pub fn to_text(&self) -> String {
        let pieces: [&[u8]; 5] = [
            &self.label.digest.to_be_bytes(),
            &self.label.length.to_be_bytes(),
            &self.number.to_be_bytes(),
            &self.drawn.0.to_be_bytes(),
            &self.sum,
        ];
        qr_text(FRAME_MARK, &pieces.concat())
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Refusal> {
            let (piece, rest) = bytes.split_first_chunk().ok_or(Refusal::Damaged)?;
            *bytes = rest;
            Ok(*piece)
        }
        let bytes = qr_bytes(FRAME_MARK, text)?;
        let rest = &mut bytes.as_slice();
        let label = Label {
            digest: u32::from_be_bytes(take(rest)?),
            length: u32::from_be_bytes(take(rest)?),
        };
        let frame = Self {
            label: label.checked()?,
            number: u32::from_be_bytes(take(rest)?),
            drawn: Timestamp(i64::from_be_bytes(take(rest)?)),
            sum: rest.to_vec(),
        };
        (frame.sum.len() == label.part_bytes())
            .then_some(frame)
            .ok_or(Refusal::Damaged)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fountain {
    label: Label,
    message: Packed,
}

impl Fountain {
    pub fn new(message: Packed) -> Result<Self, Refusal> {
        let label = Label::of(&message.0).checked()?;
        Ok(Self { label, message })
    }

    pub fn parts(&self) -> usize {
        self.label.parts()
    }

    pub fn frame(&self, number: u32, drawn: Timestamp) -> Frame {
        let label = self.label;
        let mut sum = vec![0; label.part_bytes()];
        let parts = self.message.0.chunks(sum.len());
        for (part, weight) in parts.zip(label.weights(number)) {
            add_multiple(&mut sum, part, weight);
        }
        Frame {
            label,
            number,
            drawn,
            sum,
        }
    }
}

/// The frames caught so far of one message.
#[derive(Clone, Debug)]
pub struct Assembly {
    pub label: Label,
    /// Equations in reduced echelon form, each with its leading part: the weights, then the sum.
    rows: Vec<(usize, Vec<u8>)>,
}

impl Assembly {
    pub fn new(label: Label) -> Self {
        Self {
            label,
            rows: Vec::new(),
        }
    }

    /// The useful frames caught, and how many are needed.
    pub fn progress(&self) -> (usize, usize) {
        (self.rows.len(), self.label.parts())
    }

    /// Takes a frame of this message, and gives the message once there are enough.
    pub fn catch(&mut self, frame: &Frame) -> Option<Result<Packed, Refusal>> {
        if frame.label != self.label {
            return None;
        }
        let weights = self.label.weights(frame.number);
        let mut new: Vec<u8> = weights.chain(frame.sum.iter().copied()).collect();
        for (lead, row) in &self.rows {
            let weight = new[*lead];
            add_multiple(&mut new, row, weight);
        }
        let lead = (0..self.label.parts()).find(|&part| new[part] != 0)?;
        let scale = (1..=u8::MAX).find(|&scale| multiply(scale, new[lead]) == 1)?;
        new.iter_mut()
            .for_each(|byte| *byte = multiply(*byte, scale));
        for (_, row) in &mut self.rows {
            let weight = row[lead];
            add_multiple(row, &new, weight);
        }
        let place = self.rows.partition_point(|(other, _)| *other < lead);
        self.rows.insert(place, (lead, new));
        (self.rows.len() == self.label.parts()).then(|| self.message())
    }

    fn message(&self) -> Result<Packed, Refusal> {
        let parts = self
            .rows
            .iter()
            .flat_map(|(_, row)| &row[self.label.parts()..]);
        let message: Vec<u8> = parts.copied().take(self.label.length as usize).collect();
        (Label::of(&message) == self.label)
            .then_some(Packed(message))
            .ok_or(Refusal::Damaged)
    }
}

fn add_multiple(sum: &mut [u8], part: &[u8], weight: u8) {
    // Multiplying is linear, so two tables of 16 cover every byte.
    let low: [u8; 16] = std::array::from_fn(|half| multiply(half as u8, weight));
    let high: [u8; 16] = std::array::from_fn(|half| multiply((half as u8) << 4, weight));
    for (total, byte) in sum.iter_mut().zip(part) {
        *total ^= low[usize::from(byte & 15)] ^ high[usize::from(byte >> 4)];
    }
}

/// In GF(256), modulo x⁸ + x⁴ + x³ + x² + 1.
fn multiply(mut left: u8, right: u8) -> u8 {
    let mut product = 0;
    for bit in 0..8 {
        product ^= left * (right >> bit & 1);
        left = (left << 1) ^ (0x1d * (left >> 7));
    }
    product
}
