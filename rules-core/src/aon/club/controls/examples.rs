//! The control that adds a ready-made call, status or item to the catalogue.

use crate::aon::campaign::Campaign;
use crate::aon::club::ClubFact;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::skills::{Catalogue, Category, Example, OnClash, words};
use crate::phrases::listed;

/// Adds whatever of the example the catalogue lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct StartFrom(Example);

impl StartFrom {
    /// The examples that have a part in this list.
    pub fn offers(examples: &[Example], list: Category) -> Vec<Offer<Self>> {
        (examples.iter())
            .filter(|example| example.definitions.iter().any(|it| it.category() == list))
            .map(|example| Offer::new(Self(example.clone()), &example.title))
            .collect()
    }

    /// The id that its part in this list has here, or is about to get.
    pub fn id_in(&self, catalogue: &Catalogue, list: Category) -> Option<String> {
        let definitions = &self.0.definitions;
        let part = definitions.iter().rfind(|it| it.category() == list)?;
        let adoption = catalogue.adopt(definitions, OnClash::UseOurs);
        Some(adoption.id_here(part.kind(), part.id()).into())
    }
}

impl Tap for StartFrom {
    /// The first fault that it would give the catalogue.
    type Refusal = String;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, String> {
        let catalogue = &campaign.catalogue;
        let new = catalogue.adopt(&self.0.definitions, OnClash::UseOurs).new;
        if let Some(fault) = catalogue.faults_after(&new).first() {
            return Err(words::catalogue_fault(fault, &catalogue.with(&new)));
        }
        let names = listed(new.iter().map(|it| it.name().into()).collect(), "and");
        let said = format!("Added {names}, ready to use or change.");
        Ok(Deed::of_changes(
            new.into_iter().map(ClubFact::AddDefinition),
            said,
        ))
    }
}
