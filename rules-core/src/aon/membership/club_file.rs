//! The club file: what every player may know. It holds no living character, monster or adventure.

use super::refusals::refused_newcomers;
use super::{ClubFile, Issue, MembershipFact};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::ClubFact;
use crate::aon::skills::Catalogue;
use crate::aon::stored::{Definition, DefinitionKind};
use crate::hash::digest_of_json;
use crate::journal::Book;

impl ClubFile {
    pub fn of(book: &Book<Campaign>) -> Self {
        let campaign = book.state();
        let house_rules = campaign.house_rules();
        let definitions = public_definitions(&campaign.catalogue);
        let (announcement, dead) = (campaign.announcement().into(), campaign.stones());
        let refused = refused_newcomers(&campaign);
        let safety = campaign.safety.page(None);
        let issue = Issue {
            club: book.id().club(),
            name: campaign.name,
            week: campaign.week,
            at: book.now(),
            edition: (digest_of_json(&house_rules) ^ digest_of_json(&definitions)) as u32,
            entries: book.entries_in_effect(),
            earlier_seasons: book.id().earlier_seasons,
        };
        Self {
            issue,
            house_rules,
            definitions,
            announcement,
            dead,
            refused,
            safety,
        }
    }

    /// The one that a player's game last took.
    pub(crate) fn held_by(player: &Campaign) -> Option<Self> {
        Some(Self::as_held(
            player,
            player.membership.as_ref()?.file.clone()?,
        ))
    }

    pub(super) fn as_held(player: &Campaign, issue: Issue) -> Self {
        let member = player.membership.as_ref();
        Self {
            issue,
            house_rules: player.house_rules(),
            definitions: public_definitions(&player.catalogue),
            announcement: member.map(|it| it.announcement.clone()).unwrap_or_default(),
            dead: player.clubs_dead().to_vec(),
            refused: Vec::new(),
            safety: player.safety.page(None),
        }
    }

    /// What makes a player's campaign agree with this file. Only what differs is written.
    pub(crate) fn facts_for(&self, player: &Campaign) -> Vec<Fact> {
        let mut theirs = Catalogue::default();
        self.definitions
            .iter()
            .for_each(|definition| theirs.define(definition));
        let unknown_to_club = public_definitions(&player.catalogue)
            .into_iter()
            .filter_map(|definition| retired_unless_in(&theirs, definition));
        let definitions = public_definitions(&theirs)
            .into_iter()
            .chain(unknown_to_club);
        let mut facts: Vec<Fact> = definitions
            .filter(|definition| !has(&player.catalogue, definition))
            .map(|definition| ClubFact::Define(definition).into())
            .collect();
        for (name, mine) in player.house_rules() {
            let differs = |(rule, value): &&(String, String)| *rule == name && *value != mine;
            if let Some((name, value)) = self.house_rules.iter().find(differs).cloned() {
                facts.push(ClubFact::HouseRule { name, value }.into());
            }
        }
        facts.push(MembershipFact::ClubFile(self.issue.clone()).into());
        if player.membership.as_ref().map_or("", |it| &it.announcement) != self.announcement {
            facts.push(MembershipFact::Announcement(self.announcement.clone()).into());
        }
        let safety = player.safety.page(None).edits_to(&self.safety, None);
        facts.extend(safety.into_iter().map(Fact::from));
        facts.extend(self.stones_for(player).map(Fact::from));
        facts.extend(self.refusals_for(player).map(Fact::from));
        facts
    }
}

pub(crate) fn public_definitions(catalogue: &Catalogue) -> Vec<Definition> {
    let kinds = DefinitionKind::ALL
        .iter()
        .filter(|kind| !kind.is_for_referees_only());
    kinds
        .flat_map(|&kind| catalogue.definitions_of(kind))
        .collect()
}

fn has(catalogue: &Catalogue, definition: &Definition) -> bool {
    catalogue
        .definition(definition.kind(), definition.id())
        .as_ref()
        == Some(definition)
}

/// A player who began with the starter catalogue must not be offered what their club lacks.
fn retired_unless_in(club: &Catalogue, mut definition: Definition) -> Option<Definition> {
    definition.set_retired(true);
    let is_unknown = club
        .definition(definition.kind(), definition.id())
        .is_none();
    is_unknown.then_some(definition)
}
