//! A campaign's house rules in words, and the control that changes one.

use serde::Deserialize;

use crate::aon::campaign::Campaign;
use crate::aon::club::ClubFact;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::{HouseRule, HouseRuleValues};

/// A house rule in words, from `data/house-rules.json`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct HouseRuleText {
    pub name: String,
    /// The section of the Aon page that it changes.
    pub section: String,
    pub about: String,
    /// What each value means, for a rule that is a choice.
    pub values: Vec<(String, String)>,
}

impl HouseRuleText {
    pub fn meaning<'a>(&'a self, value: &'a str) -> &'a str {
        let found = self.values.iter().find(|(known, _)| known == value);
        found.map_or(value, |(_, meaning)| meaning)
    }
}

/// A house rule with its words, and its value in one campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleInForce {
    pub rule: &'static HouseRule,
    pub text: HouseRuleText,
    pub value: String,
}

impl RuleInForce {
    pub fn all(texts: &[HouseRuleText], campaign: &Campaign) -> Vec<Self> {
        let in_force = |text: &HouseRuleText| {
            let (rule, value) = campaign.house_rule(&text.name)?;
            let text = text.clone();
            Some(Self { rule, text, value })
        };
        texts.iter().filter_map(in_force).collect()
    }

    /// Whether the campaign departs from the rule book here.
    pub fn is_changed(&self) -> bool {
        self.value != self.rule.default
    }

    pub fn in_words(&self) -> String {
        let HouseRule { title, default, .. } = self.rule;
        if self.text.values.is_empty() {
            format!("{title}: {}, in place of {default}.", self.value)
        } else {
            format!("{title}: {}", self.text.meaning(&self.value))
        }
    }

    /// One for each value, if the rule is a choice. Any other is typed.
    pub fn offers(&self) -> Vec<Offer<SetHouseRule>> {
        let HouseRuleValues::OneOf(values) = self.rule.values else {
            return Vec::new();
        };
        let offer = |value: &&str| Offer::new(self.set_to(value), self.text.meaning(value));
        values.iter().map(offer).collect()
    }

    pub fn set_to(&self, typed: &str) -> SetHouseRule {
        SetHouseRule {
            rule: self.rule,
            text: self.text.clone(),
            value: typed.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetHouseRule {
    rule: &'static HouseRule,
    text: HouseRuleText,
    /// As it was typed or chosen.
    pub value: String,
}

/// What the rule takes in place of the value that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadValue {
    #[error("Give minutes and seconds, as in 5:00, or hours too, as in 1:00:00.")]
    Time,
    #[error("Give a whole number, or “none”.")]
    Number,
    #[error("Choose one of those listed.")]
    Choice,
}

impl SetHouseRule {
    /// The value spelt as it is stored, if the rule can have it.
    fn stored_value(&self) -> Option<String> {
        let mut trial = Campaign::default();
        trial.set_house_rule(self.rule.name, &self.value).ok()?;
        trial.house_rule(self.rule.name).map(|(_, value)| value)
    }
}

impl Tap for SetHouseRule {
    type Refusal = BadValue;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, BadValue> {
        let HouseRule { name, title, .. } = *self.rule;
        let value = self.stored_value().ok_or(match self.rule.values {
            HouseRuleValues::Time => BadValue::Time,
            HouseRuleValues::NumberOrNone => BadValue::Number,
            HouseRuleValues::OneOf(_) => BadValue::Choice,
        })?;
        let said = format!("{title}: {}", self.text.meaning(&value));
        let is_change = (campaign.house_rule(name)).is_none_or(|(_, old)| old != value);
        let fact = ClubFact::HouseRule {
            name: name.into(),
            value,
        };
        Ok(Deed::of_changes(is_change.then_some(fact), said))
    }
}
