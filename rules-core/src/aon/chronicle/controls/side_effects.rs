//! Whose state would change if an entry were struck out or put back, besides its own subject's.

use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact, Family};
use crate::aon::combat::{Fighter, Timer};
use crate::aon::field::FieldFact;
use crate::names::reading_order;
use crate::phrases::listed;

/// A sentence for each thing that would happen, with everyone to whom it would, worst first.
pub(super) fn side_effects(fact: &Fact, before: &Campaign, after: &Campaign) -> Vec<String> {
    let has_subject = match fact {
        Fact::Field(FieldFact::Call { .. } | FieldFact::Hand(..)) => true,
        // One for the whole party is about nobody in particular.
        Fact::Field(fact) => fact.subjects().len() == 1,
        _ => true,
    };
    let is_bystander = |who| !(before.is_monster(who) || (has_subject && fact.concerns(who)));
    let mut changes: Vec<_> = (before.characters.keys().copied())
        .filter(|&who| is_bystander(who))
        .filter_map(|who| Some((change(who, before, after)?, who)))
        .collect();
    changes.sort_by_cached_key(|(change, who)| {
        let triage = after.field.fighter(*who).map(Fighter::triage);
        let name = reading_order(before.name_of(*who));
        (std::cmp::Reverse(triage), change.clone(), name)
    });
    let sentence = |alike: &[(String, CharacterId)]| {
        let names = alike.iter().map(|(_, who)| before.name_of(*who).into());
        format!("{} would {}.", listed(names.collect(), "and"), alike[0].0)
    };
    changes.chunk_by(|a, b| a.0 == b.0).map(sentence).collect()
}

/// What follows "would".
fn change(who: CharacterId, before: &Campaign, after: &Campaign) -> Option<String> {
    let Some((was, is)) = before.field.fighter(who).zip(after.field.fighter(who)) else {
        return Some("no longer be in the club".into());
    };
    if standing(was) != standing(is) {
        return Some(format!("go from {} to {}", standing(was), standing(is)));
    }
    let now = before.field.now();
    let clocks = |them: &Fighter| {
        [Timer::Injury, Timer::DeathCount].map(|it| (them.left(it, now), them.is_running(it)))
    };
    let uses =
        |them: &Fighter| Vec::from_iter(them.profile.abilities.iter().map(|it| them.uses(it)));
    let skills = |campaign: &Campaign| {
        (campaign.character(who)).map(|them| Vec::from_iter(them.skill_set.skills().cloned()))
    };
    let statuses =
        |them: &Fighter| Vec::from_iter(them.statuses.iter().map(|it| it.status.id.clone()));
    let hits = |them: &Fighter| (them.body, them.armour, them.ward());
    let differences = [
        (clocks(was) != clocks(is), "clocks"),
        (hits(was) != hits(is), "hits"),
        (statuses(was) != statuses(is), "statuses"),
        (was.items != is.items, "items"),
        (uses(was) != uses(is), "uses"),
        (skills(before) != skills(after), "skills"),
    ];
    let differing = differences.into_iter().filter(|it| it.0);
    match listed(differing.map(|it| it.1.into()).collect(), "and") {
        nothing if nothing.is_empty() => None,
        things => Some(format!("have different {things}")),
    }
}

fn standing(them: &Fighter) -> &'static str {
    match them.is_dead_unless_helped() {
        true => "dead unless helped",
        false => them.triage().word(),
    }
}
