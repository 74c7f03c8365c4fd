//! What is shown of one arrival before it changes anything.

use std::rc::Rc;

use crate::aon::control::Offer;
use crate::aon::membership::Handout;
use crate::aon::merging::Change;
use crate::exchange::{Onset, Onsets, Preview};

/// What the user has said about the arrival so far. Whatever is unsaid goes the likelier way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Replies {
    /// Which of several handouts is theirs.
    pub(super) chosen: Option<usize>,
    /// Whether its character is one that they made on this phone.
    pub(super) is_same: Option<bool>,
    pub(super) wants_link: Option<bool>,
    /// Whether entries that nothing vouches for came from a referee.
    pub(super) trusts_sender: bool,
    /// Whether an adventure takes this club's own definitions wherever the names match.
    pub(super) uses_ours: bool,
    pub(super) corrects_clock: bool,
    pub(super) onset: Option<Onset>,
}

impl Replies {
    /// Says when the sender's clock went wrong.
    pub fn went_wrong(self, onset: Onset) -> Self {
        let onset = Some(onset);
        Self { onset, ..self }
    }
}

/// Something to tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub label: String,
    pub is_ticked: bool,
    /// The replies once it has been tapped.
    pub toggled: Replies,
}

pub enum Sight {
    Entries(Box<EntriesSight>),
    /// Why it cannot be taken here.
    Refused(String),
    /// Several handouts, of which one may be this player's.
    Choice(Vec<Offer<Replies>>),
    Handout(Box<HandoutSight>),
    /// With what it would add, or why it cannot be added.
    Adventure {
        name: String,
        sight: Result<AdventureSight, String>,
    },
    Joining {
        title: String,
        words: String,
    },
    /// With what restoring it would do.
    Tabletop(String),
}

pub struct EntriesSight {
    /// The campaign's.
    pub name: String,
    pub preview: Rc<Preview>,
    /// That nothing shows who made it, and the choice to take its keys even so.
    pub doubt: Option<(String, Option<Question>)>,
    /// What is known of the other clock, and the choice to correct for it.
    pub clock: Option<(String, Question)>,
    /// When that clock went wrong, once it is to be corrected for.
    pub onsets: Option<Onsets>,
    /// That a backup's phone had a wrong clock, that the sender has more, or that the link goes off.
    pub notices: Vec<String>,
}

pub struct HandoutSight {
    pub handout: Handout,
    pub title: String,
    pub about: String,
    pub warning: Option<String>,
    pub questions: Vec<Question>,
    pub changes: Vec<Change>,
}

pub struct AdventureSight {
    pub words: String,
    /// Each thing that both clubs have by one name: that name, and what is said of the two.
    pub differences: Vec<(String, Vec<(String, String)>)>,
    /// The choice to use this club's own, if there are any.
    pub question: Option<Question>,
}
