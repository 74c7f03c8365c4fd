//! One phone's end of the link, from turning it on until the page closes.

use super::cards::Publisher;
use super::later_season::LaterSeason;
use super::letter::{log_subject, subject};
use super::log::Log;
use super::news::Arrivals;
use super::player::{Player, card_subjects};
use super::requests::Requests;
use super::signpost::Signpost;
use super::{Letter, Status, Trouble};
use crate::aon::campaign::Campaign;
use crate::aon::keys::{Login, Nonces};
use crate::aon::membership::unanswered;
use crate::exchange::sync::agreements::note_agreement;
use crate::exchange::{Onset, Outlook};
use crate::journal::{Book, JournalId, NoRoom};
use crate::time::Span;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Offline,
    Reading,
    CaughtUp,
    /// What waited is on its way.
    Sending,
    /// The relay has taken all that waited.
    Proved,
}

pub struct Connection {
    login: Login,
    /// `None` on a referee's phone.
    player: Option<Player>,
    signpost: Signpost,
    log: Log,
    /// While there is one, its entries are read in place of this season's.
    later: Option<LaterSeason>,
    has_gone_on: bool,
    cards: Publisher,
    requests: Requests,
    arrivals: Arrivals,
    stage: Stage,
    has_connected: bool,
    /// The journal is coming for the first time, so nothing in it is news.
    is_joining: bool,
    /// The first since the last connection.
    trouble: Option<Trouble>,
    /// These two stand, through any new connection, until the relay has taken what it refused.
    refusal: Option<Trouble>,
    are_cards_refused: bool,
    /// Junk, replays and whatever is past a limit.
    pub dropped: usize,
    /// What the user has yet to read: deaths or verdicts, and the titles of findings.
    pub news: Vec<String>,
    pub findings: Vec<String>,
}

impl Connection {
    pub fn new(book: &Book<Campaign>, login: Login) -> Self {
        let (noted, campaign) = (Log::noted(book, &login), book.state());
        Self {
            player: campaign.is_a_players().then(Player::default),
            signpost: Signpost::new(book, &campaign, &login),
            requests: Requests::noted(book),
            has_connected: noted.is_some(),
            log: noted.unwrap_or_default(),
            later: None,
            has_gone_on: false,
            login,
            cards: Publisher::default(),
            arrivals: Arrivals::default(),
            stage: Stage::Offline,
            is_joining: book.held().is_empty(),
            trouble: None,
            refusal: None,
            are_cards_refused: false,
            dropped: 0,
            news: Vec::new(),
            findings: Vec::new(),
        }
    }

    pub fn login(&self) -> &Login {
        &self.login
    }

    pub fn is_a_players(&self) -> bool {
        self.player.is_some()
    }

    /// What to listen to: the signpost, and then a player's club file and cards, or a referee's
    /// entries, cards and requests.
    pub fn subjects(&self, book: &Book<Campaign>) -> Vec<String> {
        let every = |kind| format!("aon.{kind}.{}.*", self.login.channel);
        let mut subjects = match self.player {
            Some(_) => card_subjects(&book.state(), &self.login),
            None => vec![self.log_subject(book), every("card"), every("ask")],
        };
        subjects.insert(0, self.signpost.subject.clone());
        subjects
    }

    fn log_subject(&self, book: &Book<Campaign>) -> String {
        let read = self.later.as_ref().map_or(book.id(), |it| it.id);
        log_subject(&self.login, read.season())
    }

    /// The later season that has arrived, which the phone must now open in place of this one.
    pub fn gone_on_to(&self) -> Option<JournalId> {
        self.later
            .as_ref()
            .filter(|_| self.has_gone_on)
            .map(|it| it.id)
    }

    /// The only subjects from which a referee fetches requests.
    pub fn request_subjects(&self, book: &Book<Campaign>) -> Vec<String> {
        let keys = book.state().keys;
        let subjects = keys.working.iter();
        (subjects.map(|key| subject("ask", &self.login, key.id))).collect()
    }

    /// Whether the request with this [`Letter::number`] need not be fetched.
    pub fn has_read(&self, subject: &str, number: u32) -> bool {
        self.requests.has_read(subject, number)
    }

