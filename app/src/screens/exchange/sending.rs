//! Sending a message by share sheet, clipboard or file.

use std::rc::Rc;

use rules_core::exchange::Packed;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::tap;
use crate::platform::files::{self, Shared};
use crate::store::toast;
use crate::widgets::{button, tag};

/// The longest message that Discord takes; other chat apps take more.
const CHAT_LETTERS_MAX: usize = 2000;

#[derive(Clone)]
pub struct Sending {
    file_name: String,
    /// Tells whoever gets it what it is.
    title: String,
    /// Called at the tap, since a whole campaign takes a while to pack.
    pack: Rc<dyn Fn() -> Rc<Packed>>,
}

impl Sending {
    pub fn of(name: &str, title: &str, message: Rc<Packed>) -> Self {
        Self::when_tapped(name, title, Rc::new(move || message.clone()))
    }

    pub fn when_tapped(name: &str, title: &str, pack: Rc<dyn Fn() -> Rc<Packed>>) -> Self {
        let file_name = files::file_name(&format!("aon {name}"), "txt");
        Self {
            file_name,
            title: title.into(),
            pack,
        }
    }

    pub fn buttons(self) -> Html {
        let on = |send: fn(String, String)| {
            let sending = self.clone();
            tap(move || send(sending.file_name.clone(), sending.text()))
        };
        let buttons = vec![
            button("Send…", "", on(|name, text| spawn_local(send(name, text)))),
            button("Copy", "", on(|name, text| spawn_local(copy(name, text)))),
            button("Save file", "", on(|name, text| save(&name, &text))),
        ];
        tag("div", "actions", buttons)
    }

    fn text(&self) -> String {
        let code = (self.pack)().to_text();
        format!(
            "{}. Open it in Aon Referee, under Join or restore.\n{code}\n",
            self.title
        )
    }
}

async fn send(name: String, text: String) {
    if text.len() > CHAT_LETTERS_MAX {
        files::share_file(&name, &text).await;
    } else if files::share_text(&text).await == Shared::Impossible {
        copy(name, text).await;
    }
}

async fn copy(name: String, text: String) {
    if !files::copy(&text).await {
        files::download(&name, &text);
        toast::say(format!(
            "This browser would not copy it, so it is saved as {name}."
        ));
    } else if text.len() > CHAT_LETTERS_MAX {
        toast::say("Copied. Some chat apps cut a text this long; a file is safer.");
    } else {
        toast::say("Copied.");
    }
}

fn save(name: &str, text: &str) {
    files::download(name, text);
    toast::say(format!("Saved as {name}."));
}
