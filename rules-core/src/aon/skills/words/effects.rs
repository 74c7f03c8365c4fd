//! A skill in a line: what it does, what it costs for good, and where someone stands with it.

use super::{names, weeks_of_play};
use crate::aon::combat::Rules;
use crate::aon::combat::words::{call_meaning, labelled, price, spelt};
use crate::aon::skills::{Catalogue, Standing};
use crate::aon::stored::{Ability, Definition, Keyword, MASS, Skill, Uses};
use crate::names::capitalised;
use crate::phrases::{counted, listed};

/// "Call cure or strikedown, 3 a day". One that grants nothing says what it opens, or else its text.
pub fn effect(catalogue: &Catalogue, skill: &Skill) -> String {
    let (additions, grants) = (&catalogue.additions, &skill.grants);
    let hits = |count: i64, kind| match count {
        0 => String::new(),
        1 | -1 => format!("{count:+} {kind} hit"),
        _ => format!("{count:+} {kind} hits"),
    };
    let mut parts = vec![
        hits(grants.body, "body"),
        hits(grants.armour, "armour"),
        labelled("use", listed(grants.training.clone(), "and")),
        labelled("call", spelt(additions, &grants.calls, "or")),
        grants
            .ability
            .as_ref()
            .map(|it| ability(catalogue, it, &skill.mechanics))
            .unwrap_or_default(),
        labelled("resist", spelt(additions, &grants.resists, "and")),
        labelled("immune to", spelt(additions, &grants.immune, "and")),
    ];
    parts.retain(|it| !it.is_empty());
    if parts.is_empty() && (skill.background || skill.mechanics.is_empty()) {
        let opened = catalogue.opened_by(&skill.id).map(|it| {
            let wait = it.time.iter().find(|time| time.skill == skill.id);
            let wait = wait.map(|time| format!(" after {}", weeks_of_play(time.interactives)));
            format!("{}{}", it.name, wait.unwrap_or_default())
        });
        parts.push(labelled("opens", listed(opened.collect(), "and")));
    }
    match capitalised(&parts.join("; ")) {
        nothing if nothing.is_empty() && skill.mechanics.is_empty() => skill.flavour.clone(),
        nothing if nothing.is_empty() => skill.mechanics.clone(),
        effect => effect,
    }
}

fn ability(catalogue: &Catalogue, ability: &Ability, text: &str) -> String {
    let (additions, text) = (
        &catalogue.additions,
        Vec::from_iter(text.split([' ', '.', ','])),
    );
    // Only its text says so, as in "mass heal" or "mass flaming blast".
    let as_called = |call: &Keyword| {
        let call = additions.spelling(call);
        let is_mass = text
            .windows(3)
            .any(|it| it[0] == MASS && it[1..].contains(&call))
            || text.ends_with(&[MASS, call]);
        if is_mass {
            format!("{MASS} {call}")
        } else {
            call.into()
        }
    };
    let gives = ability
        .gives
        .as_ref()
        .map(|id| additions.status_name(id).to_owned());
    let mut ways = vec![
        labelled(
            "call",
            listed(ability.makes().iter().map(as_called).collect(), "or"),
        ),
        labelled(
            ability.reply.word(),
            spelt(additions, &ability.answers, "or"),
        ),
        labelled("become", gives.unwrap_or_default()),
    ];
    ways.retain(|it| !it.is_empty());
    let what = if ways.is_empty() {
        "a power".into()
    } else {
        ways.join(" or ")
    };
    let how_often = match ability.uses {
        Uses::Encounter(uses) => format!("{uses} a fight"),
        Uses::Day(uses) => format!("{uses} a day"),
        Uses::Week(uses) => format!("{uses} a week"),
        Uses::AtWill => "at will".into(),
    };
    let then = labelled(", then", ability.price.map(price).unwrap_or_default());
    format!("{what}, {how_often}{then}")
}

/// What each skill that a background opens does and costs.
pub fn openings(catalogue: &Catalogue, background: &Skill) -> Vec<String> {
    let told = |it: &Skill| {
        format!(
            "{}: {}. {}",
            it.name,
            effect(catalogue, it),
            burden(catalogue, it)
        )
    };
    catalogue.opened_by(&background.id).map(told).collect()
}

/// What taking it loses, shuts or binds them to. Empty if nothing.
pub fn burden(catalogue: &Catalogue, skill: &Skill) -> String {
    let cost = skill.cost.as_ref().map(|cost| {
        let body = (cost.body > 0).then(|| counted(cost.body, "body hit", "body hits"));
        let soul = cost
            .soul
            .as_ref()
            .map(|buyer| format!("{buyer} owns your soul"));
        let harm = Some(cost.harm.trim_end_matches('.').to_owned()).filter(|it| !it.is_empty());
        Vec::from_iter([harm, body, soul].into_iter().flatten()).join("; ")
    });
    let strictures = skill
        .strictures
        .iter()
        .map(|id| catalogue.stricture_name(id).into());
    let bars = (!skill.bars.is_empty()).then(|| counted(skill.bars.len(), "skill", "skills"));
    let mut parts = vec![
        labelled("Costs for good:", cost.unwrap_or_default()),
        labelled("Bars", bars.unwrap_or_default()),
        labelled("Rule to live by:", listed(strictures.collect(), "and")),
    ];
    parts.retain(|it| !it.is_empty());
    parts.join(". ")
}

/// Each call that it makes, with what that does to the target.
pub fn calls_explained(
    catalogue: &Catalogue,
    skill: &Skill,
    rules: &Rules,
) -> Vec<(String, String)> {
    let meaning = |name: &Keyword| match name {
        Keyword::Call(call) => Some(call_meaning(*call, rules)),
        own => {
            let call = Definition::Call(Clone::clone(catalogue.additions.call(own)?));
            Some(super::gist(catalogue, &call))
        }
    };
    let explained = |it: Keyword| Some((catalogue.additions.spelling(&it).into(), meaning(&it)?));
    skill
        .grants
        .calls_made()
        .into_iter()
        .filter_map(explained)
        .collect()
}

pub fn standing(catalogue: &Catalogue, standing: &Standing) -> String {
    match standing {
        Standing::OpenWith(with) => {
            let take = labelled(" with", names(catalogue, &with.take, "and"));
            let drop = labelled(" without", names(catalogue, &with.drop, "and"));
            let between = if take.is_empty() || drop.is_empty() {
                ""
            } else {
                ","
            };
            format!("Open{take}{between}{drop}")
        }
        other => standing_in_short(other),
    }
}

/// For where it must keep to one line.
pub fn standing_in_short(standing: &Standing) -> String {
    match standing {
        Standing::Held => "Held".into(),
        Standing::Suspended => "Suspended".into(),
        Standing::Open => "Open".into(),
        Standing::OpenWith(with) if with.take.is_empty() => "Open with a drop".into(),
        Standing::OpenWith(with) => format!("Open with {} more", with.take.len()),
        Standing::InWeeks(weeks) => format!("In {}", counted(*weeks, "week", "weeks")),
        Standing::Later => "Later".into(),
        Standing::Barred => "Barred".into(),
    }
}
