//! A skill's exact mechanics, in plain words.

use crate::aon::combat::words::{
    ability, call_mechanics, grants, labelled, spelt, status_mechanics,
};
use crate::aon::skills::{Catalogue, Payment};
use crate::aon::stored::{Definition, Keyword, Physique, Skill, Worn};
use crate::aon::{SkillId, StrictureId};
use crate::phrases::{counted, end_sentence, listed};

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
    let opened = catalogue.opened_by(&skill.id).map(|it| it.name.clone());
    let cost = (skill.cost.as_ref()).map(|cost| cost_of(&cost.harm, cost.body, &cost.soul));
    let broken = (skill.breaks.iter()).map(|id| catalogue.stricture_name(id).to_owned());
    let retired = "Nobody can take it any more. Those who hold it keep it until they drop it";
    let mut lines = vec![
        (
            "Retired",
            if catalogue.has_retired(skill) {
                retired
            } else {
                ""
            }
            .into(),
        ),
        ("Grants", grants(&catalogue.additions, &skill.grants)),
        (
            "Ability",
            (skill.grants.ability.as_ref())
                .map(|it| ability(&catalogue.additions, it))
                .unwrap_or_default(),
        ),
        ("In play", skill.mechanics.clone()),
        ("Needs", groups.collect::<Vec<_>>().join("; and ")),
        ("Background", all(&skill.with)),
        ("Time held", listed(times.collect(), "and")),
        ("Opens", listed(opened.collect(), "and")),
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
        text += &format!(
            " {} lost for good.",
            counted(body, "maximum body hit", "maximum body hits")
        );
    }
    if let Some(buyer) = soul {
        text += &format!(" The soul goes to {buyer}.");
    }
    match text.trim_start() {
        "" => "A lasting harm.".into(),
        text => text.into(),
    }
}

/// The rules call these interactives, which a new player does not know.
pub fn weeks_of_play(count: u32) -> String {
    counted(count, "week", "weeks") + " of play"
}

pub fn held_for(interactives: u32) -> String {
    match interactives {
        0 => "Not played yet".into(),
        count => weeks_of_play(count),
    }
}

pub fn names(catalogue: &Catalogue, ids: &[SkillId], joiner: &str) -> String {
    let names = ids.iter().map(|id| catalogue.skill_name(id).to_owned());
    listed(names.collect(), joiner)
}

/// Every rule that it carries, as labels and sentences.
pub fn mechanics(catalogue: &Catalogue, definition: &Definition) -> Vec<(&'static str, String)> {
    let additions = &catalogue.additions;
    let mut lines = match definition {
        Definition::Skill(skill) => return skill_mechanics(catalogue, skill),
        Definition::Tree(_) | Definition::Stricture(_) | Definition::Flavour(_) => Vec::new(),
        Definition::Build(it) => vec![
            ("Skills", names(catalogue, &it.skills, "and")),
            ("Backgrounds", names(catalogue, &it.backgrounds, "and")),
            ("Leads to", names(catalogue, &it.leads_to, "and")),
        ],
        Definition::Monster(kind) => {
            vec![("Stats", stat_line(catalogue, &kind.physique).join(". "))]
        }
        Definition::MonsterAbility(it) => vec![("Ability", ability(additions, &it.ability))],
        Definition::Status(status) => status_mechanics(additions, status),
        Definition::Call(call) => vec![("Call", call_mechanics(additions, call))],
        Definition::Item(item) => vec![
            ("Grants", grants(additions, &item.grants)),
            (
                "Use",
                labelled("Use one up to call", spelt(additions, &item.makes, "or")),
            ),
        ],
    };
    lines.push(("In play", definition.text().into()));
    lines.retain(|(_, text)| !text.is_empty());
    lines.iter_mut().for_each(|(_, text)| end_sentence(text));
    lines
}

/// The same as one paragraph, for anything but a skill.
pub fn gist(catalogue: &Catalogue, definition: &Definition) -> String {
    let sentences = mechanics(catalogue, definition)
        .into_iter()
        .map(|(_, text)| text);
    Vec::from_iter(sentences).join(" ")
}

/// What the crew must know of a monster, a phrase for each thing.
pub fn stat_line(catalogue: &Catalogue, physique: &Physique) -> Vec<String> {
    let additions = &catalogue.additions;
    let all = |keywords: &[Keyword]| {
        let spelt: Vec<_> = keywords.iter().map(|it| additions.spelling(it)).collect();
        spelt.join(", ")
    };
    let mut phrases = vec![
        format!("Body {}", physique.body),
        match physique.grants().armour {
            0 if physique.worn == Worn::None => String::new(),
            0 => "Armoured against marks".into(),
            hits => format!("Armour {hits}"),
        },
        labelled("Calls", all(&physique.calls)),
        labelled("Resists", all(&physique.resists)),
        labelled("Immune to", all(&physique.immune)),
    ];
    for it in physique
        .abilities
        .iter()
        .filter_map(|id| catalogue.monster_ability(id))
    {
        phrases.push(format!("{} ({})", it.name, ability(additions, &it.ability)));
    }
    phrases.retain(|phrase| !phrase.is_empty());
    phrases
}
