//! Drawing a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The standard's blank border, in modules.
const QUIET_ZONE: i32 = 4;
/// The densest code that a phone reads comfortably from another's screen.
const VERSION_MAX: u8 = 25;

/// 145 modules a side, which holds 1,952 letters.
const LINK_VERSION_MAX: u8 = 32;

#[derive(Clone, PartialEq, Eq)]
pub struct Qr(QrCode);

impl Qr {
    /// `None` if the text is too long for one code.
    pub fn new(text: &str) -> Option<Self> {
        Self::up_to(VERSION_MAX, text)
    }

    /// The same for an address. A phone's own camera app reads a finer code than our scanner does,
    /// but cannot put frames together.
    pub fn of_link(link: &str) -> Option<Self> {
        Self::up_to(LINK_VERSION_MAX, link)
    }

    fn up_to(version: u8, text: &str) -> Option<Self> {
        let segments = QrSegment::make_segments(text);
        let (least, most) = (Version::MIN, Version::new(version));
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, least, most, None, true)
            .ok()
            .map(Self)
    }

    pub fn version(&self) -> u8 {
        self.0.version().value()
    }

    /// In modules, with the border.
    pub fn side(&self) -> i32 {
        self.0.size() + 2 * QUIET_ZONE
    }

    pub fn is_dark(&self, x: i32, y: i32) -> bool {
        self.0.get_module(x - QUIET_ZONE, y - QUIET_ZONE)
    }

    /// The dark modules, as an SVG path to fill.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for y in 0..self.side() {
            let mut run = 0;
            for x in 0..self.side() {
                if self.is_dark(x, y) {
                    run += 1;
                } else if run > 0 {
                    let _ = write!(path, "M{x} {y}v1h-{run}v-1z");
                    run = 0;
                }
            }
        }
        path
    }
}
