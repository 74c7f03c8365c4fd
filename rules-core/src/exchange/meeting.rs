//! The control that leads two referees through a guided exchange.

use std::rc::Rc;

use super::seasons::note_matched;
use super::vouching::may_answer;
use super::words::{NO_ROOM_TO_FOLLOW, WAIT_TO_FOLLOW, before_trusting, entries, merge_label};
use super::{
    Destination, Device, Exchange, Merge, Onset, Outcome, Outlook, Packed, Preview, Step, Turn,
    findings,
};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::control::Offer;
use crate::journal::{Book, JournalId, Mending, NoRoom, Parcel, PhoneId};
use crate::time::Span;

/// The one that this phone is in, if any.
#[derive(Clone, Default)]
pub struct Meeting(Option<Progress>);

#[derive(Clone)]
pub struct Progress {
    journal: JournalId,
    /// The campaign's, as the other phone has it.
    pub name: String,
    pub stage: Stage,
    /// This phone's clock offset.
    pub offset: Span,
    /// How many entries this phone has gained.
    pub merged: usize,
    /// How many of those it had lost.
    repaired: usize,
    /// It has lost some still.
    has_gap: bool,
    /// The phone that this one's referee has answered for.
    trusted: Option<PhoneId>,
    /// What waits for that answer.
    doubted: Option<Rc<Scanned>>,
    exchange: Exchange,
}

/// A turn, what it encloses, and how far its game time is ahead of this phone's own clock.
type Scanned = (Turn, Parcel<Fact>, Option<Span>);

