//! Saving a journal as a file.

use rules_core::aon::campaign::Campaign;
use rules_core::journal::{Book, Game};
use rules_core::tabletop::Tabletop;
use rules_core::time::Timestamp;
use yew::prelude::*;

use super::journal::Store;
use super::phone::Phone;
use crate::platform::{clock, files};

const NOTE: &str = "backed-up";

/// The name and text of a backup, unsaved entries included.
pub fn backup_file<G: Game>(book: &mut Book<G>) -> (String, String) {
    book.verify();
    let words = format!(
        "aon {} {}",
        book.replay().name(),
        clock::iso_date(book.now())
    );
    (files::file_name(&words, "txt"), book.backup())
}

/// The name of each game that has something held only in memory, and a tap that exports it.
pub fn unsaved_games(phone: &Phone) -> Vec<(String, Callback<MouseEvent>)> {
    fn of_kind<G: Game>(phone: &Phone) -> Vec<(String, Callback<MouseEvent>)> {
        let game = |id| {
            let (name, phone) = (phone.journal_name::<G>(id), phone.clone());
            let export = move |_| {
                let (file, text) = backup_file(&mut phone.book::<G>(id));
                phone.toaster().save_file(&file, text, || {});
            };
            (name, export.into())
        };
        let unsaved = phone.storage().unsaved_journals(G::KIND);
        unsaved.into_iter().map(game).collect()
    }
    [of_kind::<Campaign>(phone), of_kind::<Tabletop>(phone)].concat()
}

impl<G: Game> Store<G> {
    /// When a backup was last made on this phone, and how many entries it had.
    pub fn last_backup(&self) -> Option<(Timestamp, usize)> {
        self.book().folder().note(NOTE)
    }

    pub fn on_back_up(&self) -> Callback<MouseEvent> {
        self.on(|store| {
            let (name, text) = store.change(backup_file);
            store.toaster().save_file(&name, text, store.backup_noter());
        })
    }

    pub fn on_send_backup(&self) -> Callback<MouseEvent> {
        self.on(|store| {
            let (name, text) = store.change(backup_file);
            store.toaster().send_file(&name, text, store.backup_noter());
        })
    }

    /// Notes a backup of what there is now, whenever it is called.
    fn backup_noter(&self) -> impl FnOnce() + 'static {
        let (store, made) = (self.clone(), (self.book().now(), self.book().held().len()));
        move || store.change(|book| book.folder().keep_note(NOTE, &made))
    }
}
