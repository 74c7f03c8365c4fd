//! Taking an arrival, just as it was shown.

use std::rc::Rc;

use super::sorting::TabletopParcel;
use crate::aon::AdventureId;
use crate::aon::adventures::AdventureFile;
use crate::aon::control::{Deed, Said};
use crate::aon::keys::{link_to, unlink};
use crate::aon::membership::Handout;
use crate::exchange::seasons::Lateness;
use crate::exchange::words::{NO_ROOM_TO_FOLLOW, WAIT_TO_FOLLOW, entries};
use crate::exchange::{ClockCorrection, Delivery, Destination, Device, Joining, Outcome};
use crate::journal::{Book, Incoming, JournalId, Mending, NoRoom};
use crate::tabletop::Tabletop;

/// An arrival, with all that was settled in looking it over.
#[derive(Clone)]
pub enum Taking {
    Entries {
        delivery: Rc<Delivery>,
        correction: Option<Rc<ClockCorrection>>,
        leaves_link: bool,
    },
    Handouts {
        /// Each with the games that it goes to. The first leads.
        deliveries: Rc<[(Handout, Vec<JournalId>)]>,
        links: bool,
    },
    Adventure {
        file: Rc<AdventureFile>,
        home: JournalId,
        id: AdventureId,
        uses_ours: bool,
    },
    Joining(Rc<Joining>),
    Tabletop(Rc<TabletopParcel>),
}

impl Taking {
    pub(super) fn take(&self, phone: &mut impl Device) -> Result<Outcome, NoRoom> {
        Ok(match self {
            Self::Entries {
                delivery,
                correction,
                leaves_link,
            } => {
                if *leaves_link {
                    phone.change(delivery.parcel.journal, |book| unlink(book));
                }
                merge(delivery, correction.as_deref(), phone)?
            }
            Self::Handouts { deliveries, links } => take_handouts(deliveries, *links, phone)?,
            Self::Adventure {
                file,
                home,
                id,
                uses_ours,
            } => phone.change(*home, |book| {
                match file.adopt(&book.state(), *id, *uses_ours) {
                    Ok((_, facts)) => book.all_or_nothing(|book| {
                        Ok(Outcome {
                            said: book.perform(Deed::naming_the_last(facts)),
                            then: Some(Destination::Adventure(*id)),
                        })
                    }),
                    Err(why) => Ok(Outcome::default().saying(why)),
                }
            })?,
            Self::Joining(joining) => {
                let season = phone.season_played(joining.club);
                if let Err(why) = phone.change(season, |book| joining.take_into(book)) {
                    return Ok(Outcome::default().saying(why));
                }
                phone.switch_to(season);
                Outcome::to(Destination::Link)
            }
            Self::Tabletop(parcel) => {
                let (mut book, incoming) = sift_tabletop(parcel, phone);
                let (count, mending) = (incoming.entries.len(), incoming.mending());
                book.take(incoming)?;
                Outcome::to(Destination::Tabletop).saying(match count - mending.repaired {
                    0 if !mending.is_none() => mending.afterwards(),
                    new => and_mending(format!("Restored {}.", entries(new)), mending),
                })
            }
        })
    }
}

pub(super) fn sift_tabletop(
    parcel: &TabletopParcel,
    phone: &impl Device,
) -> (Book<Tabletop>, Incoming<Tabletop>) {
    let mut book = phone.book::<Tabletop>(phone.storage(), parcel.journal);
    book.verify();
    let incoming = book.sift(parcel.entries.clone());
    (book, incoming.lacking(parcel.extras.not_whole.clone()))
}

fn and_mending(words: String, mending: Mending) -> String {
    format!("{words} {}", mending.afterwards())
        .trim_end()
        .into()
}

