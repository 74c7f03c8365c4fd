//! The battleboard: after a fight, what each player has left.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::shapes::{Figures, Menu};
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::location;
use crate::aon::combat::{Fighter, Timer};
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::FieldFact;
use crate::aon::stored::{Location, Report, Triage};
use crate::aon::{CharacterId, ItemId, SkillId};
use crate::phrases::counted;
use crate::time::Timestamp;

/// No more numbers than this are offered below a maximum.
const NUMBERS_MAX: u32 = 200;

/// What has been said so far, about the fight that ended then. It is kept as a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Battleboard {
    after: Option<Timestamp>,
    reports: Vec<Report>,
}

/// One thing that a player says.
#[derive(Clone, Debug, PartialEq)]
pub enum ReportTap {
    Triage(Triage),
    InjuredAt(Option<Location>),
    Body(u32),
    Armour(u32),
    UsesLeft(SkillId, u32),
    Used(ItemId, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    pub who: CharacterId,
    /// As the reports would leave them.
    pub them: Fighter,
    pub injury_clock: Option<Figures>,
    /// Their statuses, uses and items, in a line.
    pub besides: String,
    pub numbers: Vec<Menu<ReportTap>>,
    pub injured_at: Option<Menu<ReportTap>>,
}

impl Battleboard {
    /// To a referee, between today's fights.
    pub fn is_offered(campaign: &Campaign) -> bool {
        campaign.player.is_none()
            && campaign.session.fight_ended.is_some()
            && campaign.fight_clock().is_none()
    }

    pub fn takes_late_blows(campaign: &Campaign) -> bool {
        campaign.last_moment_of_fight().is_some()
    }

    pub fn title(campaign: &Campaign) -> String {
        let running = campaign.adventures.running();
        let encounter = running.and_then(|(it, run)| run.started(it));
        format!("After: {}", encounter.map_or("the fight", |it| &it.name))
    }

    pub fn rows(&self, campaign: &Campaign) -> Vec<ReportRow> {
        let reports = self.reports(campaign);
        let mut outcome = campaign.field.excerpt(campaign.on_field());
        for report in &reports {
            outcome.report(report, &mut Vec::new());
        }
        outcome.finish_entry();
        outcome.advance(campaign.field.now());
        let row = |who| row(campaign, &report_of(&reports, who), outcome.fighter(who)?);
        campaign
            .players_on_field()
            .into_iter()
            .filter_map(row)
            .collect()
    }

    pub fn tap(&mut self, who: CharacterId, tap: ReportTap, campaign: &Campaign) {
        let Some(them) = campaign.field.fighter(who) else {
            return;
        };
        let mut report = report_of(&self.reports(campaign), who);
        match tap {
            ReportTap::Triage(word) => report.say_triage(word, them),
            ReportTap::InjuredAt(at) => report.at = at,
            ReportTap::Body(hits) => report.body = Some(hits),
            ReportTap::Armour(hits) => report.armour = Some(hits),
            ReportTap::UsesLeft(skill, left) => report.say_uses_left(&skill, left),
            ReportTap::Used(item, count) => report.say_used(&item, count),
        }
        self.keep(report, campaign);
    }

    /// Takes what a scanned code held, if that was a report, and says what became of it.
    pub fn scan(&mut self, report: Option<Report>, campaign: &Campaign) -> String {
        let Some(mut report) = report else {
            return "That code is not a player's report.".into();
        };
        let who = report.who;
        if !campaign.session.party.contains(&who) {
            return "That report is from someone who is not in the party.".into();
        }
        if let Some((word, them)) = report.triage.zip(campaign.field.fighter(who)) {
            report.say_triage(word, them);
        }
        self.keep(report, campaign);
        let name = campaign.name_of(who);
        format!("{name}'s row is filled in. Scan the next, or close this.")
    }

    /// `None` until something has been said.
    pub fn save(&self, campaign: &Campaign) -> Option<Offer<SaveReports>> {
        let reports = self.reports(campaign);
        (!reports.is_empty()).then(|| Offer::new(SaveReports(reports), "Save"))
    }

