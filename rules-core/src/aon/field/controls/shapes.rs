//! What a control hands its screen, besides plain buttons.

use crate::aon::CharacterId;
use crate::aon::combat::{Countdown, Field};
use crate::aon::control::Offer;
use crate::time::{Span, Timestamp};

/// Offers of which one at most is in force.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu<T> {
    pub label: String,
    pub offers: Vec<Offer<T>>,
    pub chosen: Option<T>,
}

impl<T> Menu<T> {
    /// `values` come with their labels, and `tap` makes the tap for each.
    pub(crate) fn of<V>(
        label: impl Into<String>,
        values: impl IntoIterator<Item = (V, impl Into<String>)>,
        chosen: Option<V>,
        tap: impl Fn(V) -> T,
    ) -> Self {
        let offer = |(value, label)| Offer::new(tap(value), label);
        Self {
            label: label.into(),
            offers: values.into_iter().map(offer).collect(),
            chosen: chosen.map(&tap),
        }
    }

    /// Like [`Menu::of`], with an offer for none of them first.
    pub(crate) fn optional<V>(
        label: impl Into<String>,
        none: &str,
        values: impl IntoIterator<Item = (V, impl Into<String>)>,
        chosen: Option<V>,
        tap: impl Fn(Option<V>) -> T,
    ) -> Self {
        let some = (values.into_iter()).map(|(value, label)| (Some(value), label.into()));
        let values = [(None, none.to_owned())].into_iter().chain(some);
        Self::of(label, values, Some(chosen), tap)
    }
}

/// A number, with a tap for one fewer and a tap for one more.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally<T> {
    pub name: String,
    pub detail: String,
    pub count: u32,
    pub most: u32,
    /// Offered above 0.
    pub fewer: T,
    /// Offered below `most`.
    pub more: T,
}

/// How to show a clock, in a form that does not change as it ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figures {
    /// Until this time.
    Running(Timestamp),
    Still(Span),
}

impl Figures {
    pub(super) fn of(field: &Field, clock: Countdown) -> Self {
        match clock.is_running {
            true => Self::Running(field.now() + clock.left),
            false => Self::Still(clock.left),
        }
    }

    /// What stands beside their triage word: how long until they are worse.
    pub fn until_worse(field: &Field, who: CharacterId) -> Option<Self> {
        Some(Self::of(field, field.main_decline(who)?.after))
    }
}
