//! Runs scenario files: `cargo run -q --release -p rules-core --example scenario -- FILE...`

use std::path::PathBuf;
use std::process::ExitCode;

use rules_core::scenario;

fn main() -> ExitCode {
    let files: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if files.is_empty() {
        eprintln!("Usage: scenario FILE...");
        return ExitCode::from(2);
    }
    let (mut passed, mut failed) = (0, 0);
    for file in files {
        let name = file.display().to_string();
        let outcomes = match std::fs::read_to_string(&file).map(|text| scenario::run(&text)) {
            Ok(outcomes) if !outcomes.is_empty() => outcomes,
            unusable => {
                let cause = unusable.err().map(|error| error.to_string());
                println!(
                    "{name}: {}",
                    cause.as_deref().unwrap_or("it holds no scenario")
                );
                failed += 1;
                continue;
            }
        };
        for outcome in outcomes {
            outcome
                .complaints(&name)
                .iter()
                .for_each(|complaint| println!("{complaint}"));
            *if outcome.failures.is_empty() {
                &mut passed
            } else {
                &mut failed
            } += 1;
        }
    }
    println!("{passed} passed, {failed} failed");
    ExitCode::from(u8::from(failed > 0))
}
