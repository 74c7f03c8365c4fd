//! The stated limits, applied to what another phone sends.

use super::wire::refusal::Refusal;
use crate::aon::adventures::limits::{check_adventure, check_briefing};
use crate::aon::adventures::{AdventureFile, CrewPack};
use crate::aon::campaign::{Fact, Family};
use crate::aon::club::limits::check_definition;
use crate::aon::field::limits::exceeds_monsters_at_once;
use crate::aon::import::Haul;
use crate::aon::membership::limits::{check_issue, check_stones};
use crate::aon::membership::{ClubFile, Post, Request, Wish};
use crate::journal::{Entry, Parcel};
use crate::limits::{
    KEYS_MAX, MONSTERS_A_BACKUP_MAX, MONSTERS_MAX, PastLimit, check_counts, check_length,
    check_note, checked_name, checked_time,
};
use crate::names::without_invisible_letters;

/// Far more requests than a phone keeps, judged ones included.
const INBOX_MAX: usize = 20_000;
/// Far more than a character's slots, so only a forged request meets it.
const SKILLS_A_REQUEST: usize = 30;

/// Only a club file, a post or an adventure needs a long first line.
const FIRST_LINE_BYTES_MAX: usize = 1 << 20;

pub(super) fn check_first_line(line: &str) -> Result<(), Refusal> {
    let fits = line.len() <= FIRST_LINE_BYTES_MAX
        || ["{\"club-file\"", "{\"post\"", "{\"adventure\""]
            .iter()
            .any(|it| line.starts_with(it));
    fits.then_some(()).ok_or(Refusal::Overgrown)
}

pub(super) fn check_entries(parcel: &Parcel<Fact>) -> Result<(), Refusal> {
    Ok(check_facts(parcel, MONSTERS_MAX)?.check()?)
}

fn check_facts(parcel: &Parcel<Fact>, monsters_max: usize) -> Result<Haul, PastLimit> {
    check_length(&parcel.name)?;
    let mut haul = Haul::default();
    for fact in parcel.entries.iter().filter_map(Entry::fact) {
        fact.check_limits(&mut haul)?;
    }
    if haul.monsters > monsters_max && exceeds_monsters_at_once(&parcel.entries, monsters_max) {
        return Err(PastLimit::Monsters);
    }
    Ok(haul)
}

/// A club can outgrow the limits on how much one code brings, and its own backup must still open.
/// So a backup is refused only for what the app never writes.
pub(super) fn check_backup(parcel: &Parcel<Fact>) -> Result<(), Refusal> {
    if parcel.extras.inbox.len() > INBOX_MAX {
        return Err(Refusal::TooManyCodes);
    }
    let requests = parcel.extras.inbox.values();
    (requests.filter_map(|json| serde_json::from_str(json).ok()))
        .try_for_each(|request| check_request(&request))?;
    check_facts(parcel, MONSTERS_A_BACKUP_MAX)?;
    Ok(())
}

pub(super) fn check_post(post: &Post) -> Result<(), PastLimit> {
    if post.cards.len() > KEYS_MAX {
        return Err(PastLimit::Keys);
    }
    check_club_file(&post.file)
}

pub(super) fn check_adventure_file(file: &AdventureFile) -> Result<(), PastLimit> {
    check_adventure(&file.adventure)?;
    check_counts([file.definitions.len()])?;
    file.definitions.iter().try_for_each(check_definition)
}

pub(super) fn check_crew_pack(pack: &CrewPack) -> Result<(), PastLimit> {
    check_length(&pack.name)?;
    check_counts([
        pack.encounters.len(),
        pack.definitions.len(),
        pack.house_rules.len(),
    ])?;
    pack.encounters.iter().try_for_each(check_briefing)?;
    pack.definitions.iter().try_for_each(check_definition)
}

pub(super) fn check_club_file(file: &ClubFile) -> Result<(), PastLimit> {
    check_issue(&file.issue)?;
    check_note(&file.announcement)?;
    file.safety.check()?;
    check_stones(&file.dead)?;
    check_counts([file.refused.len()])?;
    (file.house_rules.iter()).try_for_each(|(_, value)| check_length(value))?;
    file.definitions.iter().try_for_each(check_definition)?;
    let mut haul = Haul::default();
    file.definitions
        .iter()
        .for_each(|it| haul.add_definition(it));
    haul.check()
}

pub(super) fn check_request(request: &Request) -> Result<(), Refusal> {
    checked_time(request.at)?;
    checked_name(&request.name)?;
    checked_name(&without_invisible_letters(&request.name))?;
    check_counts([request.replaces.len()])?;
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
        Wish::Downtime(text) => return Ok(check_note(text)?),
        Wish::Withdrawal => return Ok(()),
    };
    if lists.iter().any(|list| list.len() > SKILLS_A_REQUEST) {
        return Err(Refusal::Overgrown);
    }
    (lists.into_iter().flatten()).try_for_each(|skill| check_id(skill.as_str()))
}

/// An id is made from a name, so it is about as long.
fn check_id(id: &str) -> Result<(), Refusal> {
    (id.len() <= 400).then_some(()).ok_or(Refusal::Overgrown)
}
