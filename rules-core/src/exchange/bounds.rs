//! The stated limits, applied to what another phone sends.

use std::collections::BTreeSet;

use super::link::check_login;
use super::monster_limit::{MONSTERS_A_BACKUP_MAX, exceeds_monsters_at_once};
use super::wire::refusal::Refusal;
use crate::aon::adventures::{Adventure, AdventureFact, AdventureFile, Band, Encounter, Rewrite};
use crate::aon::campaign::Fact;
use crate::aon::chronicle::ChronicleFact;
use crate::aon::club::ClubFact;
use crate::aon::combat::Report;
use crate::aon::desk::DeskFact;
use crate::aon::downtime::{Downtime, DowntimeFact};
use crate::aon::field::FieldFact;
use crate::aon::keys::KeyFact;
use crate::aon::membership::{
    Card, ClubFile, Invitation, Issue, MembershipFact, Post, Request, Wish,
};
use crate::aon::skills::{Definition, DefinitionKind};
use crate::journal::{Entry, Parcel};
use crate::limits::{
    CHARACTERS_MAX, KEYS_MAX, MONSTERS_MAX, NOTE_LETTERS_MAX, PastLimit, SKILLS_MAX, checked_name,
    checked_note, checked_time,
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
    check_facts(parcel, MONSTERS_MAX)?;
    let (mut characters, mut definitions) = (0, Vec::new());
    for fact in parcel.entries.iter().filter_map(Entry::fact) {
        if let Fact::Club(ClubFact::Define(definition)) = fact {
            definitions.push(definition);
        }
        characters += usize::from(matches!(
            fact,
            Fact::Club(ClubFact::Add(_)) | Fact::Membership(MembershipFact::Card(_))
        ));
    }
    let facts = parcel.entries.iter().filter_map(Entry::fact);
    if facts
        .filter(|fact| matches!(fact, Fact::Key(KeyFact::Issue(_))))
        .count()
        > KEYS_MAX
    {
        return Err(PastLimit::Keys.into());
    }
    if characters > CHARACTERS_MAX {
        return Err(PastLimit::Characters.into());
    }
    check_definitions(definitions)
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
    check_facts(parcel, MONSTERS_A_BACKUP_MAX)
}

fn check_facts(parcel: &Parcel<Fact>, monsters_max: usize) -> Result<(), Refusal> {
    check_length(&parcel.name)?;
    (parcel.entries.iter().filter_map(Entry::fact)).try_for_each(|fact| match fact {
        Fact::Club(fact) => check_club_fact(fact),
        Fact::Field(fact) => check_field_fact(fact),
        Fact::Desk(fact) => check_skill_fact(fact),
        Fact::Adventure(fact) => check_adventure_fact(fact),
        Fact::Membership(MembershipFact::ClubFile(issue)) => check_length(&issue.name),
        Fact::Membership(MembershipFact::Card(card)) => check_card_contents(card),
        Fact::Membership(MembershipFact::Invitation(it)) => {
            it.login.iter().try_for_each(check_login)?;
            check_length(&it.name).and(check_length(&it.issue.name))
        }
        Fact::Membership(MembershipFact::Announcement(text)) => check_note(text),
        Fact::Key(KeyFact::Logins(it)) => check_login(&it.referees).and(check_login(&it.players)),
        Fact::Key(KeyFact::Revoke(_, ids)) => check_counts([ids.len()]),
        Fact::Membership(MembershipFact::SameAs(..))
        | Fact::Key(KeyFact::Issue(_) | KeyFact::InUse(_)) => Ok(()),
        Fact::Downtime(DowntimeFact::Write(downtime)) => check_downtime(downtime),
        Fact::Downtime(DowntimeFact::Answer(downtime, gifts)) => {
            check_downtime(downtime).and(check_counts([gifts.items.len()]))
        }
        Fact::Chronicle(fact) => check_chronicle_fact(fact),
    })?;
    match exceeds_monsters_at_once(&parcel.entries, monsters_max) {
        true => Err(PastLimit::Monsters.into()),
        false => Ok(()),
    }
}

fn check_club_fact(fact: &ClubFact) -> Result<(), Refusal> {
    match fact {
        ClubFact::Name(name) => check_length(name),
        ClubFact::HouseRule { name, value } => check_length(name).and(check_length(value)),
        ClubFact::Define(definition) => check_definition(definition),
        ClubFact::Add(new) => {
            let lists = [&new.backgrounds, &new.established.skills].map(Vec::len);
            check_lists(lists.into_iter().chain([new.established.earned.len()]))?;
            check_length(&new.name)?;
            check_length(&new.player)?;
            check_note(&new.notes)
        }
        ClubFact::Edit { details, .. } => {
            (details.name.iter().chain(&details.player)).try_for_each(|name| check_length(name))?;
            details.notes.as_deref().map_or(Ok(()), check_note)
        }
        ClubFact::PlayAs(_) | ClubFact::Retire { .. } | ClubFact::LetStand { .. } => Ok(()),
    }
}

