//! Sorting what one scan, paste or file has brought.

use std::rc::Rc;

use crate::aon::adventures::{AdventureFile, CrewPack};
use crate::aon::campaign::Fact;
use crate::aon::membership::{Asking, Games, Handout};
use crate::exchange::{Delivery, Joining, Message, Origin, Reading, Refusal, Turn};
use crate::journal::{Game, JournalId, Loss, NoRoom, Parcel};
use crate::tabletop::Tabletop;

pub(super) type TabletopParcel = Parcel<<Tabletop as Game>::Fact>;

/// Something to look over before it changes anything.
#[derive(Clone)]
pub(super) enum Arrival {
    Entries(Rc<Delivery>),
    /// Taken together. The first is shown.
    Handouts(Rc<[Handout]>),
    /// The player says which is theirs.
    Choice(Rc<[Handout]>),
    Tabletop(Rc<TabletopParcel>),
    Adventure(Rc<AdventureFile>),
    Joining(Rc<Joining>),
}

#[derive(Default)]
pub(super) struct Sorted {
    /// With the campaign at whose desk they are to wait. The one to show comes first.
    pub requests: Vec<(JournalId, Vec<Asking>)>,
    /// A turn of a scanned exchange, if that was all that came.
    pub turn: Option<(Turn, Parcel<Fact>)>,
    pub arrivals: Vec<Arrival>,
    /// If nothing else came. It changes no game, so it needs no looking over.
    pub crew_pack: Option<Box<CrewPack>>,
    /// Why something was left out.
    pub refusal: Option<Refusal>,
}

/// Why nothing that came is of any use here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Useless {
    #[error("That is a player's request. It is for a referee's phone.")]
    NoDeskForRequests,
    #[error("That is a player's report. Scan it from the battleboard, after a fight.")]
    OnlyAReport,
    #[error("That copy holds no game.")]
    EmptyCopy,
    #[error("{0}")]
    DamagedCopy(Loss),
    #[error("{0}")]
    Refused(#[from] Refusal),
    #[error("{0}")]
    NoRoom(#[from] NoRoom),
}

/// A chat holds everyone's codes. A referee is there for the requests and for colleagues' entries,
/// and a player for what was last handed to them.
pub(super) fn sort(reading: Reading, games: &Games) -> Result<Sorted, Useless> {
    let delivery = |origin, parcel| Arrival::Entries(Delivery { origin, parcel }.into());
    let mut sorted = Sorted::default();
    for mut backup in reading.backups {
        backup.journal = games.home_of_backup(&backup);
        sorted.arrivals.push(delivery(Origin::Backup, backup));
    }
    for parcel in reading.tabletop {
        sorted.arrivals.push(Arrival::Tabletop(parcel.into()));
    }
    let is_alone = reading.messages.len() + reading.unread.len() == 1 && sorted.arrivals.is_empty();
    let (mut asked, mut handouts, mut posts, mut turns) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut crew_pack = None;
    let mut useless = Useless::NoDeskForRequests;
    for message in reading.messages {
        match message {
            Message::Turn(turn, parcel) => turns.push((turn, parcel)),
            Message::Entries(sender, parcel) => {
                sorted
                    .arrivals
                    .push(delivery(Origin::Phone(sender), parcel));
            }
            Message::Handout(handout) => handouts.push(handout),
            Message::Post(post) => posts.push(*post),
            Message::Requests(requests) => asked.extend(requests.into_iter().map(Asking::Plain)),
            Message::SealedRequests(sealed) => asked.push(Asking::Sealed(sealed)),
            Message::Adventure(file) => sorted.arrivals.push(Arrival::Adventure(file.into())),
            Message::CrewPack(pack) => crew_pack = Some(pack),
            Message::Joining(it) if is_alone => sorted.arrivals.push(Arrival::Joining(it.into())),
            Message::Joining(_) => sorted.refusal = Some(Refusal::JoiningInAChat),
            Message::Report(_) => useless = Useless::OnlyAReport,
        }
    }
    let (is_chat, is_a_player) = (!asked.is_empty(), games.is_a_players_open());
    sorted.requests = games.desks_for(asked);
    if sorted.requests.is_empty() || is_a_player {
        let mail = games.sort_mail(handouts, &posts, is_chat);
        for bundle in games.bundle(mail.handouts) {
            sorted.arrivals.push(Arrival::Handouts(bundle.into()));
        }
        if !mail.to_choose.is_empty() {
            sorted.arrivals.push(Arrival::Choice(mail.to_choose.into()));
        }
        sorted.refusal = mail.refusal.or(sorted.refusal);
    }
    if is_alone || (!is_chat && sorted.arrivals.is_empty() && sorted.refusal.is_none()) {
        sorted.turn = turns.pop();
    } else {
        let enclosed = turns.into_iter().filter(|(_, it)| !it.entries.is_empty());
        (sorted.arrivals).extend(enclosed.map(|(turn, it)| delivery(Origin::Turn(turn), it)));
    }
    if is_a_player && !sorted.arrivals.is_empty() {
        sorted.requests.clear();
    }
    // A chat that is pasted each week for something else would bring its crew pack each time.
    if sorted.requests.is_empty() && sorted.arrivals.is_empty() && sorted.turn.is_none() {
        let useless = sorted.refusal.clone().map_or(useless, Useless::Refused);
        sorted.crew_pack = Some(crew_pack.ok_or(useless)?);
    }
    Ok(sorted)
}