    /// Those that say something about the last fight, from someone who is still here.
    fn reports(&self, campaign: &Campaign) -> Vec<Report> {
        let players = campaign.players_on_field();
        let is_current = self.after == campaign.session.fight_ended;
        let counts = |it: &&Report| is_current && players.contains(&it.who) && !it.is_blank();
        self.reports.iter().filter(counts).cloned().collect()
    }

    fn keep(&mut self, report: Report, campaign: &Campaign) {
        let is_current = self.after == campaign.session.fight_ended;
        self.reports.retain(|it| is_current && it.who != report.who);
        self.reports.push(report);
        self.after = campaign.session.fight_ended;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SaveReports(Vec<Report>);

impl Tap for SaveReports {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        let words = format!(
            "Saved {}.",
            counted(self.0.len() as u32, "report", "reports")
        );
        Ok(Deed::saying([FieldFact::Reports(self.0.clone())], words))
    }
}

fn report_of(reports: &[Report], who: CharacterId) -> Report {
    let found = reports.iter().find(|it| it.who == who);
    found.cloned().unwrap_or_else(|| Report::blank(who))
}

fn row(campaign: &Campaign, report: &Report, them: &Fighter) -> Option<ReportRow> {
    let (before, additions) = (
        campaign.field.fighter(report.who)?,
        &campaign.catalogue.additions,
    );
    let mut numbers = vec![
        number("Body", them.body, them.profile.body_max, ReportTap::Body),
        number(
            "Armour",
            them.armour,
            them.profile.armour_max,
            ReportTap::Armour,
        ),
    ];
    let mut besides = Vec::from_iter(them.statuses.iter().map(|it| it.status.name.clone()));
    for slotted in &them.profile.abilities {
        if let Some((left, all)) = them.uses(slotted) {
            let name = campaign.catalogue.skill_name(&slotted.skill);
            besides.push(format!("{name} {left}/{all}"));
            let tap = |left| ReportTap::UsesLeft(slotted.skill.clone(), left);
            numbers.push(number(name, left, all, tap));
        }
    }
    for &(ref id, had) in &before.items {
        let left = them.carries(id);
        besides.push(additions.carried(id, left));
        if additions
            .item(id)
            .is_some_and(|item| !item.makes.is_empty())
        {
            let tap = |left| ReportTap::Used(id.clone(), had.saturating_sub(left));
            numbers.push(number(additions.item_name(id), left, had, tap));
        }
    }
    numbers.retain(|it| it.offers.len() > 1 && !them.is_dead());
    let places = Location::ALL.iter().map(|&at| (at, location(at)));
    let injured_at = (report.triage.is_some_and(Triage::is_injured)).then(|| {
        Menu::optional(
            "Injured at",
            "Not said",
            places,
            report.at,
            ReportTap::InjuredAt,
        )
    });
    Some(ReportRow {
        who: report.who,
        them: them.clone(),
        injury_clock: injury_clock(before, them, campaign.field.now()),
        besides: besides.join(" · "),
        numbers,
        injured_at,
    })
}

/// A clock that a report would start does not run until the report is saved.
fn injury_clock(before: &Fighter, after: &Fighter, now: Timestamp) -> Option<Figures> {
    let left = after.left(Timer::Injury, now)?;
    let is_as_it_was =
        before.condition == after.condition && before.left(Timer::Injury, now) == Some(left);
    Some(match is_as_it_was && after.is_running(Timer::Injury) {
        true => Figures::Running(Timer::Injury),
        false => Figures::Still(left),
    })
}

fn number(label: &str, value: u32, most: u32, tap: impl Fn(u32) -> ReportTap) -> Menu<ReportTap> {
    let numbers = (most.saturating_sub(NUMBERS_MAX)..=most).map(|it| (it, it.to_string()));
    Menu::of(label, numbers, Some(value), tap)
}
