//! The field's entries and events, as the log tells them.

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::{location, ruling_summary, timer};
use crate::aon::field::{Correction, Ended, FieldEvent, FieldFact};
use crate::aon::stored::{Answer, Location, Report, Response, Using};
use crate::phrases::listed;

const NAMES_LISTED_MAX: usize = 4;

fn people(campaign: &Campaign, all: &[CharacterId]) -> String {
    let shown = if all.len() > NAMES_LISTED_MAX {
        NAMES_LISTED_MAX - 1
    } else {
        all.len()
    };
    let mut names: Vec<String> = all[..shown]
        .iter()
        .map(|&who| campaign.name_of(who).into())
        .collect();
    if shown < all.len() {
        names.push(format!("{} others", all.len() - shown));
    }
    if names.is_empty() {
        "nobody".into()
    } else {
        listed(names, "and")
    }
}

fn with_location(at: Option<Location>) -> String {
    at.map(|at| format!(", {}", location(at)))
        .unwrap_or_default()
}

pub fn field_fact(campaign: &Campaign, fact: &FieldFact) -> String {
    use FieldFact::*;
    let (who, additions) = (
        people(campaign, &fact.subjects()),
        &campaign.catalogue.additions,
    );
    let (before, after): (&str, &str) = match fact {
        Call {
            call,
            on,
            at,
            by,
            using,
            reply,
            responses,
            party,
            late,
            ..
        } => {
            let late = match *late && party.is_empty() {
                true => ", from the last fight",
                false => "",
            };
            let by = by
                .map(|by| format!(", by {}", campaign.name_of(by)))
                .unwrap_or_default();
            let using = using
                .as_ref()
                .map(|it| format!(" with {}", used(campaign, it)));
            let own = responses.iter().map(|(who, response)| {
                let said = match response {
                    Response::Reply(reply) => format!("“{reply}”"),
                    Response::Answer(skill) => campaign.catalogue.skill_name(skill).into(),
                };
                if on.len() > 1 {
                    format!("{}: {said}", campaign.name_of(*who))
                } else {
                    said
                }
            });
            let replies: Vec<_> = reply
                .map(|reply| format!("“{reply}”"))
                .into_iter()
                .chain(own)
                .collect();
            let replies = (!replies.is_empty()).then(|| format!(" ({})", replies.join(", ")));
            let who = if on.is_empty() { "someone else" } else { &who };
            return format!(
                "{} on {who}{}{by}{}{}{late}",
                additions.shouted(call).to_uppercase(),
                with_location(*at),
                using.unwrap_or_default(),
                replies.unwrap_or_default()
            );
        }
        Give(_, status) => return format!("Status for {who}: {}", additions.status_name(status)),
        Lift(_, status) => {
            return format!("“{}” is lifted from {who}", additions.status_name(status));
        }
        Gain(_, item, count) => return format!("{who} gains {}", additions.carried(item, *count)),
        Lose(_, item, count) => return format!("{who} loses {}", additions.carried(item, *count)),
        Hand(both, item, count) => {
            let [from, to] = both.map(|who| campaign.name_of(who));
            return format!("{from} hands {} to {to}", additions.carried(item, *count));
        }
        Reports(reports) => {
            let each: Vec<_> = reports.iter().map(|it| report(campaign, it)).collect();
            return format!("After the fight: {}", each.join("; "));
        }
        Says(_, said) => return format!("After the fight: {who} {}", answer(campaign, said)),
        Set {
            triage, at, body, ..
        } => {
            let body = body
                .map(|body| format!(", body hits {body}"))
                .unwrap_or_default();
            return format!("{who} set to {triage}{}{body}", with_location(*at));
        }
        Correct(_, value) => {
            return format!("Correction for {who}: {}", correction(campaign, value));
        }
        Swing(_, arm) => return format!("{who} swings the {}", location(*arm)),
        Activate(_, skill) => {
            return format!("{who} uses {}", campaign.catalogue.skill_name(skill));
        }
        Spawn(_, monsters) => {
            let all: Vec<_> = monsters.iter().map(|monster| monster.0).collect();
            return format!("Tracking {}", people(campaign, &all));
        }
        ConfirmDeath(_) => ("Death confirmed for ", ""),
        WasHelped(_) => ("", " was helped in time"),
        KeepAlive(_) => ("", " stays alive"),
        FightStarts(_) => ("Fight started for ", ""),
        FightGoesOn(_) => return "The fight is still on".into(),
        FightEnds(_) | FightOver(..) => ("Fight over for ", ""),
        Halt(_) | JoinHalt(_) => ("Game halted for ", ""),
        Resume(_) => ("Game resumed for ", ""),
        NewDay(..) => ("New day for ", ""),
        Rest(_) => ("Rest for ", ""),
        RestAll(_) => return "Rest for all but the injured and their medics".into(),
        Run(_) => ("", " runs"),
        Repair(_) => ("", " repairs their armour"),
        StartRite(_) => ("", " starts a rite"),
        DisruptRite(_) => ("", " breaks off a rite"),
        ContinueRite(_) => ("", " continues a rite"),
        LetGo(_) => ("The medic lets go of ", ""),
        Join(_) | JoinLate(..) => ("", " joined the session"),
        PlayGoesOn => return "The session is still on".into(),
        EndSession(ending) => match ending.when {
            Ended::Now(_) => ("Session ended, with a new day for ", ""),
            Ended::Earlier(_) => return "A session that was left on is ended".into(),
        },
        Leave(_) | GoHome(_) => ("", " left the session"),
        Respawn(_) => ("", " respawned"),
    };
    [before, &who, after].concat()
}

