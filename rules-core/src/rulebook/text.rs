//! Styled text, and where a project ruling in it begins and ends.

/// Starts a project ruling, which runs to the end of its sentence or bracket.
pub(super) const RULING_MARK: char = '◆';

/// A paragraph, an item or a cell, cut where its style changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub runs: Vec<Run>,
}

/// A stretch of text in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub ruling: bool,
    /// The id of a section on the same page.
    pub link: Option<String>,
}

impl Text {
    pub fn plain(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }

    pub(super) fn push(&mut self, text: &str, style: &Style) {
        match self.runs.last_mut() {
            Some(last) if last.style == *style => last.text.push_str(text),
            _ if text.is_empty() => {}
            _ => self.runs.push(Run {
                text: text.into(),
                style: style.clone(),
            }),
        }
    }

    pub(super) fn with_rulings_marked(self) -> Self {
        let mut marked = Self::default();
        // Within a ruling, the brackets opened since it began.
        let mut depth: Option<usize> = None;
        for Run { text, mut style } in self.runs {
            style.ruling = depth.is_some();
            let mut start = 0;
            let is_prose = !style.code && style.link.is_none();
            for (place, letter) in text.char_indices().filter(|_| is_prose) {
                depth = match (letter, depth) {
                    (RULING_MARK, None) => Some(0),
                    ('(', Some(depth)) => Some(depth + 1),
                    (')', Some(depth)) => depth.checked_sub(1),
                    ('.', Some(0)) if !text[place + 1..].starts_with(char::is_alphanumeric) => None,
                    _ => depth,
                };
                if depth.is_some() != style.ruling {
                    marked.push(&text[start..place], &style);
                    (start, style.ruling) = (place, depth.is_some());
                }
            }
            marked.push(&text[start..], &style);
        }
        marked
    }
}
