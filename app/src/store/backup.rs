//! Saving a journal as a file.

use rules_core::journal::{Book, Game};
use rules_core::time::Timestamp;
use yew::prelude::*;

use super::journal::Store;
use crate::platform::{clock, files};

const NOTE: &str = "backed-up";

impl<G: Game> Store<G> {
    /// When a backup was last made on this phone, and how many entries it had.
    pub fn last_backup(&self) -> Option<(Timestamp, usize)> {
        self.book().folder().note(NOTE)
    }

    /// A tap that downloads a backup, unsaved entries included.
    pub fn on_back_up(&self) -> Callback<MouseEvent> {
        self.on(|store| {
            let (name, text) = store.backup_file();
            files::download(&name, &text);
            store.note_backup();
            store.toaster().say(format!("Backup saved as {name}."));
        })
    }

    /// The file's name and text.
    pub fn backup_file(&self) -> (String, String) {
        self.change(Book::verify);
        let words = format!("aon {} {}", self.name(), clock::iso_date(self.now()));
        (files::file_name(&words, "txt"), self.book().backup())
    }

    pub fn note_backup(&self) {
        self.change(|book| {
            book.folder()
                .keep_note(NOTE, &(book.now(), book.held().len()))
        });
    }
}
