//! The unit that a search matches: one English word, in any of its forms.

use rust_stemmers::{Algorithm, Stemmer};

use crate::names::{is_accent, search_key};

/// Forms that no ending explains. The first stands for all.
const IRREGULAR: [&[&str]; 5] = [
    &["dead", "die", "dies", "died", "dying", "death", "deaths"],
    &["break", "broke", "broken"],
    &["hold", "held"],
    &["lose", "lost"],
    &["strike", "struck"],
];
/// A shorter term is found only at the start of another, so that "arm" does not find "harm".
const INNER_LETTERS_MIN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub key: String,
    pub stem: String,
}

impl Term {
    pub fn new(written: &str) -> Self {
        let key = search_key(written);
        let stem = stem(&key);
        Self { key, stem }
    }

    pub fn finds(&self, other: &Self) -> bool {
        self.stem == other.stem
            || other.key.starts_with(&self.key)
            || (self.key.len() >= INNER_LETTERS_MIN && other.key.contains(&self.key))
            || (self.stem.len() >= INNER_LETTERS_MIN && other.stem.starts_with(&self.stem))
    }
}

/// What a term's forms share. The stemmer knows neither irregular forms nor that British and
/// American spellings are one.
fn stem(key: &str) -> String {
    let irregular = IRREGULAR.iter().find(|forms| forms.contains(&key));
    let regular = irregular.map_or(key, |forms| forms[0]).replace("iz", "is");
    let stem = Stemmer::create(Algorithm::English).stem(&regular);
    match stem.strip_suffix("our").filter(|rest| rest.len() >= 3) {
        Some(rest) => format!("{rest}or"),
        None => stem.into_owned(),
    }
}

pub(super) fn is_between_terms(letter: char) -> bool {
    !letter.is_alphanumeric() && !is_accent(letter)
}

/// The text's terms, as they are written. A possessive is the same term.
pub(super) fn written_terms(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ')
        .map(|it| (it.strip_suffix("'s").or(it.strip_suffix("’s"))).unwrap_or(it))
        .flat_map(|it| it.split(is_between_terms))
        .filter(|it| !it.chars().all(is_accent))
}
