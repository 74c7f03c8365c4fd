//! Prints what a spreadsheet was read as, in JSON, or its problems.
//!
//!     cargo run -q --release -p rules-core --example sheet -- roster|catalogue FILE [SHEET]

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use rules_core::aon::SkillId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::NewCharacter;
use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::Definition;
use rules_core::limits::IMPORT_BYTES_MAX;
use rules_core::spreadsheets::{
    Notice, Problem, check_decoded, is_a_workbook, read_catalogue, read_roster,
};
use serde_json::{Value, json};

const STARTER: &str = include_str!("../data/starter-catalogue.json");

type Reading = Result<(Value, Vec<Notice>), Vec<Problem>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (read, path, sheet): (fn(&str) -> Reading, _, _) = match arguments.as_slice() {
        [kind, path, sheet @ ..] if kind == "roster" && sheet.len() < 2 => (roster, path, sheet),
        [kind, path, sheet @ ..] if kind == "catalogue" && sheet.len() < 2 => {
            (catalogue, path, sheet)
        }
        _ => {
            eprintln!("usage: sheet roster|catalogue FILE [SHEET]");
            return ExitCode::from(2);
        }
    };
    let text = match text_in(Path::new(path), sheet.first()) {
        Ok(text) => text,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    };
    match read(&text) {
        Ok((value, notices)) => {
            notices
                .iter()
                .for_each(|notice| eprintln!("Note: {notice}"));
            // Unlike `println!`, this does not panic when a pipe closes early.
            writeln!(std::io::stdout(), "{value:#}")
                .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
        }
        Err(problems) => {
            problems.iter().for_each(|problem| eprintln!("{problem}"));
            ExitCode::FAILURE
        }
    }
}

/// A workbook with several sheets needs the name of one.
fn text_in(path: &Path, wanted: Option<&OsString>) -> Result<String, Box<dyn Error>> {
    let file = std::fs::read(path)?;
    if !is_a_workbook(&path.to_string_lossy()) {
        let text = encoding_rs::UTF_8.decode(&file).0;
        check_decoded(&text, file.len()).map_err(|why| why.to_string())?;
        return Ok(text.into_owned());
    }
    let mut sheets = workbook::sheets(&file, IMPORT_BYTES_MAX)?;
    let names = Vec::from_iter(sheets.iter().map(|it| it.name.clone())).join(", ");
    sheets.retain(|it| wanted.is_none_or(|name| *name == *it.name));
    match sheets.len() {
        1 => Ok(sheets.remove(0).text),
        _ => Err(format!("Name one of its sheets: {names}.").into()),
    }
}

fn catalogue(text: &str) -> Reading {
    let import = read_catalogue(text, &Catalogue::default())?;
    Ok((json!(import.changes()), import.notices))
}

fn roster(text: &str) -> Reading {
    let starter: Vec<Definition> = serde_json::from_str(STARTER).expect("the starter catalogue");
    let campaign = Campaign {
        catalogue: Arc::new(Catalogue::default().with(&starter)),
        ..Campaign::default()
    };
    let import = read_roster(text, &campaign)?;
    let characters = (import.rows.iter()).map(|row| character(&row.read, &campaign.catalogue));
    Ok((characters.collect(), import.notices))
}

fn character(read: &NewCharacter, catalogue: &Catalogue) -> Value {
    let names = |ids: &[SkillId]| {
        ids.iter()
            .map(|id| catalogue.skill_name(id))
            .collect::<Value>()
    };
    let earned = (read.established.earned.iter())
        .map(|time| (catalogue.skill_name(&time.skill), time.interactives));
    json!({
        "name": read.name,
        "player": read.player,
        "skills": names(&read.established.skills),
        "backgrounds": names(&read.backgrounds),
        "body": read.physique.body,
        "worn": read.physique.worn,
        "armour": read.physique.armour,
        "notes": read.notes,
        "earned": earned.collect::<Value>(),
    })
}
