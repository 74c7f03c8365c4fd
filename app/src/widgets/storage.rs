//! Standing notices about storage, for any game's journal.

use rules_core::journal::{Damage, DamageKind, Game, StorageError};
use yew::prelude::*;

use super::{alert, button, counted};
use crate::platform::files;
use crate::store::{Store, phone};

const DAMAGE_SEEN: &str = "damage-seen";

/// Says what is not saved and what could not be read, with a file for each.
pub fn storage_notices<G: Game>(store: &Store<G>) -> Html {
    html! { <>{ not_saved(store) }{ damaged(store) }</> }
}

#[derive(Properties)]
pub struct StorageNoticesProps<G: Game> {
    pub store: Store<G>,
}

impl<G: Game> PartialEq for StorageNoticesProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

#[component]
pub fn StorageNotices<G: Game>(props: &StorageNoticesProps<G>) -> Html {
    storage_notices(&props.store)
}

#[derive(Properties, PartialEq)]
pub struct RebuildProgressProps {
    pub percent: usize,
}

/// Covers the screen while a long history is replayed.
#[component]
pub fn RebuildProgress(RebuildProgressProps { percent }: &RebuildProgressProps) -> Html {
    html! {
        <label class="rebuilding">
            { "Working through the whole journal…" }
            <progress max="100" value={percent.to_string()} />
        </label>
    }
}

/// Covers the screen while a long history is replayed.
pub fn rebuild_progress<G: Game>(store: &Store<G>) -> Option<Html> {
    let percent = store.book().progress()?.percent.to_string();
    Some(html! {
        <label class="rebuilding">
            { "Working through the whole journal…" }
            <progress max="100" value={percent} />
        </label>
    })
}

/// Downloads the journal's keys exactly as they are stored.
pub fn on_save_raw<G: Game>(store: &Store<G>) -> Callback<MouseEvent> {
    store.on(|store| files::download("aon-raw-data.txt", &store.book().folder().raw()))
}

pub fn damage_words(damage: &[Damage]) -> String {
    let lost = damage
        .iter()
        .fold(0, |sum: usize, it| sum.saturating_add(it.entries_lost));
    let lost = counted(lost, "entry", "entries");
    if damage.iter().any(|damage| damage.kind == DamageKind::Newer) {
        format!(
            "A newer version of the app saved {lost} here, which this one leaves untouched. \
             Update the app before relying on what you see."
        )
    } else {
        format!(
            "Some saved data is damaged, and {lost} could not be read. The rest is open, and \
             nothing was overwritten. A backup or a colleague's phone can fill the gap."
        )
    }
}

fn not_saved<G: Game>(store: &Store<G>) -> Html {
    let cause = match phone::storage().trouble() {
        None => return Html::default(),
        Some(StorageError::Full) => "this phone's storage is full",
        Some(StorageError::Blocked) => "the browser is blocking storage",
    };
    let words = format!("Not saved: {cause}. You can play on, but export before closing the app.");
    alert(&words, vec![button("Export", "", store.on_back_up())])
}

fn damaged<G: Game>(store: &Store<G>) -> Html {
    let book = store.book();
    let damage = book.damage();
    let count = damage.len();
    if count == 0 || book.folder().note(DAMAGE_SEEN) == Some(count.to_string()) {
        return Html::default();
    }
    let mut actions = vec![button("Save raw data", "", on_save_raw(store))];
    if damage
        .iter()
        .all(|damage| damage.kind == DamageKind::Unreadable)
    {
        let hide = store.on(move |store| {
            store.change(|book| book.folder().keep_note(DAMAGE_SEEN, &count.to_string()));
        });
        actions.push(button("Hide", "", hide));
    }
    alert(&damage_words(damage), actions)
}
