//! What a referee types into the search, and marking it in a text.

use super::term::{Term, is_between_terms, written_terms};

/// What turns a search into a question.
const FILLERS: [&str; 24] = [
    "a", "an", "and", "are", "can", "do", "does", "happen", "happens", "how", "i", "if", "in",
    "is", "it", "my", "of", "someone", "the", "to", "what", "when", "who", "you",
];
const EXCERPT_BYTES: usize = 140;
const TERMS_BEFORE_MATCH: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub(super) terms: Vec<Term>,
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let mut terms: Vec<Term> = written_terms(typed).map(Term::new).collect();
        let is_filler = |term: &Term| FILLERS.contains(&term.key.as_str());
        if !terms.iter().all(is_filler) {
            terms.retain(|term| !is_filler(term));
        }
        Self { terms }
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// The whole text in pieces, each with whether it is a term that the query finds.
    pub fn marks<'a>(&self, text: &'a str) -> Vec<(&'a str, bool)> {
        let (mut pieces, mut done, mut next) = (Vec::new(), 0, 0);
        for piece in text.split_inclusive(is_between_terms) {
            let written = piece.trim_end_matches(is_between_terms);
            if !self.is_empty() && !written.is_empty() && self.finds(written) {
                pieces.extend([(&text[done..next], false), (written, true)]);
                done = next + written.len();
            }
            next += piece.len();
        }
        pieces.push((&text[done..], false));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }

    /// The stretch of a long passage that starts a little before its first match.
    pub(super) fn excerpt(&self, passage: &str) -> String {
        let pieces: Vec<&str> = passage.split(' ').collect();
        let is_match = |piece: &&str| written_terms(piece).any(|it| self.finds(it));
        let first = pieces.iter().position(is_match).unwrap_or(0);
        let start = first.saturating_sub(TERMS_BEFORE_MATCH);
        let mut shown = String::from(if start > 0 { "…" } else { "" });
        for piece in &pieces[start..] {
            if shown.len() > EXCERPT_BYTES {
                return shown + "…";
            }
            shown += piece;
            shown.push(' ');
        }
        shown.trim_end().to_owned()
    }

    fn finds(&self, written: &str) -> bool {
        let term = Term::new(written);
        self.terms.iter().any(|sought| sought.finds(&term))
    }
}
