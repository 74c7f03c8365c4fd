//! The house rules, for the screen that sets them and the rule book that tells of them.

use rules_core::aon::club::{HouseRuleText, RuleInForce};
use yew::prelude::*;

use crate::store::use_campaign_if_any;
use crate::widgets::use_data;

/// The open campaign's house rules with their words or, until those are fetched, what to show.
#[hook]
pub fn use_rules_in_force() -> Result<Vec<RuleInForce>, Html> {
    let (store, json) = (use_campaign_if_any(), use_data("house-rules.json"));
    let texts: Vec<HouseRuleText> = serde_json::from_str(&json?).unwrap_or_default();
    Ok(store.map_or_else(Vec::new, |store| RuleInForce::all(&texts, &store)))
}
