//! What someone types into the search, and marking it in a text.

use super::everyday::{books_words_for, is_filler};
use super::term::{Term, is_between_terms, written_terms};

/// What a match is worth, where the word itself is worth 1.
const BOOKS_WORD: f32 = 0.7;
const PART_OF_A_WORD: f32 = 0.25;
const EXCERPT_BYTES: usize = 140;
const TERMS_BEFORE_MATCH: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub(super) words: Vec<Sought>,
}

/// One word of a query.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sought {
    typed: Term,
    books_words: Vec<Term>,
}

impl Sought {
    fn new(typed: Term) -> Self {
        let books_words = books_words_for(&typed);
        Self { typed, books_words }
    }

    /// How well it matches a term of the book, from 0 to 1.
    pub fn closeness(&self, term: &Term) -> f32 {
        if self.typed.stem == term.stem {
            1.0
        } else if self.books_words.iter().any(|it| it.stem == term.stem) {
            BOOKS_WORD
        } else if self.typed.finds(term) {
            PART_OF_A_WORD
        } else {
            0.0
        }
    }
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let mut terms: Vec<Term> = written_terms(typed).map(Term::new).collect();
        if !terms.iter().all(is_filler) {
            terms.retain(|term| !is_filler(term));
        }
        let words = terms.into_iter().map(Sought::new).collect();
        Self { words }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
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
        self.words.iter().any(|word| word.closeness(&term) > 0.0)
    }
}
