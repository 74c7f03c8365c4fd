//! The live link, and check 6: two phones that both say Linked agree once the relay is quiet.

use rules_core::aon::desk::inbox::requests;
use rules_core::aon::keys::{Login, Tie, link_to};
use rules_core::aon::membership::{Wish, unanswered};
use rules_core::exchange::link::{RelayLine, Status};
use rules_core::exchange::{Device, Joining, Message};
use rules_core::journal::PhoneId;

use crate::club::Club;
use crate::dice::random;
use crate::meeting::open;
use crate::phone::Phone;
use crate::portrait::Portrait;
use crate::relay::{Line, OnLink, Relay};
use crate::story::{Player, Referee, name};

const ADDRESSES: [&str; 2] = ["wss://one.example", "wss://two.example"];
const ROUNDS_MAX: usize = 12;

#[derive(Clone, Default)]
pub struct Relays {
    both: [Relay; 2],
    /// Each login that a referee has moved the club from, by whose phone, and whether that phone
    /// has had a signal since.
    left: Vec<(Login, PhoneId, bool)>,
}

impl Relays {
    /// Tells whether the phone sent anything. It follows its journal onto a new login, as the app does.
    pub fn sync(&mut self, phone: &mut impl OnLink, line: &mut Option<Line>) -> bool {
        let (mut sent, mut synced) = (0, None);
        loop {
            *line = Line::following(line.take(), phone);
            let is_new = |it: &&mut Line| Some(it.connection.login()) != synced.as_ref();
            let Some(line) = line.as_mut().filter(is_new) else {
                return sent > 0;
            };
            let login = line.connection.login().clone();
            for (address, relay) in ADDRESSES.into_iter().zip(&mut self.both) {
                match address == login.address {
                    true => sent += line.sync(phone, relay),
                    false => line.say_farewell(phone, address, relay),
                }
            }
            synced = Some(login);
        }
    }
}

impl Phone {
    pub fn is_linked(&self) -> bool {
        (self.line.as_ref()).is_some_and(|it| it.status(self) == Status::Linked)
    }
}

impl Club {
    pub(super) fn set_up_link(&mut self, by: Referee, relay: usize) -> Option<()> {
        let line = RelayLine::read(&format!("aon-relay {} referees players", ADDRESSES[relay]));
        let (line, phone) = (line.ok()?, &mut self.phones[by]);
        let random = random(phone);
        if let Tie::On(old) = Tie::of(&phone.book, &phone.state()) {
            self.relays
                .left
                .push((old, phone.book.writer().phone(), false));
        }
        line.set_up(&mut phone.book, &random);
        Some(())
    }

    pub(super) fn give_link(&mut self, from: Referee, to: Referee) -> Option<()> {
        let joining = Joining::of(&self.phones[from].book).filter(|_| from != to)?;
        open(Message::Joining(joining.into()), &mut self.phones[to]);
        Some(())
    }

    pub(super) fn turn_link_on(&mut self, by: Referee) -> Option<()> {
        let book = &self.phones[by].book;
        let (Tie::Offered(login) | Tie::Moved(login)) = Tie::of(book, &book.state()) else {
            return None;
        };
        link_to(book, &login);
        Some(())
    }

    pub(super) fn wipe(&mut self, relay: usize) -> Option<()> {
        self.relays.both[relay] = Relay::default();
        (self.relays.left).retain(|it| it.0.address != ADDRESSES[relay]);
        self.phones.iter_mut().for_each(Phone::lose_signal);
        self.players.iter_mut().for_each(|it| it.line = None);
        Some(())
    }

