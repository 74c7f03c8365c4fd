//! Checking what a scenario expects.

use super::line::{Line, Read, items};
use super::outcome::Problem;
use super::stage::Stage;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Fighter, Timer};
use crate::aon::stored::Location;
use crate::time::{Span, Timestamp};

impl Stage {
    pub fn expect(&self, mut line: Line) -> Read<Vec<Problem>> {
        let who = self.subject(&mut line)?;
        let pairs = std::mem::take(&mut line.pairs);
        line.finish()?;
        if pairs.is_empty() {
            return Err("it needs at least one KEY=VALUE".into());
        }
        let campaign = self.book.state();
        let mut problems = Vec::new();
        for (key, expected) in pairs {
            let actual = (self.actual(&campaign, who, &key))
                .ok_or_else(|| format!("\"{key}\" is not a key"))?;
            if as_compared(expected) != as_compared(&actual) {
                let subject = format!("{} {key}", campaign.name_of(who));
                problems.push(Problem::Mismatch {
                    subject,
                    expected: expected.into(),
                    actual,
                });
            }
        }
        Ok(problems)
    }

    fn actual(&self, campaign: &Campaign, who: CharacterId, key: &str) -> Option<String> {
        let skill_set = &campaign.character(who)?.skill_set;
        Some(match key {
            "skills" => list(skill_set.skills()),
            "backgrounds" => list(&skill_set.backgrounds),
            "suspended" => list(
                skill_set
                    .skills()
                    .filter(|skill| skill_set.is_suspended(skill)),
            ),
            "strictures" => list(skill_set.strictures(&campaign.catalogue)),
            "costs" => skill_set.ledger.len().to_string(),
            "refused" => list(self.refused.get(who.0 as usize)?),
            _ => in_the_field(campaign.field.fighter(who)?, campaign.field.now(), key)?,
        })
    }
}

fn in_the_field(them: &Fighter, now: Timestamp, key: &str) -> Option<String> {
    let yes_or_no = |yes| if yes { "yes" } else { "no" }.to_owned();
    Some(match key {
        "triage" => them.triage().to_string(),
        "body" => format!("{}/{}", them.body, them.profile.body_max),
        "armour" => format!("{}/{}", them.armour, them.profile.armour_max),
        "clock" => list(them.left(Timer::Injury, now)),
        "death-count" => list(them.left(Timer::DeathCount, now)),
        "conscious" => yes_or_no(them.is_conscious()),
        "can-act" => yes_or_no(them.can_act()),
        "fighting" => yes_or_no(them.is_fighting()),
        "resting" => yes_or_no(them.has(Timer::Rest)),
        "treated" => yes_or_no(them.is_treated()),
        "ward" => them.ward().to_string(),
        "items" => list(
            them.items
                .iter()
                .map(|(item, count)| format!("{item}:{count}")),
        ),
        "statuses" => list(
            them.statuses
                .iter()
                .map(|it| match them.status_left(it, now) {
                    Some(left) => format!("{}@{left}", it.status.name),
                    None => it.status.name.clone(),
                }),
        ),
        "effect" => list(
            [Timer::Repel, Timer::Attract]
                .into_iter()
                .filter(|&effect| them.has(effect)),
        ),
        "uses" => list(
            them.profile
                .abilities
                .iter()
                .filter_map(|slotted| Some(format!("{}:{}", slotted.skill, them.uses(slotted)?.0))),
        ),
        _ => them.harm(Location::from_word(key)?).to_string(),
    })
}

fn list(all: impl IntoIterator<Item: ToString>) -> String {
    let all: Vec<_> = all.into_iter().map(|item| item.to_string()).collect();
    if all.is_empty() {
        "none".into()
    } else {
        all.join(",")
    }
}

/// Lists match in any order, and `60:00` matches `1:00:00`.
fn as_compared(value: &str) -> Vec<String> {
    let plain = |item: &str| {
        let (status, time) = item.split_at(item.find('@').map_or(0, |at| at + 1));
        Span::parse(time).map_or(item.into(), |time| format!("{status}{time}"))
    };
    let mut all: Vec<String> = items(value).into_iter().map(plain).collect();
    all.sort();
    all.dedup();
    all
}
