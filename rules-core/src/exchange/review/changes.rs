//! How one state of a campaign differs from another, in a referee's words.

use std::rc::Rc;

use crate::aon::campaign::{Campaign, Character};
use crate::aon::combat::{self, Fighter, Triage};
use crate::aon::{CharacterId, SkillId, words};
use crate::exchange::players::club_file::house_rules;
use crate::time::{Span, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub severity: Severity,
    pub subject: String,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Dies,
    Lives,
    Hurt,
    Plain,
}

/// The gravest first. Each state's counts go by its own time, which a clock correction moves.
pub fn changes_between(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let mut changes = club_changes(before, after);
    let forecasts = [before, after].map(|it| (it.field.forecast(), it.field.now()));
    for (&who, new) in after
        .characters
        .iter()
        .filter(|(_, them)| !them.physique.monster)
    {
        let mut said = match before.character(who) {
            Some(old) => character_changes(after, old, new),
            None => vec!["New here.".into()],
        };
        let [old_death, new_death] = [0, 1].map(|side| death_due(&forecasts[side], who));
        let mut severity = Severity::Plain;
        if let Some(fighter) = after.field.fighter(who) {
            let was = before.field.fighter(who);
            severity = field_changes(was, fighter, &mut said);
            // Whole seconds, since a correction moves the two states' clocks apart by less.
            let moved = |(old, new): (Span, _)| (old - new).abs().0 >= 1000;
            match (old_death, new_death) {
                (old, Some(left)) if old.zip(new_death).is_none_or(moved) => {
                    said.push(format!("Dead in {left} unless helped."));
                    severity = severity.min(Severity::Hurt);
                }
                (Some(_), None) if !fighter.is_dead() => said.push("No clock is running.".into()),
                _ => {}
            }
        }
        if !said.is_empty() {
            changes.push(Change {
                severity,
                subject: new.name.clone(),
                words: said.join(" "),
            });
        }
    }
    let gone = before
        .roster()
        .into_iter()
        .filter(|(who, _)| after.character(*who).is_none());
    changes.extend(gone.map(|(_, them)| plain(&them.name, "No longer in the campaign.".into())));
    changes.sort_by_key(|change| change.severity);
    changes
}

fn death_due((forecast, now): &(Vec<combat::Change>, Timestamp), who: CharacterId) -> Option<Span> {
    let death = forecast
        .iter()
        .find(|change| change.who == who && change.to == Triage::Dead);
    death.map(|death| death.at - *now)
}

fn plain(subject: &str, words: String) -> Change {
    Change {
        severity: Severity::Plain,
        subject: subject.into(),
        words,
    }
}

fn club_changes(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let mut changes = Vec::new();
    if before.name != after.name && !before.name.is_empty() {
        changes.push(plain("Campaign", format!("Now called {}.", after.name)));
    }
    if before.week != after.week {
        changes.push(plain(
            "Week",
            format!("From {} to {}.", before.week, after.week),
        ));
    }
    for ((name, old), (_, new)) in house_rules(before).into_iter().zip(house_rules(after)) {
        if old != new {
            let title = words::house_rule(after, &name);
            changes.push(plain(
                "House rule",
                format!("{title}: from {old} to {new}."),
            ));
        }
    }
    if !Rc::ptr_eq(&before.catalogue, &after.catalogue) && before.catalogue != after.catalogue {
        let skills = after.catalogue.skills.values();
        let count = skills
            .filter(|new| before.catalogue.skill(&new.id) != Some(new))
            .count();
        let words = match count {
            0 => "Trees, strictures or monsters change.".into(),
            count => format!("{} new or changed.", words::counted(count as u32, "skill")),
        };
        changes.push(plain("Catalogue", words));
    }
    if before.desk.waiting != after.desk.waiting && after.player.is_none() {
        let count = words::counted(after.desk.waiting.len() as u32, "swap");
        changes.push(plain("Desk", format!("{count} waiting.")));
    }
    changes
}

fn character_changes(after: &Campaign, old: &Character, new: &Character) -> Vec<String> {
    let mut said = Vec::new();
    if old.name != new.name {
        said.push(format!("Was called {}.", old.name));
    }
    if old.retired != new.retired {
        said.push(
            if new.retired {
                "Retired."
            } else {
                "Back in play."
            }
            .into(),
        );
    }
    let (was, is) = (&old.sheet, &new.sheet);
    let mut list = |verb: &str, skills: &mut dyn Iterator<Item = &SkillId>| {
        let skills: Vec<_> = skills.cloned().collect();
        if !skills.is_empty() {
            said.push(format!(
                "{verb} {}.",
                words::names(&after.catalogue, &skills, "and")
            ));
        }
    };
    list("Gains", &mut is.skills().filter(|id| !was.holds(id)));
    list("Drops", &mut was.skills().filter(|id| !is.holds(id)));
    list(
        "Suspended:",
        &mut is
            .skills()
            .filter(|id| is.is_suspended(id) && !was.is_suspended(id)),
    );
    list(
        "Usable again:",
        &mut is
            .skills()
            .filter(|id| was.is_suspended(id) && is.is_usable(id)),
    );
    if (&old.player, &old.notes, &old.physique) != (&new.player, &new.notes, &new.physique) {
        said.push("Details edited.".into());
    }
    said
}

fn field_changes(was: Option<&Fighter>, is: &Fighter, said: &mut Vec<String>) -> Severity {
    let word = |fighter: &Fighter| match fighter.triage() {
        _ if fighter.is_dead_unless_helped() => "dead unless helped",
        _ if fighter.is_treated() => "under treatment",
        triage => triage.word(),
    };
    let Some(was) = was else {
        said.extend((is.condition != Triage::Fine).then(|| words::sentence(word(is).into())));
        // Those who died long before this phone joined are no news.
        return if is.is_dead_unless_helped() {
            Severity::Dies
        } else {
            Severity::Plain
        };
    };
    if word(was) != word(is) {
        said.push(format!("From {} to {}.", word(was), word(is)));
    } else if (was.body, was.armour) != (is.body, is.armour) {
        said.push(format!("Body hits {}, armour {}.", is.body, is.armour));
    } else if combat::Location::ALL
        .iter()
        .any(|&at| was.harm(at) != is.harm(at))
    {
        said.push("Their injuries change.".into());
    }
    match (was.is_dead(), is.is_dead()) {
        (false, true) => Severity::Dies,
        (true, false) => Severity::Lives,
        _ if is.condition > was.condition && is.condition.is_injured() => Severity::Hurt,
        _ => Severity::Plain,
    }
}
