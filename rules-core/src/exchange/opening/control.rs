//! The control for opening: it sends what was read to its place, and has the rest looked over.

use std::collections::VecDeque;
use std::rc::Rc;

use super::look::{Replies, Sight};
use super::sorting::{Arrival, Useless, sort};
use super::stored_copy::open_stored;
use super::taking::Taking;
use super::{adventure, for_players, for_referees};
use crate::aon::campaign::Fact;
use crate::aon::control::Offer;
use crate::aon::desk::inbox::Intake;
use crate::aon::membership::Asking;
use crate::exchange::seasons::note_file;
use crate::exchange::{
    Delivery, Destination, Device, Meeting, Message, Origin, Outcome, Reading, Refusal, read_text,
    receive,
};
use crate::journal::{Book, JournalId, Parcel};
use crate::phrases::counted;
use crate::time::Span;

/// What is left of the last scan, paste or file.
#[derive(Clone, Default)]
pub struct Opening {
    /// A turn that comes by itself goes to this.
    pub meeting: Meeting,
    arrivals: VecDeque<Arrival>,
    intake: Option<Intake>,
    unread: Option<String>,
    serial: u32,
    old_season: Option<Rc<Delivery>>,
}

/// The next arrival, as it is shown.
pub struct Look {
    pub sight: Sight,
    pub offers: Vec<Offer<OpeningTap>>,
}

#[derive(Clone)]
pub enum OpeningTap {
    Leave,
    Take(Taking),
}

impl Opening {
    /// What became of its requests.
    pub fn intake(&self) -> Option<&Intake> {
        self.intake.as_ref()
    }

    /// Why some of it could not be read.
    pub fn unread(&self) -> Option<&str> {
        self.unread.as_deref()
    }

    /// The last file of an earlier season to be opened. It is read from here, and never stored.
    pub fn old_season(&self) -> Option<&Parcel<Fact>> {
        self.old_season.as_ref().map(|it| &it.parcel)
    }

    /// Tells the arrival that is up from any before it. None if there is none.
    pub fn next_arrival(&self) -> Option<u32> {
        self.arrivals.front().map(|_| self.serial)
    }

    /// Takes a file's text, or a paste.
    pub fn read(&mut self, text: &str, phone: &mut impl Device) -> Result<Outcome, Useless> {
        self.take_in(read_text(text)?, None, phone)
    }

    /// Takes a scan. `ahead` is how far its sender's game time is ahead of this phone's own clock.
    pub fn hear(
        &mut self,
        message: Message,
        ahead: Option<Span>,
        phone: &mut impl Device,
    ) -> Result<Outcome, Useless> {
        let reading = Reading {
            messages: vec![message],
            ..Reading::default()
        };
        self.take_in(reading, ahead, phone)
    }

    /// Changes nothing. It can take as long as a merge.
    pub fn look(&self, replies: Replies, phone: &impl Device) -> Option<Look> {
        let (sight, taking) = match self.arrivals.front()? {
            Arrival::Entries(it) => phone.read(phone.home_of(it.parcel.journal), |book| {
                for_referees::delivery(it, replies, book)
            }),
            Arrival::Handouts(all) => for_players::look_over(all, replies, phone),
            Arrival::Choice(among) => for_players::choice(among, replies, phone),
            Arrival::Adventure(file) => adventure::look_over(file, replies, phone),
            Arrival::Joining(it) => phone.read(phone.season_played(it.club), |book| {
                for_referees::joining(it, book)
            }),
            Arrival::Tabletop(parcel) => for_referees::tabletop(parcel, phone),
        };
        let leave = if self.arrivals.len() == 1 {
            "Cancel"
        } else {
            "Skip"
        };
        let mut offers = vec![Offer::new(OpeningTap::Leave, leave)];
        offers.extend(taking.map(|it| Offer::new(OpeningTap::Take(it.tap), it.label)));
        Some(Look { sight, offers })
    }

    /// An adventure is fitted to the catalogue as it is at the tap, so its look must keep up.
    pub fn look_follows_the_campaign(&self) -> bool {
        matches!(self.arrivals.front(), Some(Arrival::Adventure(_)))
    }

