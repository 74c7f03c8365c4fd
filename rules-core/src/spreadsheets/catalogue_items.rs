//! Which item of the catalogue each row is about, and the names by which other rows may call it.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::Cells;
use super::columns::Column;
use super::lists::Names;
use super::problem::{Cause, Notice, Problems};
use super::row::Row;
use super::values::{self, is_nothing};
use crate::aon::skills::{Catalogue, Category};
use crate::aon::stored::{Definition, DefinitionKind};
use crate::names::{composed, free_id, name_key};

/// Each row's item with its kind, id and name settled, so that rows can name each other.
pub(super) fn identify(
    rows: &[Row],
    list_of: Option<Category>,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Vec<Definition> {
    let claim = |row| {
        let category = Cells { row, problems }.value(
            Column::Kind,
            "skill, background, build, tree, stricture, monster, monster ability, call, status, flavour or item",
            values::category,
        ).or(list_of);
        (category, with_its_id(row, category, catalogue))
    };
    let claims: Vec<_> = rows.iter().map(claim).collect();
    // The name that a row gives up is free for another.
    let mut old = catalogue.definitions();
    let renamed: BTreeSet<_> = (rows.iter().zip(&claims))
        .filter_map(|(row, (_, item))| Some((row, item.as_ref()?)))
        .filter(|(row, item)| name_key(row.text(Column::Name)) != name_key(item.name()))
        .map(|(_, item)| (item.kind(), item.id()))
        .collect();
    old.retain(|item| !renamed.contains(&(item.kind(), item.id())));
    let old_names: BTreeMap<_, _> = (DefinitionKind::ALL.iter())
        .map(|&kind| (kind, Names::new(kind, &old)))
        .collect();
    // The first row to use each name and each id.
    let mut used: BTreeMap<(DefinitionKind, Column, String), usize> = BTreeMap::new();
    let mut items = Vec::new();
    for (row, (category, claimed)) in rows.iter().zip(claims) {
        let mut cells = Cells { row, problems };
        let name = cells.name(Column::Name);
        let mut item = claimed.unwrap_or_else(|| {
            let kind = category.map_or(DefinitionKind::Skill, Category::kind);
            let is_taken = |id: &str| {
                let mut kinds = kind.shares_ids_with().into_iter().chain([kind]);
                kinds.any(|kind| used.contains_key(&(kind, Column::Id, id.to_owned())))
                    || catalogue.is_id_taken(kind, id)
            };
            let id = match (old_names[&kind].id(&name), given_id(row)) {
                (Some(known), _) => known.to_owned(),
                (None, Some(given)) => given,
                (None, None) => free_id(&name, is_taken),
            };
            (catalogue.definition(kind, &id)).unwrap_or_else(|| Definition::blank(kind, &id))
        });
        let keys = [name_key(&name), item.id().to_owned()];
        for (column, key) in [Column::Name, Column::Id].into_iter().zip(keys) {
            let first = *used.entry((item.kind(), column, key)).or_insert(row.number);
            if first != row.number && !name.is_empty() {
                cells.refuse(column, Cause::Repeated(first));
                break;
            }
        }
        if composed(item.name()) != name {
            item.set_name(name);
        }
        if let (Definition::Skill(skill), Some(category)) = (&mut item, category) {
            skill.background = category == Category::Background;
        }
        items.push(item);
    }
    items
}

/// An id becomes one step of an address.
fn given_id(row: &Row) -> Option<String> {
    let id = row.text(Column::Id);
    (!id.is_empty()).then(|| id.replace('/', "-"))
}

/// The item whose id the row has. With no Kind it can be of any: the one of the row's name if
/// several kinds have that id, or else a skill.
fn with_its_id(row: &Row, category: Option<Category>, catalogue: &Catalogue) -> Option<Definition> {
    let id = given_id(row)?;
    let kinds = DefinitionKind::ALL.iter().copied();
    // A club's own skill may well have a starter build's name and id, such as Berserker.
    let kinds = kinds.filter(|&kind| {
        category.map_or(
            kind != DefinitionKind::Build || !row.text(Column::BuildSkills).is_empty(),
            |it| it.kind() == kind,
        )
    });
    let name = name_key(row.text(Column::Name));
    (kinds.filter_map(|kind| catalogue.definition(kind, &id))).max_by_key(|item| {
        (
            name_key(item.name()) == name,
            item.kind() == DefinitionKind::Skill,
        )
    })
}

/// The names that the rows may use for items of one kind: those after the import and, where they
/// mean nothing else, a renamed item's old name and a row's Id.
pub(super) fn names_in_use(
    kind: DefinitionKind,
    (rows, items): (&[Row], &[Definition]),
    old: &Catalogue,
    notices: &mut Vec<Notice>,
) -> Names {
    let mut names = Names::new(kind, &old.with(items).definitions());
    let listed = rows.iter().zip(items).filter(|(_, it)| it.kind() == kind);
    for (row, item) in listed {
        if let Some(before) = old.definition(kind, item.id()) {
            names.add_former_name(before.name(), item.id());
        }
        names.add_id(row.text(Column::Id), item.id());
    }
    if kind == DefinitionKind::Tree {
        keep_trees_whole(&mut names, (rows, items), notices);
    }
    names
}

/// Once a tree is renamed, the spreadsheet that did it still has the old name under Tree. Read
/// again, it must not move all of the tree's skills to a new one and leave that row empty.
fn keep_trees_whole(
    trees: &mut Names,
    (rows, items): (&[Row], &[Definition]),
    notices: &mut Vec<Notice>,
) {
    let mut called: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (row, item) in rows.iter().zip(items) {
        if let Definition::Skill(skill) = item
            && let Some(tree) = &skill.tree
        {
            let written = row.text(Column::Tree);
            called.entry(tree.as_str()).or_default().push(written);
        }
    }
    let own_rows = rows.iter().zip(items);
    for (row, tree) in own_rows.filter(|(_, item)| item.kind() == DefinitionKind::Tree) {
        let Some([name, others @ ..]) = called.get(tree.id()).map(Vec::as_slice) else {
            continue;
        };
        let is_unanimous = others.iter().all(|other| name_key(other) == name_key(name));
        let is_new = !is_nothing(name) && trees.id(name).is_none();
        if given_id(row).is_some() && is_unanimous && is_new {
            trees.add_former_name(name, tree.id());
            notices.push(Notice::SameTree {
                written: (*name).to_owned(),
                tree: tree.name().to_owned(),
            });
        }
    }
}
