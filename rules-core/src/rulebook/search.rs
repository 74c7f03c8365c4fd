//! Finding a rule from what someone types, which is seldom how the book puts it.
//!
//! Sections are ranked by BM25, in which a rare word counts for most, with more for a word in the
//! title and for words that come together in one passage or topic.

use std::collections::BTreeMap;

use super::page::Page;
use super::query::{Query, Sought};
use super::term::{Term, written_terms};

/// BM25's `k1`: how many mentions earn half of all that mentions can.
const SATURATION: f32 = 1.2;
/// BM25's `b`: how far a long section's mentions are discounted.
const LENGTH_DISCOUNT: f32 = 0.5;
/// For a title that is matched whole. One that is matched in part earns its share.
const TITLE_WEIGHT: f32 = 1.0;
const PASSAGE_WEIGHT: f32 = 0.6;
/// A passage that opens with a word, as a table's row does, usually defines it.
const OPENING_WEIGHT: f32 = 0.5;
/// A section that lacks some of the words is shown if it has this share of the best score.
const SHARE_OF_BEST_MIN: f32 = 0.5;

/// A page made ready for searching. Keep it between keystrokes: making it stems the whole page.
pub struct Index {
    /// Each term of the page, once.
    vocabulary: Vec<Term>,
    sections: Vec<Indexed>,
    mean_length: f32,
}

struct Indexed {
    id: String,
    title: Passage,
    passages: Vec<Passage>,
    topics: Vec<Passage>,
}

struct Passage {
    text: String,
    /// Places in the vocabulary.
    terms: Vec<usize>,
}

/// A section that may answer the query.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<'a> {
    pub id: &'a str,
    pub title: &'a str,
    /// The stretch of it that answers best, or else the topic by which it was found.
    pub excerpt: String,
}

/// One word of a query, weighed against a page.
struct Weighed {
    /// How well it matches each term of the vocabulary, from 0 to 1.
    closeness: Vec<f32>,
    rarity: f32,
}

struct Scored<'a> {
    section: &'a Indexed,
    best: &'a Passage,
    score: f32,
    has_every_word: bool,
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
            topics: section.topics.iter().cloned().map(&mut passage).collect(),
        });
        let sections: Vec<_> = sections.collect();
        let length: usize = sections.iter().map(|it| it.terms().count()).sum();
        Self {
            mean_length: length.max(1) as f32 / sections.len().max(1) as f32,
            vocabulary,
            sections,
        }
    }

    /// Best first.
    pub fn search(&self, query: &Query) -> Vec<Found<'_>> {
        let words: Vec<_> = query.words.iter().map(|it| self.weigh(it)).collect();
        let scored = self.sections.iter().filter_map(|it| self.score(it, &words));
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|one, other| other.score.total_cmp(&one.score));
        let least = scored.first().map_or(0.0, |it| it.score) * SHARE_OF_BEST_MIN;
        scored.retain(|it| it.has_every_word || (it.score > 0.0 && it.score >= least));
        let shown = scored.into_iter().map(|it| Found {
            id: &it.section.id,
            title: &it.section.title.text,
            excerpt: query.excerpt(&it.best.text),
        });
        shown.collect()
    }

    fn weigh(&self, word: &Sought) -> Weighed {
        let closeness = Vec::from_iter(self.vocabulary.iter().map(|it| word.closeness(it)));
        let closest = |it: &Indexed| it.terms().map(|term| closeness[term]).fold(0.0, f32::max);
        let having: f32 = self.sections.iter().map(closest).sum();
        let rarity = ((self.sections.len() as f32 + 1.0) / (having + 0.5)).ln();
        Weighed { closeness, rarity }
    }

    fn score<'a>(&self, section: &'a Indexed, words: &[Weighed]) -> Option<Scored<'a>> {
        let held_by = |terms: &[usize]| words.iter().map(|it| it.worth_in(terms)).sum::<f32>();
        let fit = |passage: &'a Passage| {
            let opening = &passage.terms[..passage.terms.len().min(1)];
            let fit = PASSAGE_WEIGHT * held_by(&passage.terms) + OPENING_WEIGHT * held_by(opening);
            (fit, passage)
        };
        let fits = section.passages.iter().rev().map(fit);
        let (fit, best) = fits.max_by(|one, other| one.0.total_cmp(&other.0))?;

        let length = section.terms().count() as f32 / self.mean_length;
        let half_way = SATURATION * (1.0 - LENGTH_DISCOUNT + LENGTH_DISCOUNT * length);
        let title = &section.title.terms;
        let is_sought = |&&term: &&usize| words.iter().any(|it| it.closeness[term] > 0.0);
        let share = title.iter().filter(is_sought).count() as f32 / title.len().max(1) as f32;
        let topics = section.topics.iter().map(|it| (held_by(&it.terms), it));
        let topic = topics.max_by(|one, other| one.0.total_cmp(&other.0));
        let (topic_fit, topic) = topic.unwrap_or((0.0, best));
        let best = if fit == 0.0 && topic_fit > 0.0 {
            topic
        } else {
            best
        };
        let mut score = fit.max(topic_fit);
        score += TITLE_WEIGHT * share * held_by(title);
        let mut has_every_word = true;
        for word in words {
            let mentions: f32 = section.terms().map(|term| word.closeness[term]).sum();
            score += word.rarity * mentions / (mentions + half_way);
            has_every_word &= mentions > 0.0;
        }
        Some(Scored {
            section,
            best,
            score,
            has_every_word,
        })
    }
}

impl Indexed {
    fn terms(&self) -> impl Iterator<Item = usize> {
        let parts = (self.passages.iter().chain(&self.topics)).chain([&self.title]);
        parts.flat_map(|it| &it.terms).copied()
    }
}

impl Weighed {
    /// What its closest match among these is worth.
    fn worth_in(&self, terms: &[usize]) -> f32 {
        let matches = terms.iter().map(|&term| self.closeness[term]);
        self.rarity * matches.fold(0.0, f32::max)
    }
}
