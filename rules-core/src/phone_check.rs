//! Check this phone: what the app needs of a phone in the field, and what to do where it is lacking.

use std::ops::Range;

use crate::time::Timestamp;
use crate::vocabulary::vocabulary;

vocabulary! {
    pub enum Check {
        LockedAlarm = "locked-alarm",
        Vibration = "vibration",
        ScreenOn = "screen-on",
        Camera = "camera",
        Sharing = "sharing",
        Storage = "storage",
        Offline = "offline",
    }
}

impl Check {
    pub fn title(self) -> &'static str {
        match self {
            Self::LockedAlarm => "Alarms while locked",
            Self::Vibration => "Vibration",
            Self::ScreenOn => "Keeping the screen on",
            Self::Camera => "Camera",
            Self::Sharing => "Sharing",
            Self::Storage => "Lasting storage",
            Self::Offline => "Working offline",
        }
    }

    /// What this phone has shown, and what to do about it. `passed` is `None` until it is tried.
    pub fn verdict(self, passed: Option<bool>) -> &'static str {
        use Check::*;
        match (self, passed) {
            (LockedAlarm, None) => {
                "This phone has not shown that it rings while locked. Until it has, keep the screen on."
            }
            (_, None) => "Not tried yet.",
            (LockedAlarm, Some(true)) => {
                "It rang while locked. In play, a soft tick every few seconds tells you that it still will."
            }
            (LockedAlarm, Some(false)) => {
                "It did not ring while locked. Turn the media volume up, turn battery saving off and \
                 try again. If it still fails, leave it unlocked and use the rain lock."
            }
            (Vibration, Some(true)) => {
                "It vibrates with each alarm, but only while the app is showing."
            }
            (Vibration, Some(false)) => {
                "It did not vibrate. iPhones never do, and others may not in silent mode. Keep the sound on."
            }
            (ScreenOn, Some(true)) => "The phone agreed to keep its screen on while a clock runs.",
            (ScreenOn, Some(false)) => {
                "The screen may go off by itself. Turn battery saving off, or set auto-lock to never while you play."
            }
            (Camera, Some(true)) => "The camera opened, so it can scan codes.",
            (Camera, Some(false)) => {
                "The camera did not open. Allow it in the browser's settings, or use photos, files and links."
            }
            (Sharing, Some(true)) => "It offers to send files to other apps.",
            (Sharing, Some(false)) => {
                "It cannot send files to other apps. Use Save file or Copy, and send it from there."
            }
            (Storage, Some(true)) => {
                "The browser has agreed to keep your games. Still save backups."
            }
            (Storage, Some(false)) => {
                "The browser may clear your games if it runs short of room. Install the app, and save backups."
            }
            (Offline, Some(true)) => "The whole app is on this phone, and opens with no signal.",
            (Offline, Some(false)) => {
                "It is not ready to open with no signal. Open it from its https address with a signal, \
                 outside private browsing, and try again."
            }
        }
    }
}

/// A trial of the alarm shows nothing unless the app was out of sight for half of the wait and at
/// the alarm: some phones play on for a few seconds, and then stop.
pub fn was_locked_for(trial: Range<Timestamp>, hidden: Range<Timestamp>) -> bool {
    hidden.contains(&trial.end) && hidden.start - trial.start <= trial.end - hidden.start
}
