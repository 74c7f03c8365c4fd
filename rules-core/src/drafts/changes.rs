//! What was changed in a form, and what each change was written over. It works on stored values,
//! so one copy serves every form.

use serde_json::Value;

use super::patch::Patch;
use crate::journal::Folder;
use crate::names::capitalised;

pub(super) struct Changes {
    folder: Folder,
    note: String,
    /// What the form began as, or has since become elsewhere.
    start: Value,
    patch: Patch,
    /// What each changed part was written over, by its path.
    written_over: Vec<(Vec<String>, Value)>,
}

/// Null if there is nothing there.
fn part<'a>(whole: &'a Value, path: &[String]) -> &'a Value {
    path.iter().fold(whole, |it, name| &it[name])
}

impl Changes {
    /// Those that were kept under this name.
    pub fn open(folder: Folder, name: &str, start: Value) -> Self {
        let note = format!("draft/{name}");
        Self {
            patch: folder.note(&note).unwrap_or_default(),
            written_over: folder.note(&over_note(&note)).unwrap_or_default(),
            folder,
            note,
            start,
        }
    }

    /// The starting value with them, unless there are none.
    pub fn applied(&self) -> Option<Value> {
        (!self.patch.is_empty()).then(|| self.patch.laid_over(&self.start))
    }

    pub fn follow(&mut self, start: Value) {
        self.start = start;
    }

    /// Makes them whatever gives `edited`.
    pub fn lead_to(&mut self, edited: &Value) {
        self.patch = Patch::between(&self.start, edited);
        let was = |path: &[String]| {
            let mut known = self.written_over.iter();
            let known = known.find_map(|(at, was)| Some(part(was, path.strip_prefix(&at[..])?)));
            (
                path.to_vec(),
                known.unwrap_or(part(&self.start, path)).clone(),
            )
        };
        self.written_over = self.patch.paths().map(was).collect();
    }

    pub fn store(&self) {
        let over_note = over_note(&self.note);
        if self.patch.is_empty() {
            self.folder.remove_note(&self.note);
            self.folder.remove_note(&over_note);
        } else {
            self.folder.keep_note(&self.note, &self.patch);
            self.folder.keep_note(&over_note, &self.written_over);
        }
    }

    pub fn clashes(&self) -> Vec<String> {
        let words = |(path, theirs): (Vec<String>, Value)| {
            let label = path.last().map(|name| capitalised(&name.replace('_', " ")));
            let label = label.map_or("Now".into(), |label| format!("{label}: now"));
            match theirs {
                Value::String(text) if text.is_empty() => format!("{label} empty."),
                Value::String(text) => format!("{label} “{text}”"),
                Value::Number(number) => format!("{label} {number}."),
                _ => format!("{label} different."),
            }
        };
        self.changed_elsewhere().into_iter().map(words).collect()
    }

    pub fn accept_clashes(&mut self) {
        self.written_over.clear();
    }

    pub fn drop_clashing(&mut self) {
        let theirs = self.changed_elsewhere();
        self.patch
            .retain(|path| theirs.iter().all(|(clash, _)| clash != path));
    }

    fn changed_elsewhere(&self) -> Vec<(Vec<String>, Value)> {
        (self.written_over.iter())
            .filter(|(path, was)| part(&self.start, path) != was)
            .map(|(path, _)| (path.clone(), part(&self.start, path).clone()))
            .collect()
    }
}

/// Apart from the changes, which are stored as earlier releases stored them.
fn over_note(note: &str) -> String {
    format!("{note}/over")
}
