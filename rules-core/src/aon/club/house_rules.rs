//! A campaign's house rules, as the rule book words them.

use serde::Deserialize;

use crate::aon::campaign::Campaign;
use crate::aon::club::ClubFact;
use crate::aon::{HouseRule, HouseRuleError};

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

    /// This rule with a typed value, spelt as it would be stored.
    pub fn set_to(&self, typed: &str) -> Result<Self, HouseRuleError> {
        let mut trial = Campaign::default();
        trial.set_house_rule(self.rule.name, typed)?;
        let (_, value) = (trial.house_rule(self.rule.name)).ok_or(HouseRuleError::UnknownName)?;
        Ok(Self {
            value,
            ..self.clone()
        })
    }

    /// The fact that gives the rule this value.
    pub fn fact(&self) -> ClubFact {
        ClubFact::HouseRule {
            name: self.rule.name.into(),
            value: self.value.clone(),
        }
    }
}
