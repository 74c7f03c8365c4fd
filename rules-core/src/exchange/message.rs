//! Everything that one phone can say to another: a line of JSON, and then any entries.

use serde::{Deserialize, Serialize};

use super::sync::holdings::Tally;
use super::vouching::proof_of;
use super::{Joining, Packed, Refusal, Turn, bounds};
use crate::aon::adventures::{AdventureFile, CrewPack};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::field::limits::check_report;
use crate::aon::keys::limits::check_login;
use crate::aon::keys::{Key, Nonces, Proof, Sealed};
use crate::aon::membership::limits::{check_card, check_invitation};
use crate::aon::membership::{
    Card, ClubFile, Handout, Invitation, Post, Request, SEALS_MAX, SealedRequests,
};
use crate::aon::stored::Report;
use crate::journal::{Book, IdSet, Parcel, PhoneId};
use crate::limits::{check_length, checked_span, checked_time};
use crate::time::Timestamp;

/// A sealed message, once inflated. Far more than any card or request.
pub(super) const SEALED_BYTES_MAX: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Turn(Turn, Parcel<Fact>),
    Entries(Sender, Parcel<Fact>),
    Handout(Handout),
    Requests(Vec<Request>),
    SealedRequests(SealedRequests),
    Post(Box<Post>),
    Adventure(Box<AdventureFile>),
    CrewPack(Box<CrewPack>),
    Report(Box<Report>),
    Joining(Box<Joining>),
}

/// Which phone made a file or text, and its game time then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    pub phone: PhoneId,
    pub at: Timestamp,
    /// All that it held, sent or not. The first release did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holds: Option<Tally>,
    /// Of the entries. Formats 1 and 2 had none.
    #[serde(default, skip_serializing_if = "Proof::is_empty")]
    pub proof: Proof,
}

/// An exported format: add to it, but change nothing in it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum FirstLine {
    Turn(Turn),
    Entries(Sender),
    ClubFile(Box<ClubFile>),
    Card(Box<Card>),
    Requests(Vec<Request>),
    SealedRequests(SealedRequests),
    Invitation(Box<Invitation>),
    /// A club file follows.
    Post(Vec<Sealed>),
    Adventure(Box<AdventureFile>),
    CrewPack(Box<CrewPack>),
    Report(Box<Report>),
    Joining(Box<Joining>),
}

impl FirstLine {
    /// Also gives the text after it.
    fn read(text: &str) -> Result<(Self, &str), Refusal> {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        bounds::check_first_line(first)?;
        match serde_json::from_str(first) {
            Ok(first) => Ok((first, rest)),
            // The checksum held, so sound JSON that means nothing here is from a later release.
            Err(error) if error.is_data() => Err(Refusal::Newer),
            Err(_) => Err(Refusal::Damaged),
        }
    }
}

impl Message {
    pub fn entries(book: &Book<Campaign>, ids: &IdSet) -> Self {
        let parcel = book.parcel(ids);
        Self::Entries(
            Sender {
                phone: book.writer().phone(),
                at: book.now(),
                holds: Some(Tally::of(book.held())),
                proof: proof_of(book, "", &parcel.entries),
            },
            parcel,
        )
    }

    pub fn pack(&self) -> Packed {
        Packed::new(&self.text())
    }

    /// `context` is authenticated with it, and is not sent.
    pub(super) fn seal(&self, key: &Key, context: &[u8], nonces: Nonces) -> Sealed {
        Sealed::new(&self.pack().0, key, context, nonces)
    }

    pub(super) fn unseal(sealed: &Sealed, key: &Key, context: &[u8]) -> Result<Self, Refusal> {
        let plain = sealed.open(key, context).ok_or(Refusal::SealBroken)?;
        Self::unpack(&Packed(plain), &mut { SEALED_BYTES_MAX })
    }