    /// Tells whether it sent anything.
    pub(super) fn sync_referee(&mut self, by: Referee) -> Option<bool> {
        // A phone with no room cannot keep a correction.
        (self.clocks_are_right() || !self.phones.iter().any(Phone::is_full)).then_some(())?;
        let phone = &mut self.phones[by];
        let mut line = phone.line.take();
        let mut has_sent = self.relays.sync(phone, &mut line);
        if let Some(it) = &line
            && matches!(it.status(phone), Status::Clocks(_))
        {
            it.connection.take_clubs_time(&mut phone.book, None);
            has_sent |= self.relays.sync(phone, &mut line);
        }
        phone.line = line;
        for (_, mover, has_said) in &mut self.relays.left {
            *has_said |= *mover == phone.book.writer().phone() && phone.is_linked();
        }
        self.chat
            .told
            .insert_all(&phone.line.as_ref().map(|_| phone.heard())?);
        self.secrets.watch(&self.phones);
        Some(self.enter_late_records() || has_sent)
    }

    fn sync_player(&mut self, player: Player) -> bool {
        let phone = &mut self.players[player];
        let mut line = phone.line.take();
        let has_sent = phone.open_campaign().is_some() && self.relays.sync(phone, &mut line);
        phone.line = line;
        has_sent
    }

    pub fn sync_all(&mut self, but: Referee) -> Option<()> {
        (self.clocks_are_right() || !self.phones.iter().any(Phone::is_full)).then_some(())?;
        self.phones.get_mut(but).map(Phone::lose_signal);
        let is_quiet = (0..ROUNDS_MAX).any(|_| {
            let referees = (0..self.phones.len()).filter(|&it| it != but);
            let sent = referees
                .filter_map(|it| self.sync_referee(it))
                .filter(|&it| it);
            sent.count()
                + (0..self.players.len())
                    .filter(|&it| self.sync_player(it))
                    .count()
                == 0
        });
        assert!(is_quiet, "The relay never fell quiet.");
        self.check_linked_is_true();
        Some(())
    }

    /// Phones on two relays cannot know of each other until whoever moved has told the old one.
    fn check_linked_is_true(&self) {
        let referees = (self.phones.iter())
            .filter(|it| it.is_linked())
            .map(|it| &it.line);
        let players = (self.players.iter())
            .filter(|it| it.is_linked())
            .map(|it| &it.line);
        for line in referees.chain(players).flatten() {
            let channel = line.connection.login().channel;
            let is_left = (self.relays.left.iter()).any(|it| it.0.channel == channel && it.2);
            assert!(!is_left, "A phone that was left behind says Linked.");
        }
        ADDRESSES
            .into_iter()
            .for_each(|it| self.check_those_linked_to(it));
    }

    fn check_those_linked_to(&self, address: &str) {
        let is_there = |line: &Option<Line>| {
            line.as_ref()
                .is_some_and(|it| it.connection.login().address == address)
        };
        let linked = || {
            (self.phones.iter().enumerate()).filter(|it| it.1.is_linked() && is_there(&it.1.line))
        };
        let Some((first, one)) = linked().next() else {
            return;
        };
        for (other, phone) in linked() {
            let (a, b) = (name(first), name(other));
            assert!(
                (phone.book.id(), phone.book.held()) == (one.book.id(), one.book.held()),
                "{a} and {b} say Linked, and differ."
            );
        }
        for (player, phone) in self
            .players
            .iter()
            .enumerate()
            .filter(|it| it.1.is_linked() && is_there(&it.1.line))
        {
            let game = phone.state();
            // A referee who is not linked may have told them something later.
            if let Some(who) = game
                .player
                .filter(|_| self.chat.told.is_subset(&one.heard()))
            {
                let card = Portrait::of_a_card(&game, who, false);
                if let Some(untruth) = card.untruth(&Portrait::of_a_card(&one.state(), who, false))
                {
                    panic!("Player {player} says Linked, but {untruth}.");
                }
            }
            for (referee, desk) in linked() {
                let (club, waiting) = (desk.state(), requests(&desk.book));
                for it in unanswered(OnLink::book(phone)) {
                    let has_arrived = it.wish == Wish::Withdrawal
                        || it.verdict(&club).is_some()
                        || waiting.iter().any(|there| there.id == it.id);
                    let referee = name(referee);
                    assert!(
                        has_arrived,
                        "Player {player} says Linked, but {referee} lacks {it:?}."
                    );
                }
            }
        }
    }
}
