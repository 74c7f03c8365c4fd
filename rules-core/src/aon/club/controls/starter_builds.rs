//! The starter catalogue's builds, for a club that lacks them.

use std::convert::Infallible;

use crate::aon::campaign::Campaign;
use crate::aon::club::ClubFact;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::stored::{Build, Definition};
use crate::names::name_key;
use crate::phrases::{counted, listed};

#[derive(Clone, Debug, PartialEq)]
pub struct AddStarterBuilds(Vec<Build>);

impl AddStarterBuilds {
    /// `starter` is the starter catalogue's builds. Only those that are new and legal here are added.
    pub fn offer(campaign: &Campaign, starter: &[Build]) -> Option<Offer<Self>> {
        let tap = Self(starter.into());
        let count = tap.fitting(campaign).len();
        (count > 0).then(|| {
            Offer::new(
                tap,
                format!(
                    "Add {}",
                    counted(count, "ready-made build", "ready-made builds")
                ),
            )
        })
    }

    fn fitting(&self, campaign: &Campaign) -> Vec<Build> {
        let (catalogue, mut builds) = (&campaign.catalogue, self.0.clone());
        builds.retain_mut(|new| {
            new.leads_to.retain(|id| catalogue.skill(id).is_some());
            let is_it =
                |own: &Build| own.id == new.id || name_key(&own.name) == name_key(&new.name);
            !catalogue.builds.iter().any(is_it) && new.fault(campaign.skill_setting()).is_none()
        });
        builds
    }
}

impl Tap for AddStarterBuilds {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let builds = self.fitting(campaign);
        let names = listed(builds.iter().map(|it| it.name.clone()).collect(), "and");
        let facts = builds
            .into_iter()
            .map(|it| ClubFact::AddDefinition(Definition::Build(it.into())));
        Ok(Deed::of_changes(
            facts,
            format!("Added {names}. Players get them with the next post."),
        ))
    }
}
