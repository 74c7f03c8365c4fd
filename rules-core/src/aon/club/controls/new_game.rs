//! Starting a campaign, a player's own game or the example. Each gets its own copy of the
//! catalogue that it starts with, so that an update of the app changes no past.

use serde::Deserialize;

use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{ClubFact, Newcomer, Unfinished};
use crate::aon::skills::{Catalogue, Setting};
use crate::aon::stored::Definition;
use crate::journal::Book;
use crate::limits::{PastLimit, checked_name};
use crate::time::Span;

/// A game's first facts, each with how long ago it happened.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGame(Vec<(Span, Fact)>);

impl NewGame {
    /// # Errors
    /// If the name is empty or too long.
    pub fn campaign(name: &str, catalogue: Vec<Definition>) -> Result<Self, PastLimit> {
        let mut game = Self::with_catalogue(catalogue, Span::ZERO);
        game.add(ClubFact::Name(checked_name(name)?.into()));
        Ok(game)
    }

    /// A game of one character, named after them.
    ///
    /// # Errors
    /// If they cannot be made as they are.
    pub fn players_own(
        newcomer: &Newcomer,
        catalogue: Vec<Definition>,
    ) -> Result<Self, Unfinished> {
        let whole = Catalogue::default().with(&catalogue);
        let facts = newcomer.facts(Setting {
            catalogue: &whole,
            ..Campaign::default().skill_setting()
        })?;
        let mut game = Self::campaign(&newcomer.making.name, catalogue)?;
        game.0.extend(facts.into_iter().map(|it| (Span::ZERO, it)));
        Ok(game)
    }

    /// `story` is the text of `data/example-game.json`.
    ///
    /// # Errors
    /// If it is not.
    pub fn example(story: &str, catalogue: Vec<Definition>) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Dated {
            ago: Span,
            fact: Fact,
        }
        let story: Vec<Dated> = serde_json::from_str(story)?;
        let beginning = story.first().map_or(Span::ZERO, |first| first.ago);
        let mut game = Self::with_catalogue(catalogue, beginning);
        game.0.extend(story.into_iter().map(|it| (it.ago, it.fact)));
        Ok(game)
    }

    /// `book` must be empty.
    pub fn begin(self, book: &mut Book<Campaign>) {
        book.record_dated(self.0);
    }

    fn with_catalogue(catalogue: Vec<Definition>, ago: Span) -> Self {
        let define = |definition| (ago, ClubFact::Define(definition).into());
        Self(catalogue.into_iter().map(define).collect())
    }

    fn add(&mut self, fact: ClubFact) {
        self.0.push((Span::ZERO, fact.into()));
    }
}
