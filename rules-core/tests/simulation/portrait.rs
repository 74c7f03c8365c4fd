//! Check 2, stored is true: all that a phone says of the club, in a form that two can be compared by.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use rules_core::aon::CharacterId;
use rules_core::aon::adventures::Strip;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::Chronicle;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::stored::Location;
use rules_core::time::{Span, Timestamp};

use crate::founding::FOUNDED;

const CLOCKS_WITHIN: Span = Span::seconds(10);

#[derive(Default)]
pub struct Portrait(BTreeMap<String, Feature>);

#[derive(Debug)]
enum Feature {
    Is(String),
    Time(Span),
}

impl Portrait {
    pub fn of(campaign: &Campaign) -> Self {
        let mut it = Self::of_the_field(campaign);
        it.note("the club", (&campaign.name, campaign.announcement()));
        it.note("the week", campaign.week);
        it.note(
            "the house rules",
            (campaign.skill_rules, campaign.field.rules),
        );
        let crew = campaign.crew().iter().map(|it| it.known_as(campaign));
        it.note("the crew", BTreeSet::from_iter(crew));
        let notes = campaign.timed_notes().map(|it| &it.1);
        it.note("the timed notes", BTreeSet::from_iter(notes));
        let sites = campaign.adventures.all.iter().map(|it| Some(it.id));
        for site in sites.chain([None]) {
            it.note(
                format!("the safety page of {site:?}"),
                campaign.safety.page(site),
            );
        }
        it.note("the odds", campaign.adventures.odds);
        it.note("the club's additions", &campaign.catalogue.additions);
        for skill in campaign.catalogue.skills.values() {
            let edited = (&skill.name, &skill.flavour, skill.retired);
            it.note(format!("the skill {}", skill.id), edited);
        }
        for adventure in &campaign.adventures.all {
            it.note(format!("the adventure {}", adventure.id), adventure);
        }
        for (&who, them) in &campaign.characters {
            let (skills, name) = (&them.skill_set, &them.name);
            let details = (&them.player, &them.notes, them.retired);
            it.note(format!("{name}'s details"), details);
            it.note(
                format!("{name}'s skills"),
                (&skills.slots, &skills.breaches),
            );
            it.note(format!("{name}'s weeks of play"), &skills.ever_held);
            it.note(format!("{name}'s costs"), &skills.ledger);
            let waiting = campaign.desk.waiting_for(who).map(|ask| &ask.swap);
            it.note(format!("{name}'s waiting swap"), waiting);
            // A second wording has no answer of its own, and only points to the first's.
            let downtime = campaign.downtime_of(who).map(|it| (it.week, &it.answer));
            let downtime =
                downtime.filter(|it| it.1.as_ref().is_some_and(|it| it.contains("Text")));
            it.note(format!("{name}'s downtime"), Vec::from_iter(downtime));
        }
        it
    }

    /// What a player's phone has from the club. Only a new card takes back what they record alone.
    pub fn of_a_card(campaign: &Campaign, who: CharacterId, is_new: bool) -> Self {
        let (mut it, them) = (Self::default(), campaign.character(who).unwrap());
        let skills = &them.skill_set;
        it.note("the week", campaign.week);
        it.note(
            "the house rules",
            (campaign.skill_rules, campaign.field.rules),
        );
        for skill in campaign.catalogue.skills.values() {
            it.note(format!("the skill {}", skill.id), skill);
        }
        it.note("the safety page", campaign.safety.page(None));
        it.note("their details", (&them.name, &them.player, them.retired));
        it.note(
            "their skills",
            (&skills.slots, &skills.ever_held, &skills.ledger),
        );
        it.note("their death", campaign.is_confirmed_dead(who));
        let dates = campaign.dates_of(who);
        it.note_date("their joining".into(), dates.joined.map(|it| it.1));
        it.note_date("their dying".into(), dates.died.map(|it| it.0.1));
        let items = campaign
            .field
            .fighter(who)
            .into_iter()
            .flat_map(|it| &it.items);
        it.note("their items", BTreeSet::from_iter(items));
        if is_new {
            it.note("their breaches", &skills.breaches);
        }
        it
    }

