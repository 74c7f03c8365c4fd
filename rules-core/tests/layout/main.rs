//! The layout that `docs/programmers/architecture.md` describes, checked against the source.

mod file;
mod imports;
mod replayed;
#[path = "../../revision.rs"]
mod revision;
mod source;

use std::sync::LazyLock;

use source::Source;

static CORE: LazyLock<Source> = LazyLock::new(|| Source::of("rules-core"));
static APP: LazyLock<Source> = LazyLock::new(|| Source::of("app"));
