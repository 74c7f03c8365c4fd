//! Saving a journal as a file.

use rules_core::aon::campaign::Campaign;
use rules_core::journal::{Backup, Book, Game, JournalId};
use rules_core::names::file_name;
use rules_core::tabletop::Tabletop;
use yew::prelude::*;

use super::journal::Store;
use super::phone::Phone;
use crate::platform::clock;

/// A backup, unsaved entries included, with its file's name.
fn backup_file<G: Game>(book: &mut Book<G>) -> (String, Backup) {
    let backup = book.back_up();
    let loss = backup.loss.map_or("", |_| " not whole");
    let contents = clock::iso_date(book.now()) + loss;
    (file_name(book.replay().name(), &contents, "txt"), backup)
}

/// The name of each game that has something held only in memory, and a tap that exports it.
pub fn unsaved_games(phone: &Phone) -> Vec<(String, Callback<MouseEvent>)> {
    fn of_kind<G: Game>(phone: &Phone) -> Vec<(String, Callback<MouseEvent>)> {
        let game = |id| {
            let (name, phone) = (phone.journal_name::<G>(id), phone.clone());
            let export = move |_| {
                let (file, backup) = backup_file(&mut phone.book::<G>(id));
                let (toaster, warning) = (phone.toaster().clone(), backup.warning());
                let warn = move || warning.into_iter().for_each(|it| toaster.say(it));
                phone.toaster().save_file(&file, backup.text, warn);
            };
            (name, export.into())
        };
        let (unsaved, games) = (
            phone.storage().unsaved_journals(G::KIND),
            phone.storage().games(G::KIND),
        );
        let has_unsaved = |id: &JournalId| unsaved.iter().any(|it| it.game == id.game);
        games.into_iter().filter(has_unsaved).map(game).collect()
    }
    [of_kind::<Campaign>(phone), of_kind::<Tabletop>(phone)].concat()
}

impl Phone {
    pub fn save_old_season(&self, id: JournalId, season: &str) {
        let mut book = self.book::<Campaign>(id);
        let name = file_name(book.replay().name(), &format!("season {season}"), "txt");
        let backup = book.back_up();
        let (toaster, warning) = (self.toaster().clone(), backup.warning());
        let warn = move || warning.into_iter().for_each(|it| toaster.say(it));
        self.toaster().save_and_name_file(&name, backup.text, warn);
    }
}

impl<G: Game> Store<G> {
    pub fn on_back_up(&self) -> Callback<MouseEvent> {
        self.on(|store| {
            let (name, text, then) = store.make_backup();
            store.toaster().save_file(&name, text, then);
        })
    }

    /// `onsent` runs only if it left the phone.
    pub fn send_backup(&self, onsent: impl FnOnce() + 'static) {
        let (name, text, then) = self.make_backup();
        self.toaster().send_file(&name, text, || {
            then();
            onsent();
        });
    }

    /// Its file's name, its text, and what to do once it has left the app.
    fn make_backup(&self) -> (String, String, impl FnOnce() + use<G>) {
        let (store, (name, mut backup)) = (self.clone(), self.change(backup_file));
        let text = std::mem::take(&mut backup.text);
        (name, text, move || {
            store.change(|book| book.note_backup(&backup));
            if let Some(warning) = backup.warning() {
                store.toaster().say(warning);
            }
        })
    }
}
