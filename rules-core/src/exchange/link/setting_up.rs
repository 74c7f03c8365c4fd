//! Setting the link up for a club, and turning it on for a phone.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, Fact};
use crate::aon::keys::limits::check_address;
use crate::aon::keys::{Key, KeyFact, Login, Logins, Random, Secret, random_id};
use crate::aon::keys::{Tie, link_to};
use crate::exchange::Refusal;
use crate::journal::{Book, JournalId};
use crate::limits::checked_name;

/// What brings another referee onto the link. An exported format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joining {
    pub club: JournalId,
    pub name: String,
    pub login: Login,
}

impl Joining {
    pub fn take_into(&self, book: &Book<Campaign>) {
        link_to(book, &self.login);
        if book.held().is_empty() {
            book.folder().keep_note("name", &self.name);
        }
    }
}

/// What `scripts/relay` prints: `aon-relay ADDRESS REFEREES-PASSWORD PLAYERS-PASSWORD`.
#[derive(Clone, PartialEq)]
pub struct RelayLine {
    address: String,
    passwords: [String; 2],
}

impl RelayLine {
    /// Finds it among any other text.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut words = (text
            .split_whitespace()
            .map(|it| it.trim_matches(['"', '`', '“', '”'])))
        .skip_while(|it| !it.eq_ignore_ascii_case("aon-relay"))
        .skip(1);
        let mut next = || words.next().map(String::from).ok_or(Refusal::NoRelayLine);
        let (address, passwords) = (next()?, [next()?, next()?]);
        check_address(&address)?;
        if passwords[0] == passwords[1] || passwords.iter().any(|it| checked_name(it).is_err()) {
            return Err(Refusal::NoRelayLine);
        }
        Ok(Self { address, passwords })
    }

    pub fn of(logins: &Logins) -> Self {
        Self {
            address: logins.referees.address.clone(),
            passwords: [&logins.referees, &logins.players].map(|it| it.password.clone()),
        }
    }

    /// Begins an era, with new keys for the link, and turns this phone to it. After a loss, everyone
    /// who was invited gets a new key too.
    pub fn set_up(&self, book: &mut Book<Campaign>, after_loss: bool, random: Random) {
        let campaign = book.state();
        // A phone that has joined but not caught up knows of a later era than its journal does.
        let joined = Tie::of(book, &campaign).login().map_or(0, |it| it.era);
        let (era, channel) = (
            joined.max(campaign.keys.era()).saturating_add(1),
            random_id(random),
        );
        let [referees, players] = self.passwords.clone().map(|password| Login {
            era,
            address: self.address.clone(),
            password,
            channel,
            secret: Secret(random()),
        });
        link_to(book, &referees);
        let logins = Logins {
            referees,
            players,
            oldest_era: if after_loss { era } else { 0 },
            since: book.now(),
        };
        let mut facts: Vec<Fact> = vec![KeyFact::Logins(logins.into()).into()];
        for key in campaign.keys.working.iter().filter(|_| after_loss) {
            if campaign.keys.latest_of(key.who) == Some(key) {
                facts.push(KeyFact::Issue(Key::new(key.who, era, random)).into());
            }
        }
        book.record(facts);
    }
}
