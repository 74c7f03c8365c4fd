//! Sorting what one scan, paste or file has brought.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Fact;
use rules_core::exchange::{
    AdventureFile, Delivery, Handout, Message, Origin, Reading, Request, Turn,
};
use rules_core::journal::{Game, JournalId, Parcel};
use rules_core::tabletop::Tabletop;

pub type TabletopParcel = Parcel<<Tabletop as Game>::Fact>;

/// Something to look over before it changes anything.
#[derive(Clone, PartialEq)]
pub enum Arrival {
    Entries(Rc<Delivery>),
    Handout(Rc<Handout>),
    Tabletop(Rc<TabletopParcel>),
    Adventure(Rc<AdventureFile>),
}

/// Whose phone it has come to.
#[derive(Default)]
pub struct Holder {
    /// The open campaign, if this phone referees it.
    pub referees: Option<JournalId>,
    pub is_a_player: bool,
    pub plays: Option<CharacterId>,
    pub campaigns: Vec<JournalId>,
}

#[derive(Default)]
pub struct Sorted {
    /// With the campaign at whose desk they are to wait.
    pub requests: Option<(JournalId, Vec<Request>)>,
    /// A turn of a live exchange, if that was all that came.
    pub turn: Option<(Turn, Parcel<Fact>)>,
    pub arrivals: Vec<Arrival>,
}

/// Why nothing that came is of any use here.
#[derive(Debug, PartialEq)]
pub enum Useless {
    NoDeskForRequests,
    OnlyAReport,
}

/// A chat holds everyone's codes. A referee is there for the requests and for colleagues' entries,
/// and a player for what was last handed to them.
pub fn sort(reading: Reading, holder: &Holder) -> Result<Sorted, Useless> {
    let delivery = |origin, parcel| Arrival::Entries(Delivery { origin, parcel }.into());
    let mut sorted = Sorted::default();
    let backups = reading.backups.into_iter();
    sorted.arrivals = backups.map(|it| delivery(Origin::Backup, it)).collect();
    (sorted.arrivals).extend(
        reading
            .tabletop
            .into_iter()
            .map(Rc::new)
            .map(Arrival::Tabletop),
    );
    let is_alone = reading.messages.len() == 1 && sorted.arrivals.is_empty();
    let (mut requests, mut handouts, mut turns) = (Vec::new(), Vec::new(), Vec::new());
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
            Message::Requests(asked) => requests.extend(asked),
            Message::Adventure(file) => sorted.arrivals.push(Arrival::Adventure(file.into())),
            Message::Report(_) => useless = Useless::OnlyAReport,
        }
    }
    let desk = holder.desk_for(&requests);
    if desk.is_none() || holder.is_a_player {
        let latest = Handout::latest(handouts, holder.plays).into_iter();
        sorted
            .arrivals
            .extend(latest.map(Rc::new).map(Arrival::Handout));
    }
    if is_alone || (requests.is_empty() && sorted.arrivals.is_empty()) {
        sorted.turn = turns.pop();
    } else {
        let enclosed = turns.into_iter().filter(|(_, it)| !it.entries.is_empty());
        (sorted.arrivals).extend(enclosed.map(|(_, parcel)| delivery(Origin::Turn, parcel)));
    }
    let is_for_the_player = holder.is_a_player && !sorted.arrivals.is_empty();
    sorted.requests = desk.filter(|_| !is_for_the_player).map(|it| (it, requests));
    if sorted.requests.is_none() && sorted.turn.is_none() && sorted.arrivals.is_empty() {
        return Err(useless);
    }
    Ok(sorted)
}

impl Holder {
    /// The open campaign if this phone referees it, or else the one that the requests name.
    fn desk_for(&self, requests: &[Request]) -> Option<JournalId> {
        let mut named = requests.iter().filter_map(|request| request.club);
        let named = named.find(|club| self.campaigns.contains(club));
        self.referees.or(named).filter(|_| !requests.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use rules_core::aon::RequestId;
    use rules_core::aon::skills::Swap;
    use rules_core::exchange::{Exchange, Wish, card_for};

    use super::*;
    use crate::testing::{ASH, START, session_of_two};

    fn request() -> Message {
        Message::Requests(vec![Request {
            id: RequestId(1),
            club: Some(JournalId(7)),
            who: ASH,
            name: "Ash".into(),
            week: 1,
            at: START,
            wish: Wish::Swap(Swap::default()),
        }])
    }

    fn chat() -> Vec<Message> {
        let book = session_of_two(1);
        let card = Handout::Card(card_for(&book, ASH).unwrap());
        vec![request(), Message::Handout(card)]
    }

    fn sorted(messages: Vec<Message>, holder: &Holder) -> Result<Sorted, Useless> {
        let reading = Reading {
            messages,
            ..Reading::default()
        };
        sort(reading, holder)
    }

    fn referee() -> Holder {
        Holder {
            referees: Some(JournalId(7)),
            ..Holder::default()
        }
    }

    #[test]
    fn a_referee_gets_a_chats_requests_and_entries_and_not_their_own_cards() {
        let (colleague, mut chat) = (session_of_two(2), chat());
        chat.push(Message::entries(&colleague, colleague.held()));
        let sorted = sorted(chat, &referee()).unwrap();
        assert!(matches!(sorted.arrivals[..], [Arrival::Entries(_)]));
        assert_eq!(sorted.requests.unwrap().1.len(), 1);
    }

    #[test]
    fn a_player_gets_only_their_card_even_on_a_phone_that_also_referees() {
        let player = Holder {
            is_a_player: true,
            plays: Some(ASH),
            campaigns: vec![JournalId(7)],
            ..Holder::default()
        };
        let from_chat = sorted(chat(), &player).unwrap();
        assert!(matches!(from_chat.arrivals[..], [Arrival::Handout(_)]));
        assert!(from_chat.requests.is_none());
        assert!(sorted(vec![request()], &player).unwrap().requests.is_some());
    }

    #[test]
    fn a_request_with_no_desk_to_go_to_is_refused() {
        let refusal = sorted(vec![request()], &Holder::default()).err();
        assert_eq!(refusal, Some(Useless::NoDeskForRequests));
    }

    #[test]
    fn an_old_turn_in_a_chat_starts_no_exchange() {
        let turn = || Exchange::default().turn(&session_of_two(2));
        assert!(sorted(vec![turn()], &referee()).unwrap().turn.is_some());
        let in_chat = sorted(vec![turn(), request()], &referee()).unwrap();
        assert!(in_chat.turn.is_none() && in_chat.requests.is_some());
    }
}
