//! A crate's source files, and which file each path in them leads to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::file::{File, Import, Names};

pub struct Source {
    pub files: BTreeMap<Names, File>,
}

/// Something that a file declares.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Declared {
    pub module: Names,
    pub name: String,
}

impl Source {
    pub fn of(member: &str) -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let root = workspace.join(member).join("src");
        let (mut texts, mut folders) = (Vec::new(), vec![root.clone()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|it| it == "rs") {
                    let text = fs::read_to_string(&path).unwrap();
                    texts.push((path.strip_prefix(&root).unwrap().to_owned(), text));
                }
            }
        }
        Self::parse(texts)
    }

    pub fn parse(texts: impl IntoIterator<Item = (impl Into<PathBuf>, impl AsRef<str>)>) -> Self {
        let files = texts.into_iter().map(|(path, text)| {
            let file = File::parse(path.into(), text.as_ref());
            let stem = file.path.with_extension("");
            let mut module: Names = stem.iter().map(|it| it.to_str().unwrap().into()).collect();
            module.pop_if(|last| last == "mod" || last == "lib");
            (module, file)
        });
        Self {
            files: files.collect(),
        }
    }

    /// Follows imports and re-exports. `None` for a module, or for what another crate declares.
    pub fn resolve(&self, module: &[String], path: &[String]) -> Option<Declared> {
        self.look_up(module, path)
            .or_else(|| self.look_in_globs(module, path, false))
    }

    fn look_up(&self, module: &[String], path: &[String]) -> Option<Declared> {
        let ((name, rest), file) = (path.split_first()?, self.files.get(module)?);
        let child = [module, std::slice::from_ref(name)].concat();
        let import = (file.imports.iter()).find(|it| it.name == *name);
        let is_of_its_namesake =
            |it: &&Import| it.path[0] == *name && !self.files.contains_key(&child);
        let import = import.filter(|it| it.path.len() > 1 && !is_of_its_namesake(it));
        match (name.as_str(), import) {
            ("crate", _) => self.look_up(&[], rest),
            ("super", _) => self.look_up(module.split_last()?.1, rest),
            ("self", _) => self.look_up(module, rest),
            _ if self.files.contains_key(&child) && !rest.is_empty() => {
                let imports = &self.files[&child].imports;
                let is_private = imports
                    .iter()
                    .any(|it| it.name == rest[0] && !it.is_reexport);
                if is_private {
                    None
                } else {
                    self.look_up(&child, rest)
                }
            }
            (_, Some(import)) => self.look_up(module, &[&import.path, rest].concat()),
            _ if file.declares(name) => Some(Declared {
                module: module.to_vec(),
                name: name.clone(),
            }),
            _ => self.look_in_globs(module, path, true),
        }
    }

    fn look_in_globs(
        &self,
        module: &[String],
        path: &[String],
        reexported: bool,
    ) -> Option<Declared> {
        let globs = self.files[module]
            .imports
            .iter()
            .filter(|it| it.name == "*" && it.is_reexport == reexported);
        // The others are of an enum's variants, or of another crate.
        let of_our_modules = |glob: &Names| {
            let child = [module, &glob[..1]].concat();
            let is_ours = ["crate", "super", "self"].contains(&glob[0].as_str())
                || self.files.contains_key(&child);
            is_ours && !glob[glob.len() - 1].starts_with(char::is_uppercase)
        };
        (globs.filter(|it| of_our_modules(&it.path)))
            .find_map(|glob| self.look_up(module, &[&glob.path, path].concat()))
    }

    /// The other files whose declarations this one names.
    pub fn imported_by(&self, module: &Names) -> BTreeSet<Names> {
        // A bare name in a `mod.rs` may be a variable's that happens to be a re-export's too.
        let may_be_an_item =
            |path: &&Names| path.len() > 1 || path[0].starts_with(char::is_uppercase);
        let paths: BTreeSet<_> = self.files[module].paths().filter(may_be_an_item).collect();
        let found = paths
            .into_iter()
            .filter_map(|path| self.resolve(module, path));
        found
            .map(|it| it.module)
            .filter(|other| other != module)
            .collect()
    }
}
