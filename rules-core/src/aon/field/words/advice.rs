//! What to tell a player about their state: what they can do, what comes next, what saves them.

use super::uses_left;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::{location, main_clock, status_line};
use crate::aon::combat::{Action, Countdown, Decline, Field, Fighter, Reason, Timer};
use crate::aon::stored::{Harm, Location, Stops, Triage};
use crate::names::undirected;

/// The label of an action's button, which warns of any change of triage that it would bring.
pub fn action(campaign: &Campaign, who: CharacterId, action: &Action) -> String {
    let Some(fighter) = campaign.field.fighter(who) else {
        return String::new();
    };
    let mut label = String::from(match action {
        Action::Swing(Location::LeftArm) => "Last swing, left arm",
        Action::Swing(_) => "Last swing, right arm",
        Action::Activate(_) => "",
        Action::Rest if fighter.condition.is_injured() => "Rest, gaining nothing",
        Action::Rest => "Rest",
        Action::Run if fighter.ruined_legs() > 0 => "Last run",
        Action::Run => "Run",
        Action::Repair => "Repair armour",
        Action::StartRite => "Start a rite",
        Action::DisruptRite => "Break off the rite",
        Action::ContinueRite => "Continue the rite",
        Action::LetGo => "Medic lets go",
    });
    if let Action::Activate(skill) = action {
        label = uses_left(campaign, who, skill);
    }
    let mut rulings = Vec::new();
    let mut trial = campaign
        .field
        .excerpt(fighter.patient.into_iter().chain([who]));
    trial.act(who, action, &mut rulings);
    for ruling in rulings {
        if ruling.reasons.contains(&Reason::PriceIsADeathCount) {
            label += ": starts a death count";
        } else if ruling.before != ruling.after && ruling.who == who {
            label += &format!(": becomes {}", ruling.after);
        } else if ruling.before != ruling.after {
            label += &format!(": lets go of {}", campaign.name_of(ruling.who));
        }
    }
    label
}

/// What they will become and when, such as "dying in 4:10".
pub fn decline(decline: Decline) -> String {
    let (next, left) = (decline.to, decline.after.left);
    if decline.after.is_running {
        format!("{next} in {left}")
    } else if decline.waits_for_the_fight {
        format!("{next} {left} after the fight")
    } else {
        format!("{next} {left} after the halt")
    }
}

/// What goes before a decline's figures, such as "dead in".
pub(crate) fn before_decline(next: Decline) -> String {
    match next.after.is_running {
        true => format!("{} in", next.to),
        false => format!("held, then {} in", next.to),
    }
}

/// Their main clock, with the words that go before its figures, such as "dead in" or "Resting".
pub fn worded_clock(field: &Field, who: CharacterId) -> Option<(String, Countdown)> {
    if let Some(next) = field.main_decline(who) {
        return Some((before_decline(next), next.after));
    }
    let (them, clock) = (field.fighter(who)?, field.main_clock(who)?);
    let held = if clock.is_running { "" } else { ", held" };
    Some((main_clock(them, clock, field.now()) + held, clock))
}

/// Whole sentences, in the order in which to say them.
pub fn advice(campaign: &Campaign, who: CharacterId) -> Vec<String> {
    let Some(fighter) = campaign.field.fighter(who) else {
        return Vec::new();
    };
    if fighter.is_dead() {
        let soul = campaign
            .soul_owner(who)
            .map(|owner| format!("The soul goes to {owner}."));
        return soul.into_iter().collect();
    }
    let mut lines = limits(fighter);
    if let Some(patient) = fighter.patient {
        lines.push(format!(
            "Treating {}: any other call lets go.",
            campaign.name_of(patient)
        ));
    }
    let has_own_line = |timer| timer == Timer::DeathCount && fighter.has(timer);
    for next in campaign.field.declines(who) {
        if !has_own_line(next.after.timer) {
            lines.push(format!("Will be {}.", decline(next)));
        }
    }
    lines.extend(remedy(fighter).map(String::from));
    if let Some(left) = campaign.field.left(who, Timer::DeathCount) {
        lines.push(format!(
            "Death count: dead in {left}, unless treated, cured or healed."
        ));
    }
    for borne in &fighter.statuses {
        lines.push(status_line(
            campaign.field.additions(),
            fighter,
            borne,
            campaign.field.now(),
        ));
    }
    lines.into_iter().map(undirected).collect()
}

fn limits(fighter: &Fighter) -> Vec<String> {
    let mut lines = Vec::new();
    let mut say = |line: &str| lines.push(line.to_owned());
    if !fighter.is_conscious() {
        say("Unconscious.");
    } else if fighter.is_treated() {
        say("Under treatment: can talk, but not act.");
    } else if fighter.is_stopped(Stops::Acting) {
        say("Cannot act.");
    } else if !fighter.can_act() {
        say("Can talk, but not fight or use abilities.");
    } else {
        for arm in Location::ARMS
            .into_iter()
            .filter(|&arm| fighter.is_incapacitated_at(arm))
        {
            say(&format!(
                "One last blow or parry with the {}.",
                location(arm)
            ));
        }
        match fighter.ruined_legs() {
            0 => {}
            1 => say("Limps badly, with one last run of ten steps."),
            _ => say("Cannot stand or run."),
        }
        if fighter.condition == Triage::Wounded {
            say("Can still fight.");
        }
        if fighter.has(Timer::Repel) {
            say("Must keep 10 m from the caller.");
        }
        if fighter.has(Timer::Attract) {
            say("Must close to melee range.");
        }
    }
    for arm in Location::ARMS
        .into_iter()
        .filter(|&arm| fighter.harm(arm) == Harm::Severed)
    {
        say(&format!("The {} is severed.", location(arm)));
    }
    lines
}

fn remedy(fighter: &Fighter) -> Option<&'static str> {
    match fighter.condition {
        condition if condition.is_injured() && fighter.is_stopped(Stops::Healing) => {
            Some("No healing works until the status that stops it ends.")
        }
        _ if fighter.is_treated() => {
            Some("Needs a bandage from a second person, a cure or a heal.")
        }
        Triage::Wounded => Some("Needs a bandage, a cure or a heal."),
        Triage::Incapacitated | Triage::Dying => {
            Some("Needs one to treat while another bandages, or a cure or a heal.")
        }
        _ => None,
    }
}
