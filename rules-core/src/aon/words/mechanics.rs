//! A skill's exact mechanics, in plain words.

use super::club_rules::{ability, grants};
use crate::aon::skills::{Catalogue, Payment, Skill};
use crate::aon::{SkillId, StrictureId};

/// Every rule that the skill carries, as a label and a sentence.
pub fn skill_mechanics(catalogue: &Catalogue, skill: &Skill) -> Vec<(&'static str, String)> {
    let all = |ids| names(catalogue, ids, "and");
    let groups = skill
        .needs
        .iter()
        .map(|group| names(catalogue, group, "or"));
    let times = skill.time.iter().map(|time| {
        let length = weeks_of_play(time.interactives);
        format!("{} for {length}", catalogue.skill_name(&time.skill))
    });
    let excluded = (catalogue.skills.values())
        .filter(|other| skill.excludes.contains(&other.id) || other.excludes.contains(&skill.id))
        .map(|other| other.name.clone());
    let cost = (skill.cost.as_ref()).map(|cost| cost_of(&cost.harm, cost.body, &cost.soul));
    let broken = (skill.breaks.iter()).map(|id| catalogue.stricture_name(id).to_owned());
    let retired = "Nobody can take it any more. Those who hold it keep it until they drop it";
    let mut lines = vec![
        ("Retired", if skill.retired { retired } else { "" }.into()),
        ("Grants", grants(&catalogue.club, &skill.grants)),
        (
            "Ability",
            (skill.grants.ability.as_ref())
                .map(|it| ability(&catalogue.club, it))
                .unwrap_or_default(),
        ),
        ("In play", skill.mechanics.clone()),
        ("Needs", groups.collect::<Vec<_>>().join("; and ")),
        ("Background", all(&skill.with)),
        ("Time held", listed(times.collect(), "and")),
        ("Cost", cost.unwrap_or_default()),
    ];
    lines.extend((skill.strictures.iter()).map(|id| ("Stricture", stricture(catalogue, id))));
    lines.push(("Breaks", listed(broken.collect(), "and")));
    lines.push(("Excludes", listed(excluded.collect(), "and")));
    lines.push(("Bars for good", all(&skill.bars)));
    lines.retain(|(_, text)| !text.is_empty());
    for (_, text) in &mut lines {
        end_sentence(text);
    }
    lines
}

/// Its name, tier and rule of conduct.
pub fn stricture(catalogue: &Catalogue, id: &StrictureId) -> String {
    let Some(it) = catalogue.strictures.get(id) else {
        return id.to_string();
    };
    let text = format!("{} ({}). {}", it.name, stricture_tier(it.tier), it.conduct);
    text.trim_end().to_owned()
}

pub fn stricture_tier(tier: u8) -> &'static str {
    match tier {
        0 | 1 => "tier 1, barely noticed",
        2 => "tier 2, a regular nuisance",
        _ => "tier 3, shapes every scene",
    }
}

pub fn payment(catalogue: &Catalogue, payment: &Payment) -> String {
    cost_of(payment.harm(catalogue), payment.body, &payment.soul)
}

fn cost_of(harm: &str, body: u32, soul: &Option<String>) -> String {
    let mut text = harm.trim().to_owned();
    end_sentence(&mut text);
    if body > 0 {
        text += &format!(" {} lost for good.", counted(body, "maximum body hit"));
    }
    if let Some(buyer) = soul {
        text += &format!(" The soul goes to {buyer}.");
    }
    match text.trim_start() {
        "" => "A lasting harm.".into(),
        text => text.into(),
    }
}

pub(super) fn end_sentence(text: &mut String) {
    if !text.is_empty() && !text.ends_with(['.', '!', '?', '"', '”']) {
        text.push('.');
    }
}

/// "1 skill", "2 skills".
pub fn counted(count: u32, thing: &str) -> String {
    crate::counting::counted(count, thing, &format!("{thing}s"))
}

/// The rules call these interactives, which a new player does not know.
pub fn weeks_of_play(count: u32) -> String {
    counted(count, "week") + " of play"
}

pub fn held_for(interactives: u32) -> String {
    match interactives {
        0 => "Not played yet".into(),
        count => weeks_of_play(count),
    }
}

/// "A", "A or B", "A, B or C".
pub fn listed(mut items: Vec<String>, joiner: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn names(catalogue: &Catalogue, ids: &[SkillId], joiner: &str) -> String {
    let names = ids.iter().map(|id| catalogue.skill_name(id).to_owned());
    listed(names.collect(), joiner)
}
