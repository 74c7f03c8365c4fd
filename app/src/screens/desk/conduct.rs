//! A character's strictures and breaches, and whether they are alive to keep them.

use rules_core::aon::campaign::SkillFact;
use rules_core::aon::skills::Sheet;
use rules_core::aon::{CharacterId, StrictureId, words};
use yew::prelude::*;

use super::{Role, when};
use crate::store::Aon;
use crate::widgets::{button, notice, rows, section, tag, text};

pub fn strictures(store: &Aon, who: CharacterId, sheet: &Sheet) -> Html {
    let mut ids = sheet.strictures(&store.catalogue);
    let outlasting = sheet
        .breaches
        .iter()
        .filter(|breach| !ids.contains(&breach.stricture));
    ids.extend(
        outlasting
            .map(|breach| breach.stricture.clone())
            .collect::<Vec<_>>(),
    );
    let each = ids.iter().map(|id| stricture(store, who, sheet, id));
    when(
        !ids.is_empty(),
        section("Strictures", vec![rows(each.collect())]),
    )
}

fn stricture(store: &Aon, who: CharacterId, sheet: &Sheet, id: &StrictureId) -> Html {
    let catalogue = &store.catalogue;
    let mut parts = vec![text("strong", "", catalogue.stricture_name(id))];
    if let Some(it) = catalogue.strictures.get(id) {
        let tier = words::sentence(words::stricture_tier(it.tier).into());
        parts.push(text("small", "", &format!("{} {tier}", it.conduct)));
    }
    let act = |label, class, fact: SkillFact, outcome: &str| {
        let told = words::skill_fact(store, &fact) + outcome;
        button(label, class, store.on_tell(fact.into(), told))
    };
    let (stricture, role) = (id.clone(), Role::of(store));
    let suspended = sheet
        .breach_of(id)
        .map_or(&[][..], |breach| &breach.suspended);
    let mut actions = Vec::new();
    if !suspended.is_empty() {
        let lost = words::names(catalogue, suspended, "and");
        parts.push(text("p", "error", &format!("Broken. Suspended: {lost}.")));
        let restore = SkillFact::Restore {
            who,
            stricture: id.clone(),
        };
        actions.push(when(role != Role::Member, act("Restore", "", restore, "")));
    }
    let mut at_stake = sheet.lost_by_breaking(catalogue, id);
    at_stake.retain(|id| !suspended.contains(id));
    if !at_stake.is_empty() {
        let label = if role == Role::Referee {
            "Broke it"
        } else {
            "I broke it"
        };
        let outcome = format!(" Suspended: {}.", words::names(catalogue, &at_stake, "and"));
        actions.push(act(
            label,
            "danger",
            SkillFact::Breach {
                who,
                stricture,
                request: None,
            },
            &outcome,
        ));
    }
    tag(
        "li",
        "row with-actions",
        vec![tag("div", "row-words", parts), tag("div", "chips", actions)],
    )
}

pub fn death_notice(store: &Aon, who: CharacterId) -> Html {
    if !store.is_dead(who) {
        return Html::default();
    }
    let soul = store
        .soul_owner(who)
        .map(|owner| format!(" The soul goes to {owner}."));
    notice(
        &format!(
            "{} is dead.{}",
            store.name_of(who),
            soul.unwrap_or_default()
        ),
        Vec::new(),
    )
}