fn check_field_fact(fact: &FieldFact) -> Result<(), Refusal> {
    if fact.subjects().len() > CHARACTERS_MAX + MONSTERS_A_BACKUP_MAX {
        return Err(PastLimit::Characters.into());
    }
    if let FieldFact::Reports(reports) = fact {
        reports.iter().try_for_each(check_report)?;
    } else if let FieldFact::Call { responses, .. } = fact {
        check_counts([responses.len()])?;
    } else if let FieldFact::Spawn(_, monsters) = fact {
        if monsters.len() > MONSTERS_MAX {
            return Err(PastLimit::Monsters.into());
        }
        // A monster is named after its card, with a number of up to five digits.
        for monster in monsters {
            let numbered = monster
                .1
                .rsplit_once(' ')
                .filter(|(_, number)| number.len() <= 5);
            check_length(numbered.map_or(&monster.1, |(card, _)| card))?;
        }
    }
    Ok(())
}

fn check_skill_fact(fact: &DeskFact) -> Result<(), Refusal> {
    match fact {
        DeskFact::Ask(asked) => check_lists([asked.swap.take.len(), asked.swap.drop.len()]),
        DeskFact::Accept(verdict) | DeskFact::Refuse(verdict) => {
            check_lists([verdict.swap.take.len(), verdict.swap.drop.len()])?;
            check_note(&verdict.note)
        }
        DeskFact::Correct { correction: it, .. } => check_lists([
            it.forget.len(),
            it.release.len(),
            it.hold.len(),
            it.earned.len(),
        ]),
        DeskFact::Withdraw(_)
        | DeskFact::Attendance { .. }
        | DeskFact::Close { .. }
        | DeskFact::Breach { .. }
        | DeskFact::Restore { .. } => Ok(()),
        DeskFact::Answer { reason, .. } => check_note(reason),
    }
}

fn check_chronicle_fact(fact: &ChronicleFact) -> Result<(), Refusal> {
    use ChronicleFact::*;
    match fact {
        Referee(_, name) | SessionName(_, name) => check_length(name),
        Announce(_, text) | SessionNotes(_, text) | Fell(_, text) | Epitaph(_, text) => {
            check_note(text)
        }
        Parts(.., parts) => check_counts([parts.len()]),
    }
}

fn check_downtime(downtime: &Downtime) -> Result<(), Refusal> {
    check_note(&downtime.text)?;
    downtime.answer.as_deref().map_or(Ok(()), check_answer)
}

/// On a card, a referee's note has the app's own words beside it.
fn check_answer(words: &str) -> Result<(), Refusal> {
    let fits = words.chars().count() <= 2 * NOTE_LETTERS_MAX;
    fits.then_some(()).ok_or(PastLimit::Note.into())
}

pub(super) fn check_invitation(invitation: &Invitation) -> Result<(), Refusal> {
    checked_name(&invitation.name)?;
    invitation.login.iter().try_for_each(check_login)?;
    check_issue(&invitation.issue)
}

pub(super) fn check_post(post: &Post) -> Result<(), Refusal> {
    if post.cards.len() > KEYS_MAX {
        return Err(PastLimit::Keys.into());
    }
    check_club_file(&post.file)
}

pub(super) fn check_report(report: &Report) -> Result<(), Refusal> {
    check_counts([report.uses.len(), report.used.len()])
}

fn check_adventure_fact(fact: &AdventureFact) -> Result<(), Refusal> {
    use AdventureFact::*;
    match fact {
        Add(adventure) => check_adventure(adventure),
        AddEncounter(_, encounter) => check_encounter(encounter),
        Edit(_, rewrites) | EditEncounter(.., rewrites) => {
            rewrites.iter().try_for_each(|it| match it {
                Rewrite::Name(name) => check_length(name),
                Rewrite::Notes(text) | Rewrite::Brief(text) => check_note(text),
                Rewrite::Order(order) => check_counts([order.len()]),
                Rewrite::Monsters(bands) => check_bands(bands),
                Rewrite::Loot(loot) => check_counts([loot.len()]),
                Rewrite::Crew(_) | Rewrite::Retired(_) => Ok(()),
            })
        }
        Loot(.., shares) => check_counts([shares.len()]),
        RemoveEncounter(..) | Odds(_) | Begin(_) | Mark(..) | End(_) => Ok(()),
    }
}

fn check_adventure(adventure: &Adventure) -> Result<(), Refusal> {
    adventure.check()?;
    check_counts([adventure.encounters.len()])?;
    adventure.encounters.iter().try_for_each(check_encounter)
}