fn merge(
    delivery: &Delivery,
    correction: Option<&ClockCorrection>,
    phone: &mut impl Device,
) -> Result<Outcome, NoRoom> {
    let journal = delivery.parcel.journal;
    if phone.must_wait_to_follow(journal) {
        return Ok(Outcome::to(Destination::Home).saying(WAIT_TO_FOLLOW));
    }
    let begins_a_season = phone.season_played(journal) < journal;
    let (is_first, mending, import) = phone.change(journal, |book| {
        let merge = delivery.merge(book, correction);
        (
            book.held().is_empty(),
            merge.mending(book),
            merge.apply(book),
        )
    });
    let count = match import {
        Err(NoRoom) if begins_a_season => {
            return Ok(Outcome::to(Destination::Seasons).saying(NO_ROOM_TO_FOLLOW));
        }
        import => import?.map_or(0, |import| import.entries),
    };
    if count > 0 || !is_first || mending.has_copy {
        phone.switch_to(journal);
    }
    Ok(match count - mending.repaired {
        1.. if begins_a_season => phone.read(journal, Outcome::in_new_season),
        0 => Outcome::to(Destination::Home).saying(mending.afterwards()),
        new if is_first => Outcome::to(Destination::Home).saying(and_mending(
            format!("Added, with {}.", entries(new)),
            mending,
        )),
        _ if phone.read(journal, |it| Lateness::of(it).notice().is_some()) => {
            Outcome::to(Destination::LateRecords).saying(mending.afterwards())
        }
        _ => Outcome::to(Destination::Review).saying(mending.afterwards()),
    })
}

fn take_handouts(
    deliveries: &[(Handout, Vec<JournalId>)],
    links: bool,
    phone: &mut impl Device,
) -> Result<Outcome, NoRoom> {
    let (games, open) = (phone.games(), phone.open_campaign());
    let (handout, homes) = &deliveries[0];
    let each =
        || (deliveries.iter()).flat_map(|(it, homes)| homes.iter().map(move |&home| (it, home)));
    let mut said = Said {
        words: once_taken(handout),
        entries: Vec::new(),
    };
    let storage = phone.storage().clone();
    let taken = storage.all_or_nothing(|| {
        for (handout, home) in each() {
            let borrowed = games.file_to_borrow(handout, home);
            let ids = phone.change(home, |book| {
                if let Some(login) = handout.login().filter(|_| links) {
                    link_to(book, login);
                }
                (borrowed.iter().chain([handout]))
                    .flat_map(|it| it.take_into(book))
                    .collect()
            });
            if open == Some(home) {
                said.entries = ids;
            }
        }
        Ok(())
    });
    if taken.is_err() {
        each().for_each(|(_, home)| phone.change(home, Book::forget_unstored));
        return Err(NoRoom);
    }
    // A referee who also plays stays in their campaign, unless they opened their own card.
    let then = if handout.who().is_none() && open == Some(handout.issue().club) {
        Destination::Home
    } else if let Some(next) = games
        .played_instead_of(homes[0])
        .filter(|_| handout.file().is_some())
    {
        phone.switch_to(next);
        if each().all(|(_, home)| home != next) {
            let words = "That post has no card for your new character. A later one will.".into();
            said = Said {
                words,
                entries: Vec::new(),
            };
        }
        Destination::Me
    } else {
        phone.switch_to(homes[0]);
        match handout
            .name()
            .and(phone.read(homes[0], |it| it.state().player))
        {
            Some(_) => Destination::Me,
            None => Destination::MyReferee,
        }
    };
    Ok(Outcome {
        said,
        then: Some(then),
    })
}

fn once_taken(handout: &Handout) -> String {
    let issue = handout.issue();
    match handout {
        Handout::Invitation(_) => format!("You have joined {}.", issue.name),
        Handout::ClubFile(_) => format!("This phone has {}'s skills and rules.", issue.name),
        _ if handout.name().is_none() => "The verdict is under Club.".into(),
        _ => format!("Your character is up to date for week {}.", issue.week),
    }
}
