//! What a call does.

use serde::{Deserialize, Serialize};

use super::{Error, Reason};
use crate::aon::campaign::{Campaign, ClubFact, NewCharacter};
use crate::aon::combat::{self, Fighter, Harm, Location, Reply, Shout, Triage};
use crate::aon::profile::Physique;
use crate::aon::{CharacterId, words};
use crate::journal::{EntryId, Game};
use crate::time::Timestamp;

/// A call, where it landed and how it was answered.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Call {
    call: String,
    at: Option<String>,
    reply: Option<String>,
}

impl Call {
    /// What was shouted, such as "Mass flaming double".
    pub fn new(call: &str) -> Self {
        Self {
            call: call.into(),
            at: None,
            reply: None,
        }
    }

    /// `head`, `torso`, `left-arm`, `right-arm`, `left-leg` or `right-leg`. The default is torso.
    pub fn at(mut self, location: &str) -> Self {
        self.at = Some(location.into());
        self
    }

    /// `negate` or `resist`.
    pub fn reply(mut self, reply: &str) -> Self {
        self.reply = Some(reply.into());
        self
    }
}

/// Someone in no campaign, and so under no house rule.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Target {
    body: u32,
    #[serde(default)]
    armour: u32,
    triage: Option<String>,
}

impl Target {
    /// Unhurt, with these hits.
    pub fn new(body: u32, armour: u32) -> Self {
        Self {
            body,
            armour,
            triage: None,
        }
    }

    /// Already `shaken`, `wounded`, `incapacitated`, `dying` or `dead`, as a referee would set it.
    pub fn triage(mut self, triage: &str) -> Self {
        self.triage = Some(triage.into());
        self
    }
}

/// How hurt someone is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// `fine`, `shaken`, `wounded`, `incapacitated`, `dying` or `dead`.
    pub triage: &'static str,
    /// Dead only by a clock: help may have been given and never entered.
    pub dead_unless_helped: bool,
    pub body: u32,
    pub armour: u32,
    /// Each location that is not sound, with `wounded`, `incapacitated` or `severed`.
    pub injuries: Vec<(&'static str, &'static str)>,
}

impl State {
    pub(super) fn of(fighter: &Fighter) -> Self {
        let hurt = (Location::ALL.iter()).filter(|&&at| fighter.harm(at) != Harm::Sound);
        Self {
            triage: fighter.triage().word(),
            dead_unless_helped: fighter.is_dead_unless_helped(),
            body: fighter.body,
            armour: fighter.armour,
            injuries: hurt
                .map(|&at| (at.word(), fighter.harm(at).word()))
                .collect(),
        }
    }
}

/// What a call does to its target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ruling {
    /// The state that it leaves.
    pub state: State,
    /// In the order in which the rules applied.
    pub reasons: Vec<Reason>,
    /// What to tell the player: what they can still do, what comes next, what would save them.
    pub advice: Vec<String>,
}

/// Rules on one call by the standard rules.
///
/// # Errors
/// A word that is not a call, location, reply or triage state, or a target with no body hits.
///
/// ```
/// use rules_core::api::{Call, Target, rule_on};
///
/// let typo = rule_on(&Target::new(1, 0), &Call::new("dubble")).unwrap_err();
/// assert!(typo.to_string().contains("double"));
/// ```
pub fn rule_on(target: &Target, call: &Call) -> Result<Ruling, Error> {
    if target.body == 0 {
        let advice = "A target has at least 1 body hit when unhurt. Give its triage if it is hurt.";
        return Err(Error(advice.into()));
    }
    let who = CharacterId::default();
    // A monster's hits have no cap.
    let physique = Physique {
        monster: true,
        body: target.body,
        armour: target.armour,
        ..Physique::default()
    };
    let add = ClubFact::Add(Box::new(NewCharacter {
        who,
        physique,
        ..NewCharacter::default()
    }));
    let mut campaign = Campaign::default();
    campaign.apply(&add.into(), EntryId::default(), Timestamp::default());
    if let Some(triage) = read(&target.triage, Triage::from_word, Triage::WORDS)? {
        (campaign.field).set_state(who, triage, None, None, &mut Vec::new());
    }
    rule_in(campaign, who, call)
}

pub(super) fn rule_in(
    mut campaign: Campaign,
    who: CharacterId,
    call: &Call,
) -> Result<Ruling, Error> {
    let shout = Shout {
        call: combat::Call::parse(&call.call).map_err(|error| Error(words::call_error(&error)))?,
        on: &[who],
        at: read(&call.at, Location::from_word, Location::WORDS)?,
        by: None,
        reply: read(&call.reply, Reply::from_word, Reply::WORDS)?,
    };
    let mut rulings = Vec::new();
    campaign.field.call(shout, &mut rulings);
    let reasons = (rulings.iter().filter(|ruling| ruling.who == who)).flat_map(|ruling| {
        (ruling.reasons.iter()).map(move |&why| {
            let text = words::reason_in(ruling, why);
            Reason::new(text, why.authority(), why.section().word())
        })
    });
    let fighter = (campaign.field.fighter(who)).ok_or_else(|| Error("No such target.".into()))?;
    Ok(Ruling {
        state: State::of(fighter),
        reasons: reasons.collect(),
        advice: words::advice(&campaign, who),
    })
}

fn read<T>(
    word: &Option<String>,
    from_word: fn(&str) -> Option<T>,
    words: &[&str],
) -> Result<Option<T>, Error> {
    let unknown = |word| Error(format!("“{word}” is not one of {}.", words.join(", ")));
    (word.as_ref())
        .map(|word| from_word(word).ok_or_else(|| unknown(word)))
        .transpose()
}