    pub(super) fn text(&self) -> String {
        let (first, parcel) = match self {
            Self::Turn(turn, parcel) => (FirstLine::Turn(turn.clone()), Some(parcel)),
            Self::Entries(sender, parcel) => (FirstLine::Entries(sender.clone()), Some(parcel)),
            Self::Handout(Handout::ClubFile(file)) => {
                (FirstLine::ClubFile(file.clone().into()), None)
            }
            Self::Handout(Handout::Card(card) | Handout::Post(_, card)) => {
                (FirstLine::Card(card.clone()), None)
            }
            Self::Handout(Handout::Invitation(it)) => (FirstLine::Invitation(it.clone()), None),
            Self::SealedRequests(sealed) => (FirstLine::SealedRequests(sealed.clone()), None),
            Self::Post(post) => (FirstLine::Post(post.cards.clone()), None),
            Self::Requests(requests) => (FirstLine::Requests(requests.clone()), None),
            Self::Adventure(file) => (FirstLine::Adventure(file.clone()), None),
            Self::CrewPack(pack) => (FirstLine::CrewPack(pack.clone()), None),
            Self::Report(report) => (FirstLine::Report(report.clone()), None),
            Self::Joining(it) => (FirstLine::Joining(it.clone()), None),
        };
        let mut text = serde_json::to_string(&first).unwrap_or_default();
        text.push('\n');
        text.extend(parcel.map(Parcel::write::<Campaign>));
        if let Self::Post(post) = self {
            text.push_str(&post.public);
        }
        text
    }

    /// `room` is as for [`Packed::unpack`].
    pub fn unpack(packed: &Packed, room: &mut usize) -> Result<Self, Refusal> {
        let text = packed.unpack(room)?;
        let (first, rest) = FirstLine::read(&text)?;
        let parcel = || Parcel::read::<Campaign>(rest);
        let message = match first {
            FirstLine::Turn(turn) => Self::Turn(turn, parcel()?),
            FirstLine::Entries(sender) => Self::Entries(sender, parcel()?),
            FirstLine::ClubFile(file) => Self::Handout(Handout::ClubFile(*file)),
            FirstLine::Card(card) => Self::Handout(Handout::Card(card)),
            FirstLine::Requests(mut requests) => {
                requests.iter_mut().for_each(|request| request.key = None);
                Self::Requests(requests)
            }
            FirstLine::SealedRequests(sealed) => Self::SealedRequests(sealed),
            FirstLine::Invitation(it) => Self::Handout(Handout::Invitation(it)),
            FirstLine::Post(cards) => {
                let (FirstLine::ClubFile(file), _) = FirstLine::read(rest)? else {
                    return Err(Refusal::Damaged);
                };
                let public = rest.into();
                Self::Post(Box::new(Post {
                    file: *file,
                    public,
                    cards,
                }))
            }
            FirstLine::Adventure(file) => Self::Adventure(file),
            FirstLine::CrewPack(pack) => Self::CrewPack(pack),
            FirstLine::Report(report) => Self::Report(report),
            FirstLine::Joining(it) => Self::Joining(it),
        };
        check_bounds(&message)?;
        Ok(message)
    }
}

fn check_bounds(message: &Message) -> Result<(), Refusal> {
    match message {
        Message::Turn(turn, parcel) => {
            checked_span(turn.offset)?;
            bounds::check_entries(parcel)
        }
        Message::Entries(sender, parcel) => {
            checked_time(sender.at)?;
            bounds::check_entries(parcel)
        }
        Message::Handout(Handout::ClubFile(file)) => Ok(bounds::check_club_file(file)?),
        Message::Handout(Handout::Card(card) | Handout::Post(_, card)) => Ok(check_card(card)?),
        Message::Handout(Handout::Invitation(invitation)) => Ok(check_invitation(invitation)?),
        Message::Post(post) => Ok(bounds::check_post(post)?),
        Message::SealedRequests(sealed) if sealed.copies.len() > SEALS_MAX => {
            Err(Refusal::Overgrown)
        }
        Message::SealedRequests(_) => Ok(()),
        Message::Requests(requests) => requests.iter().try_for_each(bounds::check_request),
        Message::Adventure(file) => Ok(bounds::check_adventure_file(file)?),
        Message::CrewPack(pack) => Ok(bounds::check_crew_pack(pack)?),
        Message::Report(report) => Ok(check_report(report)?),
        Message::Joining(it) => Ok(check_length(&it.name).and(check_login(&it.login))?),
    }
}
