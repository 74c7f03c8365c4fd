//! The stated limits, applied to what another phone sends.

use super::{Refusal, Request, Wish};
use crate::aon::campaign::{Card, ClubFact, Fact};
use crate::aon::skills::Definition;
use crate::journal::Entry;
use crate::limits::{CHARACTERS_MAX, PastLimit, SKILLS_MAX, checked_name, checked_note};

/// Far more than a character's slots, so only a forged request meets it.
const SKILLS_A_REQUEST: usize = 30;
/// Only a club file needs a long first line.
const FIRST_LINE_BYTES_MAX: usize = 1 << 20;

pub(super) fn check_first_line(line: &str) -> Result<(), Refusal> {
    let fits = line.len() <= FIRST_LINE_BYTES_MAX || line.starts_with("{\"club-file\"");
    fits.then_some(()).ok_or(Refusal::Overgrown)
}

/// Like [`checked_name`], for a name that may be blank.
pub(super) fn check_length(name: &str) -> Result<(), Refusal> {
    match checked_name(name) {
        Ok(_) | Err(PastLimit::NoName) => Ok(()),
        Err(limit) => Err(limit.into()),
    }
}

pub(super) fn check_entries(entries: &[Entry<Fact>]) -> Result<(), Refusal> {
    let (mut characters, mut definitions) = (0, Vec::new());
    for fact in entries.iter().filter_map(Entry::fact) {
        let (name, player, notes) = match fact {
            Fact::Club(ClubFact::Add(new)) => {
                characters += usize::from(!new.physique.monster);
                (Some(&new.name), Some(&new.player), Some(&new.notes))
            }
            Fact::Club(ClubFact::Edit { details, .. }) => (
                details.name.as_ref(),
                details.player.as_ref(),
                details.notes.as_ref(),
            ),
            Fact::Club(ClubFact::Name(name)) => (Some(name), None, None),
            Fact::Club(ClubFact::Define(definition)) => {
                definitions.push(definition);
                continue;
            }
            _ => continue,
        };
        name.into_iter()
            .chain(player)
            .try_for_each(|name| check_length(name))?;
        checked_note(notes.map_or("", String::as_str))?;
    }
    if characters > CHARACTERS_MAX {
        return Err(PastLimit::Characters.into());
    }
    check_definitions(&mut definitions.into_iter())
}

/// A skill that has been edited counts once. Trees and strictures have the same limit as skills.
pub(super) fn check_definitions(
    definitions: &mut dyn Iterator<Item = &Definition>,
) -> Result<(), Refusal> {
    let mut ids: [Vec<&str>; 4] = Default::default();
    for definition in definitions {
        let (kind, id, name, prose) = match definition {
            Definition::Skill(it) => (0, it.id.as_str(), &it.name, [&it.flavour, &it.mechanics]),
            Definition::Tree(it) => (1, it.id.as_str(), &it.name, [&it.outline; 2]),
            Definition::Stricture(it) => (2, it.id.as_str(), &it.name, [&it.conduct; 2]),
            Definition::Monster(it) => (3, it.id.as_str(), &it.name, [&it.brief; 2]),
        };
        check_length(name)?;
        prose
            .into_iter()
            .try_for_each(|text| checked_note(text).map(drop))?;
        if let Err(place) = ids[kind].binary_search(&id) {
            ids[kind].insert(place, id);
        }
        if ids[kind].len() > SKILLS_MAX {
            return Err(PastLimit::Skills.into());
        }
    }
    Ok(())
}

pub(super) fn check_card(card: &Card) -> Result<(), Refusal> {
    check_length(&card.issue.name)?;
    let Some(them) = &card.character else {
        return Ok(());
    };
    checked_name(&them.name)?;
    check_length(&them.player)?;
    let lists = [
        them.skills.len(),
        them.earned.len(),
        them.backgrounds.len(),
        them.breaches.len(),
    ];
    if lists.into_iter().any(|length| length > SKILLS_MAX) {
        return Err(PastLimit::Skills.into());
    }
    Ok(())
}

pub(super) fn check_request(request: &Request) -> Result<(), Refusal> {
    checked_name(&request.name)?;
    let lists = match &request.wish {
        Wish::Join {
            player,
            backgrounds,
            skills,
            ..
        } => {
            check_length(player)?;
            [backgrounds, skills]
        }
        Wish::Swap(swap) => [&swap.take, &swap.drop],
        Wish::Breach(stricture) => return check_id(stricture.as_str()),
    };
    if lists.iter().any(|list| list.len() > SKILLS_A_REQUEST) {
        return Err(Refusal::Overgrown);
    }
    lists
        .into_iter()
        .flatten()
        .try_for_each(|skill| check_id(skill.as_str()))
}

/// An id is made from a name, so it is about as long.
fn check_id(id: &str) -> Result<(), Refusal> {
    (id.len() <= 400).then_some(()).ok_or(Refusal::Overgrown)
}
