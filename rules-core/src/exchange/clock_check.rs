//! The control that asks which clock is right, when no other phone is at hand.

use super::words::entries;
use super::{FutureEntries, changes_between, correct_clock, from_the_future};
use crate::aon::campaign::Campaign;
use crate::aon::control::Offer;
use crate::journal::Book;
use crate::time::Span;

const CHANGES_SAID_MAX: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockTap {
    /// Whether a slow clock that has leapt was put right.
    PutRight(bool),
    /// Whether a clock that went back is right now.
    SetBack(bool),
    BringBack(FutureEntries),
    CatchUp(FutureEntries),
    UseThePhones,
}

#[derive(Debug, PartialEq)]
pub struct ClockQuestion {
    pub words: String,
    /// Each with how far the time that it stands for is ahead of the phone's own.
    pub answers: [(Offer<ClockTap>, Span); 2],
}

impl ClockQuestion {
    /// None if nothing is in doubt.
    pub fn of(book: &Book<Campaign>) -> Option<Self> {
        let answer = |tap, label: &str, by| (Offer::new(tap, label), book.clock_offset() + by);
        if let Some(leap) = book.clock_put_right() {
            return Some(Self {
                words: format!(
                    "This phone's clock was {leap} slow, and has leapt at least that far. It may \
                     have been put right, or that long may have passed. Tap the time that is right."
                ),
                answers: [
                    answer(ClockTap::PutRight(true), "It was put right", Span::ZERO),
                    answer(ClockTap::PutRight(false), "It is still slow", leap),
                ],
            });
        }
        if let Some(back) = book.clock_set_back() {
            return Some(Self {
                words: format!(
                    "This phone's clock went back by at least {back}. Tap the time that is right. \
                     Either way, running counts carry on as they are."
                ),
                answers: [
                    answer(ClockTap::SetBack(true), "The new time", -back),
                    answer(ClockTap::SetBack(false), "The old time", Span::ZERO),
                ],
            });
        }
        let early = *from_the_future(book).first()?;
        Some(Self {
            words: format!(
                "Another clock is at least {} ahead, so this phone is holding back {}. Tap the \
                 time that is nearer the truth. A scanned exchange would measure the difference \
                 exactly.",
                early.ahead,
                entries(early.entries)
            ),
            answers: [
                answer(ClockTap::BringBack(early), "This phone", Span::ZERO),
                answer(ClockTap::CatchUp(early), "Their phone", early.ahead),
            ],
        })
    }
}

impl ClockTap {
    /// None unless game time has been corrected.
    pub fn reset(book: &Book<Campaign>) -> Option<Offer<Self>> {
        (!book.clock_offset().is_zero())
            .then(|| Offer::new(Self::UseThePhones, "Use the phone's own time"))
    }

    /// Corrects a clock, and says whom that affects.
    pub fn tap(self, book: &mut Book<Campaign>) -> String {
        let before = book.state();
        match self {
            Self::PutRight(was) => book.settle_put_right(was),
            Self::SetBack(is_right) => book.settle_set_back(is_right),
            Self::BringBack(early) => early.bring_back(book),
            Self::CatchUp(early) => early.catch_up(book),
            Self::UseThePhones => correct_clock(book, -book.clock_offset(), None),
        }
        book.finish_rebuild();
        let mut words = String::from("Clock corrected.");
        for change in changes_between(&before, &book.state())
            .iter()
            .take(CHANGES_SAID_MAX)
        {
            words += &format!(" {}: {}", change.subject, change.words);
        }
        words
    }
}
