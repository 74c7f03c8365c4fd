//! The safety page's headings, and the log's lines.

use super::{Helper, SafetyFact, SafetyLine};
use crate::aon::campaign::Campaign;
use crate::phrases::listed;

impl SafetyLine {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Number => "Emergency number",
            Self::FirstAider => "First-aider",
            Self::Kit => "Where the first-aid kit is",
            Self::Address => "The site's address",
            Self::Access => "How an ambulance gets in",
        }
    }
}

impl Campaign {
    /// Which place [`Self::safety_page`] tells of.
    pub fn safety_site(&self) -> String {
        match self.site() {
            Some(adventure) => format!("At the site of {}.", adventure.name),
            None if self.is_a_players() => {
                "At the club's usual site. Anywhere else, ask a referee for the address.".into()
            }
            None => "At the club's usual site.".into(),
        }
    }
}

impl Helper {
    /// Their own name, if it is known.
    pub fn known_as<'a>(&'a self, campaign: &'a Campaign) -> &'a str {
        match self {
            Self::PlayerOf(who) => campaign.person_of(*who),
            Self::Guest(name) => name,
        }
    }
}

pub(super) fn safety_fact(campaign: &Campaign, fact: &SafetyFact) -> String {
    match fact {
        SafetyFact::Write(site, line, _) => {
            let adventure = site.and_then(|id| campaign.adventures.get(id));
            let whose = adventure.map_or("the club", |it| &it.name);
            format!("Safety page of {whose}: “{}” is changed", line.heading())
        }
        SafetyFact::Crew(joining, leaving) => {
            let told = |label, those: &[Helper]| {
                let names = those
                    .iter()
                    .map(|it| it.known_as(campaign).into())
                    .collect();
                (!those.is_empty()).then(|| format!("{label}: {}", listed(names, "and")))
            };
            let parts = [told("Crewing", joining), told("No longer crewing", leaving)];
            Vec::from_iter(parts.into_iter().flatten()).join(". ")
        }
        SafetyFact::Note(text) => format!("Safety note: “{text}”"),
    }
}