    /// What to leave on each of the [`relays_left`](crate::aon::keys::relays_left), given what it
    /// has under the first of [`Self::subjects`].
    pub fn farewell(&self, stored: &[u8]) -> Option<Letter> {
        self.signpost.farewell(stored)
    }

    /// The number of the last letter read from the referees' stream. Reading goes on after it.
    pub fn last_read(&self) -> u32 {
        self.later.as_ref().map_or(self.log.last_read(), |_| 0)
    }

    /// `last` is what the relay holds under [`Self::last_read`], or nothing. `phone_ahead` is how
    /// far the phone's own clock is ahead of the relay's.
    pub fn connect(&mut self, book: &Book<Campaign>, last: &[u8], phone_ahead: Span) {
        match &mut self.later {
            Some(later) => {
                *later = LaterSeason::new(later.id);
                later.is_being_read = true;
            }
            None => {
                self.log.connect(book, &self.login, last, phone_ahead);
                self.log.note(book);
            }
        }
        self.signpost.connect();
        self.player = self.player.as_ref().map(|_| Player::default());
        self.cards = Publisher::default();
        (self.stage, self.has_connected, self.trouble) = (Stage::Reading, true, None);
    }

    /// Everything that the relay held at connecting has been heard, but for a referee's cards and
    /// requests, which come by a connection of their own so that entries never wait on them.
    pub fn catch_up(&mut self, book: &Book<Campaign>) {
        self.is_joining &= self.log.has_skipped || book.held().is_empty();
        if self.stage == Stage::Reading {
            self.stage = Stage::CaughtUp;
            self.note_clock_agrees(book);
        }
        self.follow_season(book);
    }

    /// A session's counts would vanish with its season, so a phone that is in one plays on.
    fn follow_season(&mut self, book: &Book<Campaign>) {
        if self.is_a_players() || self.has_gone_on || self.stage < Stage::CaughtUp {
            return;
        }
        let is_free = |_: &u32| !self.signpost.points_elsewhere() && !book.state().session.is_on();
        let wanted = self.signpost.later_season().filter(is_free);
        let wanted = wanted.map(|it| book.id().in_season(it));
        match &self.later {
            Some(later) if Some(later.id) == wanted && later.is_being_read => {
                match later.store(book) {
                    Ok(has_come) => self.has_gone_on = has_come,
                    Err(NoRoom) => self.trouble = Some(Trouble::NoRoomForSeason),
                }
            }
            later if later.as_ref().map(|it| it.id) == wanted => {}
            _ => {
                // Nothing counts until the client has connected afresh, to the other subject.
                (self.later, self.log.has_skipped) = (wanted.map(LaterSeason::new), true);
            }
        }
    }

    /// The client connects afresh if the phone's clock jumps, so it is still as it was measured.
    fn note_clock_agrees(&self, book: &Book<Campaign>) {
        if !self.is_a_players() && self.is_clear(book) {
            note_agreement(book, self.log.witness());
        }
    }

    /// The relay has taken all that [`Self::letters`] gave. Tells whether that is news.
    pub fn delivered(&mut self) -> bool {
        let is_news = self.stage == Stage::Sending;
        if is_news {
            (self.stage, self.refusal) = (Stage::Proved, None);
        }
        is_news
    }

    /// The relay's cards have all been heard, and it has taken any that [`Self::tidy`] gave.
    pub fn cards_are_in_step(&mut self) {
        self.cards.is_ready = true;
    }

    /// The connection for cards and requests has ended.
    pub fn disconnect_cards(&mut self, trouble: Trouble) {
        self.cards = Publisher::default();
        self.are_cards_refused |= trouble.is_a_refusal();
    }

    pub fn disconnect(&mut self, book: &Book<Campaign>, trouble: Trouble) {
        if self.has_connected {
            self.log.note(book);
        }
        self.stage = Stage::Offline;
        if trouble.is_a_refusal() {
            self.refusal = Some(trouble);
        }
        self.trouble = Some(match trouble {
            Trouble::NoAnswer if self.has_connected => Trouble::NoSignal,
            _ => trouble,
        });
    }

