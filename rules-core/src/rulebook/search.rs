//! Finding a rule from what a referee types, which is seldom how the book puts it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::page::Page;
use super::query::Query;
use super::term::{Term, written_terms};

/// A page made ready for searching. Keep it between keystrokes: making it stems the whole page.
pub struct Index {
    /// Each term of the page, once.
    vocabulary: Vec<Term>,
    sections: Vec<Indexed>,
}

struct Indexed {
    id: String,
    title: Passage,
    passages: Vec<Passage>,
}

struct Passage {
    text: String,
    /// Places in the vocabulary.
    terms: Vec<usize>,
}

/// A section that has every term of the query.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<'a> {
    pub id: &'a str,
    pub title: &'a str,
    /// The stretch of it that answers best.
    pub excerpt: String,
}

/// How well a section answers, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    InTitle,
    OpensPassage,
    InOnePassage,
    Scattered,
}

impl Index {
    pub fn of(page: &Page) -> Self {
        let (mut vocabulary, mut places) = (Vec::new(), BTreeMap::new());
        let mut passage = |text: String| {
            let terms = written_terms(&text).map(|written| {
                *places.entry(written.to_owned()).or_insert_with(|| {
                    vocabulary.push(Term::new(written));
                    vocabulary.len() - 1
                })
            });
            let terms = terms.collect();
            Passage { text, terms }
        };
        let sections = page.sections.iter().map(|section| Indexed {
            id: section.id.clone(),
            title: passage(section.title.clone()),
            passages: section.passages().into_iter().map(&mut passage).collect(),
        });
        let sections = sections.collect();
        Self {
            vocabulary,
            sections,
        }
    }

    /// Best first.
    pub fn search(&self, query: &Query) -> Vec<Found<'_>> {
        let hits_of = |sought: &Term| self.vocabulary.iter().map(|it| sought.finds(it)).collect();
        let hits = Hits(query.terms.iter().map(hits_of).collect());
        let judged = |section| Some((hits.judge(section)?, section));
        let mut found: Vec<_> = self.sections.iter().filter_map(judged).collect();
        found.sort_by_key(|&((rank, mentions, _), _)| (rank, Reverse(mentions)));
        let shown = found.into_iter().map(|((.., best), section)| Found {
            id: &section.id,
            title: &section.title.text,
            excerpt: query.excerpt(&best.text),
        });
        shown.collect()
    }
}

/// For each term of a query, whether it finds each term of the vocabulary.
struct Hits(Vec<Vec<bool>>);

impl Hits {
    /// How many of the query's terms are among these.
    fn count_in(&self, terms: &[usize]) -> usize {
        let is_found = |hits: &&Vec<bool>| terms.iter().any(|&term| hits[term]);
        self.0.iter().filter(is_found).count()
    }

    /// The section's rank, how often it has the query's terms, and its best passage.
    fn judge<'a>(&self, section: &'a Indexed) -> Option<(Rank, usize, &'a Passage)> {
        let all = self.0.len();
        let parts = section.passages.iter().chain([&section.title]);
        let whole: Vec<usize> = parts.flat_map(|it| &it.terms).copied().collect();
        if self.count_in(&whole) < all {
            return None;
        }
        let fit = |passage: &Passage| {
            let opening = &passage.terms[..all.min(passage.terms.len())];
            (self.count_in(&passage.terms), self.count_in(opening) == all)
        };
        let best = section.passages.iter().rev().max_by_key(|it| fit(it))?;
        let rank = match fit(best) {
            _ if self.count_in(&section.title.terms) == all => Rank::InTitle,
            (_, true) => Rank::OpensPassage,
            (found, _) if found == all => Rank::InOnePassage,
            _ => Rank::Scattered,
        };
        let mentions = whole.iter().map(|&term| self.count_in(&[term])).sum();
        Some((rank, mentions, best))
    }
}
