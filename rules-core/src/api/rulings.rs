//! What a call does.

use serde::{Deserialize, Serialize};

use super::campaign::{character, find};
use super::target::seconds;
use super::{Error, Reason, Target};
use crate::aon::campaign::Campaign;
use crate::aon::combat::additions::Additions;
use crate::aon::combat::{Fighter, Harm, Location, Reply, Response, Shout, Using};
use crate::aon::{CharacterId, SkillId, combat, field};
use crate::time::Timestamp;

/// A call, where it landed and how it was answered.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Call {
    call: String,
    at: Option<String>,
    reply: Option<String>,
    by: Option<String>,
    using: Option<String>,
    answer: Option<String>,
}

impl Call {
    /// What was shouted, such as "Mass flaming double".
    pub fn new(call: &str) -> Self {
        Self {
            call: call.into(),
            at: None,
            reply: None,
            by: None,
            using: None,
            answer: None,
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

    /// The character who made it. Only a [`Campaign`](super::Campaign)'s rulings read this.
    pub fn by(mut self, character: &str) -> Self {
        self.by = Some(character.into());
        self
    }

    /// The skill or item that the caller spent on it.
    pub fn using(mut self, skill_or_item: &str) -> Self {
        self.using = Some(skill_or_item.into());
        self
    }

    /// The skill with which a campaign's character answered it, in place of a reply.
    pub fn answer(mut self, skill: &str) -> Self {
        self.answer = Some(skill.into());
        self
    }
}

/// A status that someone has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Borne {
    pub name: String,
    /// The time left, if it is timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    /// Ward hits left.
    pub ward: u32,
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
    /// In name order.
    pub statuses: Vec<Borne>,
    /// Each item's name, and how many are carried.
    pub items: Vec<(String, u32)>,
}

impl State {
    pub(super) fn of(fighter: &Fighter, additions: &Additions, now: Timestamp) -> Self {
        let statuses = fighter.statuses.iter().map(|it| Borne {
            name: it.status.name.clone(),
            seconds: fighter.status_left(it, now).map(seconds),
            ward: it.ward,
        });
        let items = fighter
            .items
            .iter()
            .map(|(id, count)| (additions.item_name(id).into(), *count));
        let hurt = (Location::ALL.iter()).filter(|&&at| fighter.harm(at) != Harm::Sound);
        Self {
            triage: fighter.triage().word(),
            dead_unless_helped: fighter.is_dead_unless_helped(),
            body: fighter.body,
            armour: fighter.armour,
            statuses: statuses.collect(),
            items: items.collect(),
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
    /// The target as the call leaves them, for the following call. It has no abilities.
    pub next: Target,
    /// The state in which it leaves a named caller.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caller: Option<State>,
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
    let mut campaign = Campaign::default();
    let who = target.enter(&mut campaign)?;
    rule_in(
        campaign,
        who,
        &Call {
            by: None,
            using: None,
            answer: None,
            ..call.clone()
        },
    )
}

fn skills(campaign: &Campaign) -> Vec<(SkillId, &str)> {
    campaign
        .catalogue
        .skills
        .values()
        .map(|it| (it.id.clone(), &*it.name))
        .collect()
}

fn using(campaign: &Campaign, name: &str) -> Result<Using, Error> {
    let items = campaign
        .catalogue
        .additions
        .items
        .iter()
        .map(|it| (it.id.clone(), &*it.name));
    let item = find(name, "item", &Vec::from_iter(items)).map(Using::Item);
    (find(name, "skill or item", &skills(campaign)).map(Using::Ability))
        .or_else(|error| item.or(Err(error)))
}

pub(super) fn rule_in(
    mut campaign: Campaign,
    who: CharacterId,
    call: &Call,
) -> Result<Ruling, Error> {
    let additions = campaign.field.additions().clone();
    let by = call
        .by
        .as_ref()
        .map(|name| character(&campaign, name))
        .transpose()?;
    let using = call
        .using
        .as_ref()
        .map(|name| using(&campaign, name))
        .transpose()?;
    if using.is_some() && by.is_none() {
        return Err(Error(
            "Say whom the call is by, to use a skill or an item.".into(),
        ));
    }
    let answer = call
        .answer
        .as_ref()
        .map(|name| find(name, "skill", &skills(&campaign)))
        .transpose()?;
    let answer = answer.map(|skill| (who, Response::Answer(skill)));
    let shout = Shout {
        call: &additions
            .read_call(&call.call)
            .map_err(|error| Error(combat::words::call_error(&error)))?,
        on: &[who],
        at: read(&call.at, Location::from_word, Location::WORDS)?,
        by,
        using: using.as_ref(),
        reply: read(&call.reply, Reply::from_word, Reply::WORDS)?,
        responses: answer.as_slice(),
    };
    let mut rulings = Vec::new();
    campaign.field.call(shout, &mut rulings);
    campaign.field.finish_entry();
    let now = campaign.field.now();
    let reasons = (rulings
        .iter()
        .filter(|it| it.who == who || Some(it.who) == by))
    .flat_map(|ruling| {
        (ruling.reasons.iter()).map(move |&why| {
            let text = combat::words::reason_in(ruling, why);
            Reason::new(text, why.authority(), why.section().word())
        })
    });
    let fighter = (campaign.field.fighter(who)).ok_or_else(|| Error("No such target.".into()))?;
    Ok(Ruling {
        state: State::of(fighter, &additions, now),
        next: Target::of(fighter, &additions, now),
        caller: by.and_then(|by| Some(State::of(campaign.field.fighter(by)?, &additions, now))),
        reasons: reasons.collect(),
        advice: field::words::advice(&campaign, who),
    })
}

pub(super) fn read<T>(
    word: &Option<String>,
    from_word: fn(&str) -> Option<T>,
    words: &[&str],
) -> Result<Option<T>, Error> {
    let unknown = |word| Error(format!("“{word}” is not one of {}.", words.join(", ")));
    (word.as_ref())
        .map(|word| from_word(word).ok_or_else(|| unknown(word)))
        .transpose()
}
