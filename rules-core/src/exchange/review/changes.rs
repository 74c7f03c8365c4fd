//! How one state of a campaign differs from another, in a referee's words.

use super::catalogue_changes::catalogue_changes;
use super::change::{Change, naming, reworded};
use super::character_changes::character_changes;
use crate::aon::campaign::Campaign;
use crate::aon::combat::Fighter;
use crate::aon::desk::Decision;
use crate::aon::membership::house_rules;
use crate::aon::{CharacterId, club, desk, skills};
use crate::limits::MONSTERS_MAX;
use crate::words::sentence;

/// The gravest first. Each state's counts go by its own time, which a clock correction moves.
pub fn changes_between(before: &Campaign, after: &Campaign) -> Vec<Change> {
    // No `..`: whatever is added to a campaign must be given words here.
    let Campaign {
        name,
        week,
        player: _,
        membership: _,
        skill_rules: _,
        catalogue,
        desk: _,
        characters: _,
        field: _,
        session: _,
        adventures: _,
        namesakes: _,
        keys: _,
        downtime: _,
        noticeboard: _,
    } = after;
    let mut changes = Vec::from_iter(whose_phone(before, after));
    if before.name != *name && !before.name.is_empty() {
        changes.push(Change::plain("Campaign", format!("Now called {name}.")));
    }
    if before.week != *week {
        let words = format!("From {} to {week}.", before.week);
        changes.push(Change::plain("Week", words));
    }
    changes.extend(house_rule_changes(before, after));
    changes.extend(character_changes(before, after));
    changes.extend(session_changes(before, after));
    changes.extend(monster_changes(before, after));
    changes.extend(adventure_changes(before, after));
    // A player's desk holds only their own requests, whose verdicts a card lists.
    if after.player.is_none() {
        changes.extend(attendance_changes(before, after));
        changes.extend(desk_changes(before, after));
    }
    if !after.is_a_players() {
        changes.extend(changes_for_players(before, after));
    }
    changes.extend(catalogue_changes(&before.catalogue, catalogue));
    changes.sort_by_key(|change| change.severity);
    changes
}

fn whose_phone(before: &Campaign, after: &Campaign) -> Option<Change> {
    let club = |campaign: &Campaign| campaign.membership.as_ref().map(|member| member.club);
    let was_a_referees = !before.is_a_players() && !before.name.is_empty();
    let words = match (before.player, after.player) {
        (Some(_), Some(_))
            if before.self_made().is_some()
                && after.membership.is_some()
                && club(before).is_none_or(|it| Some(it) == club(after)) =>
        {
            return None;
        }
        (Some(old), Some(new)) if old != new => {
            format!(
                "Plays {} in place of {}.",
                after.name_of(new),
                before.name_of(old)
            )
        }
        (Some(old), None) => format!("No longer plays {}.", before.name_of(old)),
        (None, Some(new)) if was_a_referees => {
            format!(
                "Stops refereeing this campaign, and plays {}.",
                after.name_of(new)
            )
        }
        (None, Some(new)) => {
            let words = format!("Plays {}.", after.name_of(new));
            return Some(Change::plain("This phone", words));
        }
        _ if was_a_referees && after.is_a_players() => {
            "Stops refereeing this campaign, which becomes a player's.".into()
        }
        _ if club(before).is_some() && club(before) != club(after) => {
            format!("No longer belongs to {}.", before.name)
        }
        _ => return None,
    };
    Some(Change::unusual("This phone", words))
}

fn house_rule_changes(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let pairs = house_rules(before).into_iter().zip(house_rules(after));
    pairs
        .filter(|(old, new)| old != new)
        .map(|((name, old), (_, new))| {
            let title = club::words::house_rule(after, &name);
            Change::plain("House rule", format!("{title}: from {old} to {new}."))
        })
        .collect()
}

fn session_changes(before: &Campaign, after: &Campaign) -> impl Iterator<Item = Change> {
    let in_party = |campaign: &Campaign, who| campaign.session.party.contains(&who);
    let is = |test: fn(&Fighter) -> bool| {
        move |campaign: &Campaign, who| campaign.field.fighter(who).is_some_and(test)
    };
    let (fighting, halted) = (is(Fighter::is_fighting), is(|them| them.halted.is_some()));
    let turned = |on, off, test: &dyn Fn(&Campaign, CharacterId) -> bool| {
        let only_in = |this, other| {
            let everyone = after.characters.iter();
            everyone
                .filter(move |&(&who, _)| test(this, who) && !test(other, who))
                .map(|(_, them)| them.name.as_str())
        };
        [
            naming(on, only_in(after, before)),
            naming(off, only_in(before, after)),
        ]
    };
    [
        Change::of_sentences("Party", turned("Joining", "Leaving", &in_party)),
        Change::of_sentences("Fight", turned("Starts for", "Ends for", &fighting)),
        Change::of_sentences(
            "Halt",
            turned("Stops the clocks of", "Is lifted for", &halted),
        ),
    ]
    .into_iter()
    .flatten()
}