    /// Goes on to the next arrival, unless there was no room for this one. Only the last leads away.
    pub fn tap(&mut self, tap: &OpeningTap, phone: &mut impl Device) -> Outcome {
        let Outcome { said, then } = match tap {
            OpeningTap::Leave => Outcome::default(),
            OpeningTap::Take(taking) => match taking.take(phone) {
                Ok(outcome) => outcome,
                Err(no_room) => return Outcome::default().saying(no_room),
            },
        };
        self.arrivals.pop_front();
        self.serial = self.serial.wrapping_add(1);
        let inbox = self.intake.as_ref().map(|_| Destination::Inbox);
        let then = then.or(inbox).filter(|_| self.arrivals.is_empty());
        Outcome { said, then }
    }

    /// The notices have been read, unless the same paste still has entries to look over.
    pub fn leave_inbox(&mut self) {
        if self.arrivals.is_empty() {
            (self.intake, self.unread) = (None, None);
        }
    }

    fn take_in(
        &mut self,
        mut reading: Reading,
        ahead: Option<Span>,
        phone: &mut impl Device,
    ) -> Result<Outcome, Useless> {
        let loss = open_stored(&mut reading, phone)?.map(|loss| loss.to_string());
        let unread = reading.unread.first().map(|why| {
            let count = counted(reading.unread.len(), "code", "codes");
            format!("{count} could not be read. {why}")
        });
        let sorted = sort(reading, &phone.games())?;
        if let Some((turn, parcel)) = sorted.turn {
            return Ok(self.meeting.hear(turn, parcel, ahead, phone));
        }
        if let Some(pack) = sorted.crew_pack {
            pack.keep_in(phone.storage())?;
            let left_out = unread.or(sorted.refusal.map(|it| it.to_string()));
            return Ok(Outcome::to(Destination::CrewPack).saying(left_out.unwrap_or_default()));
        }
        let (storage, desks) = (phone.storage().clone(), sorted.requests);
        let homes: Vec<_> = desks.iter().map(|&(desk, _)| desk).collect();
        let received = storage.all_or_nothing(|| Ok(self.receive_requests(desks, phone)));
        let words = received.inspect_err(|_| {
            self.intake = None;
            (homes.iter()).for_each(|&desk| phone.change(desk, Book::forget_unstored));
        })?;
        self.arrivals = sorted.arrivals.into();
        self.serial = self.serial.wrapping_add(1);
        let (is_chat, mut refusal) = (self.intake.is_some(), sorted.refusal);
        let mut old_season = None;
        self.arrivals.retain(|arrival| {
            let Arrival::Entries(it) = arrival else {
                return true;
            };
            phone.change(phone.home_of(it.parcel.journal), |book| {
                if it.origin == Origin::Backup && it.is_of_an_earlier_season_than(book) {
                    note_file(book, &it.parcel);
                    old_season = Some(it.clone());
                    if !it.has_news_for(book) {
                        return false;
                    }
                }
                // They may be here to mend damage that a launch does not look for.
                book.verify();
                // A chat is pasted again each week, with the entries that were merged last time.
                let is_wanted = !is_chat || it.origin == Origin::Backup || it.has_news_for(book);
                if is_wanted && is_chat && !it.is_vouched_for(book) {
                    refusal = Some(Refusal::StrangersEntries);
                    return false;
                }
                is_wanted
            })
        });
        self.unread = loss.or(unread).or(refusal.map(|it| it.to_string()));
        let then = match &old_season {
            _ if !self.arrivals.is_empty() => Destination::Arrivals,
            Some(it) if !is_chat => {
                phone.switch_to(phone.season_played(it.parcel.journal));
                Destination::OldSeason(it.parcel.journal.season())
            }
            _ => Destination::Inbox,
        };
        self.old_season = old_season.or(self.old_season.take());
        Ok(Outcome::to(then).saying(words))
    }

    /// Opens the first desk, and gives what to say of any other.
    fn receive_requests(
        &mut self,
        desks: Vec<(JournalId, Vec<Asking>)>,
        phone: &mut impl Device,
    ) -> String {
        let mut words = String::new();
        self.intake = None;
        for (desk, asked) in desks {
            let intake = phone.change(desk, |book| receive(book, asked));
            if self.intake.is_none() {
                phone.switch_to(desk);
                self.intake = Some(intake);
            } else if let Some((_, name)) = phone.campaigns().iter().find(|it| it.0 == desk) {
                words = format!("Some were for {name}, and went to its desk.");
            }
        }
        words
    }
}
