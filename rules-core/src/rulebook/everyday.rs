//! The words that people search with, where the book uses others or needs none.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::term::Term;

/// What turns a search into a question. A contraction may come whole or in its parts.
const FILLERS: &str = "\
    a about actually against also am an and any anyone anything are as at be because been being \
    between bit but by can cant could d did didnt difference do does doesn doesnt don dont else \
    ever every exactly for from get gets go goes got had happen happens has have he her him his \
    how i if im in into is isn isnt it its ive just like ll m many me mean means much my no not \
    now of on one or our out people please re really she should so some someone something still \
    supposed t than that the their them then there these they this those to too until up us ve \
    very was we what whats when where which while who whos why will with work works would you your";

/// The book's words, by the stem of an everyday one.
static BOOKS_WORDS: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| pairs().collect());

fn pairs() -> impl Iterator<Item = (String, &'static str)> {
    let lines = include_str!("everyday.txt").lines();
    let rows = (lines.filter(|it| !it.starts_with('#'))).filter_map(|it| it.split_once(" = "));
    rows.flat_map(|(said, books)| said.split(' ').map(move |it| (Term::new(it).stem, books)))
}

pub(super) fn is_filler(term: &Term) -> bool {
    FILLERS.split(' ').any(|filler| filler == term.key)
}

pub(super) fn books_words_for(term: &Term) -> Vec<Term> {
    let words = BOOKS_WORDS.get(&term.stem).into_iter();
    words.flat_map(|it| it.split(' ')).map(Term::new).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_is_given_two_meanings() {
        for (stem, books) in pairs() {
            assert_eq!(BOOKS_WORDS[&stem], books, "{stem}");
        }
    }
}
