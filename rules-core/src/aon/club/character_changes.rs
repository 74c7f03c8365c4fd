//! How each character differs between two states of a campaign: who they are, their skills, and
//! their state in the field.

use std::collections::{BTreeMap, BTreeSet};

use crate::aon::campaign::Campaign;
use crate::aon::club::Character;
use crate::aon::combat::{Fighter, Timer};
use crate::aon::merging::{Change, Severity, from_to, reworded};
use crate::aon::skills::{Catalogue, SkillSet};
use crate::aon::stored::{Keyword, Location, Physique, Triage};
use crate::aon::{CharacterId, SkillId, combat, skills};
use crate::names::has_invisible_letters;
use crate::phrases::{listed, sentence};
use crate::time::Span;

pub(super) fn character_changes(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let (old_deaths, new_deaths) = (deaths_due(before), deaths_due(after));
    let mut changes = Vec::new();
    for (&who, new) in &after.characters {
        let blank = Character {
            name: new.name.clone(),
            ..Character::default()
        };
        let old = before.character(who);
        let mut said = vec![old.is_none().then(|| "New here.".into())];
        let mut severity = Severity::Plain;
        if old.is_none_or(|old| old.name != new.name) && has_invisible_letters(&new.name) {
            said.push(Some("The name has invisible letters.".into()));
            severity = Severity::Unusual;
        }
        // What a newcomer has earned is in the list of entries, and would swamp a first preview.
        let weeks_passed = old.map_or(u32::MAX, |_| after.week.abs_diff(before.week));
        let old = old.unwrap_or(&blank);
        said.extend(details_changes(&after.catalogue, old, new));
        said.extend(skill_changes(
            after,
            &old.skill_set,
            &new.skill_set,
            weeks_passed,
        ));
        if let Some(is) = after.field.fighter(who) {
            let was = before.field.fighter(who);
            said.extend(state_changes(after, was, is));
            said.extend(kit_changes(after, was, is));
            severity = severity.min(severity_of(was, is));
            match (old_deaths.get(&who), new_deaths.get(&who)) {
                // Whole seconds, since a correction moves the two states' clocks apart by less.
                (Some(&old), Some(&left)) if (old - left).abs() < Span::seconds(1) => {}
                (_, Some(left)) => {
                    said.push(Some(format!("Dead in {left} unless helped.")));
                    severity = severity.min(Severity::Hurt);
                }
                (Some(_), None) if !is.is_dead() => said.push(Some("No clock is running.".into())),
                (_, None) => {}
            }
        }
        let change = Change::of_sentences(&new.name, said);
        changes.extend(change.map(|change| Change { severity, ..change }));
    }
    let gone = (before.characters.iter()).filter(|(who, _)| !after.characters.contains_key(who));
    let gone = gone.map(|(&who, them)| match after.season.stayer(who) {
        Some(_) => Change::plain(&them.name, "Stays in last season.".into()),
        None => Change::unusual(&them.name, "No longer in the club.".into()),
    });
    changes.into_iter().chain(gone).collect()
}

/// How long each has left, if nobody helps.
fn deaths_due(campaign: &Campaign) -> BTreeMap<CharacterId, Span> {
    let coming = campaign.coming_changes().into_iter();
    let deaths = coming.filter(|change| change.to == Triage::Dead);
    deaths
        .map(|death| (death.who, death.at - campaign.field.now()))
        .collect()
}

fn details_changes(catalogue: &Catalogue, old: &Character, new: &Character) -> Vec<Option<String>> {
    let Character {
        name,
        player,
        origin,
        notes,
        physique,
        skill_set: _,
        retired,
    } = new;
    let standing = if *retired {
        "Retired."
    } else {
        "Back in play."
    };
    let mut said = vec![
        (old.name != *name).then(|| format!("Was called {}.", old.name)),
        (old.retired != *retired).then(|| standing.into()),
        reworded("Player", &old.player, player),
        from_to("Origin", old.origin, *origin),
        reworded("Notes", &old.notes, notes),
    ];
    said.extend(physique_changes(catalogue, &old.physique, physique));
    said
}

pub(super) fn physique_changes(
    catalogue: &Catalogue,
    old: &Physique,
    new: &Physique,
) -> Vec<Option<String>> {
    let Physique {
        monster,
        body,
        worn,
        armour,
        resists,
        immune,
        calls,
        abilities,
    } = new;
    let kind = if *monster {
        "A monster."
    } else {
        "No longer a monster."
    };
    let listed = |all: &[Keyword]| combat::words::spelt(&catalogue.additions, all, "and");
    let named = |ids| skills::words::names(catalogue, ids, "and");
    vec![
        (old.monster != *monster).then(|| kind.into()),
        from_to("Base body hits", old.body, *body),
        from_to("Armour worn", old.worn, *worn),
        from_to("Extra armour hits", old.armour, *armour),
        reworded("Resists", &listed(&old.resists), &listed(resists)),
        reworded("Calls", &listed(&old.calls), &listed(calls)),
        reworded("Immune to", &listed(&old.immune), &listed(immune)),
        reworded("Abilities", &named(&old.abilities), &named(abilities)),
    ]
}

