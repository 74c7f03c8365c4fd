//! Sorting what one scan, paste or file has brought.

use std::rc::Rc;

use rules_core::aon::adventures::AdventureFile;
use rules_core::aon::campaign::Fact;
use rules_core::aon::membership::{Asking, Games, Handout};
use rules_core::exchange::{Delivery, Joining, Message, Origin, Reading, Refusal, Turn};
use rules_core::journal::{Game, JournalId, Parcel};
use rules_core::tabletop::Tabletop;

pub type TabletopParcel = Parcel<<Tabletop as Game>::Fact>;

/// Something to look over before it changes anything.
#[derive(Clone)]
pub enum Arrival {
    Entries(Rc<Delivery>),
    /// With several, the player says which is theirs.
    Handout(Rc<[Handout]>),
    Tabletop(Rc<TabletopParcel>),
    Adventure(Rc<AdventureFile>),
    Joining(Box<Joining>),
}

#[derive(Default)]
pub struct Sorted {
    /// With the campaign at whose desk they are to wait. The one to show comes first.
    pub requests: Vec<(JournalId, Vec<Asking>)>,
    /// A turn of a scanned exchange, if that was all that came.
    pub turn: Option<(Turn, Parcel<Fact>)>,
    pub arrivals: Vec<Arrival>,
    /// Why something for a player was left out.
    pub refusal: Option<Refusal>,
}

/// Why nothing that came is of any use here.
#[derive(Debug, PartialEq)]
pub enum Useless {
    NoDeskForRequests,
    OnlyAReport,
    Refused(Refusal),
}

/// A chat holds everyone's codes. A referee is there for the requests and for colleagues' entries,
/// and a player for what was last handed to them.
pub fn sort(reading: Reading, games: &Games) -> Result<Sorted, Useless> {
    let delivery = |origin, parcel| Arrival::Entries(Delivery { origin, parcel }.into());
    let mut sorted = Sorted::default();
    for mut backup in reading.backups {
        backup.journal = games.home_of_backup(&backup);
        sorted.arrivals.push(delivery(Origin::Backup, backup));
    }
    for parcel in reading.tabletop {
        sorted.arrivals.push(Arrival::Tabletop(parcel.into()));
    }
    let is_alone = reading.messages.len() == 1 && sorted.arrivals.is_empty();
    let (mut asked, mut handouts, mut posts, mut turns) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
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
            Message::Joining(it) => sorted.arrivals.push(Arrival::Joining(it)),
            Message::Report(_) => useless = Useless::OnlyAReport,
        }
    }
    let (is_chat, is_a_player) = (!asked.is_empty(), games.is_a_players_open());
    sorted.requests = games.desks_for(asked);
    if sorted.requests.is_empty() || is_a_player {
        let mail = games.sort_mail(handouts, &posts, is_chat);
        for handout in mail.handouts {
            sorted.arrivals.push(Arrival::Handout(vec![handout].into()));
        }
        if !mail.to_choose.is_empty() {
            sorted
                .arrivals
                .push(Arrival::Handout(mail.to_choose.into()));
        }
        sorted.refusal = mail.refusal;
    }
    if is_alone || (!is_chat && sorted.arrivals.is_empty() && sorted.refusal.is_none()) {
        sorted.turn = turns.pop();
    } else {
        let enclosed = turns.into_iter().filter(|(_, it)| !it.entries.is_empty());
        (sorted.arrivals).extend(enclosed.map(|(_, parcel)| delivery(Origin::Turn, parcel)));
    }
    if is_a_player && !sorted.arrivals.is_empty() {
        sorted.requests.clear();
    }
    if sorted.requests.is_empty() && sorted.turn.is_none() && sorted.arrivals.is_empty() {
        return Err(sorted.refusal.map_or(useless, Useless::Refused));
    }
    Ok(sorted)
}

#[cfg(test)]
mod tests {
    use rules_core::aon::RequestId;
    use rules_core::aon::campaign::Campaign;
    use rules_core::aon::membership::{Request, Wish, card_for};
    use rules_core::aon::skills::Swap;
    use rules_core::exchange::Exchange;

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
            replaces: Vec::new(),
            key: None,
        }])
    }

    fn chat() -> Vec<Message> {
        let book = session_of_two(1);
        let card = Handout::Card(card_for(&book, ASH).unwrap());
        vec![request(), Message::Handout(card)]
    }

    fn sorted(messages: Vec<Message>, games: &Games) -> Result<Sorted, Useless> {
        let reading = Reading {
            messages,
            ..Reading::default()
        };
        sort(reading, games)
    }

    fn referee() -> Games {
        Games(vec![(JournalId(7), session_of_two(1).state())])
    }

    #[test]
    fn a_referee_gets_a_chats_requests_and_entries_and_not_their_own_cards() {
        let (colleague, mut chat) = (session_of_two(2), chat());
        chat.push(Message::entries(&colleague, colleague.held()));
        let sorted = sorted(chat, &referee()).unwrap();
        assert!(matches!(sorted.arrivals[..], [Arrival::Entries(_)]));
        assert_eq!(sorted.requests[0].1.len(), 1);
    }

    #[test]
    fn a_player_gets_only_their_card_even_on_a_phone_that_also_referees() {
        let (mut player, mut ash) = (referee(), Campaign::default());
        ash.player = Some(ASH);
        player.0.insert(0, (JournalId(8), ash));
        let from_chat = sorted(chat(), &player).unwrap();
        assert!(matches!(from_chat.arrivals[..], [Arrival::Handout(_)]));
        assert!(from_chat.requests.is_empty());
        assert_eq!(sorted(vec![request()], &player).unwrap().requests.len(), 1);
    }

    #[test]
    fn a_request_with_no_desk_to_go_to_is_refused() {
        let refusal = sorted(vec![request()], &Games::default()).err();
        assert_eq!(refusal, Some(Useless::NoDeskForRequests));
    }

    #[test]
    fn an_old_turn_in_a_chat_starts_no_exchange() {
        let turn = || Exchange::default().turn(&session_of_two(2));
        assert!(sorted(vec![turn()], &referee()).unwrap().turn.is_some());
        let in_chat = sorted(vec![turn(), request()], &referee()).unwrap();
        assert!(in_chat.turn.is_none() && !in_chat.requests.is_empty());
    }
}
