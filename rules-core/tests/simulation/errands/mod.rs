//! What passes between referees, players and the relay. None of it changes what really happened,
//! so the perfect phone has no part in it.

mod keys;
mod link;
mod players;

use std::fmt;

pub use link::Relays;
use rules_core::aon::membership::Request;
use rules_core::aon::stored::Swap;
use rules_core::aon::{CharacterId, RequestId};
use rules_core::exchange::Message;
use rules_core::journal::IdSet;

use crate::club::Club;
use crate::dice::Dice;
use crate::happenings::desk::swap_for;
use crate::secrets::Handed;
use crate::story::{Player, Referee, name};

/// Some newcomers choose it.
pub const A_MEMBERS_NAME: &str = "Maud";

#[derive(Clone)]
pub enum Errand {
    Invites(Referee, Player),
    Revokes(Referee, Player),
    ChangesEveryKey(Referee),
    Posts(Referee),
    ShowsCard(Referee, Player),
    /// So many before the latest.
    OpensPost(Player, usize),
    MakesCharacter(Player, CharacterId, String),
    Asks(Player, Swap, RequestId),
    Withdraws(Player),
    WritesDowntime(Player, String, RequestId),
    OwnsUp(Player),
    SendsRequests(Player),
    /// Only so many of the latest codes.
    ReadsChat(Referee, usize),
    /// On the first relay or the second.
    SetsUpLink(Referee, usize),
    GivesLink(Referee, Referee),
    /// Agrees to whatever link the phone offers.
    TurnsLinkOn(Referee),
    HasSignal(Referee),
    RelayIsWiped(usize),
    /// Everyone has a signal until the relays are quiet, but for this referee if there is one.
    AllHaveSignal(Referee),
}

/// The club's group chat, and what has reached it.
#[derive(Default)]
pub struct Chat {
    posts: Vec<Handed>,
    requests: Vec<Message>,
    /// Every request that a player's phone has had to send.
    pub asked: Vec<(Player, Request)>,
    /// The referees' entries that a card, an invitation or a relay has told of.
    pub told: IdSet,
}

impl Errand {
    /// One thing that a player does, and as much as follows of its way to a desk.
    pub fn of_a_player(dice: &mut Dice, club: &Club) -> Vec<Self> {
        let (player, referee) = (
            dice.below(club.players.len()),
            dice.below(club.phones.len()),
        );
        let (game, id) = (club.players[player].state(), dice.id());
        let first = match dice.below(10) {
            _ if game.player.is_none_or(|who| game.has_left_play(who)) => {
                let name = if dice.chance(25) {
                    A_MEMBERS_NAME.into()
                } else {
                    dice.name()
                };
                Some(Self::MakesCharacter(player, CharacterId(id), name))
            }
            0..4 => (game.player.and_then(|who| swap_for(dice, &game, who)))
                .map(|swap| Self::Asks(player, swap, RequestId(id))),
            4..6 => Some(Self::Withdraws(player)),
            6..9 => Some(Self::WritesDowntime(player, dice.text(), RequestId(id))),
            _ => Some(Self::OwnsUp(player)),
        };
        let reading = Self::ReadsChat(referee, dice.one_of([1, 1, 9]));
        let way = [Self::SendsRequests(player), reading].into_iter();
        let way = way.take(dice.one_of([0, 1, 2, 2, 2, 2]));
        first.into_iter().chain(way).collect()
    }

    pub fn of_a_referee(dice: &mut Dice, club: &Club) -> Self {
        let (player, referee) = (
            dice.below(club.players.len()),
            dice.below(club.phones.len()),
        );
        match dice.below(20) {
            0..6 => Self::Invites(referee, player),
            6..8 => Self::Revokes(referee, player),
            8 => Self::ChangesEveryKey(referee),
            9..11 => Self::Posts(referee),
            11..13 => Self::ShowsCard(referee, player),
            13..17 => Self::OpensPost(player, dice.one_of([0, 0, 1, 2])),
            _ => Self::ReadsChat(referee, 9),
        }
    }

