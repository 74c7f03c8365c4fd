//! A state as named lines of text, which no change to a struct's layout can alter.

use std::collections::BTreeMap;
use std::rc::Rc;

use rules_core::journal::{
    Book, Entry, Game, JournalId, MemoryStore, PhoneStorage, Replay, WriterId,
};
use rules_core::time::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// A longer value is kept as its start and a digest.
const LETTERS_MAX: usize = 200;
const LETTERS_KEPT: usize = 40;

pub trait Visible: Game {
    fn show(&self, view: &mut View);

    /// What is read from the whole journal, and is no part of the state.
    fn show_history(_book: &Book<Self>, _view: &mut View) {}
}

#[derive(Clone, Default)]
pub struct View(pub BTreeMap<String, String>);

impl View {
    /// What a phone showed at `now`, holding the entries that had been recorded by then.
    pub fn at<G: Visible>(entries: &[Entry<G::Fact>], now: Timestamp) -> Self {
        let recorded = entries.iter().filter(|entry| entry.at <= now).cloned();
        let mut view = Self::default();
        (Replay::<G>::of(recorded.collect(), now).state_at(now)).show(&mut view);
        view
    }

    /// What a phone shows at `now` once it has imported them all, with their history.
    pub fn imported<G: Visible>(entries: &[Entry<G::Fact>], now: Timestamp) -> Self {
        Self::of(&book_of::<G>(entries.to_vec(), now))
    }

    pub fn of<G: Visible>(book: &Book<G>) -> Self {
        let mut view = Self::default();
        book.state().show(&mut view);
        G::show_history(book, &mut view);
        view
    }

    /// Adds a line for each field of an object.
    pub fn put(&mut self, subject: &str, mut fields: Value) {
        drop_blanks(&mut fields);
        for (name, value) in fields.as_object().expect("an object") {
            let line = abridged(value.to_string());
            self.0.insert(format!("{subject}: {name}"), line);
        }
    }
}

pub fn book_of<G: Game>(entries: Vec<Entry<G::Fact>>, now: Timestamp) -> Book<G> {
    let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
    let mut book = Book::open(&storage, JournalId::new(1), WriterId(1), now);
    book.import(entries).unwrap();
    book
}

pub fn list<T, V: Serialize>(all: impl IntoIterator<Item = T>, each: impl Fn(T) -> V) -> Value {
    all.into_iter().map(|it| json!(each(it))).collect()
}

pub fn table<T, K: ToString, V: Serialize>(
    all: impl IntoIterator<Item = T>,
    each: impl Fn(T) -> (K, V),
) -> Value {
    let rows = all.into_iter().map(each);
    rows.map(|(key, it)| (key.to_string(), json!(it))).collect()
}

/// So that a stored type may gain a field, which old entries leave blank.
fn drop_blanks(value: &mut Value) {
    match value {
        Value::Array(all) => all.iter_mut().for_each(drop_blanks),
        Value::Object(fields) => fields.retain(|_, field| {
            drop_blanks(field);
            !is_blank(field)
        }),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_so) => !is_so,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(all) => all.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}

fn abridged(text: String) -> String {
    if text.chars().count() <= LETTERS_MAX {
        return text;
    }
    let start: String = text.chars().take(LETTERS_KEPT).collect();
    format!("{start}… {:.12x}", Sha256::digest(&text))
}
