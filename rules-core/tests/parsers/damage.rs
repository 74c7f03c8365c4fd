//! Damage that keeps enough of a text's shape to get past its first check.

use proptest::prelude::*;
use proptest::sample::{Index, select};

const EDGES: &str = include_str!("edges.dict");

#[derive(Clone, Debug)]
pub enum Blow {
    Cut(Index),
    Insert(Index, &'static str),
    ReplaceNumber(Index, &'static str),
    /// Puts one of its words in the place of another.
    CopyWord(Index, Index),
    CopyLine(Index, Index),
}

pub fn any_blow() -> impl Strategy<Value = Blow> {
    let edges = EDGES
        .lines()
        .filter_map(|line| line.strip_prefix('"')?.strip_suffix('"'));
    let edges: Vec<&str> = edges.collect();
    let marks = [
        "\"", "\n", "\r", ",", ":", "{", "[", "é", "🐺", "\u{feff}", "\0", "*", "|", " ",
    ];
    let place = any::<Index>;
    prop_oneof![
        1 => place().prop_map(Blow::Cut),
        2 => (place(), select(marks.to_vec())).prop_map(|(at, mark)| Blow::Insert(at, mark)),
        5 => (place(), select(edges)).prop_map(|(at, to)| Blow::ReplaceNumber(at, to)),
        3 => (place(), place()).prop_map(|(from, to)| Blow::CopyWord(from, to)),
        2 => (place(), place()).prop_map(|(from, to)| Blow::CopyLine(from, to)),
    ]
}

impl Blow {
    pub fn land_on(&self, text: &str) -> String {
        let letters: Vec<usize> = text
            .char_indices()
            .map(|(at, _)| at)
            .chain([text.len()])
            .collect();
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '-';
        let copy = |from: &Index, to: &Index, is_part: &dyn Fn(char) -> bool| {
            replace(
                text,
                to,
                is_part,
                stretch(text, from, is_part).map_or("", |range| &text[range]),
            )
        };
        match self {
            Self::Cut(at) => text[..*at.get(&letters)].to_owned(),
            Self::Insert(at, mark) => {
                let (before, after) = text.split_at(*at.get(&letters));
                [before, mark, after].concat()
            }
            Self::ReplaceNumber(at, to) => replace(text, at, &|letter| letter.is_ascii_digit(), to),
            Self::CopyWord(from, to) => copy(from, to, &is_word),
            Self::CopyLine(from, to) => copy(from, to, &|letter| letter != '\n'),
        }
    }
}

fn replace(text: &str, which: &Index, is_part: &dyn Fn(char) -> bool, with: &str) -> String {
    let mut changed = text.to_owned();
    changed.replace_range(stretch(text, which, is_part).unwrap_or(0..0), with);
    changed
}

/// One of the unbroken stretches of such letters.
fn stretch(
    text: &str,
    which: &Index,
    is_part: &dyn Fn(char) -> bool,
) -> Option<std::ops::Range<usize>> {
    let mut stretches: Vec<std::ops::Range<usize>> = Vec::new();
    for (at, letter) in text.char_indices().filter(|&(_, letter)| is_part(letter)) {
        match stretches.last_mut() {
            Some(last) if last.end == at => last.end += letter.len_utf8(),
            _ => stretches.push(at..at + letter.len_utf8()),
        }
    }
    (!stretches.is_empty()).then(|| which.get(&stretches).clone())
}
