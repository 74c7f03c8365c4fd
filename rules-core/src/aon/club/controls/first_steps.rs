//! A new club's list of what to set up, which ticks itself off.

use crate::aon::campaign::Campaign;
use crate::journal::{Book, PhoneId};

/// A club that has closed this many weeks has found its way.
const WEEKS_SHOWN: u32 = 3;
/// The note, on this phone alone, of the steps that were passed over.
const PASSED: &str = "first-steps";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum FirstStep {
    OwnName,
    Characters,
    HouseRules,
    Referee,
    Players,
    Post,
    Backup,
}

impl FirstStep {
    const ALL: [Self; 7] = [
        Self::OwnName,
        Self::Characters,
        Self::HouseRules,
        Self::Referee,
        Self::Post,
        Self::Players,
        Self::Backup,
    ];

    /// Each with whether it is done. Empty once all are, or the list has been put away.
    pub fn list(book: &Book<Campaign>, phone: PhoneId) -> Vec<(Self, bool)> {
        let (campaign, passed) = (book.state(), Self::passed(book));
        if campaign.week > WEEKS_SHOWN {
            return Vec::new();
        }
        let is_done = |step| match step {
            _ if passed.contains(&step) => true,
            Self::OwnName => campaign.referee_on(phone).is_some(),
            Self::Characters => !campaign.roster().is_empty(),
            Self::HouseRules => campaign.house_rules() != Campaign::default().house_rules(),
            Self::Referee => book.held().runs().any(|it| it.0.writer.phone() != phone),
            Self::Players => {
                (campaign.roster().iter()).any(|it| campaign.keys.latest_of(it.0).is_some())
            }
            Self::Post => false,
            Self::Backup => book.last_backup().is_some(),
        };
        let steps = Self::ALL.map(|it| (it, is_done(it)));
        Vec::from_iter(steps.into_iter().filter(|_| steps.iter().any(|it| !it.1)))
    }

    /// Its title, and why it is worth doing.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::OwnName => ("Give your name", "So that the log says who ruled what"),
            Self::Characters => ("Add characters", "One by one, or from a spreadsheet"),
            Self::HouseRules => (
                "Look over the house rules",
                "The usual ones suit most clubs",
            ),
            Self::Referee => (
                "Add another referee",
                "Their phone gets all the club's records",
            ),
            Self::Players => ("Invite players", "Each gets their character on their phone"),
            Self::Post => (
                "Send the first post",
                "Newcomers make their characters from it",
            ),
            Self::Backup => (
                "Save a backup",
                "Until then, only this phone has the club's records",
            ),
        }
    }

    /// A look at the house rules is all that their step asks.
    pub fn note_opened(self, book: &Book<Campaign>) {
        if self == Self::HouseRules {
            self.note_done(book);
        }
    }

    /// For one that leaves no other trace, such as sending a post.
    pub fn note_done(self, book: &Book<Campaign>) {
        let passed = Self::passed(book);
        if !passed.contains(&self) {
            book.club_folder()
                .keep_note(PASSED, &[passed, vec![self]].concat());
        }
    }

    pub fn put_away(book: &Book<Campaign>) {
        book.club_folder().keep_note(PASSED, &Self::ALL);
    }

    fn passed(book: &Book<Campaign>) -> Vec<Self> {
        book.club_folder().note(PASSED).unwrap_or_default()
    }
}