pub(crate) fn used<'a>(campaign: &'a Campaign, using: &'a Using) -> &'a str {
    match using {
        Using::Ability(skill) => campaign.catalogue.skill_name(skill),
        Using::Item(item) => campaign.catalogue.additions.item_name(item),
    }
}

fn answer(campaign: &Campaign, answer: &Answer) -> String {
    let catalogue = &campaign.catalogue;
    match answer {
        Answer::Triage(word) => word.to_string(),
        Answer::InjuredAt(Some(at)) => format!("injured in the {}", location(*at)),
        Answer::InjuredAt(None) => "injured, place not said".into(),
        Answer::Body(hits) => format!("body {hits}"),
        Answer::Armour(hits) => format!("armour {hits}"),
        Answer::UsesLeft(skill, left) => format!("{} {left} left", catalogue.skill_name(skill)),
        Answer::ItemsLeft(item, left) => {
            format!("{} {left} left", catalogue.additions.item_name(item))
        }
    }
}

fn report(campaign: &Campaign, report: &Report) -> String {
    let catalogue = &campaign.catalogue;
    let mut said = Vec::from_iter(
        report
            .triage
            .map(|word| format!("{word}{}", with_location(report.at))),
    );
    said.extend(report.body.map(|hits| format!("body {hits}")));
    said.extend(report.armour.map(|hits| format!("armour {hits}")));
    for (skill, left) in &report.uses {
        said.push(format!("{} {left} left", catalogue.skill_name(skill)));
    }
    for (item, count) in &report.used {
        said.push(format!(
            "used {}",
            catalogue.additions.carried(item, *count)
        ));
    }
    format!("{} {}", campaign.name_of(report.who), said.join(", "))
}

fn correction(campaign: &Campaign, value: &Correction) -> String {
    match value {
        Correction::Body(hits) => format!("body hits {hits}"),
        Correction::Armour(hits) => format!("armour hits {hits}"),
        Correction::Harm(at, harm) => format!("{} {harm}", location(*at)),
        Correction::Clock(clock, Some(left)) => format!("{} {left}", timer((*clock).into())),
        Correction::Clock(clock, None) => format!("{} ended", timer((*clock).into())),
        Correction::UsesLeft(skill, left) => {
            format!("{}, uses left {left}", campaign.catalogue.skill_name(skill))
        }
    }
}

pub fn field_event(campaign: &Campaign, event: &FieldEvent) -> String {
    let name = campaign.name_of(event.who());
    match event {
        FieldEvent::Ruled(ruling) if ruling.before != ruling.after => {
            format!("{name} is {}. {}", ruling.after, ruling_summary(ruling))
        }
        FieldEvent::Ruled(ruling) => format!("{name}: {}", ruling_summary(ruling)),
        FieldEvent::FightBegan(_) => "A fight starts, for the whole party.".into(),
        FieldEvent::FightAlreadyOver(_) => "That fight was over, so the next goes on.".into(),
        FieldEvent::Spared(..) => {
            format!("{name} would have died before this, but was listed as living, and so lives.")
        }
        FieldEvent::StaysDead(_) => format!("{name}'s death had been confirmed, and stands."),
        FieldEvent::LateTwin(_, apart) => {
            format!(
                "Another referee entered this for {name} {} s earlier.",
                apart.0 / 1000
            )
        }
        FieldEvent::AlreadyTracked(_) => format!("{name} was tracked already."),
        FieldEvent::DayAlreadyCounted(_) => format!("{name} has already had this new day."),
        FieldEvent::TooLate(_) => "Play had moved on by then, so this changes nothing.".into(),
        FieldEvent::LeftOn(_) => super::LEFT_ON.into(),
        FieldEvent::Unknown(_) => format!("{name} was not in the game at that time."),
    }
}
