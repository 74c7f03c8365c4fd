//! Finding a rule from the words that a referee types, which are seldom the book's own.

use std::cmp::Reverse;

use super::{Page, Section};
use crate::names::{is_accent, search_key};

/// The words that turn a search into a question.
const FILLERS: [&str; 24] = [
    "a", "an", "and", "are", "can", "do", "does", "happen", "happens", "how", "i", "if", "in",
    "is", "it", "my", "of", "someone", "the", "to", "what", "when", "who", "you",
];
/// Forms of one word that no ending explains. The first stands for all.
const IRREGULAR: [&[&str]; 5] = [
    &["dead", "die", "dies", "died", "dying", "death", "deaths"],
    &["break", "broke", "broken"],
    &["hold", "held"],
    &["lose", "lost"],
    &["strike", "struck"],
];
/// A shorter word is found only at the start of another, so that "arm" does not find "harm".
const INNER_LETTERS_MIN: usize = 4;
const EXCERPT_BYTES: usize = 140;
const WORDS_BEFORE_MATCH: usize = 6;

/// What was typed into the rule book's search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    words: Vec<Word>,
}

/// A section that has every word of the query.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<'a> {
    pub section: &'a Section,
    /// The stretch of it that answers best.
    pub excerpt: String,
}

#[derive(Clone, Debug, PartialEq)]
struct Word {
    key: String,
    stem: String,
}

/// How well a section answers, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    InTitle,
    OpensPassage,
    InOnePassage,
    Scattered,
}

impl Word {
    fn new(text: &str) -> Self {
        let key = search_key(text);
        let stem = stem(&key);
        Self { key, stem }
    }

    fn finds(&self, other: &Self) -> bool {
        self.stem == other.stem
            || other.key.starts_with(&self.key)
            || (self.key.len() >= INNER_LETTERS_MIN && other.key.contains(&self.key))
            || (self.stem.len() >= INNER_LETTERS_MIN && other.stem.starts_with(&self.stem))
    }
}

/// What the forms of an English word share, in British or American spelling.
fn stem(word: &str) -> String {
    let irregular = IRREGULAR.iter().find(|forms| forms.contains(&word));
    let word = irregular.map_or(word, |forms| forms[0]);
    let without = |ending: &&str| word.strip_suffix(*ending).filter(|rest| rest.len() >= 3);
    let endings = ["ies", "ied", "ing", "ed", "es", "s", "e", "y"];
    let stem = endings.iter().find_map(without).unwrap_or(word);
    let mut letters: Vec<char> = stem.chars().collect();
    // "Dropped" and "running" double a letter.
    letters.dedup_by(|next, last| next == last && !"aeiou".contains(*last));
    let stem = String::from_iter(letters).replace("iz", "is");
    match stem.strip_suffix("our").filter(|rest| rest.len() >= 3) {
        Some(rest) => format!("{rest}or"),
        None => stem,
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || is_accent(letter)
}

fn words_of(text: &str) -> Vec<Word> {
    // A possessive is the same word.
    let text = format!("{text} ").replace("'s ", " ").replace("’s ", " ");
    let words = text.split(|letter| !is_in_word(letter));
    (words.map(Word::new).filter(|word| !word.key.is_empty())).collect()
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let mut words = words_of(typed);
        let is_filler = |word: &Word| FILLERS.contains(&word.key.as_str());
        if !words.iter().all(is_filler) {
            words.retain(|word| !is_filler(word));
        }
        Self { words }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The whole text in pieces, each with whether it is a word that the query finds.
    pub fn marks<'a>(&self, text: &'a str) -> Vec<(&'a str, bool)> {
        let (mut pieces, mut done, mut next) = (Vec::new(), 0, 0);
        for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
            let word = piece.trim_end_matches(|letter| !is_in_word(letter));
            if !self.is_empty() && !word.is_empty() && self.count_in(&[Word::new(word)]) > 0 {
                pieces.extend([(&text[done..next], false), (word, true)]);
                done = next + word.len();
            }
            next += piece.len();
        }
        pieces.push((&text[done..], false));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }

    /// How many of the query's words are among these.
    fn count_in(&self, words: &[Word]) -> usize {
        let is_found = |sought: &&Word| words.iter().any(|word| sought.finds(word));
        self.words.iter().filter(is_found).count()
    }

    /// The section's rank, how often it has the query's words, and its best passage.
    fn judge(&self, section: &Section) -> Option<(Rank, usize, String)> {
        let (title, mut passages) = (words_of(&section.title), section.passages());
        let worded: Vec<Vec<Word>> = passages.iter().map(|passage| words_of(passage)).collect();
        let (whole, all) = ([title.clone(), worded.concat()].concat(), self.words.len());
        if self.count_in(&whole) < all {
            return None;
        }
        let fit = |place: &usize| {
            let words = &worded[*place];
            let opening = &words[..all.min(words.len())];
            (self.count_in(words), self.count_in(opening) == all)
        };
        let best = (0..passages.len()).rev().max_by_key(fit)?;
        let rank = match fit(&best) {
            _ if self.count_in(&title) == all => Rank::InTitle,
            (_, true) => Rank::OpensPassage,
            (found, _) if found == all => Rank::InOnePassage,
            _ => Rank::Scattered,
        };
        let mentions = whole.chunks(1).map(|word| self.count_in(word)).sum();
        Some((rank, mentions, passages.swap_remove(best)))
    }

    /// The stretch of a long passage that starts a little before its first match.
    fn excerpt(&self, passage: &str) -> String {
        let words: Vec<&str> = passage.split(' ').collect();
        let first = (words.iter()).position(|word| self.count_in(&words_of(word)) > 0);
        let start = first.unwrap_or(0).saturating_sub(WORDS_BEFORE_MATCH);
        let mut shown = String::from(if start > 0 { "…" } else { "" });
        for word in &words[start..] {
            if shown.len() > EXCERPT_BYTES {
                return shown + "…";
            }
            shown += word;
            shown.push(' ');
        }
        shown.trim_end().to_owned()
    }
}

impl Page {
    /// Best first.
    pub fn search(&self, query: &Query) -> Vec<Found<'_>> {
        let judged = |section| Some((query.judge(section)?, section));
        let mut found: Vec<_> = self.sections.iter().filter_map(judged).collect();
        found.sort_by_key(|&((rank, mentions, _), _)| (rank, Reverse(mentions)));
        let shown = found.into_iter().map(|((.., passage), section)| Found {
            section,
            excerpt: query.excerpt(&passage),
        });
        shown.collect()
    }
}