fn check_encounter(encounter: &Encounter) -> Result<(), Refusal> {
    encounter.check()?;
    check_counts([encounter.loot.len()]).and(check_bands(&encounter.monsters))
}

fn check_bands(bands: &[Band]) -> Result<(), Refusal> {
    match bands
        .iter()
        .any(|it| it.count.max(it.respawns) as usize > MONSTERS_MAX)
    {
        true => Err(PastLimit::Monsters.into()),
        false => check_counts([bands.len()]),
    }
}

pub(super) fn check_adventure_file(file: &AdventureFile) -> Result<(), Refusal> {
    check_adventure(&file.adventure)?;
    check_counts([file.definitions.len()])?;
    file.definitions.iter().try_for_each(check_definition)
}

pub(super) fn check_club_file(file: &ClubFile) -> Result<(), Refusal> {
    check_issue(&file.issue)?;
    check_note(&file.announcement)?;
    (file.house_rules.iter()).try_for_each(|(_, value)| check_length(value))?;
    file.definitions.iter().try_for_each(check_definition)?;
    check_definitions(&file.definitions)
}

fn check_definition(definition: &Definition) -> Result<(), Refusal> {
    check_length(definition.name())?;
    if let Definition::Skill(skill) = definition {
        check_note(&skill.flavour)?;
        if let Some(cost) = &skill.cost {
            check_note(&cost.harm)?;
            cost.soul.as_deref().map_or(Ok(()), check_note)?;
        }
    }
    check_counts([definition.reference_count()])?;
    check_note(definition.text())
}

/// A skill that has been edited counts once. Every other kind has the same limit as skills.
fn check_definitions<'a>(all: impl IntoIterator<Item = &'a Definition>) -> Result<(), Refusal> {
    let mut ids: [BTreeSet<&str>; DefinitionKind::ALL.len()] = Default::default();
    for definition in all {
        ids[definition.kind() as usize].insert(definition.id());
    }
    check_lists(ids.iter().map(BTreeSet::len))
}

pub(super) fn check_card(card: &Card) -> Result<(), Refusal> {
    check_issue(&card.issue)?;
    check_card_contents(card)
}

fn check_card_contents(card: &Card) -> Result<(), Refusal> {
    check_length(&card.issue.name)?;
    card.login.iter().try_for_each(check_login)?;
    (card.answers.iter()).try_for_each(|answer| check_answer(&answer.words))?;
    check_counts([card.downtime.len(), card.names.len()])?;
    card.downtime.iter().try_for_each(check_downtime)?;
    (card.names.iter()).try_for_each(|(_, name)| check_length(name))?;
    if let Some(kit) = &card.kit {
        check_counts([
            kit.statuses.len(),
            kit.items.len(),
            kit.weekly_uses_left.len(),
        ])?;
    }
    let Some(them) = &card.character else {
        return Ok(());
    };
    checked_name(&them.name)?;
    check_length(&them.player)?;
    check_lists([
        them.skills.len(),
        them.earned.len(),
        them.backgrounds.len(),
        them.breaches.len(),
        them.costs.len(),
    ])
}

fn check_issue(issue: &Issue) -> Result<(), Refusal> {
    checked_time(issue.at)?;
    check_length(&issue.name)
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
        Wish::Downtime(text) => return check_note(text),
        Wish::Withdrawal => return Ok(()),
    };
    if lists.iter().any(|list| list.len() > SKILLS_A_REQUEST) {
        return Err(Refusal::Overgrown);
    }
    (lists.into_iter().flatten()).try_for_each(|skill| check_id(skill.as_str()))
}

/// Like [`checked_name`], for a name that may be blank.
pub(super) fn check_length(name: &str) -> Result<(), Refusal> {
    match checked_name(name) {
        Ok(_) | Err(PastLimit::NoName) => Ok(()),
        Err(limit) => Err(limit.into()),
    }
}

fn check_note(note: &str) -> Result<(), Refusal> {
    Ok(checked_note(note).map(drop)?)
}

/// Takes the lengths of lists of skills.
fn check_lists(lengths: impl IntoIterator<Item = usize>) -> Result<(), Refusal> {
    match lengths.into_iter().any(|length| length > SKILLS_MAX) {
        true => Err(PastLimit::Skills.into()),
        false => Ok(()),
    }
}

/// Takes the lengths of any other lists.
fn check_counts(lengths: impl IntoIterator<Item = usize>) -> Result<(), Refusal> {
    check_lists(lengths).map_err(|_| PastLimit::List.into())
}

/// An id is made from a name, so it is about as long.
fn check_id(id: &str) -> Result<(), Refusal> {
    (id.len() <= 400).then_some(()).ok_or(Refusal::Overgrown)
}
