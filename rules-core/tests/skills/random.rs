//! Random catalogues and characters, with cycles, contradictions and dangling ids left in.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rules_core::aon::skills::{Catalogue, Setting, SkillRules, SkillSet};
use rules_core::aon::stored::{Cost, Definition, Skill, Swap, TimeHeld};
use rules_core::aon::{SkillId, StrictureId};

/// `PROPTEST_CASES` asks for a longer run.
pub fn seeded(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES").ok();
    Config {
        cases: asked.and_then(|cases| cases.parse().ok()).unwrap_or(cases),
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
pub struct World {
    pub catalogue: Catalogue,
    pub rules: SkillRules,
    pub skill_set: SkillSet,
}

impl World {
    pub fn setting(&self, week: u32) -> Setting<'_> {
        Setting {
            catalogue: &self.catalogue,
            rules: self.rules,
            week,
        }
    }

    pub fn ids(&self) -> Vec<SkillId> {
        self.catalogue.skills.keys().cloned().collect()
    }
}

pub fn close_week(skill_set: &mut SkillSet, setting: Setting) {
    skill_set.attend(setting.week);
    if setting.rules.closing_mends {
        skill_set.breaches.clear();
    }
}

/// The last skill of each catalogue is dangling: others name it, but it is not defined.
fn id(index: usize) -> SkillId {
    format!("s{index}").as_str().into()
}

fn sometimes<T: std::fmt::Debug>(
    chance: f64,
    one: impl Strategy<Value = T>,
) -> impl Strategy<Value = Vec<T>> {
    prop::option::weighted(chance, one).prop_map(Vec::from_iter)
}

fn stricture() -> impl Strategy<Value = StrictureId> {
    prop_oneof![Just("fast".into()), Just("hush".into())]
}

fn background() -> impl Strategy<Value = SkillId> {
    prop_oneof![3 => Just("youth".into()), 1 => Just("loony".into())]
}

fn skill(index: usize, count: usize) -> impl Strategy<Value = Skill> {
    let any = move || (0..=count).prop_map(id);
    let earlier =
        move || prop_oneof![9 => (index.saturating_sub(3)..index.max(1)).prop_map(id), 1 => any()];
    let groups = prop::collection::vec(prop::collection::vec(earlier(), 1..3), 0..=index.min(2));
    let timed = prop_oneof![4 => earlier(), 1 => background()];
    let time = (timed, 1..3u32).prop_map(|(skill, interactives)| TimeHeld {
        skill,
        interactives,
    });
    let ties = (
        sometimes(0.15, background()),
        sometimes(0.3, time),
        sometimes(0.2, any()),
        sometimes(0.12, any()),
    );
    let conduct = (sometimes(0.35, stricture()), sometimes(0.15, stricture()));
    let marks = (
        prop::option::weighted(0.3, 0..2u32),
        prop::bool::weighted(0.03),
    );
    (groups, ties, conduct, marks).prop_map(
        move |(needs, (with, time, excludes, bars), (strictures, breaks), (cost, retired))| Skill {
            id: id(index),
            needs,
            with,
            time,
            excludes,
            bars,
            strictures,
            breaks,
            retired,
            cost: cost.map(|body| Cost {
                body,
                ..Cost::default()
            }),
            ..Skill::default()
        },
    )
}

pub fn swap(count: usize) -> impl Strategy<Value = Swap> {
    let some = move || {
        prop::collection::vec(
            prop_oneof![6 => (0..=count).prop_map(id), 1 => background()],
            0..3,
        )
    };
    (some(), some()).prop_map(|(take, drop)| Swap { take, drop })
}

/// A character in week 1, perhaps in breach and with a swap behind them, legal or waived.
pub fn world(count: usize, slots: impl Strategy<Value = usize>) -> impl Strategy<Value = World> {
    let skills: Vec<_> = (0..count).map(|index| skill(index, count)).collect();
    let rules = (
        slots,
        prop::option::weighted(0.3, 1..3u32),
        any::<bool>(),
        prop::bool::weighted(0.3),
    )
        .prop_map(|(slots, swap_cap, costs_once, closing_mends)| SkillRules {
            slots,
            swap_cap,
            costs_once,
            closing_mends,
        });
    let held = prop::collection::vec((0..count).prop_map(id), 0..=count.min(10) / 2);
    let backgrounds = prop::collection::vec(background(), 0..3);
    let past = (sometimes(0.4, stricture()), sometimes(0.3, swap(count)));
    (skills, rules, held, backgrounds, past).prop_map(
        |(skills, rules, held, backgrounds, (broken, swaps))| {
            let mut catalogue = Catalogue::default();
            let callings = ["youth", "loony"].map(|id| Skill {
                id: id.into(),
                background: true,
                ..Skill::default()
            });
            for skill in skills.into_iter().chain(callings) {
                catalogue.define(&Definition::Skill(Box::new(skill)));
            }
            let setting = Setting {
                catalogue: &catalogue,
                rules,
                week: 1,
            };
            let mut skill_set = SkillSet::established(setting, &held, &backgrounds, &[]);
            for swap in &swaps {
                skill_set = skill_set.after_swap(setting, swap).0;
            }
            for stricture in &broken {
                skill_set.breach(&catalogue, stricture);
            }
            World {
                catalogue,
                rules,
                skill_set,
            }
        },
    )
}
