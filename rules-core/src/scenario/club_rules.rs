//! The steps that define a club's flavours, statuses, calls and items, which may name each other
//! in any order.

use super::line::{Line, Read};
use super::steps::Stage;
use crate::aon::combat::additions::{ClubCall, ClubFlavour, Item, Lasts, Status, Stops};
use crate::aon::combat::profile::{Grants, Price};
use crate::aon::combat::{BaseCall, Keyword};
use crate::aon::skills::{Definition, DefinitionKind, Flaw, words};
use crate::names::name_key;

/// A word's id is the word, since calls are read in any letter case.
pub(super) fn word_list(line: &mut Line, key: &str) -> Vec<Keyword> {
    let word = |text| {
        Keyword::built_in(text).unwrap_or_else(|| Keyword::Club(name_key(text).as_str().into()))
    };
    line.list(key).into_iter().map(word).collect()
}

/// Without an ability.
pub(super) fn grants(line: &mut Line) -> Read<Grants> {
    let mut hits = |key| line.value_as(key, "a whole number", |text| text.parse().ok());
    Ok(Grants {
        body: hits("body")?.unwrap_or(0),
        armour: hits("armour")?.unwrap_or(0),
        resists: word_list(line, "resists"),
        immune: word_list(line, "immune"),
        ..Grants::default()
    })
}

pub(super) fn definition(verb: &str, line: &mut Line) -> Read<Definition> {
    let name = line.word("a name")?;
    let word_id = name_key(name).as_str().into();
    Ok(match verb {
        "flavour" => Definition::Flavour(ClubFlavour {
            id: word_id,
            name: name.into(),
            ..ClubFlavour::default()
        }),
        "status" => Definition::Status(Box::new(Status {
            id: name.into(),
            name: name.into(),
            lasts: (line.value_as("lasts", "a time, fight, day or until-lifted", Lasts::parse)?)
                .ok_or("a status needs lasts=")?,
            stops: line.list_as(
                "stops",
                "acting, waking, abilities or healing",
                Stops::from_word,
            )?,
            lifted_by: word_list(line, "lifted-by"),
            then: line.value_as("then", "a damage call or death-count", |text| {
                Price::parse(text).filter(|it| it.can_follow_a_status())
            })?,
            ward: line.number("ward")?.unwrap_or(0),
            grants: grants(line)?,
            ..Status::default()
        })),
        "club-call" => Definition::Call(ClubCall {
            id: word_id,
            name: name.into(),
            friendly: line.flag("friendly"),
            deals: line.value_as(
                "deals",
                "a built-in call other than mark and treat",
                |text| BaseCall::from_word(text).filter(|it| it.can_be_dealt()),
            )?,
            gives: line.ids("gives").pop(),
            past_armour: line
                .value_as("when", "past-armour", |text| {
                    (text == "past-armour").then_some(())
                })?
                .is_some(),
            ..ClubCall::default()
        }),
        _ => Definition::Item(Box::new(Item {
            id: name.into(),
            name: name.into(),
            grants: grants(line)?,
            makes: word_list(line, "makes"),
            ..Item::default()
        })),
    })
}

impl Stage {
    /// Refuses a word that has two meanings or none, once the catalogue's lines are over.
    pub fn check_words(&mut self) -> Read<()> {
        if !std::mem::take(&mut self.has_unchecked_words) {
            return Ok(());
        }
        let catalogue = self.book.state().catalogue;
        let is_word = |kind| matches!(kind, DefinitionKind::Call | DefinitionKind::Flavour);
        let bad = catalogue
            .faults()
            .into_iter()
            .find(|fault| match fault.flaw {
                Flaw::Unknown(kind, _) => is_word(kind) || kind == DefinitionKind::Status,
                Flaw::NameTaken | Flaw::BuiltInWord => is_word(fault.kind),
                _ => false,
            });
        bad.map_or(Ok(()), |fault| {
            Err(words::catalogue_fault(&fault, &catalogue))
        })
    }
}
