//! The campaign settings that change how slots, swaps, costs and breaches work.

use serde::{Deserialize, Serialize};

use crate::aon::{HouseRule, HouseRuleError, HouseRuleValues};

pub const HOUSE_RULES: &[HouseRule] = &[
    HouseRule {
        name: "slots",
        title: "Skill slots",
        default: "5",
        values: HouseRuleValues::OneOf(&["5", "7"]),
    },
    HouseRule {
        name: "swap-cap",
        title: "Skills taken in a week",
        default: "none",
        values: HouseRuleValues::NumberOrNone,
    },
    HouseRule {
        name: "costs",
        title: "Paying a cost",
        default: "each-time",
        values: HouseRuleValues::OneOf(&["each-time", "once"]),
    },
    HouseRule {
        name: "breach-lasts",
        title: "How long a breach lasts",
        default: "until-mended",
        values: HouseRuleValues::OneOf(&["until-mended", "week"]),
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillRules {
    pub slots: usize,
    /// The most takings that one character may make in a week.
    pub swap_cap: Option<u32>,
    pub costs_once: bool,
    pub closing_mends: bool,
}

impl Default for SkillRules {
    fn default() -> Self {
        Self {
            slots: 5,
            swap_cap: None,
            costs_once: false,
            closing_mends: false,
        }
    }
}

impl SkillRules {
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), HouseRuleError> {
        match (name, value.trim().to_ascii_lowercase().as_str()) {
            ("slots", "5") => self.slots = 5,
            ("slots", "7") => self.slots = 7,
            ("swap-cap", "none") => self.swap_cap = None,
            ("swap-cap", count) => {
                self.swap_cap = Some(count.parse().map_err(|_| HouseRuleError::BadValue)?);
            }
            ("costs", "each-time") => self.costs_once = false,
            ("costs", "once") => self.costs_once = true,
            ("breach-lasts", "until-mended") => self.closing_mends = false,
            ("breach-lasts", "week") => self.closing_mends = true,
            ("slots" | "costs" | "breach-lasts", _) => return Err(HouseRuleError::BadValue),
            _ => return Err(HouseRuleError::UnknownName),
        }
        Ok(())
    }

    /// The rule's value, as [`Self::set`] reads it.
    pub fn get(&self, name: &str) -> Option<String> {
        Some(match (name, self.swap_cap) {
            ("slots", _) => self.slots.to_string(),
            ("swap-cap", Some(cap)) => cap.to_string(),
            ("swap-cap", None) => "none".into(),
            ("costs", _) if self.costs_once => "once".into(),
            ("costs", _) => "each-time".into(),
            ("breach-lasts", _) if self.closing_mends => "week".into(),
            ("breach-lasts", _) => "until-mended".into(),
            _ => return None,
        })
    }
}
