//! Tries every swap, any number of times a week, with nothing but the swap check. It shares no
//! code with the planner.

use std::collections::{BTreeMap, HashSet};

use rules_core::aon::SkillId;
use rules_core::aon::skills::{Sheet, Swap, Swapping};

use crate::random::{World, close_week};

/// The first week in which each skill can be taken. Those that never can are missing.
pub fn earliest_weeks(world: &World) -> BTreeMap<SkillId, u32> {
    let mut earliest = BTreeMap::new();
    let mut seen = HashSet::new();
    let (mut week, mut open) = (1, vec![world.sheet.clone()]);
    while !open.is_empty() {
        let mut next_week = Vec::new();
        while let Some(mut sheet) = open.pop() {
            if !seen.insert(essence(world, &sheet, week)) {
                continue;
            }
            for swap in every_swap(world, &sheet) {
                let (after, judgement) = sheet.after_swap(world.setting(week), &swap);
                if judgement.is_legal() {
                    for id in swap.take {
                        earliest.entry(id).or_insert(week);
                    }
                    open.push(after);
                }
            }
            close_week(&mut sheet, world.setting(week));
            sheet.swapping = Swapping::default();
            next_week.push(sheet);
        }
        (week, open) = (week + 1, next_week);
    }
    earliest
}

fn every_swap(world: &World, sheet: &Sheet) -> Vec<Swap> {
    let skills = (world.catalogue.skills.values()).filter(|skill| !skill.background);
    let unheld = skills.map(|skill| &skill.id).filter(|id| !sheet.holds(id));
    let mut swaps = vec![Swap::default()];
    for id in unheld.chain(sheet.skills()).chain(&sheet.backgrounds) {
        for mut swap in swaps.clone() {
            match sheet.holds(id) || sheet.backgrounds.contains(id) {
                true => swap.drop.push(id.clone()),
                false => swap.take.push(id.clone()),
            }
            swaps.push(swap);
        }
    }
    swaps.retain(|swap| sheet.slots.len() + swap.take.len() <= world.rules.slots + swap.drop.len());
    swaps
}

/// All that any later swap could turn on, as numbers.
fn essence(world: &World, sheet: &Sheet, week: u32) -> Vec<u32> {
    let skills = || world.catalogue.skills.values();
    let mut essence = vec![world.rules.swap_cap.map_or(0, |_| sheet.takings_in(week))];
    essence.push(sheet.slots.len() as u32);
    for skill in skills() {
        let id = &skill.id;
        let times = skills()
            .flat_map(|other| &other.time)
            .filter(|time| time.skill == *id);
        let wanted = times.map(|time| time.interactives).max().unwrap_or(0);
        let suspended_by = |name: &str| {
            (sheet.breach_of(&name.into())).is_some_and(|breach| breach.suspended.contains(id))
        };
        let flags = [
            sheet.holds(id) || sheet.backgrounds.contains(id),
            (sheet.slots.iter()).any(|slot| slot.skill == *id && slot.taken_in == week),
            sheet.dropped_in(week).contains(id) && !skill.background,
            sheet.has_held(id) && !skill.bars.is_empty(),
            suspended_by("fast"),
            suspended_by("hush"),
        ];
        essence.push(
            flags
                .into_iter()
                .fold(sheet.interactives(id).min(wanted), |sum, flag| {
                    2 * sum + u32::from(flag)
                }),
        );
    }
    essence
}