#[derive(Clone)]
pub enum Stage {
    Show {
        code: Rc<Packed>,
        is_answer: bool,
    },
    Scan,
    /// Nothing shows that their phone is a referee's. With what going on would give it.
    Doubt(String),
    Clocks {
        ahead: Span,
        they_insist: bool,
        /// What happens here if theirs is right.
        outlook: Option<Rc<Outlook>>,
    },
    Preview(Rc<Preview>),
    Matched {
        last_code: Option<Rc<Packed>>,
        findings: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeetingTap {
    /// Starts afresh, about the open campaign.
    ShowMine,
    /// Starts afresh, about whichever campaign is scanned.
    ScanTheirs,
    ShowAgain,
    ScanAnswer,
    Trust,
    SettleClocks {
        mine_is_right: bool,
    },
    /// Says when this phone's clock went wrong, before it is settled that it did.
    WentWrong(Onset),
    Merge,
    Stop,
}

impl Meeting {
    pub fn ways_to_start() -> [Offer<MeetingTap>; 2] {
        [
            Offer::new(MeetingTap::ShowMine, "Show mine"),
            Offer::new(MeetingTap::ScanTheirs, "Scan theirs"),
        ]
    }

    /// "Both phones match" stops being true with the next entry, and the meeting is then over.
    pub fn progress(&self, phone: &impl Device) -> Option<&Progress> {
        let progress = self.0.as_ref()?;
        let matches =
            |book: &Book<Campaign>| matches!(progress.exchange.step(book), Step::Matched { .. });
        let is_over = matches!(progress.stage, Stage::Matched { .. })
            && !phone
                .open_campaign()
                .is_some_and(|id| phone.read(id, matches));
        (!is_over).then_some(progress)
    }

    pub fn tap(&mut self, tap: MeetingTap, phone: &mut impl Device) -> Outcome {
        match tap {
            MeetingTap::ShowMine => {
                self.0 = phone.open_campaign().map(Progress::new);
                self.step(phone, |it, book| it.move_on(book))
            }
            MeetingTap::ScanTheirs => {
                self.0 = None;
                Outcome::to(Destination::Meeting)
            }
            MeetingTap::ShowAgain => self.step(phone, |it, book| it.move_on(book)),
            MeetingTap::ScanAnswer => self.step(phone, |it, _| it.stage = Stage::Scan),
            MeetingTap::Trust => self.step(phone, |it, book| {
                if let Some(scanned) = it.doubted.take() {
                    it.trusted = Some(scanned.0.phone);
                    it.hear(book, Rc::unwrap_or_clone(scanned));
                }
            }),
            MeetingTap::SettleClocks { mine_is_right } => self.step(phone, |it, book| {
                // What a wrong clock mistimed is in the season that this phone has been playing.
                let mut played = book.season_it_follows();
                (it.exchange).settle_clocks(played.as_mut().unwrap_or(book), mine_is_right);
                played.iter().for_each(|_| book.refresh());
                it.move_on(book);
            }),
            MeetingTap::WentWrong(onset) => self.step(phone, |it, book| {
                it.exchange.went_wrong(onset);
                it.move_on(book);
            }),
            MeetingTap::Merge => self.try_step(phone, |it, book| {
                it.merged += it.exchange.merge(book)?.map_or(0, |import| import.entries);
                if let Stage::Preview(preview) = &it.stage {
                    it.repaired += preview.mending.repaired;
                }
                it.move_on(book);
                Ok(())
            }),
            MeetingTap::Stop => {
                // Settling the clocks leaves a note, which would list a campaign that never came.
                if let Some(Progress { journal, .. }) = self.0.take()
                    && phone.read(phone.season_played(journal), |it| {
                        it.held().is_empty() && it.loss().is_none()
                    })
                {
                    phone.delete(journal);
                }
                Outcome::to(Destination::Referees)
            }
        }
    }

    /// `ahead` is how far their game time is ahead of this phone's own clock, if a camera saw it.
    pub(super) fn hear(
        &mut self,
        turn: Turn,
        parcel: Parcel<Fact>,
        ahead: Option<Span>,
        phone: &mut impl Device,
    ) -> Outcome {
        let journal = phone.home_of(parcel.journal);
        if self.0.as_ref().is_none_or(|it| it.journal != journal) {
            self.0 = Some(Progress::new(journal));
        }
        self.step(phone, |it, book| {
            if it.trusted == Some(turn.phone) || may_answer(book, &turn, &parcel.entries) {
                it.hear(book, (turn, parcel, ahead));
            } else {
                it.doubted = Some(Rc::new((turn, parcel, ahead)));
                it.stage = Stage::Doubt(before_trusting(
                    &book.season_it_follows().as_ref().unwrap_or(book).state(),
                ));
            }
        })
    }

    fn step(
        &mut self,
        phone: &mut impl Device,
        step: impl FnOnce(&mut Progress, &mut Book<Campaign>),
    ) -> Outcome {
        self.try_step(phone, |progress, book| {
            step(progress, book);
            Ok(())
        })
    }

    /// The meeting's campaign is opened as soon as the phone has any of it.
    fn try_step(
        &mut self,
        phone: &mut impl Device,
        step: impl FnOnce(&mut Progress, &mut Book<Campaign>) -> Result<(), NoRoom>,
    ) -> Outcome {
        let Some(progress) = &mut self.0 else {
            return Outcome::default();
        };
        let journal = progress.journal;
        if phone.must_wait_to_follow(journal) {
            self.0 = None;
            return Outcome::to(Destination::Home).saying(WAIT_TO_FOLLOW);
        }
        let is_here = phone.change(journal, |book| {
            // A phone asks for what it has lost only if it knows.
            book.verify();
            step(progress, book).map(|()| !book.held().is_empty())
        });
        match is_here {
            Ok(true) => phone.switch_to(journal),
            Ok(false) => {}
            Err(NoRoom) if phone.season_played(journal) < journal => {
                return Outcome::default().saying(NO_ROOM_TO_FOLLOW);
            }
            Err(no_room) => return Outcome::default().saying(no_room),
        }
        Outcome::to(Destination::Meeting)
    }
}

impl Progress {
    fn new(journal: JournalId) -> Self {
        Self {
            journal,
            name: String::new(),
            stage: Stage::Scan,
            offset: Span::ZERO,
            merged: 0,
            repaired: 0,
            has_gap: false,
            trusted: None,
            doubted: None,
            exchange: Exchange::default(),
        }
    }

    pub fn offers(&self) -> Vec<Offer<MeetingTap>> {
        let stop = Offer::new(MeetingTap::Stop, "Stop");
        let clock = |mine_is_right, label: &str| {
            Offer::new(MeetingTap::SettleClocks { mine_is_right }, label)
        };
        match &self.stage {
            Stage::Scan => vec![stop, Offer::new(MeetingTap::ShowAgain, "Show mine again")],
            Stage::Show { .. } => vec![
                stop,
                Offer::new(MeetingTap::ScanAnswer, "Next: scan their answer"),
            ],
            Stage::Doubt(_) => vec![stop, Offer::new(MeetingTap::Trust, "They are a referee")],
            Stage::Clocks { .. } => {
                vec![stop, clock(true, "This phone"), clock(false, "Their phone")]
            }
            Stage::Preview(preview) => {
                vec![stop, Offer::new(MeetingTap::Merge, merge_label(preview))]
            }
            Stage::Matched { .. } => Vec::new(),
        }
    }

    pub fn clocks_agree(&self) -> bool {
        self.exchange.clocks_agree()
    }

    /// What the meeting has brought, in words.
    pub fn gain(&self) -> String {
        let repairs = Mending {
            repaired: self.repaired,
            ..Mending::default()
        };
        match (self.merged.saturating_sub(self.repaired), self.repaired) {
            (0, 0) if self.has_gap => "Their phone has nothing that fills the gap.".into(),
            (0, 0) => "This phone had everything.".into(),
            (0, _) => repairs.afterwards(),
            (new, 0) => format!("This phone gained {}.", entries(new)),
            (new, _) => format!(
                "This phone gained {}. {}",
                entries(new),
                repairs.afterwards()
            ),
        }
    }

    fn hear(&mut self, book: &Book<Campaign>, (turn, parcel, ahead): Scanned) {
        self.name.clone_from(&parcel.name);
        let ahead = ahead.map(|by| by - book.clock_offset());
        // A phone that is a season behind is shown this one, and follows.
        match parcel.journal == book.id() {
            true => self.exchange.hear(book, turn, parcel, ahead),
            false => self.exchange = Exchange::default(),
        }
        self.move_on(book);
    }

    fn move_on(&mut self, book: &Book<Campaign>) {
        self.offset = book.clock_offset();
        self.has_gap = book.loss().is_some();
        if let Step::Matched { .. } = self.exchange.step(book) {
            note_matched(book);
        }
        self.stage = match self.exchange.step(book) {
            Step::Clocks { ahead, they_insist } => {
                let played = book.season_it_follows();
                let played = played.as_ref().unwrap_or(book);
                let outlook = self
                    .exchange
                    .correction(played)
                    .map(|it| it.outlook(played));
                // The likeliest onset can change as time passes, and the tap must do as shown.
                if let Some(shown) = &outlook {
                    self.exchange.went_wrong(shown.onsets.chosen);
                }
                Stage::Clocks {
                    ahead,
                    they_insist,
                    outlook: outlook.map(Rc::new),
                }
            }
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
        };
    }
}
