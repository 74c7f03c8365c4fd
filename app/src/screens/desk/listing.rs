//! The catalogue as these screens list it: by tree or by search, with each skill's standing.

use rules_core::aon::campaign::Standing;
use rules_core::aon::skills::{Catalogue, Judgement, Refusal, Remedy, Sheet, Skill};
use rules_core::aon::words;
use rules_core::names::search_finds;
use yew::prelude::*;

use crate::widgets::{reason, tag, text};

const MATCHES_MAX: usize = 40;
const NO_TREE: &str = "-other";
pub const BACKGROUNDS: &str = "-backgrounds";

/// A tree, the skills that have none, or the backgrounds.
pub struct Shelf<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub outline: &'a str,
    /// In name order.
    pub skills: Vec<&'a Skill>,
}

/// A retired skill is listed only for someone who holds it.
fn offered<'a>(catalogue: &'a Catalogue, sheet: &Sheet) -> Vec<&'a Skill> {
    let skills = catalogue.skills.values().map(AsRef::as_ref);
    let offered =
        skills.filter(|it: &&Skill| !it.retired || sheet.standing_if_held(&it.id).is_some());
    let mut offered: Vec<_> = offered.collect();
    offered.sort_by_cached_key(|skill| skill.name.to_lowercase());
    offered
}

pub fn shelf_of<'a>(catalogue: &Catalogue, skill: &'a Skill) -> &'a str {
    match &skill.tree {
        _ if skill.background => BACKGROUNDS,
        Some(tree) if catalogue.tree(tree).is_some() => tree.as_str(),
        _ => NO_TREE,
    }
}

pub fn shelves<'a>(catalogue: &'a Catalogue, sheet: &Sheet) -> Vec<Shelf<'a>> {
    let trees =
        (catalogue.trees.iter()).map(|it| (it.id.as_str(), it.name.as_str(), it.outline.as_str()));
    let others = [
        (NO_TREE, "Other skills", ""),
        (
            BACKGROUNDS,
            "Backgrounds",
            "Chosen at creation. They give way as skills fill the slots.",
        ),
    ];
    let mut shelves: Vec<Shelf> = (trees.chain(others))
        .map(|(id, name, outline)| Shelf {
            id,
            name,
            outline,
            skills: Vec::new(),
        })
        .collect();
    for skill in offered(catalogue, sheet) {
        let id = shelf_of(catalogue, skill);
        if let Some(shelf) = shelves.iter_mut().find(|shelf| shelf.id == id) {
            shelf.skills.push(skill);
        }
    }
    shelves.retain(|shelf| !shelf.skills.is_empty());
    shelves
}

/// Those whose name matches, then those that match by what they do.
pub fn matching<'a>(catalogue: &'a Catalogue, sheet: &Sheet, query: &str) -> Vec<&'a Skill> {
    let has = |text: &str| search_finds(query, text);
    let (mut found, rest): (Vec<&Skill>, _) =
        (offered(catalogue, sheet).into_iter()).partition(|skill| has(&skill.name));
    found.extend(rest.into_iter().filter(|skill| {
        let grants = &skill.grants;
        let by_ability = grants.ability.and_then(|ability| ability.call);
        let mut calls = grants
            .calls
            .iter()
            .chain(&grants.resists)
            .chain(&by_ability);
        has(&skill.mechanics) || calls.any(|call| has(call.word()))
    }));
    found.truncate(MATCHES_MAX);
    found
}

pub fn standing_word(standing: &Standing) -> &'static str {
    match standing {
        Standing::Held => "Held",
        Standing::Suspended => "Suspended",
        Standing::Open => "Open",
        Standing::Locked(_) => "Locked",
    }
}

pub fn standing_badge(standing: &Standing) -> Html {
    let class = match standing {
        Standing::Held => "badge held",
        Standing::Suspended => "badge bad",
        Standing::Open => "badge good",
        Standing::Locked(_) => "badge",
    };
    text("span", class, standing_word(standing))
}

/// The standing in a few words, with how long is left.
pub fn standing_caption(standing: &Standing) -> String {
    let Standing::Locked(refusals) = standing else {
        return standing_word(standing).into();
    };
    let wait = refusals
        .iter()
        .filter_map(|refusal| match refusal.remedy() {
            Remedy::Attend { interactives, .. } => Some(interactives),
            _ => None,
        });
    match wait.max() {
        _ if refusals
            .iter()
            .any(|it| matches!(it, Refusal::Barred { .. })) =>
        {
            "Barred".into()
        }
        Some(left) => format!("Locked, {} to go", words::counted(left, "interactive")),
        None => "Locked".into(),
    }
}

/// Every reason, each with what would mend it and a link to its rule.
pub fn refusal_list(catalogue: &Catalogue, refusals: &[Refusal]) -> Html {
    let each = refusals.iter().map(|refusal| {
        let why = words::refusal(catalogue, refusal);
        let mend = words::remedy(catalogue, &refusal.remedy());
        reason(
            &format!("{why} {mend}"),
            refusal.authority(),
            refusal.section(),
        )
    });
    tag("ul", "reasons", each.collect())
}

/// What a swap leaves behind, and the strictures that it takes on.
pub fn consequences(catalogue: &Catalogue, judgement: &Judgement) -> Html {
    let taken = judgement
        .made
        .take
        .iter()
        .filter_map(|id| catalogue.skill(id));
    let borne = taken.flat_map(|skill| &skill.strictures);
    let mut lines = words::consequences(catalogue, judgement);
    lines.extend(borne.map(|id| ("Stricture", words::stricture(catalogue, id))));
    facts(lines)
}

/// Labelled sentences, such as a skill's mechanics.
pub fn facts(lines: Vec<(&'static str, String)>) -> Html {
    if lines.is_empty() {
        return Html::default();
    }
    let each = lines.iter().map(|(label, words)| {
        let grave = matches!(
            *label,
            "Cost" | "Bars for good" | "Barred for good" | "Breaks"
        );
        let class = if grave { "grave" } else { "" };
        tag(
            "div",
            class,
            vec![text("dt", "", label), text("dd", "", words)],
        )
    });
    tag("dl", "skill-facts", each.collect())
}
