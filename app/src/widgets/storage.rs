//! Standing notices about storage, and backups, for any game's journal.

use rules_core::journal::{Game, StorageError};
use rules_core::names::file_name;
use rules_core::phrases::counted;
use yew::prelude::*;

use super::layout::{Alert, Section};
use super::links::Link;
use crate::routes::StartRoute;
use crate::store::{Store, unsaved_games, use_phone};

#[derive(Properties)]
pub struct StoreProps<G: Game> {
    pub store: Store<G>,
}

impl<G: Game> PartialEq for StoreProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

/// Names each game that has something held only in memory, whether or not it is open.
#[component]
pub fn NotSaved() -> Html {
    let phone = use_phone();
    let cause = match phone.storage().trouble() {
        None => return Html::default(),
        Some(StorageError::Full) => "this phone's storage is full",
        Some(StorageError::Blocked) => "the browser is blocking storage",
    };
    let games = unsaved_games(&phone);
    html! {
        <>
            if games.is_empty() {
                <Alert words={format!("Settings and drafts are not saved: {cause}.")} />
            }
            for (name, onclick) in games {
                <Alert
                    words={format!("Not saved: {cause}. Play on, but export {name} before closing the app. Keep the file private.")}>
                    <button type="button" {onclick}>{ "Export" }</button>
                </Alert>
            }
        </>
    }
}

/// Stands in for [`NotSaved`] in a drawer, which covers it.
#[component]
pub fn NotSavedButton() -> Html {
    let exports: Vec<_> = unsaved_games(&use_phone());
    let is_needed = !exports.is_empty();
    let onclick = move |click: MouseEvent| exports.iter().for_each(|it| it.1.emit(click.clone()));
    html! {
        if is_needed {
            <span role="alert">
                <button type="button" class="danger" {onclick}>{ "Not saved" }</button>
            </span>
        }
    }
}

/// Saves the journal's keys exactly as they are stored.
pub fn on_save_raw<G: Game>(store: &Store<G>) -> Callback<MouseEvent> {
    store.on(|store| {
        let raw = store.book().folder().raw();
        let name = file_name(store.book().replay().name(), "raw data", "txt");
        store.toaster().save_file(&name, raw, || {});
    })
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
            { "Working through the whole game…" }
            <progress max="100" value={percent.to_string()} />
        </label>
    }
}

#[component]
pub fn Backup<G: Game>(StoreProps { store }: &StoreProps<G>) -> Html {
    html! {
        <Section title="Backup">
            <div class="card stack">
                <strong>{ backup_age(store) }</strong>
                <small>
                    { "A backup is one file to carry on from. Keep it somewhere other \
                       than this phone. Restoring one only ever adds what is missing." }
                </small>
                <div class="actions">
                    <button type="button" class="primary" onclick={store.on_back_up()}>
                        { "Save a backup" }
                    </button>
                    <button type="button" onclick={store.on(|it| it.send_backup(|| {}))}>
                        { "Send it" }
                    </button>
                    <Link class="button" to={StartRoute::Join}>{ "Restore" }</Link>
                </div>
            </div>
        </Section>
    }
}

pub fn backup_age<G: Game>(store: &Store<G>) -> String {
    if store.book().loss().is_some() {
        return "No backup will be whole until the damage is repaired".into();
    }
    let Some((at, entries)) = store.book().last_backup() else {
        return "Never backed up from this phone".into();
    };
    let age = match (store.now() - at).0.max(0) as u64 / 60_000 {
        0 => "just now".into(),
        minutes @ ..60 => counted(minutes as usize, "minute", "minutes") + " ago",
        minutes @ ..2880 => counted(minutes as usize / 60, "hour", "hours") + " ago",
        minutes => format!("{} days ago", minutes / 1440),
    };
    match store.book().held().len().saturating_sub(entries) {
        0 => format!("Last backup {age}"),
        since => format!(
            "Last backup {age}, with {} since",
            counted(since, "record", "records")
        ),
    }
}