    pub fn of_the_link(dice: &mut Dice, club: &Club) -> Self {
        let [referee, other] = [(); 2].map(|()| dice.below(club.phones.len()));
        match dice.below(30) {
            0 => Self::SetsUpLink(referee, dice.below(2)),
            1 => Self::RelayIsWiped(dice.below(2)),
            2..6 => Self::GivesLink(referee, other),
            6..10 => Self::TurnsLinkOn(referee),
            10..14 => Self::AllHaveSignal(dice.below(2 * club.phones.len())),
            _ => Self::HasSignal(referee),
        }
    }
}

impl Club {
    pub fn run(&mut self, errand: &Errand) -> Option<()> {
        let done = match *errand {
            Errand::Invites(by, player) => self.invite(by, player),
            Errand::Revokes(by, player) => self.revoke(by, player),
            Errand::ChangesEveryKey(by) => self.change_every_key(by),
            Errand::Posts(by) => {
                let post = self.post(by, None);
                self.chat.posts.push(post);
                Some(())
            }
            Errand::ShowsCard(by, player) => self.show_card(by, player),
            Errand::OpensPost(player, age) => {
                let post = self.chat.posts.iter().rev().nth(age)?.clone();
                self.hand_over(&post, player);
                Some(())
            }
            Errand::MakesCharacter(player, who, ref name) => {
                self.players[player].make_character(who, name)
            }
            Errand::Asks(player, ref swap, id) => self.players[player].ask(swap, id),
            Errand::Withdraws(player) => self.players[player].withdraw(),
            Errand::WritesDowntime(player, ref text, id) => self.players[player].write(text, id),
            Errand::OwnsUp(player) => self.players[player].own_up(),
            Errand::SendsRequests(player) => self.send_requests(player),
            Errand::ReadsChat(by, count) => self.read_chat(by, count),
            Errand::SetsUpLink(by, relay) => self.set_up_link(by, relay),
            Errand::GivesLink(from, to) => self.give_link(from, to),
            Errand::TurnsLinkOn(by) => self.turn_link_on(by),
            Errand::HasSignal(by) => self.sync_referee(by).map(drop),
            Errand::RelayIsWiped(relay) => self.wipe(relay),
            Errand::AllHaveSignal(but) => self.sync_all(but),
        };
        self.note_requests();
        done
    }
}

impl fmt::Display for Errand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Invites(by, it) => write!(out, "{} invites player {it}", name(by)),
            Self::Revokes(by, it) => write!(out, "{} revokes player {it}'s invitation", name(by)),
            Self::ChangesEveryKey(by) => write!(out, "{} changes every key", name(by)),
            Self::Posts(by) => write!(out, "{} sends a post", name(by)),
            Self::ShowsCard(by, it) => write!(out, "{} shows player {it} their card", name(by)),
            Self::OpensPost(it, age) => write!(out, "Player {it} opens the last post but {age}"),
            Self::MakesCharacter(it, _, ref name) => write!(out, "Player {it} makes {name}"),
            Self::Asks(it, ref swap, _) => write!(out, "Player {it} asks for {swap:?}"),
            Self::Withdraws(it) => write!(out, "Player {it} withdraws"),
            Self::WritesDowntime(it, ref text, _) => write!(out, "Player {it} writes {text}"),
            Self::OwnsUp(it) => write!(out, "Player {it} owns up to a breach"),
            Self::SendsRequests(it) => write!(out, "Player {it} sends their requests"),
            Self::ReadsChat(by, count) => write!(out, "{} reads the last {count} codes", name(by)),
            Self::SetsUpLink(by, relay) => write!(out, "{} sets up relay {relay}", name(by)),
            Self::GivesLink(from, to) => write!(out, "{} opens {}'s link", name(to), name(from)),
            Self::TurnsLinkOn(by) => write!(out, "{} turns the link on", name(by)),
            Self::HasSignal(by) => write!(out, "{} has a signal", name(by)),
            Self::RelayIsWiped(relay) => write!(out, "Relay {relay} is wiped"),
            Self::AllHaveSignal(but) => write!(out, "All but {} have a signal", name(but)),
        }
    }
}
