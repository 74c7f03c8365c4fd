//! What several of Alcar's pages need.

use rules_core::tabletop::alcar::{Condition, Health, Skill};
use rules_core::tabletop::words::signed;

/// By `Pool`.
pub const POOLS: [&str; 3] = ["Skill pool", "Combat pool", "Magic pool"];

pub fn skill_label(skill: &Skill) -> String {
    match skill.modifier {
        0 => format!("{} ({})", skill.name, skill.rank),
        modifier => format!("{} ({} {})", skill.name, skill.rank, signed(modifier, "+")),
    }
}

pub fn state(health: impl Fn(Health) -> i32, condition: Condition) -> String {
    let health = format!(
        "Physical {}, mental {}",
        health(Health::Physical),
        health(Health::Mental)
    );
    match condition {
        Condition::Able => health,
        worse => format!("{health}: {worse}"),
    }
}
