//! Someone described by plain values, and entering them in a campaign to be ruled on.

use serde::{Deserialize, Serialize};

use super::additions::spelt;
use super::error::Error;
use super::lookup;
use super::state::{Borne, State, seconds};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Additions, Fighter, Profile, Shout, Timer, Value};
use crate::aon::stored::{BaseCall, Grants, Harm, Location, Triage, Worn};
use crate::time::{Span, Timestamp};

/// Someone who is not a character of any campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    body: u32,
    #[serde(default)]
    armour: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    triage: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resists: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    immune: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    now: Option<Box<Now>>,
}

/// The rest of what a ruling leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Now {
    body: u32,
    armour: u32,
    /// Their hits stop at a player's caps.
    capped: bool,
    worn: Worn,
    fighting: bool,
    treated: bool,
    dead_unless_helped: bool,
    injuries: Vec<(Location, Harm)>,
    /// In seconds.
    clocks: Vec<(Timer, u32)>,
    statuses: Vec<Borne>,
    items: Vec<(String, u32)>,
    /// Their own hits, before statuses, items and caps.
    own: [i64; 2],
}

impl Target {
    /// Unhurt, with these hits.
    pub fn new(body: u32, armour: u32) -> Self {
        Self {
            body,
            armour,
            ..Self::default()
        }
    }

    /// Already `shaken`, `wounded`, `incapacitated`, `dying` or `dead`, as a referee would set it.
    pub fn triage(mut self, triage: &str) -> Self {
        (self.triage, self.now) = (Some(triage.into()), None);
        self
    }

    /// Resists this call every time.
    pub fn resists(mut self, call: &str) -> Self {
        self.resists.push(call.into());
        self
    }

    /// Negates every hostile call of this name, or with this flavour.
    pub fn immune(mut self, keyword: &str) -> Self {
        self.immune.push(keyword.into());
        self
    }

    pub(super) fn of(them: &Fighter, additions: &Additions, at: Timestamp) -> Self {
        let State {
            statuses,
            items,
            dead_unless_helped,
            ..
        } = State::of(them, additions, at);
        let profile = &them.profile;
        let harms = Location::ALL.iter().map(|&at| (at, them.harm(at)));
        let timers = Timer::ALL.iter().filter(|&&timer| timer != Timer::Status);
        let now = Now {
            body: them.body,
            armour: them.armour,
            capped: profile.capped,
            worn: profile.worn,
            fighting: them.is_fighting(),
            treated: them.is_treated(),
            dead_unless_helped,
            injuries: harms.filter(|&(_, harm)| harm != Harm::Sound).collect(),
            clocks: timers
                .filter_map(|&timer| Some((timer, seconds(them.left(timer, at)?))))
                .collect(),
            statuses,
            items,
            own: [profile.own.body, profile.own.armour],
        };
        let found_dying = them.treatment.is_some_and(|it| it.found_dying);
        Self {
            body: profile.body_max,
            armour: profile.armour_max,
            triage: Some(
                if found_dying {
                    Triage::Dying
                } else {
                    them.condition
                }
                .word()
                .into(),
            ),
            resists: spelt(additions, &profile.own.resists),
            immune: spelt(additions, &profile.own.immune),
            now: Some(now.into()),
        }
    }

    /// Enlists them under an id that nobody has.
    pub(super) fn enter(&self, campaign: &mut Campaign) -> Result<CharacterId, Error> {
        if self.body == 0 && self.now.is_none() {
            let advice =
                "A target has at least 1 body hit when unhurt. Give its triage if it is hurt.";
            return Err(Error(advice.into()));
        }
        let is_free = |&who: &CharacterId| campaign.field.fighter(who).is_none();
        let who = (0..).map(CharacterId).find(is_free).unwrap_or_default();

        let field = &mut campaign.field;
        let additions = field.additions().clone();
        let now = self.now.as_deref();
        let [body, armour] = now.map_or([self.body.into(), self.armour.into()], |now| now.own);
        let own = Grants {
            body,
            armour,
            resists: lookup::keywords(&additions, &self.resists)?,
            immune: lookup::keywords(&additions, &self.immune)?,
            ..Grants::default()
        };
        let profile = Profile {
            own,
            capped: now.is_some_and(|now| now.capped),
            worn: now.map_or(Worn::None, |now| now.worn),
            ..Profile::default()
        };
        field.set_profile(who, profile.bearing(Grants::default()));
        let unsaid = &mut Vec::new();
        if now.is_some_and(|now| now.fighting) {
            field.start_fight(who, unsaid);
        }
        if let Some(triage) = lookup::one_of(&self.triage, Triage::from_word, Triage::WORDS)? {
            field.set_state(who, triage, None, None, unsaid);
        }
        let Some(now) = now else { return Ok(who) };
        if now.treated {
            field.call(Shout::plain(&BaseCall::Treat.into(), &[who], None), unsaid);
        }
        for it in &now.statuses {
            let left = it.seconds.map(|left| Span::seconds(left.into()));
            field.resume_status(
                who,
                &lookup::status(&additions, &it.name)?,
                left,
                Some(it.ward),
            );
        }
        for (name, count) in &now.items {
            field.gain(who, &lookup::item(&additions, name)?, *count);
        }
        field.finish_entry();
        let sound = Location::ALL.iter().map(|&at| Value::Harm(at, Harm::Sound));
        let injuries = now.injuries.iter().map(|&(at, harm)| Value::Harm(at, harm));
        let clocks = (now.clocks.iter())
            .map(|&(timer, left)| Value::Clock(timer, Some(Span::seconds(left.into()))));
        let hits = [Value::Body(now.body), Value::Armour(now.armour)];
        for value in sound.chain(injuries).chain(clocks).chain(hits) {
            field.correct(who, value, unsaid);
        }
        if now.dead_unless_helped {
            field.doubt_death(who);
        }
        Ok(who)
    }
}
