//! The campaign settings that change combat.

use serde::{Deserialize, Serialize};

use crate::aon::{HouseRule, HouseRuleError, HouseRuleValues};
use crate::time::Span;
use crate::vocabulary::position;

/// A two-way house rule, named for the value that is not the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    LastHitInjures,
    OverflowLost,
    MarkTakesHitsOnly,
    ReleaseAsFound,
    HeadIsTorso,
    FightPausesClock,
    RestSparesInjured,
    SlayLeavesDying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Wounded,
    Incapacitated,
    Dying,
    Rest,
    Drop,
    Rite,
}

const SWITCHES: usize = 8;

/// Every [`Switch`] and then every [`Length`], in their order.
pub const HOUSE_RULES: &[HouseRule] = &[
    switch(
        "last-hit",
        "Losing the last body hit",
        &["spares", "injures"],
    ),
    switch("overflow", "Damage left over", &["injures", "lost"]),
    switch(
        "unarmoured-mark",
        "A mark on the unarmoured",
        &["single", "hits-only"],
    ),
    switch(
        "treat-release",
        "Letting go of a patient",
        &["incapacitated", "as-found"],
    ),
    switch("head", "Blows to the head", &["legal", "torso"]),
    switch("fight-clock", "Rejoining a fight", &["resets", "pauses"]),
    switch("rest-worsens", "Resting while injured", &["yes", "no"]),
    switch("slay", "Slay", &["dead", "dying"]),
    length("wounded-time", "Wounded to incapacitated", "5:00"),
    length("incapacitated-time", "Incapacitated to dying", "5:00"),
    length("dying-time", "Dying to dead", "5:00"),
    length("rest-time", "Length of a rest", "5:00"),
    length("drop-time", "Length of a drop", "5:00"),
    length("rite-time", "Length of a rite", "1:00:00"),
];

const fn switch(
    name: &'static str,
    title: &'static str,
    values: &'static [&'static str; 2],
) -> HouseRule {
    HouseRule {
        name,
        title,
        default: values[0],
        values: HouseRuleValues::OneOf(values),
    }
}

const fn length(name: &'static str, title: &'static str, default: &'static str) -> HouseRule {
    HouseRule {
        name,
        title,
        default,
        values: HouseRuleValues::Time,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    switches: [bool; SWITCHES],
    lengths: [Option<Span>; 6],
}

impl Length {
    pub fn usual(self) -> Span {
        match self {
            Self::Rite => Span::hours(1),
            _ => Span::minutes(5),
        }
    }
}

impl Rules {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn length(&self, length: Length) -> Span {
        self.lengths[length as usize].unwrap_or(length.usual())
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), HouseRuleError> {
        let (index, rule) = find(name).ok_or(HouseRuleError::UnknownName)?;
        if let HouseRuleValues::OneOf(values) = rule.values {
            self.switches[index] = position(values, value).ok_or(HouseRuleError::BadValue)? == 1;
        } else {
            let length = Span::parse(value).ok_or(HouseRuleError::BadValue)?;
            let is_usual = Some(length) == Span::parse(rule.default);
            self.lengths[index - SWITCHES] = (!is_usual).then_some(length);
        }
        Ok(())
    }

    /// The rule's value in force, as [`Rules::set`] reads it.
    pub fn value(&self, name: &str) -> Option<String> {
        let (index, rule) = find(name)?;
        Some(match rule.values {
            HouseRuleValues::OneOf(values) => values[usize::from(self.switches[index])].into(),
            _ => self.lengths[index - SWITCHES].map_or(rule.default.into(), |set| set.to_string()),
        })
    }
}

fn find(name: &str) -> Option<(usize, &'static HouseRule)> {
    (HOUSE_RULES.iter().enumerate()).find(|(_, rule)| position(&[rule.name], name).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_starts_at_its_default_and_reads_back_what_was_set() {
        for rule in HOUSE_RULES {
            let other = match rule.values {
                HouseRuleValues::OneOf(values) => values[1],
                _ => "2:30",
            };
            let mut rules = Rules::default();
            assert_eq!(rules.value(rule.name).unwrap(), rule.default);
            rules.set(rule.name, other).unwrap();
            assert_eq!(rules.value(rule.name).unwrap(), other);
            assert_eq!(rules.set(rule.name, "maybe"), Err(HouseRuleError::BadValue));
            rules.set(rule.name, rule.default).unwrap();
            assert_eq!(rules, Rules::default());
        }
        assert_eq!(
            Rules::default().set("slots", "7"),
            Err(HouseRuleError::UnknownName)
        );
    }
}
