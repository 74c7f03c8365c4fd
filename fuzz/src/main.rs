//! Fuzzes the target named by `FUZZ_TARGET`. Run it with `scripts/fuzz`.
#![no_main]

#[path = "../../rules-core/tests/parsers/targets/mod.rs"]
mod targets;

use std::sync::LazyLock;

use targets::Target;

static NAME: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_TARGET").unwrap_or_default());

static TARGET: LazyLock<Target> = LazyLock::new(|| match NAME.as_str() {
    "roster" => targets::roster(),
    "catalogue" => targets::catalogue(),
    "call" => targets::call(),
    "typed" => targets::typed(),
    "rulebook" => targets::rulebook(),
    "scenario" => targets::scenario(),
    "facts" => targets::facts(),
    "backup" => targets::backup(),
    "tabletop" => targets::tabletop(),
    "storage" => targets::storage(),
    "rewritten" => targets::rewritten(),
    "not_whole" => targets::not_whole(),
    "mended" => targets::mended(),
    "snapshot" => targets::snapshot(),
    "codes" => targets::codes(),
    "message" => targets::message(),
    "frames" => targets::frames(),
    "notice" => targets::notice(),
    "relay_line" => targets::relay_line(),
    "letter" => targets::letter(),
    "workbook" => targets::workbook(),
    other => {
        eprintln!("No fuzz target is called \"{other}\".");
        std::process::exit(2)
    }
});

fn write_samples() -> std::io::Result<()> {
    let samples = (TARGET.samples)();
    let corpus = format!("{}/target/corpus/{}", env!("CARGO_MANIFEST_DIR"), *NAME);
    std::fs::create_dir_all(&corpus)?;
    for (number, sample) in samples.iter().enumerate() {
        std::fs::write(format!("{corpus}/sample-{number}"), sample)?;
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(
    init: write_samples().expect("the corpus folder can be written"),
    |bytes: &[u8]| {
        (TARGET.read)(&String::from_utf8_lossy(bytes));
    }
);
