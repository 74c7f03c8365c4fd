//! The battleboard: after a fight, what each player has left. Each tap is recorded at once.

use std::convert::Infallible;

use super::shapes::{Figures, Menu};
use super::telling::told;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::location;
use crate::aon::combat::{Fighter, Timer};
use crate::aon::control::{Deed, Tap};
use crate::aon::field::FieldFact;
use crate::aon::field::words::{LEFT_ON, before_decline};
use crate::aon::stored::{Answer, Location, Report, Triage};

/// No more numbers than this are offered below a maximum.
const NUMBERS_MAX: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Battleboard {
    pub title: String,
    pub rows: Vec<ReportRow>,
    /// Once another fight is on, a blow is a part of that one.
    pub takes_late_blows: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    pub who: CharacterId,
    pub them: Fighter,
    /// With the words that go before it.
    pub until_worse: Option<(String, Figures)>,
    /// Their treatment, statuses, uses and items, in a line.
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
            && !campaign.is_left_on()
    }

    pub fn of(campaign: &Campaign) -> Self {
        let running = campaign.adventures.running();
        let encounter = running.and_then(|(it, run)| run.started(it));
        let players = campaign.players_on_field().into_iter();
        Self {
            title: format!("After: {}", encounter.map_or("the fight", |it| &it.name)),
            rows: players.filter_map(|who| row(campaign, who)).collect(),
            takes_late_blows: campaign.fight_clock().is_none(),
        }
    }
}

/// One thing that a player says.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportTap(CharacterId, Answer);

impl ReportTap {
    /// Every row offers every word.
    pub fn triage(who: CharacterId, word: Triage) -> Self {
        Self(who, Answer::Triage(word))
    }
}

impl Tap for ReportTap {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let confirms = self.1 == Answer::Triage(Triage::Dead) && campaign.is_dead(self.0);
        if campaign.is_left_on() && !confirms {
            return Ok(Deed::saying(None::<FieldFact>, LEFT_ON));
        }
        let (who, fact) = (self.0, FieldFact::Says(self.0, self.1.clone()));
        let (after, _) = campaign.trial(&fact);
        Ok(match after.field.fighter(who) {
            Some(them)
                if self.1 == Answer::Triage(Triage::Fine) && them.triage() != Triage::Fine =>
            {
                let (name, most) = (campaign.name_of(who), them.profile.body_max);
                let words = format!(
                    "{name} is shaken, with {} of {most} body hits. Tap {most} if they have them all.",
                    them.body
                );
                Deed::saying([fact], words)
            }
            _ => told([fact]),
        })
    }
}

/// What a scanned code held, if that was a player's own report.
#[derive(Clone, Debug, PartialEq)]
pub struct ScanReport(pub Option<Report>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanRefusal {
    #[error("That code is not a player's report.")]
    NotAReport,
    #[error("That report is from someone who is not in the party.")]
    NotInTheParty,
    #[error("{LEFT_ON}")]
    LeftOn,
    #[error("{name}'s phone says {said}, but here {name} {here}. Ask them, and tap their row.")]
    LifeAndDeath {
        name: String,
        said: Triage,
        here: String,
    },
}

impl Tap for ScanReport {
    type Refusal = ScanRefusal;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, ScanRefusal> {
        let report = self.0.clone().ok_or(ScanRefusal::NotAReport)?;
        if !campaign.session.party.contains(&report.who) {
            return Err(ScanRefusal::NotInTheParty);
        }
        if campaign.is_left_on() {
            return Err(ScanRefusal::LeftOn);
        }
        let name = campaign.name_of(report.who).to_owned();
        if let Some((them, said)) = campaign.field.fighter(report.who).zip(report.triage)
            && let Some(here) = matter_of_life(them, said)
        {
            return Err(ScanRefusal::LifeAndDeath { name, said, here });
        }
        let words = format!("{name}'s row is filled in.");
        Ok(Deed::saying([FieldFact::Reports(vec![report])], words))
    }
}

/// How they are here, if what their own phone says would kill, revive or save them. A player's
/// phone knows only what was entered on it.
fn matter_of_life(them: &Fighter, said: Triage) -> Option<String> {
    if said == them.triage() {
        None
    } else if them.has(Timer::DeathCount) {
        Some("has a death count".into())
    } else {
        let is_grave = said == Triage::Dead || them.is_dead() || them.condition == Triage::Dying;
        is_grave.then(|| format!("is {}", them.triage()))
    }
}

fn row(campaign: &Campaign, who: CharacterId) -> Option<ReportRow> {
    let (them, additions) = (campaign.field.fighter(who)?, &campaign.catalogue.additions);
    let said = campaign.row(who, them);
    let number = |label: &str, value, most: u32, answer: &dyn Fn(u32) -> Answer| {
        let numbers = (most.saturating_sub(NUMBERS_MAX)..=most).map(|it| (it, it.to_string()));
        Menu::of(label, numbers, Some(value), |it| ReportTap(who, answer(it)))
    };
    let mut numbers = vec![
        number("Body", them.body, them.profile.body_max, &Answer::Body),
        number(
            "Armour",
            them.armour,
            them.profile.armour_max,
            &Answer::Armour,
        ),
    ];
    let mut besides = Vec::from_iter(them.is_treated().then(|| "under treatment".into()));
    besides.extend(them.statuses.iter().map(|it| it.status.name.clone()));
    for slotted in &them.profile.abilities {
        if let Some((left, all)) = them.uses(slotted) {
            let name = campaign.catalogue.skill_name(&slotted.skill);
            besides.push(format!("{name} {left}/{all}"));
            let answer = |left| Answer::UsesLeft(slotted.skill.clone(), left);
            numbers.push(number(name, left, all, &answer));
        }
    }
    // What they had keeps its keys, so that none moves under a finger and a slip can be put right.
    let is_new = |(id, _): &&_| said.had.iter().all(|(had, _)| had != id);
    for &(ref id, had) in said.had.iter().chain(them.items.iter().filter(is_new)) {
        let left = them.carries(id);
        besides.push(additions.carried(id, left));
        if additions.item(id).is_some_and(|it| !it.makes.is_empty()) {
            let answer = |left| Answer::ItemsLeft(id.clone(), left);
            numbers.push(number(
                additions.item_name(id),
                left,
                had.max(left),
                &answer,
            ));
        }
    }
    numbers.retain(|it| it.offers.len() > 1 && !them.is_dead());
    let is_newly_injured = |word: Triage| word.is_injured() && word != said.before.0;
    let injured_at = said.word.is_some_and(is_newly_injured).then(|| {
        let places = Location::ALL.iter().map(|&at| (at, location(at)));
        let tap = |at| ReportTap(who, Answer::InjuredAt(at));
        Menu::optional("Injured at", "Not said", places, said.at, tap)
    });
    Some(ReportRow {
        who,
        them: them.clone(),
        until_worse: (campaign.field.main_decline(who))
            .map(|it| (before_decline(it), Figures::of(&campaign.field, it.after))),
        besides: besides.join(" · "),
        numbers,
        injured_at,
    })
}
