//! Taking definitions from elsewhere into a catalogue: a ready-made example, or the monsters and
//! calls of another club's adventure. Nothing that the catalogue already has is changed.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::Catalogue;
use crate::aon::stored::{Definition, DefinitionKind};
use crate::limits::NAME_LETTERS_MAX;
use crate::names::name_key;

/// One of those in `data/club-examples.json`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Example {
    pub title: String,
    /// The one that it is named for comes last.
    pub definitions: Vec<Definition>,
}

/// What to do where the catalogue has a definition of the same name, with other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnClash<'a> {
    UseOurs,
    /// Theirs is added under another name, made from that of where it came from.
    KeepBoth(&'a str),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Adoption {
    /// What to record, with ids that are free here.
    pub new: Vec<Definition>,
    /// The catalogue's own, each with the one of that name but other rules, as it would be here.
    pub differing: Vec<(Definition, Definition)>,
    /// Each one's kind, its id where it came from, and its id here.
    ids: Vec<(DefinitionKind, String, String)>,
}

impl Adoption {
    pub fn id_here<'a>(&'a self, kind: DefinitionKind, id: &'a str) -> &'a str {
        let found = self.ids.iter().find(|it| it.0 == kind && it.1 == id);
        found.map_or(id, |it| &it.2)
    }
}

impl Catalogue {
    /// These, and everything that they name.
    pub fn with_all_named(&self, mut wanted: Vec<(DefinitionKind, String)>) -> Vec<Definition> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some((kind, id)) = wanted.pop() {
            let is_new = seen.insert((kind, id.clone()));
            if let Some(mut definition) = is_new.then(|| self.definition(kind, &id)).flatten() {
                wanted.extend(
                    definition
                        .references()
                        .iter()
                        .filter_map(|it| it.1.named(self)),
                );
                found.push(definition);
            }
        }
        found.reverse();
        found
    }

    pub fn adopt(&self, foreign: &[Definition], on_clash: OnClash) -> Adoption {
        let own = self.definitions();
        let mut by_name = BTreeMap::new();
        for it in &own {
            by_name
                .entry((it.kind(), name_key(it.name())))
                .or_insert(it);
        }
        let namesake = |it: &Definition| by_name.get(&(it.kind(), name_key(it.name()))).copied();
        let (mut named, mut tries) = (foreign.to_vec(), vec![0; foreign.len()]);
        let mut taken = BTreeSet::from_iter(
            foreign
                .iter()
                .map(|it| (it.kind().named_among(), name_key(it.name()))),
        );
        // Our flavour cannot stand in for their call, or the other way about.
        let is_another_kinds = |it: &Definition| {
            let (call, flavour) = (DefinitionKind::Call, DefinitionKind::Flavour);
            let other = if it.kind() == call { flavour } else { call };
            it.kind().named_among() == call && by_name.contains_key(&(other, name_key(it.name())))
        };
        let mut rename =
            |place: usize, named: &mut [Definition], tries: &mut [u32], source: &str| loop {
                tries[place] += 1;
                let it = &mut named[place];
                it.set_name(other_name(&foreign[place], source, tries[place]));
                if !is_another_kinds(it)
                    && taken.insert((it.kind().named_among(), name_key(it.name())))
                {
                    break;
                }
            };
        for place in (0..foreign.len()).filter(|&place| is_another_kinds(&foreign[place])) {
            rename(place, &mut named, &mut tries, "");
        }
        loop {
            let (mut adoption, here) = self.give_ids(&named, namesake);
            let clashes = |place: &usize| {
                namesake(&here[*place]).is_some_and(|own| differ(own, &here[*place]))
            };
            let clashing = Vec::from_iter((0..here.len()).filter(clashes));
            // Renaming one changes whatever names it, so those that are named go first.
            let first = clashing.iter().map(|&place| depth(&here[place])).min();
            if let (OnClash::KeepBoth(source), Some(first)) = (on_clash, first) {
                for place in clashing
                    .into_iter()
                    .filter(|&place| depth(&here[place]) == first)
                {
                    rename(place, &mut named, &mut tries, source);
                }
                continue;
            }
            for (place, theirs) in here.iter().enumerate() {
                let own = namesake(&foreign[place]).filter(|_| tries[place] > 0 || clashes(&place));
                adoption
                    .differing
                    .extend(own.map(|own| (own.clone(), theirs.clone())));
                adoption
                    .new
                    .extend(namesake(theirs).is_none().then(|| theirs.clone()));
            }
            return adoption;
        }
    }

    /// Gives each its namesake's id or else a free one, and has them name each other by those.
    fn give_ids<'a>(
        &self,
        foreign: &[Definition],
        namesake: impl Fn(&Definition) -> Option<&'a Definition>,
    ) -> (Adoption, Vec<Definition>) {
        let (mut adoption, mut grown) = (Adoption::default(), self.clone());
        for theirs in foreign {
            let id = match namesake(theirs) {
                Some(own) => own.id().to_owned(),
                None => grown.free_id(theirs.kind(), theirs.name()),
            };
            grown.define(&Definition::blank(theirs.kind(), &id));
            adoption.ids.push((theirs.kind(), theirs.id().into(), id));
        }
        let (source, mut here) = (Self::default().with(foreign), foreign.to_vec());
        for theirs in &mut here {
            for (_, reference) in theirs.references() {
                if let Some((kind, id)) = reference.named(&source) {
                    reference.point_at(adoption.id_here(kind, &id));
                }
            }
            let id = adoption.id_here(theirs.kind(), theirs.id()).to_owned();
            theirs.set_id(&id);
        }
        (adoption, here)
    }
}

/// In more than how their names are spelt.
fn differ(own: &Definition, theirs: &Definition) -> bool {
    let mut theirs = theirs.clone();
    theirs.set_name(own.name().into());
    *own != theirs
}

/// Each kind mostly names only those of less depth.
fn depth(definition: &Definition) -> u8 {
    match definition.kind() {
        DefinitionKind::Flavour | DefinitionKind::Status => 0,
        DefinitionKind::Call => 1,
        DefinitionKind::Monster => 3,
        _ => 2,
    }
}

/// "Husk (The Toll)" or, since a call must be one word, "fear-2". `tries` counts from 1.
fn other_name(definition: &Definition, source: &str, tries: u32) -> String {
    let source = String::from_iter(source.chars().take(NAME_LETTERS_MAX / 2));
    let end = match (definition.kind(), tries) {
        (DefinitionKind::Call | DefinitionKind::Flavour, _) => format!("-{}", tries + 1),
        (_, 1) => format!(" ({})", source.trim()),
        _ => format!(" ({} {tries})", source.trim()),
    };
    let stem = definition
        .name()
        .chars()
        .take(NAME_LETTERS_MAX - end.chars().count());
    stem.chain(end.chars()).collect()
}
