//! How far a guided exchange between two referees has got.

use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::exchange::{Exchange, Merge, Packed, Preview, Step, Turn, findings};
use rules_core::journal::{Book, JournalId, NoRoom, Parcel};
use rules_core::time::Span;

#[derive(Clone)]
pub struct Meeting {
    pub journal: JournalId,
    /// The campaign's, as the other phone has it.
    pub name: String,
    pub stage: Stage,
    /// This phone's clock offset.
    pub offset: Span,
    /// How many entries this phone has gained.
    pub merged: usize,
    exchange: Exchange,
}

#[derive(Clone)]
pub enum Stage {
    Show {
        code: Rc<Packed>,
        is_answer: bool,
    },
    Scan,
    Clocks {
        ahead: Span,
        they_insist: bool,
    },
    Preview(Rc<Preview>),
    Matched {
        last_code: Option<Rc<Packed>>,
        findings: usize,
    },
}

pub enum Move {
    Show,
    Scan,
    /// With how far their game time is ahead of this phone's own clock, if a camera saw it.
    Hear(Turn, Parcel<Fact>, Option<Span>),
    SettleClocks {
        mine_is_right: bool,
    },
    Merge,
}

impl Meeting {
    pub fn new(journal: JournalId) -> Self {
        Self {
            journal,
            name: String::new(),
            stage: Stage::Scan,
            offset: Span::ZERO,
            merged: 0,
            exchange: Exchange::default(),
        }
    }

    pub fn after(mut self, next: Move, book: &mut Book<Campaign>) -> Result<Self, NoRoom> {
        match next {
            Move::Show => {}
            Move::Scan => {
                self.stage = Stage::Scan;
                return Ok(self);
            }
            Move::Hear(turn, parcel, ahead) => {
                self.name.clone_from(&parcel.name);
                let ahead = ahead.map(|by| by - book.clock_offset());
                self.exchange.hear(book, turn, parcel, ahead);
            }
            Move::SettleClocks { mine_is_right } => {
                self.exchange.settle_clocks(book, mine_is_right)
            }
            Move::Merge => self.merged += self.exchange.merge(book)?.map_or(0, |it| it.entries),
        }
        (self.offset, self.stage) = (book.clock_offset(), self.next_stage(book));
        Ok(self)
    }

    pub fn clocks_agree(&self) -> bool {
        self.exchange.clocks_agree()
    }

    /// "Both phones match" stops being true with the next entry.
    pub fn is_over(&self, open: Option<&Book<Campaign>>) -> bool {
        let matches = |book| matches!(self.exchange.step(book), Step::Matched { .. });
        matches!(self.stage, Stage::Matched { .. }) && !open.is_some_and(matches)
    }

    fn next_stage(&mut self, book: &Book<Campaign>) -> Stage {
        match self.exchange.step(book) {
            Step::Clocks { ahead, they_insist } => Stage::Clocks { ahead, they_insist },
            Step::Preview(new) => {
                Stage::Preview(Merge::of(book, new.to_vec()).preview(book).into())
            }
            Step::Matched { they_know } => Stage::Matched {
                last_code: (!they_know).then(|| self.exchange.turn(book).pack().into()),
                findings: if self.merged > 0 {
                    findings(book).len()
                } else {
                    0
                },
            },
            Step::Show => Stage::Show {
                is_answer: self.exchange.has_heard(),
                code: self.exchange.turn(book).pack().into(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use rules_core::exchange::Message;

    use super::*;
    use crate::testing::{empty_book, session_of_two};

    struct Referee(Meeting, Book<Campaign>);

    impl Referee {
        fn with(book: Book<Campaign>) -> Self {
            Self(Meeting::new(book.id()), book)
        }

        fn makes(&mut self, next: Move) {
            self.0 = self.0.clone().after(next, &mut self.1).unwrap();
        }

        fn scans(&mut self, other: &Self, ahead: Span) {
            let (Stage::Show { code, .. }
            | Stage::Matched {
                last_code: Some(code),
                ..
            }) = &other.0.stage
            else {
                panic!("they show no code");
            };
            let Ok(Message::Turn(turn, parcel)) = Message::unpack(code, &mut { usize::MAX }) else {
                panic!("their code is no turn");
            };
            self.makes(Move::Hear(turn, parcel, Some(ahead)));
        }
    }

    #[test]
    fn nothing_is_merged_before_its_preview_and_a_match_ends_with_the_next_entry() {
        let (mut old, mut new) = (
            Referee::with(session_of_two(1)),
            Referee::with(empty_book(2)),
        );
        old.makes(Move::Show);
        new.scans(&old, Span::ZERO);
        old.scans(&new, Span::ZERO);
        new.scans(&old, Span::ZERO);
        assert!(matches!(new.0.stage, Stage::Preview(_)) && new.1.held().is_empty());
        new.makes(Move::Merge);
        old.scans(&new, Span::ZERO);
        assert_eq!(
            (new.1.held(), new.0.merged),
            (old.1.held(), old.1.held().len())
        );
        assert!(matches!(old.0.stage, Stage::Matched { .. }) && !old.0.is_over(Some(&old.1)));
        old.1.record(vec![old.1.state().start_fight().into()]);
        assert!(old.0.is_over(Some(&old.1)));
    }

    #[test]
    fn clocks_that_differ_are_settled_first() {
        let (mut fast, mut slow) = (
            Referee::with(session_of_two(1)),
            Referee::with(session_of_two(2)),
        );
        fast.makes(Move::Show);
        slow.scans(&fast, Span::hours(2));
        assert!(matches!(slow.0.stage, Stage::Clocks { .. }));
        slow.makes(Move::SettleClocks {
            mine_is_right: false,
        });
        assert_eq!(slow.0.offset, Span::hours(2));
    }
}
