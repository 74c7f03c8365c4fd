//! What brought someone down, for the chronicle.

use crate::aon::campaign::{Campaign, Fact};
use crate::aon::combat::{Ruling, words};
use crate::aon::field::FieldFact;

/// Such as " by Bran's cleave to the head", if the fact was a call.
pub(crate) fn cause_of(then: &Campaign, fact: &Fact, ruling: &Ruling) -> Option<String> {
    let Fact::Field(FieldFact::Call { call, by, on, .. }) = fact else {
        return None;
    };
    if !on.contains(&ruling.who) {
        return Some(" by the price of their own power".into());
    }
    let whose = by.map_or("a".into(), |by| format!("{}'s", then.name_of(by)));
    let at = ruling
        .at
        .map(|at| format!(" to the {}", words::location(at)));
    let call = then.catalogue.additions.shouted(call);
    Some(format!(" by {whose} {call}{}", at.unwrap_or_default()))
}
