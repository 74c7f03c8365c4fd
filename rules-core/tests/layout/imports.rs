//! Imports run one way.

use std::collections::{BTreeMap, BTreeSet};

use crate::file::{File, Names};
use crate::source::Source;
use crate::{APP, CORE};

/// Each file that imports itself by way of others.
fn in_circles(source: &Source) -> Vec<String> {
    let modules = source.files.keys();
    let imports: BTreeMap<_, _> = modules.map(|it| (it, source.imported_by(it))).collect();
    let returns = |start: &Names| {
        let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&imports[start]));
        while let Some(module) = next.pop() {
            if seen.insert(module) {
                next.extend(imports.get(module).into_iter().flatten());
            }
        }
        seen.contains(start)
    };
    let circling = source.files.keys().filter(|it| returns(it));
    circling.map(|it| it.join("::")).collect()
}

/// Each import that `is_forbidden` picks, given both modules' paths.
fn forbidden(source: &Source, is_forbidden: impl Fn(&[&str], &[&str]) -> bool) -> Vec<String> {
    let mut found = Vec::new();
    for from in source.files.keys() {
        for to in source.imported_by(from) {
            let [a, b] = [from, &to].map(|it| Vec::from_iter(it.iter().map(String::as_str)));
            if is_forbidden(&a, &b) {
                found.push(format!("{} imports {}", a.join("::"), b.join("::")));
            }
        }
    }
    found
}

#[test]
fn a_circle_is_found_through_re_exports_and_macros() {
    let source = Source::parse([
        ("lib.rs", "mod pad; mod tiles; pub use pad::Pad;"),
        (
            "pad.rs",
            "use super::tiles; struct Pad; fn f() { html! { <tiles::Tile /> } }",
        ),
        ("tiles.rs", "use crate::Pad; struct Tile(Pad);"),
    ]);
    assert_eq!(in_circles(&source), ["pad", "tiles"]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_circles(&CORE), [""; 0]);
    assert_eq!(in_circles(&APP), [""; 0]);
}

#[test]
fn no_folder_of_screens_imports_another() {
    let is_another = |from: &[&str], to: &[&str]| matches!((from, to), (["screens", a, ..], ["screens", b, ..]) if a != b);
    assert_eq!(forbidden(&APP, is_another), [""; 0]);
}

#[test]
fn the_apps_layers_import_only_those_below() {
    const LAYERS: [&str; 5] = ["platform", "store", "widgets", "screens", "shell"];
    let layer = |path: &[&str]| LAYERS.iter().position(|it| path.first() == Some(it));
    let is_above =
        |from: &[&str], to: &[&str]| layer(from).zip(layer(to)).is_some_and(|(a, b)| a < b);
    assert_eq!(forbidden(&APP, is_above), [""; 0]);
}

#[test]
fn the_journal_and_the_engines_know_no_campaign() {
    let is_above = |from: &[&str], to: &[&str]| match (from, to) {
        (["journal", ..], ["aon" | "tabletop" | "exchange", ..]) => true,
        (["aon", "combat", ..], ["aon", other, _, ..]) => !["combat", "stored"].contains(other),
        (["aon", "skills", ..], ["aon", other, _, ..]) => {
            !["combat", "skills", "stored"].contains(other)
        }
        _ => false,
    };
    assert_eq!(forbidden(&CORE, is_above), [""; 0]);
}

#[test]
fn what_is_stored_holds_none_of_the_engines_types() {
    let is_stored = |path: &[&str]| matches!(path, ["aon", "stored", ..] | ["aon", _, "facts", ..]);
    let is_engine = |path: &[&str]| matches!(path, ["aon", _, _, ..]) && !is_stored(path);
    let leaks = |from: &[&str], to: &[&str]| is_stored(from) && is_engine(to);
    assert_eq!(forbidden(&CORE, leaks), [""; 0]);
}

#[test]
fn no_screen_names_a_fact() {
    // Whatever comes from `rules-core` is imported or written out, so has a path.
    let is_a_fact = |path: &Names| path.len() > 1 && path.iter().any(|it| it.ends_with("Fact"));
    let names_one = |file: &&File| file.paths().any(is_a_fact);
    let naming = APP.files.values().filter(names_one);
    assert_eq!(
        Vec::from_iter(naming.map(|it| it.path.display().to_string())),
        [""; 0]
    );
}
