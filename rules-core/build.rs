//! Derives the rules revision from the source, so that no change to a rule can leave a phone
//! trusting a checkpoint that older rules worked out. Any other change leaves checkpoints alone.

mod revision;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    hash_folder(Path::new("src"), &mut hasher)?;
    println!("cargo::rustc-env=RULES_REVISION={:x}", hasher.finish());
    println!("cargo::rerun-if-changed=src");
    Ok(())
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths = (fs::read_dir(folder)?)
        .map(|item| item.map(|item| item.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            hash_folder(&path, hasher)?;
        } else if revision::can_change_a_state(&path) {
            fs::read(path)?.hash(hasher);
        }
    }
    Ok(())
}
