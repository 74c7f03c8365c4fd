//! How one catalogue differs from another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::character_changes::physique_changes;
use crate::aon::merging::{Change, from_to, naming, reworded};
use crate::aon::skills::{Catalogue, words};
use crate::aon::stored::{Definition, Skill};

pub(super) fn catalogue_changes(before: &Arc<Catalogue>, after: &Arc<Catalogue>) -> Vec<Change> {
    if before == after {
        return Vec::new();
    }
    let (old, new) = (by_id(before), by_id(after));
    let only_in = |label, this: &BTreeMap<_, Definition>, other: &BTreeMap<_, _>| {
        let items = this.iter().filter(|(key, _)| !other.contains_key(*key));
        naming(label, items.map(|(_, item)| item.name()))
    };
    let listed = [only_in("New", &new, &old), only_in("Removed", &old, &new)];
    let edited = new.iter().filter_map(|(key, is)| {
        let was = old.get(key).filter(|&was| was != is)?;
        let edits = Change::of_sentences(is.name(), edits((before, was), (after, is)));
        Some(edits.unwrap_or_else(|| Change::plain(is.name(), "Edited.".into())))
    });
    let listed = Change::of_sentences("Catalogue", listed);
    listed.into_iter().chain(edited).collect()
}

fn by_id(catalogue: &Catalogue) -> BTreeMap<(&'static str, String), Definition> {
    let keyed = |item: Definition| ((item.kind().word(), item.id().to_owned()), item);
    catalogue.definitions().into_iter().map(keyed).collect()
}

fn edits(
    (before, was): (&Catalogue, &Definition),
    (after, is): (&Catalogue, &Definition),
) -> Vec<Option<String>> {
    let retired = if is.is_retired() {
        "Retired."
    } else {
        "No longer retired."
    };
    let mut said = vec![
        reworded("Name", was.name(), is.name()),
        (was.is_retired() != is.is_retired()).then(|| retired.into()),
    ];
    if let (Definition::Skill(was), Definition::Skill(is)) = (was, is) {
        let (old, new) = (skill_parts(before, was), skill_parts(after, is));
        let labels = old
            .keys()
            .chain(new.keys().filter(|label| !old.contains_key(*label)));
        said.extend(labels.map(|label| {
            let [old, new] = [&old, &new].map(|parts| parts.get(label).map_or("", String::as_str));
            reworded(label, old, new)
        }));
        return said;
    }
    said.push(reworded("Text", was.text(), is.text()));
    if let (Definition::Stricture(was), Definition::Stricture(is)) = (was, is) {
        said.push(from_to("Tier", was.tier, is.tier));
    } else if let (Definition::Monster(was), Definition::Monster(is)) = (was, is) {
        said.extend(physique_changes(after, &was.physique, &is.physique));
    } else {
        // Both in the new catalogue's words, so that a renaming shows only in its own line.
        let [old, new] = [was, is].map(|it| {
            let mut rules = it.clone();
            rules.set_text(String::new());
            words::gist(after, &rules)
        });
        said.push(reworded("Rules", &old, &new));
    }
    said
}

fn skill_parts(catalogue: &Catalogue, skill: &Skill) -> BTreeMap<&'static str, String> {
    let tree = skill.tree.as_ref().and_then(|id| catalogue.tree(id));
    let mut parts: BTreeMap<_, String> = BTreeMap::from([
        (
            "Tree",
            tree.map(|tree| tree.name.clone()).unwrap_or_default(),
        ),
        ("Flavour", skill.flavour.clone()),
    ]);
    for (label, text) in words::skill_mechanics(catalogue, skill) {
        let part = parts.entry(label).or_default();
        *part = format!("{part} {text}").trim().to_owned();
    }
    parts
}
