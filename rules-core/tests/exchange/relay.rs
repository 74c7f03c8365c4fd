//! A relay in memory, and a phone's connection to it, made as `www/link/` makes it.
//!
//! It needs nothing else of this test, so that the club's simulation can share it.

use std::cell::Cell;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::keys::{Tie, forget_relay, link_to, relays_left};
use rules_core::exchange::link::{Connection, Letter, RelayLine, Status, Trouble};
use rules_core::journal::{Book, JournalId};
use rules_core::time::Span;

pub const LINE: &str = "aon-relay wss://relay.example.org referees-word players-word";

/// What the link needs of a phone.
pub trait OnLink {
    fn book(&self) -> &Book<Campaign>;
    fn book_mut(&mut self) -> &mut Book<Campaign>;
    /// Opens a later season that the link has brought.
    fn go_on_to(&mut self, season: JournalId) {
        panic!("this phone was not meant to reach {season}");
    }
    /// How far its own clock is ahead of the true time.
    fn clock_error(&self) -> Span;
    fn random(&self) -> [u8; 32];
}

/// Its clock tells the true time. Whoever wipes or restores it cuts every [`Line`] to it.
#[derive(Clone, Default)]
pub struct Relay {
    pub log: Vec<Letter>,
    /// Signposts, cards and requests as they came, with those that later ones have pushed out.
    pub others: Vec<Letter>,
    /// The only ones that it takes, unless there are none.
    pub passwords: Vec<String>,
    /// It refuses letters whose subjects begin with this, for this reason.
    pub refuses: Option<(&'static str, Trouble)>,
}

fn is_a_request(letter: &Letter) -> bool {
    letter.subject.starts_with("aon.ask.")
}

fn matches(wanted: &str, letter: &Letter) -> bool {
    match wanted.strip_suffix('*') {
        Some(start) => letter.subject.starts_with(start),
        None => letter.subject == wanted,
    }
}

impl Relay {
    pub fn publish(&mut self, mut letter: Letter) {
        let stream = match letter.subject.starts_with("aon.log.") {
            true => &mut self.log,
            false => &mut self.others,
        };
        letter.number = stream.len() as u32 + 1;
        // The client mixes in the time that it came, which no wipe repeats.
        if is_a_request(&letter) {
            let mix = |it: u32, &byte| it.wrapping_mul(31).wrapping_add(u32::from(byte));
            letter.number = letter.bytes.iter().fold(letter.number, mix);
        }
        stream.push(letter);
    }

    /// Every card and club file that was ever published.
    pub fn cards(&self) -> Vec<Letter> {
        let is_a_card = |it: &&Letter| !is_a_request(it) && !it.subject.ends_with(".link");
        self.others.iter().filter(is_a_card).cloned().collect()
    }

    /// Those that came from `first` on, and have not been pushed out.
    fn kept(&self, first: usize) -> impl Iterator<Item = &Letter> {
        let all = self.others.iter().enumerate().skip(first);
        all.filter_map(|(place, letter)| {
            let later = self.others[place + 1..].iter();
            let room = if is_a_request(letter) { 3 } else { 1 };
            let mut same = later.filter(|it| it.subject == letter.subject);
            same.nth(room - 1).is_none().then_some(letter)
        })
    }

    fn takes(&self, password: &String) -> bool {
        self.passwords.is_empty() || self.passwords.contains(password)
    }

    fn refusal(&self, letter: &Letter) -> Option<Trouble> {
        let by_owner = self.refuses.filter(|it| letter.subject.starts_with(it.0));
        let by_size = (letter.bytes.len() > 1 << 20).then_some(Trouble::Refused);
        by_owner.map(|it| it.1).or(by_size)
    }
}

pub fn set_up(phone: &mut impl OnLink) {
    set_up_with(LINE, phone);
}

pub fn set_up_with(line: &str, phone: &mut impl OnLink) {
    let bytes = Cell::new(phone.random());
    let random = || bytes.replace(bytes.get().map(|it| it.wrapping_mul(5).wrapping_add(1)));
    let line = RelayLine::read(line).unwrap();
    line.set_up(phone.book_mut(), &random);
}

/// How much of a relay one connection has had.
struct Reading {
    subjects: Vec<String>,
    log: usize,
    /// For the signpost, and a player's cards.
    others: usize,
    /// By a referee's second connection, with the subjects that it fetches requests from.
    cards_and_requests: Option<(usize, Vec<String>)>,
}

pub struct Line {
    pub connection: Connection,
    reading: Option<Reading>,
    /// Whether a referee's second connection, for cards and requests, gets nowhere.
    pub are_cards_stalled: bool,
    /// The bytes of the requests that it has fetched.
    pub fetched: usize,
}

impl Line {
    /// Agrees to whatever link the phone's journal has.
    pub fn of(phone: &impl OnLink) -> Self {
        let book = phone.book();
        link_to(book, Tie::of(book, &book.state()).login().unwrap());
        Self::following(None, phone).unwrap()
    }

    /// What the app has after any change: the same line while the login is the same, another for
    /// a new login, and none until the user has agreed.
    pub fn following(line: Option<Self>, phone: &impl OnLink) -> Option<Self> {
        let book = phone.book();
        let (Tie::On(login) | Tie::Ended(login)) = Tie::of(book, &book.state()) else {
            return None;
        };
        let same = line.filter(|it| *it.connection.login() == login);
        Some(same.unwrap_or_else(|| Self {
            connection: Connection::new(book, login),
            reading: None,
            are_cards_stalled: false,
            fetched: 0,
        }))
    }