    /// It is [`Status::Linked`] only while what this phone sends can reach the others.
    pub fn status(&self, book: &Book<Campaign>) -> Status {
        let is_caught_up = self.stage >= Stage::CaughtUp;
        let players = self.player.as_ref().filter(|_| is_caught_up);
        let trouble = match (self.signpost.points_elsewhere(), self.clock_gap(book)) {
            (true, _) if self.is_a_players() => Some(Trouble::PlayerLeftBehind),
            (true, _) if self.signpost.changed_to.is_some() => Some(Trouble::KeysChanged),
            (true, _) => Some(Trouble::LeftBehind),
            (_, Some(gap)) if is_caught_up => return Status::Clocks(gap),
            _ if self.is_a_season_behind() && self.later.is_none() => Some(Trouble::SeasonBehind),
            _ => (self.trouble.or(self.refusal))
                .or(players.and_then(Player::trouble))
                .or(self.are_cards_refused.then_some(Trouble::CardsRefused)),
        };
        if trouble.is_some() || self.stage == Stage::Offline {
            let waiting = match self.player {
                Some(_) => unanswered(book).len(),
                None => self.log.waiting(book).len(),
            };
            return Status::Offline(trouble, waiting);
        }
        let is_behind =
            self.log.has_skipped || self.later.is_some() || players.is_some_and(Player::lacks_file);
        match self.stage {
            Stage::Proved if !is_behind => Status::Linked,
            _ => Status::CatchingUp,
        }
    }

    fn is_a_season_behind(&self) -> bool {
        !self.is_a_players() && self.signpost.later_season().is_some()
    }

    fn clock_gap(&self, book: &Book<Campaign>) -> Option<Span> {
        self.log
            .clock_gap(book)
            .filter(|_| !self.is_a_players() && self.later.is_none())
    }

    /// It has caught up, and nothing stops it.
    fn is_clear(&self, book: &Book<Campaign>) -> bool {
        self.stage >= Stage::CaughtUp
            && self.trouble.is_none()
            && self.later.is_none()
            && !self.signpost.points_elsewhere()
            && self.clock_gap(book).is_none()
    }

    /// At [`Status::Clocks`], what taking the club's time would do. With no `onset`, this phone's
    /// clock is taken to have gone wrong at the likeliest time.
    pub fn outlook(&self, book: &Book<Campaign>, onset: Option<Onset>) -> Option<Outlook> {
        Some(self.log.correction(book, onset)?.outlook(book))
    }

    /// Answers [`Status::Clocks`].
    pub fn take_clubs_time(&self, book: &mut Book<Campaign>, onset: Option<Onset>) {
        if let Some(correction) = self.log.correction(book, onset) {
            correction.make(book);
            note_agreement(book, self.log.witness());
        }
    }

    /// Answers [`Status::Clocks`], and has the others asked.
    pub fn keep_own_time(&mut self, book: &Book<Campaign>) {
        self.log.keep_own_time(book);
    }

    /// Whether letters that it needs have gone by, which connecting again would bring.
    pub fn must_read_again(&self, book: &Book<Campaign>) -> bool {
        self.is_clear(book)
            && (self.log.has_skipped || book.loss().is_some() && self.log.has_lost_some(book))
    }

    /// Whether connecting again might mend something, though there is no hurry.
    pub fn is_stuck(&self) -> bool {
        let is_astray = self.signpost.points_elsewhere() && !self.signpost.is_closed;
        self.trouble.is_some()
            || (self.player.as_ref()).is_some_and(|it| it.lacks_file() || is_astray)
    }

