//! HTML in which whatever a user typed stays text.

use crate::names::undirected;

/// Only this file can make one from a string.
#[derive(Default)]
pub(super) struct Markup(String);

impl Markup {
    /// `tag` is a name and any attributes. With nothing inside, there is no element.
    pub fn element(tag: &'static str, inside: impl IntoIterator<Item = Self>) -> Self {
        let (inside, name) = (
            Self::from_iter(inside).0,
            tag.split(' ').next().unwrap_or(tag),
        );
        match inside.is_empty() {
            true => Self::default(),
            false => Self(format!("<{tag}>{inside}</{name}>\n")),
        }
    }

    pub fn text(tag: &'static str, text: impl Into<String>) -> Self {
        Self::element(
            tag,
            [Self(html_escape::encode_text(&undirected(text)).into())],
        )
    }

    /// What is written in this program, and by no user.
    pub fn own(parts: &[&'static str]) -> Self {
        Self(parts.concat())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

impl FromIterator<Self> for Markup {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|it| it.0).collect())
    }
}
