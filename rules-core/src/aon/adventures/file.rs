//! An adventure for another club, with the monsters, calls, statuses and items that it needs.

use super::{Adventure, AdventureFile};
use crate::aon::AdventureId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::ClubFact;
use crate::aon::skills::{Adoption, Catalogue, OnClash, words};
use crate::aon::stored::DefinitionKind;

impl AdventureFile {
    pub fn of(adventure: &Adventure, catalogue: &Catalogue) -> Self {
        let mut named = Vec::new();
        for it in &adventure.encounters {
            named.extend(
                it.monsters
                    .iter()
                    .map(|band| (DefinitionKind::Monster, band.kind.to_string())),
            );
            named.extend(
                it.loot
                    .iter()
                    .map(|(item, _)| (DefinitionKind::Item, item.to_string())),
            );
        }
        Self {
            adventure: adventure.clone(),
            definitions: catalogue.with_all_named(named),
        }
    }

    /// What it would add to the catalogue, and the facts that add that and a copy with this id.
    /// It plays as its author wrote it, unless it `uses_ours` wherever the names match.
    ///
    /// # Errors
    /// What would then be wrong with the catalogue, in words.
    pub fn adopt(
        &self,
        campaign: &Campaign,
        id: AdventureId,
        uses_ours: bool,
    ) -> Result<(Adoption, Vec<Fact>), String> {
        // Whatever else a file holds, such as skills, has no business in the catalogue.
        let Self {
            mut adventure,
            definitions,
        } = Self::of(
            &self.adventure,
            &Catalogue::default().with(&self.definitions),
        );
        let on_clash = match uses_ours {
            true => OnClash::UseOurs,
            false => OnClash::KeepBoth(&self.adventure.name),
        };
        let adoption = campaign.catalogue.adopt(&definitions, on_clash);
        if let Some(fault) = campaign.catalogue.faults_after(&adoption.new).first() {
            return Err(words::catalogue_fault(
                fault,
                &campaign.catalogue.with(&adoption.new),
            ));
        }
        for encounter in &mut adventure.encounters {
            for band in &mut encounter.monsters {
                band.kind = adoption
                    .id_here(DefinitionKind::Monster, band.kind.as_str())
                    .into();
            }
            for (item, _) in &mut encounter.loot {
                *item = adoption.id_here(DefinitionKind::Item, item.as_str()).into();
            }
        }
        let defined = adoption
            .new
            .iter()
            .map(|it| ClubFact::AddDefinition(it.clone()).into());
        let facts = defined
            .chain([campaign.copy_of(&adventure, id).into()])
            .collect();
        Ok((adoption, facts))
    }
}