    /// Takes letters in the order that they came, and tells whether the journal or inbox changed.
    pub fn hear(&mut self, book: &mut Book<Campaign>, letters: Vec<Letter>) -> bool {
        let (mut entries, mut cards, mut requests) = (Vec::new(), Vec::new(), Vec::new());
        let own_log = self.log_subject(book);
        for letter in letters {
            match letter.subject.split('.').nth(1) {
                _ if letter.subject == self.signpost.subject => {
                    self.dropped += usize::from(!self.signpost.hear(book, &letter));
                }
                Some("log") if letter.subject == own_log => entries.push(letter),
                Some("log") => {}
                Some("card") => cards.push(letter),
                _ => requests.push(letter),
            }
        }
        // After that, `letters` finds out, at no cost to each arrival.
        if self.stage != Stage::Proved && !self.is_a_players() {
            let later = Some(book.state().keys.era()).filter(|&era| era > self.login.era);
            self.signpost.changed_to = self.signpost.changed_to.max(later);
        }
        // A lost phone may still write here, and anyone else will write again on the new link.
        if self.signpost.is_closed || self.signpost.changed_to.is_some() {
            return false;
        }
        if let Some(player) = &mut self.player {
            let campaign = book.state();
            let junk = cards
                .iter()
                .filter(|it| player.hear(&campaign, &self.login, it).is_err());
            self.dropped += junk.count();
            return player
                .take(book)
                .map(|news| self.news.extend(news))
                .is_some();
        }
        if let Some(later) = &mut self.later {
            entries
                .iter()
                .for_each(|it| _ = later.hear(&self.login, it));
            self.follow_season(book);
            return false;
        }
        let mut has_changed = false;
        let heard = self.log.hear(
            book,
            &self.login,
            &entries,
            &mut self.dropped,
            &mut |book, new| {
                let news = self.arrivals.take(book, new, self.is_joining);
                self.news.extend(news.map_err(|_| Trouble::NoRoom)?);
                has_changed = true;
                Ok(())
            },
        );
        self.trouble = self.trouble.or(heard.err());
        if !cards.is_empty() {
            let campaign = book.state();
            let junk = cards.iter().filter(|it| self.cards.hear(&campaign, it));
            self.dropped += junk.count();
        }
        if !requests.is_empty() && !self.log.has_skipped {
            has_changed |= self.requests.hear(book, requests, &mut self.dropped);
        }
        has_changed
    }

    /// What should go at once: a referee's signpost and entries, or a player's requests.
    pub fn letters(&mut self, book: &Book<Campaign>, nonces: Nonces) -> Vec<Letter> {
        let mut letters = Vec::new();
        if self.later.is_none() {
            self.follow_season(book);
        }
        if self.stage >= Stage::CaughtUp && !self.is_a_players() {
            letters.extend(self.signpost.claim(book));
        }
        if !self.is_in_step(book) {
            return letters;
        }
        match &mut self.player {
            Some(player) if player.trouble() == Some(Trouble::Revoked) => {}
            Some(player) => letters.extend(player.letters(book, &self.login, nonces)),
            None => match self.log.letters(book, &self.login, nonces) {
                Ok(entries) => {
                    letters.extend(entries.into_iter().chain(self.signpost.claim_season()))
                }
                Err(era) => {
                    self.signpost.changed_to = Some(era);
                    return self.signpost.claim(book).into_iter().collect();
                }
            },
        }
        if self.stage == Stage::CaughtUp {
            self.stage = Stage::Sending;
            if letters.is_empty() {
                self.delivered();
            }
        }
        letters
    }

    /// The work that waits for a pause in the tapping. Gives some of the cards that the relay lacks.
    pub fn tidy(&mut self, book: &Book<Campaign>, nonces: Nonces) -> Vec<Letter> {
        self.log.note(book);
        self.note_clock_agrees(book);
        self.findings.extend(self.arrivals.look_over(book));
        // Entries go first: they share the signal, and colleagues need their keys.
        if !self.cards.is_ready
            || self.is_a_season_behind()
            || !self.is_in_step(book)
            || !self.log.waiting(book).is_empty()
        {
            return Vec::new();
        }
        let campaign = book.state();
        let logins = (campaign.keys.logins.as_ref()).filter(|it| it.referees == self.login);
        let letters = logins.map(|it| self.cards.letters(book, &campaign, it, nonces));
        let letters = letters.unwrap_or_default();
        self.cards.is_ready = letters.is_empty();
        self.are_cards_refused &= !letters.is_empty();
        letters
    }

    fn is_in_step(&self, book: &Book<Campaign>) -> bool {
        self.is_clear(book) && !self.log.has_skipped && book.progress().is_none()
    }
}