    pub fn of_the_field(campaign: &Campaign) -> Self {
        let mut it = Self::default();
        let on_field = campaign.on_field().into_iter();
        let on_field = BTreeSet::from_iter(on_field.map(|who| campaign.name_of(who)));
        it.note("who is on the field", on_field);
        it.note("the encounter", Strip::of(campaign));
        for (who, them) in campaign.field.fighters() {
            it.note_fighter(campaign, who, them);
        }
        it
    }

    pub fn with(mut self, chronicle: &Chronicle, campaign: &Campaign) -> Self {
        for (number, session) in (1..).zip(&chronicle.sessions) {
            let (page, everyone) = (&session.written, campaign.characters.keys());
            let parts = Vec::from_iter(everyone.map(|&who| page.part_of(who)));
            let written = (session.week, &page.name, &page.notes, parts);
            self.note(format!("session {number}"), written);
            self.note_date(
                format!("the start of session {number}"),
                Some(session.began),
            );
            self.note_date(format!("the end of session {number}"), session.ended);
        }
        for (number, (closed, summary)) in (1..).zip(&chronicle.weeks) {
            self.note(format!("the summary of week {number}"), summary);
            self.note_date(format!("the close of week {number}"), Some(*closed));
        }
        for moment in &chronicle.moments {
            let mut name = format!("the moment “{}” of week {}", moment.words, moment.week);
            while self.0.contains_key(&name) {
                name += ", again";
            }
            self.note_date(name, Some(moment.at));
        }
        for stone in chronicle.memorials(campaign) {
            let name = campaign.name_of(stone.who);
            self.note(format!("{name}'s stone"), (&stone.fell, &stone.epitaph));
        }
        self
    }

    pub fn without(mut self, is_left_out: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|name, _| !is_left_out(name));
        self
    }

    /// The first thing in which it departs from the truth.
    pub fn untruth(&self, truth: &Self) -> Option<String> {
        let mut names = truth.0.keys().chain(self.0.keys());
        names.find_map(|name| match (self.0.get(name), truth.0.get(name)) {
            (Some(Feature::Is(a)), Some(Feature::Is(b))) if a == b => None,
            (Some(Feature::Time(a)), Some(Feature::Time(b)))
                if (*a - *b).abs() <= CLOCKS_WITHIN =>
            {
                None
            }
            (has, is) => Some(format!("{name} is {}, and truly {}", told(has), told(is))),
        })
    }

    fn note_fighter(&mut self, campaign: &Campaign, who: CharacterId, them: &Fighter) {
        let name = campaign.name_of(who);
        let death = them.death.map(|it| (it.by_clock, it.confirmed));
        self.note(format!("{name}'s state"), (them.triage(), death));
        self.note_date(format!("{name}'s death"), them.death.map(|it| it.at));
        let items: BTreeMap<_, _> = them.items.iter().cloned().collect();
        self.note(format!("{name}'s items"), items);
        // No screen shows the rest for the dead.
        if them.is_dead() {
            return;
        }
        let harms = Vec::from_iter(Location::ALL.iter().map(|&at| them.harm(at)));
        self.note(format!("{name}'s hits"), (them.body, them.armour, harms));
        let uses = them.profile.abilities.iter().map(|it| them.uses(it));
        self.note(format!("{name}'s uses"), Vec::from_iter(uses));
        let statuses = them.statuses.iter().map(|it| &it.status.name);
        self.note(format!("{name}'s statuses"), Vec::from_iter(statuses));
        self.note(format!("{name} fighting"), them.is_fighting());
        self.note(format!("{name} halted"), them.halted.is_some());
        for &timer in Timer::ALL {
            if let Some(left) = campaign.field.left(who, timer) {
                (self.0).insert(format!("{name}'s {timer:?} clock"), Feature::Time(left));
            }
        }
    }

    fn note(&mut self, name: impl Into<String>, value: impl Debug) {
        self.0
            .insert(name.into(), Feature::Is(format!("{value:?}")));
    }

    fn note_date(&mut self, name: String, at: Option<Timestamp>) {
        self.0
            .extend(at.map(|at| (name, Feature::Time(at - FOUNDED))));
    }
}

fn told(feature: Option<&Feature>) -> String {
    match feature {
        None => "missing".into(),
        Some(Feature::Is(value)) => value.clone(),
        Some(Feature::Time(span)) => span.to_string(),
    }
}
