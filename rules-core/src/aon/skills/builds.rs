//! A new character's first skills, and the ready-made builds of them.

use super::{Judgement, Setting, SkillSet, words};
use crate::aon::SkillId;
use crate::aon::stored::{Build, Swap};

impl Setting<'_> {
    /// Someone who has just been made.
    pub fn newcomer(self, backgrounds: &[SkillId]) -> SkillSet {
        SkillSet::established(self, &[], backgrounds, &[])
    }

    /// Them after their first swap, legal or not.
    pub fn first_swap(self, backgrounds: &[SkillId], skills: &[SkillId]) -> (SkillSet, Judgement) {
        self.newcomer(backgrounds)
            .after_swap(self, &Swap::taking_all(skills))
    }

    /// Why a new character cannot begin with just these.
    pub fn first_faults(self, backgrounds: &[SkillId], skills: &[SkillId]) -> Vec<String> {
        let (catalogue, slots) = (self.catalogue, self.rules.slots);
        let chosen = skills.len() + backgrounds.len();
        if chosen > slots {
            return vec![format!(
                "That is {chosen} skills and backgrounds, for {slots} slots."
            )];
        }
        let is_offered = |id| {
            catalogue
                .skill(id)
                .is_some_and(|it| it.background && !it.retired)
        };
        let strays = (backgrounds.iter().filter(|id| !is_offered(id))).map(|id| {
            format!(
                "{} is not a background that can be chosen.",
                catalogue.skill_name(id)
            )
        });
        let refusals = self.first_swap(backgrounds, skills).1.refusals;
        strays
            .chain(refusals.iter().map(|it| words::refusal(catalogue, it)))
            .collect()
    }
}

impl Build {
    /// Why it is not offered, unless it is retired.
    pub fn fault(&self, setting: Setting) -> Option<String> {
        match setting
            .first_faults(&self.backgrounds, &self.skills)
            .join(" ")
        {
            none if none.is_empty() => self.skills.is_empty().then(|| "It has no skills.".into()),
            faults => Some(faults),
        }
    }

    pub fn all_offered(setting: Setting<'_>) -> Vec<&Self> {
        let builds = setting.catalogue.builds.iter();
        builds
            .filter(|it| !it.retired && it.fault(setting).is_none())
            .collect()
    }

    /// Each that would be offered but for a fault, with a sentence for the referees.
    pub fn all_at_fault(setting: Setting<'_>) -> Vec<(&Self, String)> {
        let flagged = |it: &'_ Self| {
            Some(format!(
                "Players are not offered the build {}. {}",
                it.name,
                it.fault(setting)?
            ))
        };
        let builds = setting.catalogue.builds.iter().filter(|it| !it.retired);
        builds.filter_map(|it| Some((it, flagged(it)?))).collect()
    }

    /// What it costs for good and where it leads, as labels and sentences. It promises no skill
    /// that has been put out of reach.
    pub fn prospects(&self, setting: Setting) -> Vec<(&'static str, String)> {
        let catalogue = setting.catalogue;
        let (made, judgement) = setting.first_swap(&self.backgrounds, &self.skills);
        let costs = Vec::from_iter(
            judgement
                .paid
                .iter()
                .map(|it| words::payment(catalogue, it)),
        );
        let strictures = made.strictures(catalogue).into_iter();
        let strictures =
            Vec::from_iter(strictures.map(|id| catalogue.stricture_name(&id).to_owned()));
        let mut goals = self.leads_to.clone();
        goals.retain(|id| !made.is_out_of_reach(setting, id));
        let mut lines = vec![
            match costs.is_empty() {
                true => ("Costs", "Nothing lasting".into()),
                false => ("Costs for good", costs.join(" ")),
            },
            (
                "Bars for good",
                words::names(catalogue, &judgement.barred, "and"),
            ),
            ("Rule to live by", strictures.join(", ")),
            ("Leads to", words::names(catalogue, &goals, "and")),
        ];
        lines.retain(|it| !it.1.is_empty());
        lines
    }
}