fn skill_changes(
    after: &Campaign,
    was: &SkillSet,
    is: &SkillSet,
    weeks_passed: u32,
) -> Vec<Option<String>> {
    let catalogue = &after.catalogue;
    let ever = was.ever_held.keys().chain(is.ever_held.keys());
    let ever: BTreeSet<SkillId> = ever.cloned().collect();
    let list = |verb: &str, test: &dyn Fn(&SkillId) -> bool| {
        let skills: Vec<_> = ever.iter().filter(|id| test(id)).cloned().collect();
        (!skills.is_empty()).then(|| {
            format!(
                "{verb} {}.",
                skills::words::names(catalogue, &skills, "and")
            )
        })
    };
    let has = |skill_set: &SkillSet, id: &SkillId| {
        skill_set.holds(id) || skill_set.backgrounds.contains(id)
    };
    let mut said = vec![
        list("Gains", &|id| has(is, id) && !has(was, id)),
        list("Drops", &|id| has(was, id) && !has(is, id)),
        list("Once held", &|id| !was.has_held(id) && !has(is, id)),
        list("Never held", &|id| !is.has_held(id)),
        list("Suspended:", &|id| {
            is.is_suspended(id) && !was.is_suspended(id)
        }),
        list("Usable again:", &|id| {
            was.is_suspended(id) && is.is_usable(id)
        }),
    ];
    // One interactive a week is what the change of week already says.
    said.extend(ever.iter().map(|id| {
        let (old, new) = (was.interactives(id), is.interactives(id));
        let label = format!("Weeks of play with {}", catalogue.skill_name(id));
        from_to(&label, old, new).filter(|_| old.abs_diff(new) > weeks_passed)
    }));
    for (label, this, other) in [("Pays", is, was), ("No longer pays", was, is)] {
        let costs = this.ledger.iter().filter(|paid| {
            let mut known = other.ledger.iter();
            !known.any(|it| (&it.skill, it.body, &it.soul) == (&paid.skill, paid.body, &paid.soul))
        });
        said.extend(costs.map(|paid| {
            Some(format!(
                "{label}: {}",
                skills::words::payment(catalogue, paid)
            ))
        }));
    }
    said
}

fn state_word(fighter: &Fighter) -> &'static str {
    if fighter.is_dead_unless_helped() {
        "dead unless helped"
    } else if fighter.is_treated() {
        "under treatment"
    } else {
        fighter.triage().word()
    }
}

fn state_changes(after: &Campaign, was: Option<&Fighter>, is: &Fighter) -> Vec<Option<String>> {
    let Some(was) = was else {
        return vec![(is.condition != Triage::Fine).then(|| sentence(state_word(is).into()))];
    };
    let (old, new) = (state_word(was), state_word(is));
    let mut said = vec![(old != new).then(|| format!("From {old} to {new}."))];
    if is.is_dead() {
        return said;
    }
    // Beside a new injury, hits and limbs would bury the word that matters.
    if old == new || !is.condition.is_injured() {
        said.push(from_to("Body hits", was.body, is.body));
        said.push(from_to("Armour hits", was.armour, is.armour));
        said.extend(Location::ALL.iter().map(|&at| {
            let part = sentence(combat::words::location(at));
            from_to(part.trim_end_matches('.'), was.harm(at), is.harm(at))
        }));
    }
    let clocks =
        (Timer::ALL.iter()).filter(|timer| !matches!(timer, Timer::Injury | Timer::Status));
    said.extend(clocks.map(|&timer| {
        let way = if is.has(timer) { "begins" } else { "ends" };
        (was.has(timer) != is.has(timer))
            .then(|| format!("{}: {way}.", combat::words::timer(timer)))
    }));
    said.extend(is.profile.abilities.iter().map(|slotted| {
        let ((old, _), (new, _)) = (was.uses(slotted)?, is.uses(slotted)?);
        let label = format!("Uses of {}", after.catalogue.skill_name(&slotted.skill));
        from_to(&label, old, new)
    }));
    said
}

fn kit_changes(after: &Campaign, was: Option<&Fighter>, is: &Fighter) -> [Option<String>; 2] {
    let statuses = |them: &Fighter| {
        let names = them.statuses.iter().map(|it| match it.ward {
            0 => it.status.name.clone(),
            ward => format!("{} (ward {ward})", it.status.name),
        });
        listed(names.collect(), "and")
    };
    let items = |them: &Fighter| {
        let each = them
            .items
            .iter()
            .map(|(id, count)| after.catalogue.additions.carried(id, *count));
        listed(each.collect(), "and")
    };
    [
        reworded(
            "Statuses",
            &was.map(statuses).unwrap_or_default(),
            &statuses(is),
        ),
        reworded("Items", &was.map(items).unwrap_or_default(), &items(is)),
    ]
}

fn severity_of(was: Option<&Fighter>, is: &Fighter) -> Severity {
    match was {
        None if is.is_dead_unless_helped() => Severity::Dies,
        // Those who died long before this phone joined are no news.
        None => Severity::Plain,
        Some(was) => match (was.is_dead(), is.is_dead()) {
            (false, true) => Severity::Dies,
            (true, false) => Severity::Lives,
            _ if is.condition > was.condition && is.condition.is_injured() => Severity::Hurt,
            _ => Severity::Plain,
        },
    }
}