    pub fn status(&self, phone: &impl OnLink) -> Status {
        self.connection.status(phone.book())
    }

    pub fn cut(&mut self, phone: &impl OnLink) {
        self.end(phone, Trouble::NoAnswer);
    }

    fn end(&mut self, phone: &impl OnLink, trouble: Trouble) {
        self.reading = None;
        self.connection.disconnect(phone.book(), trouble);
    }

    /// Tells the relay at `address` that the club has left, if this phone has that still to do.
    pub fn say_farewell(&self, phone: &impl OnLink, address: &str, relay: &mut Relay) {
        let book = phone.book();
        for left in relays_left(book).iter().filter(|it| it.address == address) {
            let signpost = self.connection.subjects(book).remove(0);
            let stored = relay.others.iter().rfind(|it| it.subject == signpost);
            let letter = self.connection.farewell(stored.map_or(&[], |it| &it.bytes));
            match letter.filter(|_| relay.takes(&left.password)) {
                Some(letter) if relay.refusal(&letter).is_some() => continue,
                Some(letter) => relay.publish(letter),
                None => {}
            }
            forget_relay(book, address);
        }
    }

    fn must_connect(&self, book: &Book<Campaign>) -> bool {
        self.connection.must_read_again(book)
            || (self.reading.as_ref())
                .is_none_or(|it| it.subjects != self.connection.subjects(book))
    }

    /// Connects if need be, hears what is new, and gives what the phone would send. Unless the line
    /// has been cut since, the relay has taken what the last turn gave.
    pub fn turn(&mut self, phone: &mut impl OnLink, relay: &Relay) -> Vec<Letter> {
        if !relay.takes(&self.connection.login().password) {
            self.end(phone, Trouble::Password);
            return Vec::new();
        }
        let mut reading = match self.must_connect(phone.book()) {
            true => self.connect(phone, relay),
            false => {
                self.connection.delivered();
                self.reading.take().unwrap()
            }
        };
        let is_a_players = self.connection.is_a_players();
        let own = &reading.subjects[..if is_a_players {
            reading.subjects.len()
        } else {
            2
        }];
        let new = relay.kept(reading.others).chain(&relay.log[reading.log..]);
        let new = new.filter(|letter| own.iter().any(|it| matches(it, letter)));
        self.connection
            .hear(phone.book_mut(), new.cloned().collect());
        self.connection.catch_up(phone.book());
        (reading.log, reading.others) = (relay.log.len(), relay.others.len());
        if !is_a_players && !self.are_cards_stalled {
            self.hear_players(phone.book_mut(), relay, &mut reading);
        }
        self.reading = Some(reading);
        let nonces = || *phone.random().first_chunk().unwrap();
        let letters = self.connection.letters(phone.book(), &nonces);
        [letters, self.connection.tidy(phone.book(), &nonces)].concat()
    }

    fn connect(&mut self, phone: &impl OnLink, relay: &Relay) -> Reading {
        let (connection, book) = (&mut self.connection, phone.book());
        let last = (relay.log.iter()).find(|it| it.number == connection.last_read());
        connection.connect(book, last.map_or(&[], |it| &it.bytes), phone.clock_error());
        Reading {
            subjects: connection.subjects(book),
            log: connection.last_read() as usize,
            others: 0,
            cards_and_requests: None,
        }
    }

    fn hear_players(&mut self, book: &mut Book<Campaign>, relay: &Relay, reading: &mut Reading) {
        let known = self.connection.request_subjects(book);
        let (first, knew) = reading.cards_and_requests.take().unwrap_or_default();
        let cards = (relay.kept(first)).filter(|it| matches(&reading.subjects[2], it));
        let requests = relay
            .kept(if knew == known { first } else { 0 })
            .filter(|it| {
                known.contains(&it.subject) && !self.connection.has_read(&it.subject, it.number)
            });
        let requests = requests.inspect(|it| self.fetched += it.bytes.len());
        let letters = cards.chain(requests).cloned().collect();
        self.connection.hear(book, letters);
        self.connection.cards_are_in_step();
        reading.cards_and_requests = Some((relay.others.len(), known));
    }

    /// Publishes what a turn gave, and tells whether the relay took it all. A refusal ends the
    /// connection that it came by.
    pub fn send(&mut self, phone: &impl OnLink, relay: &mut Relay, letters: Vec<Letter>) -> bool {
        for letter in letters {
            let Some(trouble) = relay.refusal(&letter) else {
                relay.publish(letter);
                continue;
            };
            match &mut self.reading {
                Some(it)
                    if it.cards_and_requests.is_some() && matches(&it.subjects[2], &letter) =>
                {
                    it.cards_and_requests = None;
                    self.connection.disconnect_cards(trouble);
                }
                _ => self.end(phone, trouble),
            }
            return false;
        }
        true
    }

    /// Takes turns until it has nothing to send or is refused, and tells how many letters it gave.
    pub fn sync(&mut self, phone: &mut impl OnLink, relay: &mut Relay) -> usize {
        let mut sent = 0;
        for _ in 0..40 {
            let letters = self.turn(phone, relay);
            if let Some(season) = self.connection.gone_on_to() {
                phone.go_on_to(season);
                *self = Self::following(None, phone).unwrap();
                continue;
            }
            let is_at_rest = self.reading.is_none() || !self.must_connect(phone.book());
            sent += letters.len();
            if letters.is_empty() && is_at_rest || !self.send(phone, relay, letters) {
                return sent;
            }
        }
        panic!("the link never came to rest");
    }
}
