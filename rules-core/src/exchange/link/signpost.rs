//! Which of a club's links is the one in use, and in which season, as a relay tells every phone.
//!
//! It is not sealed, since those left behind share no key with those who moved. So it holds no
//! address and is believed only to stop a link, or to look for a later season.

use sha2::{Digest, Sha256};

use super::Letter;
use crate::aon::KeyId;
use crate::aon::campaign::Campaign;
use crate::aon::keys::Login;
use crate::journal::Book;

/// The channel that the club is known to have left, which a wiped relay would not say again.
const NOTE: &str = "link-closed";
/// The keys have changed, and the phone that says so has no login to go with them.
const NO_CHANNEL: KeyId = KeyId(0);

/// An era and its channel.
type Sign = (u32, KeyId);

pub(super) struct Signpost {
    pub subject: String,
    own: Sign,
    on_relay: Option<Sign>,
    season: u32,
    season_on_relay: u32,
    /// A later era has been heard of.
    pub is_closed: bool,
    /// This phone holds keys of this later era, so the others must stop too.
    pub changed_to: Option<u32>,
    /// Once for each connection, so that two phones which disagree cannot take turns.
    has_replaced_rival: bool,
}

impl Signpost {
    pub fn new(book: &Book<Campaign>, campaign: &Campaign, login: &Login) -> Self {
        let club = campaign
            .membership
            .as_ref()
            .map_or(book.id().club(), |it| it.club);
        let digest = Sha256::digest(club.to_string());
        let name = digest[..6].iter().fold(0, |it, &b| it << 8 | u64::from(b));
        Self {
            // Among the cards, which players may read on any relay, and only referees write.
            subject: format!("aon.card.{}.link", KeyId(name)),
            own: (login.era, login.channel),
            on_relay: None,
            season: book.id().season(),
            season_on_relay: 1,
            is_closed: book.club_folder().note(NOTE) == Some(login.channel),
            changed_to: None,
            has_replaced_rival: false,
        }
    }

    pub fn connect(&mut self) {
        (self.on_relay, self.season_on_relay, self.has_replaced_rival) = (None, 1, false);
    }

    /// It names its subject, because a player can have the relay repeat one under another.
    fn read(&self, bytes: &[u8]) -> Option<(Sign, u32)> {
        let mut words = str::from_utf8(bytes).ok()?.split(' ');
        words.next().filter(|it| *it == self.subject)?;
        let sign = (words.next()?.parse().ok()?, KeyId::parse(words.next()?)?);
        let season = words.next().map_or(Ok(1), str::parse::<u16>).ok()?;
        Some((sign, season.into()))
    }

    fn letter(&self, (era, channel): Sign) -> Letter {
        let text = match self.season {
            1 => format!("{} {era} {channel}", self.subject),
            season => format!("{} {era} {channel} {season}", self.subject),
        };
        Letter::plain(self.subject.clone(), text.into_bytes())
    }

    /// The season that the club is in on this link, if that is later than this phone's.
    pub fn later_season(&self) -> Option<u32> {
        Some(self.season_on_relay).filter(|&it| it > self.season && self.on_relay == Some(self.own))
    }

    /// To send after the entries, so that those who follow it find the season's beginning there.
    pub fn claim_season(&mut self) -> Option<Letter> {
        let is_behind = self.on_relay == Some(self.own) && self.season_on_relay < self.season;
        is_behind.then(|| self.put(self.own))
    }

    /// Tells whether it could be read.
    pub fn hear(&mut self, book: &Book<Campaign>, letter: &Letter) -> bool {
        let Some((sign, season)) = self.read(&letter.bytes) else {
            return false;
        };
        (self.on_relay, self.season_on_relay) = (Some(sign), season);
        if sign.0 > self.own.0 && !std::mem::replace(&mut self.is_closed, true) {
            // A note would list a campaign that will never arrive.
            if !book.held().is_empty() {
                book.club_folder().keep_note(NOTE, &self.own.1);
            }
        }
        true
    }

    /// The channel of another set-up of the same era, which holds the relay.
    fn rival(&self) -> Option<KeyId> {
        let (era, channel) = self.on_relay?;
        (era == self.own.0 && ![self.own.1, NO_CHANNEL].contains(&channel)).then_some(channel)
    }

    pub fn points_elsewhere(&self) -> bool {
        self.is_closed || self.changed_to.is_some() || self.rival().is_some()
    }

    /// For a referee to send, if the relay's is missing or out of date. A rival stays unless the
    /// journal has both set-ups and has chosen this one.
    pub fn claim(&mut self, book: &Book<Campaign>) -> Option<Letter> {
        if let Some(era) = self.changed_to {
            let is_news = self.on_relay.is_none_or(|it| it.0 < era);
            return is_news.then(|| self.put((era, NO_CHANNEL)));
        }
        if self.is_closed || self.on_relay == Some(self.own) {
            return None;
        }
        if let Some(rival) = self.rival() {
            if self.has_replaced_rival || !book.state().keys.has_left(rival) {
                return None;
            }
            self.has_replaced_rival = true;
        }
        Some(self.put(self.own))
    }

    fn put(&mut self, sign: Sign) -> Letter {
        (self.on_relay, self.season_on_relay) = (Some(sign), self.season);
        self.letter(sign)
    }

    /// For a relay that the club has left, which has `stored` under the subject.
    pub fn farewell(&self, stored: &[u8]) -> Option<Letter> {
        let is_news =
            (self.read(stored)).is_none_or(|(it, _)| it.0 <= self.own.0 && it != self.own);
        is_news.then(|| self.letter(self.own))
    }
}
