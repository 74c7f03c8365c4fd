//! Getting text off the phone, and saying truthfully how that went. Call these from a tap.

use yew::platform::spawn_local;

use super::toast::Toaster;
use crate::platform::files::{self, Outcome};

/// The longest message that Discord takes; other chat apps take more.
const CHAT_LETTERS_MAX: usize = 2000;

impl Toaster {
    /// `then` runs only if the file left the app. Success is not announced, since that would
    /// replace a toast that offers Undo.
    pub fn save_file(&self, name: &str, text: String, then: impl FnOnce() + 'static) {
        let (toaster, name) = (self.clone(), name.to_owned());
        spawn_local(async move {
            match files::save(&name, &text).await {
                Outcome::Downloaded => then(),
                outcome => toaster.report(&name, outcome, then),
            }
        });
    }

    /// For a file that the user must find again, to send it.
    pub fn save_and_name_file(&self, name: &str, text: String, then: impl FnOnce() + 'static) {
        let (toaster, name) = (self.clone(), name.to_owned());
        spawn_local(async move { toaster.report(&name, files::save(&name, &text).await, then) });
    }

    pub fn send_file(&self, name: &str, text: String, then: impl FnOnce() + 'static) {
        let (toaster, name) = (self.clone(), name.to_owned());
        spawn_local(async move { toaster.report(&name, files::share(&name, &text).await, then) });
    }

    /// As a message if it is short enough for a chat, and otherwise as a file.
    pub fn send_text(&self, name: &str, text: String, then: impl FnOnce() + 'static) {
        if text.len() > CHAT_LETTERS_MAX {
            return self.send_file(name, text, then);
        }
        let (toaster, name) = (self.clone(), name.to_owned());
        spawn_local(async move {
            match files::share_text(&text).await {
                Some(outcome) => toaster.report(&name, outcome, then),
                None => toaster.copy(&name, text, then),
            }
        });
    }

    /// Saves it under `name` if the browser will not copy.
    pub fn copy(&self, name: &str, text: String, then: impl FnOnce() + 'static) {
        let (toaster, name) = (self.clone(), name.to_owned());
        spawn_local(async move {
            if !files::copy(&text).await {
                return toaster.save_and_name_file(&name, text, then);
            }
            toaster.say(match text.len() > CHAT_LETTERS_MAX {
                true => "Copied. Some chat apps cut a text this long; a file is safer.",
                false => "Copied, ready to paste.",
            });
            then();
        });
    }

    fn report(&self, name: &str, outcome: Outcome, then: impl FnOnce()) {
        match outcome {
            Outcome::Shared => {}
            Outcome::Downloaded => self.say(format!("Saved as {name}.")),
            Outcome::Cancelled => return,
            Outcome::Failed => return self.say("That did not leave the phone. Try again."),
        }
        then();
    }
}
