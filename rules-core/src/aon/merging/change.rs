//! One line of a preview.

use crate::phrases::listed;

/// Past this a list of names gives way to a count.
const NAMES_LISTED_MAX: usize = 12;
const QUOTED_LETTERS_MAX: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub severity: Severity,
    pub subject: String,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Dies,
    Lives,
    /// Not what a colleague's evening or a card normally does.
    Unusual,
    Hurt,
    Plain,
}

impl Change {
    pub(crate) fn plain(subject: &str, words: String) -> Self {
        Self {
            severity: Severity::Plain,
            subject: subject.into(),
            words,
        }
    }

    pub(crate) fn unusual(subject: &str, words: String) -> Self {
        Self {
            severity: Severity::Unusual,
            ..Self::plain(subject, words)
        }
    }

    /// `None` if there is nothing to say.
    pub(crate) fn of_sentences(
        subject: &str,
        sentences: impl IntoIterator<Item = Option<String>>,
    ) -> Option<Self> {
        let said: Vec<_> = sentences.into_iter().flatten().collect();
        (!said.is_empty()).then(|| Self::plain(subject, said.join(" ")))
    }
}

/// "Joining: Bran and Wren.", or `None` if there are no names.
pub(crate) fn naming<'a>(label: &str, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut names = names.into_iter();
    let mut shown: Vec<String> = (names.by_ref().take(NAMES_LISTED_MAX).map(Into::into)).collect();
    match names.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    (!shown.is_empty()).then(|| format!("{label}: {}.", listed(shown, "and")))
}

/// "Body hits: from 1 to 2.", or `None` if they are equal.
pub(crate) fn from_to<T: PartialEq + std::fmt::Display>(
    label: &str,
    old: T,
    new: T,
) -> Option<String> {
    (old != new).then(|| format!("{label}: from {old} to {new}."))
}

/// Like [`from_to`], for text that someone typed.
pub(crate) fn reworded(label: &str, old: &str, new: &str) -> Option<String> {
    let quoted = |text: &str| match text.char_indices().nth(QUOTED_LETTERS_MAX) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    };
    (old != new).then(|| match (old, new) {
        ("", _) => format!("{label}: {}.", quoted(new)),
        (_, "") => format!("{label}: {} is removed.", quoted(old)),
        _ => format!("{label}: from {} to {}.", quoted(old), quoted(new)),
    })
}
