//! A campaign as a backup holds it.

use serde::Serialize;

use super::rulings::rule_in;
use super::{Call, ClubCall, Error, Item, Reason, Ruling, State, Status, Target};
use crate::aon::skills::{Swap, words};
use crate::aon::{CharacterId, SkillId, campaign, club};
use crate::journal::{Parcel, Replay};
use crate::names::{name_key, nearest};
use crate::time::Timestamp;

/// A campaign at one instant, without its players' keys. Nothing changes it, and threads can share it.
///
/// ```no_run
/// use rules_core::api::Campaign;
///
/// # let now_ms = 0;
/// let campaign = Campaign::read_backup(&std::fs::read_to_string("backup.txt")?, now_ms)?;
/// for reason in campaign.check_swap("Wren", &["Light Armour"], &[])?.reasons {
///     println!("{}", reason.text);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Campaign(campaign::Campaign);

/// A player's character. Referees' notes are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Character {
    /// Survives a renaming, and can be given wherever a name is asked for.
    pub id: String,
    pub name: String,
    pub player: String,
    pub skills: Vec<String>,
    /// Those of `skills` that a breach has put out of use.
    pub suspended: Vec<String>,
    pub backgrounds: Vec<String>,
    pub state: State,
}

/// The verdict on a swap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SwapCheck {
    pub legal: bool,
    /// Everything that is wrong with it, each with what would mend it.
    pub reasons: Vec<Reason>,
    /// What it would do besides moving skills, such as costs and bars.
    pub consequences: Vec<String>,
}

impl Campaign {
    /// Reads a backup file, and runs its clocks to `now_ms`, in milliseconds since 1970 UTC.
    /// Entries later than that are left out.
    ///
    /// # Errors
    /// The text is not a campaign's backup, is damaged or cut short, or is from a newer version.
    pub fn read_backup(text: &str, now_ms: i64) -> Result<Self, Error> {
        let parcel = Parcel::read::<campaign::Campaign>(text);
        let entries = parcel.map_err(|error| Error(error.to_string()))?.entries;
        let now = Timestamp(now_ms);
        Ok(Self(campaign::Campaign {
            keys: Default::default(),
            ..Replay::of(entries, now).state_at(now)
        }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The open week, counted from 1.
    pub fn week(&self) -> u32 {
        self.0.week
    }

    /// Everyone in play, without monsters, in name order.
    pub fn characters(&self) -> Vec<Character> {
        let names = |ids: &mut dyn Iterator<Item = &SkillId>| {
            ids.map(|id| self.0.catalogue.skill_name(id).into())
                .collect()
        };
        let described = |(who, them): (CharacterId, &club::Character)| {
            let skill_set = &them.skill_set;
            Some(Character {
                id: who.to_string(),
                name: them.name.clone(),
                player: them.player.clone(),
                skills: names(&mut skill_set.skills()),
                suspended: names(&mut skill_set.skills().filter(|id| skill_set.is_suspended(id))),
                backgrounds: names(&mut skill_set.backgrounds.iter()),
                state: State::of(
                    self.0.field.fighter(who)?,
                    self.0.field.additions(),
                    self.0.field.now(),
                ),
            })
        };
        self.0.roster().into_iter().filter_map(described).collect()
    }

    /// The club's own calls, in the order in which they were added. So with the next three.
    pub fn club_calls(&self) -> Vec<ClubCall> {
        ClubCall::all(&self.0.catalogue)
    }

    pub fn flavours(&self) -> Vec<String> {
        self.0
            .catalogue
            .additions
            .flavours
            .iter()
            .map(|it| it.name.clone())
            .collect()
    }

    pub fn statuses(&self) -> Vec<Status> {
        Status::all(&self.0.catalogue)
    }

    pub fn items(&self) -> Vec<Item> {
        Item::all(&self.0.catalogue)
    }

    /// What the call would do to a target, such as a ruling's `next`, under the campaign's rules.
    ///
    /// # Errors
    /// A word or name that the campaign does not know.
    pub fn rule_on_target(&self, target: &Target, call: &Call) -> Result<Ruling, Error> {
        let mut campaign = self.0.clone();
        let who = target.enter(&mut campaign)?;
        rule_in(campaign, who, call)
    }

    /// What the call would do to this character as they are, under the campaign's own rules.
    ///
    /// # Errors
    /// An unknown or shared name, or a word that is not a call, location or reply.
    pub fn rule_on(&self, character: &str, call: &Call) -> Result<Ruling, Error> {
        rule_in(self.0.clone(), self::character(&self.0, character)?, call)
    }

    /// Whether this character may take and drop these skills in the open week.
    ///
    /// # Errors
    /// An unknown or shared name. A swap that breaks a rule is no error.
    pub fn check_swap(
        &self,
        character: &str,
        take: &[&str],
        drop: &[&str],
    ) -> Result<SwapCheck, Error> {
        let who = self::character(&self.0, character)?;
        let swap = Swap {
            take: self.skills(take)?,
            drop: self.skills(drop)?,
        };
        let (judgement, catalogue) = (self.0.check_swap(who, &swap), &self.0.catalogue);
        let reasons = judgement.refusals.iter().map(|refusal| {
            let wrong = words::refusal(catalogue, refusal);
            let remedy = words::remedy(catalogue, &refusal.remedy());
            let text = format!("{wrong} {remedy}").trim_end().into();
            Reason::new(text, refusal.authority(), refusal.section())
        });
        let consequences = words::consequences(catalogue, &judgement).into_iter();
        Ok(SwapCheck {
            legal: judgement.is_legal(),
            reasons: reasons.collect(),
            consequences: (consequences.map(|(label, text)| format!("{label}: {text}"))).collect(),
        })
    }

    fn skills(&self, names: &[&str]) -> Result<Vec<SkillId>, Error> {
        let all = self.0.catalogue.skills.values();
        let known: Vec<_> = all.map(|skill| (skill.id.clone(), &*skill.name)).collect();
        (names.iter().map(|name| find(name, "skill", &known))).collect()
    }
}

pub(super) fn character(campaign: &campaign::Campaign, name: &str) -> Result<CharacterId, Error> {
    let roster = campaign.roster().into_iter();
    let known: Vec<_> = roster.map(|(who, them)| (who, &*them.name)).collect();
    find(name, "character", &known)
}

/// By name, or failing one sole match, by id.
pub(super) fn find<Id: Clone + ToString>(
    typed: &str,
    kind: &str,
    known: &[(Id, &str)],
) -> Result<Id, Error> {
    let key = name_key(typed);
    let mut named = known.iter().filter(|(_, name)| name_key(name) == key);
    let by_id = known.iter().find(|(id, _)| id.to_string() == typed);
    match (named.next(), named.next(), by_id) {
        (Some((id, _)), None, _) | (_, _, Some((id, _))) => Ok(id.clone()),
        (Some(_), ..) => Err(Error(format!(
            "More than one {kind} is called “{typed}”. Give the id."
        ))),
        (None, ..) => {
            let meant = nearest(typed, known.iter().map(|&(_, name)| name));
            let hint = meant.map_or(String::new(), |name| format!(" Did you mean “{name}”?"));
            Err(Error(format!("No {kind} is called “{typed}”.{hint}")))
        }
    }
}
