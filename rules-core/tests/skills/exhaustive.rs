//! Tries every swap, any number of times a week, with nothing but the swap check. It shares no
//! code with the planner.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rules_core::aon::SkillId;
use rules_core::aon::skills::{SkillSet, Swapping};
use rules_core::aon::stored::Swap;

use crate::random::{World, close_week};

/// The first week in which each skill can be taken. Those that never can are missing.
pub fn earliest_weeks(world: &World) -> BTreeMap<SkillId, u32> {
    let mut earliest = BTreeMap::new();
    let mut seen = HashSet::new();
    let (mut week, mut open) = (1, vec![world.skill_set.clone()]);
    while !open.is_empty() {
        let mut next_week = Vec::new();
        while let Some(mut skill_set) = open.pop() {
            if !seen.insert(essence(world, &skill_set, week)) {
                continue;
            }
            for swap in every_swap(world, &skill_set) {
                let (after, judgement) = skill_set.after_swap(world.setting(week), &swap);
                if judgement.is_legal() {
                    for id in swap.take {
                        earliest.entry(id).or_insert(week);
                    }
                    open.push(after);
                }
            }
            close_week(&mut skill_set, world.setting(week));
            skill_set.swapping = Swapping::default();
            next_week.push(skill_set);
        }
        (week, open) = (week + 1, next_week);
    }
    earliest
}

fn every_swap(world: &World, skill_set: &SkillSet) -> Vec<Swap> {
    let skills = (world.catalogue.skills.values()).filter(|skill| !skill.background);
    let unheld = skills
        .map(|skill| &skill.id)
        .filter(|id| !skill_set.holds(id));
    let mut swaps = vec![Swap::default()];
    for id in unheld
        .chain(skill_set.skills())
        .chain(&skill_set.backgrounds)
    {
        for mut swap in swaps.clone() {
            match skill_set.holds(id) || skill_set.backgrounds.contains(id) {
                true => swap.drop.push(id.clone()),
                false => swap.take.push(id.clone()),
            }
            swaps.push(swap);
        }
    }
    swaps.retain(|swap| {
        skill_set.slots.len() + swap.take.len() <= world.rules.slots + swap.drop.len()
    });
    swaps
}

/// All that any later swap could turn on, as numbers.
fn essence(world: &World, skill_set: &SkillSet, week: u32) -> Vec<u32> {
    let skills = || world.catalogue.skills.values();
    let mut essence = vec![
        world
            .rules
            .swap_cap
            .map_or(0, |_| skill_set.takings_in(week)),
    ];
    essence.push(skill_set.slots.len() as u32);
    for skill in skills() {
        let id = &skill.id;
        let times = skills()
            .flat_map(|other| &other.time)
            .filter(|time| time.skill == *id);
        let wanted = times.map(|time| time.interactives).max().unwrap_or(0);
        let suspended_by = |name: &str| {
            (skill_set.breach_of(&name.into())).is_some_and(|breach| breach.suspended.contains(id))
        };
        let flags = [
            skill_set.holds(id) || skill_set.backgrounds.contains(id),
            (skill_set.slots.iter()).any(|slot| slot.skill == *id && slot.taken_in == week),
            skill_set.dropped_in(week).contains(id) && !skill.background,
            skill_set.has_held(id) && !skill.bars.is_empty(),
            suspended_by("fast"),
            suspended_by("hush"),
        ];
        essence.push(
            flags
                .into_iter()
                .fold(skill_set.interactives(id).min(wanted), |sum, flag| {
                    2 * sum + u32::from(flag)
                }),
        );
    }
    essence
}

/// Body hits lost, costs paid, doors closed, skills dropped and backgrounds lost: the worst first.
pub type Losses = [usize; 5];

/// What has been given up by a plan that leaves `sheet`, and that took and dropped `moved`.
pub fn losses(world: &World, skill_set: &SkillSet, moved: &Moved) -> Losses {
    let (start, catalogue) = (&world.skill_set, &world.catalogue);
    let paid = &skill_set.ledger[start.ledger.len()..];
    let bars = (moved.taken.iter()).flat_map(|id| &catalogue.skill(id).unwrap().bars);
    [
        paid.iter().map(|payment| payment.body as usize).sum(),
        paid.len(),
        bars.filter(|id| start.barred_by(catalogue, id).next().is_none())
            .count(),
        start
            .skills()
            .filter(|id| moved.dropped.contains(id))
            .count(),
        start.backgrounds.len() - skill_set.backgrounds.len(),
    ]
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Moved {
    taken: BTreeSet<SkillId>,
    dropped: BTreeSet<SkillId>,
}

impl Moved {
    pub fn and(mut self, swap: &Swap) -> Self {
        self.taken.extend(swap.take.iter().cloned());
        self.dropped.extend(swap.drop.iter().cloned());
        self
    }
}

/// The least that any plan gives up to take the goal by `last_week`.
pub fn least_losses(world: &World, goal: &SkillId, last_week: u32) -> Option<Losses> {
    let (mut least, mut seen) = (None::<Losses>, HashSet::new());
    let mut open = vec![(1, world.skill_set.clone(), Moved::default())];
    while let Some((week, mut skill_set, moved)) = open.pop() {
        let lost = losses(world, &skill_set, &moved);
        if week > last_week || least.is_some_and(|least| least <= lost) {
            continue;
        } else if skill_set.holds(goal) {
            least = Some(lost);
        } else if seen.insert((week, essence(world, &skill_set, week), moved.clone(), lost)) {
            for swap in every_swap(world, &skill_set) {
                let (after, judgement) = skill_set.after_swap(world.setting(week), &swap);
                if judgement.is_legal() {
                    open.push((week, after, moved.clone().and(&swap)));
                }
            }
            close_week(&mut skill_set, world.setting(week));
            open.push((week + 1, skill_set, moved));
        }
    }
    least
}