fn monster_changes(before: &Campaign, after: &Campaign) -> Option<Change> {
    fn only_in<'a>(this: &'a Campaign, other: &'a Campaign) -> impl Iterator<Item = &'a str> {
        let monsters = this.session.monsters.iter();
        monsters
            .filter(|&&who| other.field.fighter(who).is_none())
            .map(|&who| this.name_of(who))
    }
    let state = |campaign: &Campaign, who| {
        let them = campaign.field.fighter(who)?;
        Some((them.triage(), them.body, them.armour))
    };
    let hurt_or_healed = (after.session.monsters.iter())
        .filter(|&&who| state(before, who).is_some_and(|was| Some(was) != state(after, who)))
        .map(|&who| after.name_of(who));
    let (old, new) = (before.session.monsters.len(), after.session.monsters.len());
    let sentences = [
        (old != new).then(|| format!("From {old} tracked to {new}.")),
        naming("Added", only_in(after, before)),
        naming("Removed", only_in(before, after)),
        naming("Hurt or healed", hurt_or_healed),
    ];
    let change = Change::of_sentences("Monsters", sentences)?;
    Some(match new > old.max(MONSTERS_MAX) {
        true => Change::unusual("Monsters", change.words + " So many will slow this phone."),
        false => change,
    })
}

fn adventure_changes(before: &Campaign, after: &Campaign) -> Option<Change> {
    let (old, new) = (&before.adventures, &after.adventures);
    let added = new.all.iter().filter(|it| old.get(it.id).is_none());
    let removed = old.all.iter().filter(|it| new.get(it.id).is_none());
    let edited = new
        .all
        .iter()
        .filter(|&it| old.get(it.id).is_some_and(|was| was != it));
    let progress = match new
        .running()
        .map(|(it, run)| (it, run.ahead(it).first().copied()))
    {
        Some((it, Some(encounter))) => format!("{} is at {}.", it.name, encounter.name),
        Some((it, None)) => format!("{} has no encounter left.", it.name),
        None => "None is being run.".into(),
    };
    let sentences = [
        naming("New", added.map(|it| it.name.as_str())),
        naming("Removed", removed.map(|it| it.name.as_str())),
        naming("Edited", edited.map(|it| it.name.as_str())),
        (old.run != new.run).then_some(progress),
        (old.odds != new.odds).then(|| "The guesses behind ratings change.".into()),
    ];
    Change::of_sentences("Adventures", sentences)
}

fn changes_for_players(before: &Campaign, after: &Campaign) -> Option<Change> {
    let keys_only_in = |this: &Campaign, other: &Campaign| {
        let keys = (this.keys.working.iter()).filter(|key| other.keys.get(key.id).is_none());
        keys.map(|key| after.name_of(key.who)).collect::<Vec<_>>()
    };
    let answered = (after.downtime.iter()).filter(|it| !before.downtime.contains(it));
    let sentences = [
        naming("Invited", keys_only_in(after, before)),
        naming("Invitation revoked", keys_only_in(before, after)),
        naming(
            "Downtime answered",
            answered.map(|it| after.name_of(it.who)),
        ),
        reworded("Announcement", before.announcement(), after.announcement())
            .filter(|_| before.week == after.week),
    ];
    Change::of_sentences("Players", sentences)
}

fn attendance_changes(before: &Campaign, after: &Campaign) -> Option<Change> {
    let marked = |mark| {
        let everyone = after.characters.iter();
        everyone
            .filter(move |&(&who, _)| after.mark_of(who) == mark && before.mark_of(who) != mark)
            .map(|(_, them)| them.name.as_str())
    };
    let missed = (after.desk.last_close.iter())
        .filter(|&closing| Some(closing) != before.desk.last_close.as_ref())
        .flat_map(|closing| &closing.absent)
        .map(|&who| after.name_of(who));
    let sentences = [
        naming("Absent from the closed week", missed),
        naming("Marked present", marked(Some(true))),
        naming("Marked absent", marked(Some(false))),
        naming("No longer marked", marked(None)).filter(|_| before.week == after.week),
    ];
    Change::of_sentences("Attendance", sentences)
}

/// An accepted swap shows on its character, so only what was wrong with one is told here.
fn desk_changes(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let (old, new) = (&before.desk, &after.desk);
    let about = |who, label: &str, what: String| {
        let words = format!("{}, {label}: {what}", after.name_of(who));
        Change::plain("Desk", sentence(words))
    };
    let asked = (new.waiting.iter())
        .filter(|ask| !old.waiting.contains(ask))
        .map(|ask| {
            about(
                ask.who,
                "waiting",
                skills::words::swap(&after.catalogue, &ask.swap),
            )
        });
    let gone = (old.waiting.iter())
        .filter(|ask| !new.waiting.contains(ask))
        .map(|ask| {
            about(
                ask.who,
                "no longer waiting",
                skills::words::swap(&after.catalogue, &ask.swap),
            )
        });
    let judged = (new.records.iter())
        .filter(|record| match &record.decision {
            Decision::Accepted {
                waived, flagged, ..
            } => !waived.is_empty() || !flagged.is_empty(),
            Decision::Refused { .. } => true,
            Decision::Breached(..) | Decision::Restored(_) => false,
        })
        .filter(|record| {
            let mut known = old.records.iter();
            !known.any(|known| known.entry == record.entry && known.decision == record.decision)
        })
        .map(|record| {
            let (label, what) = desk::words::decision(&after.catalogue, &record.decision);
            about(record.who, &label.to_lowercase(), what)
        });
    asked.chain(gone).chain(judged).collect()
}
