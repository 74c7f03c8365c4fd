//! Adventures, their log lines and their ratings.

use super::{
    Adventure, AdventureEvent, AdventureFact, Band, Encounter, FIGHTS, Rating, Rewrite, Scene,
    Share, Stage, Step,
};
use crate::aon::campaign::Campaign;
use crate::aon::skills::Catalogue;
use crate::aon::{AdventureId, EncounterId};
use crate::phrases::{counted, listed};

/// "3 × Husk, 2 respawns each".
pub fn band(catalogue: &Catalogue, band: &Band) -> String {
    let name = catalogue
        .monster(&band.kind)
        .map_or(band.kind.as_str(), |kind| &kind.name);
    let each = if band.count > 1 { " each" } else { "" };
    match band.respawns {
        _ if band.count == 0 => name.into(),
        0 => format!("{} × {name}", band.count),
        respawns => format!(
            "{} × {name}, {}{each}",
            band.count,
            counted(respawns, "respawn", "respawns")
        ),
    }
}

pub fn loot(catalogue: &Catalogue, encounter: &Encounter) -> String {
    let each = encounter
        .loot
        .iter()
        .map(|(item, count)| catalogue.additions.carried(item, *count));
    listed(each.collect(), "and")
}

pub fn crew_warning(adventure: &Adventure, encounter: &Encounter) -> Option<String> {
    let (needed, crew) = (encounter.crew_needed(), adventure.crew);
    (adventure.crew_lacking(encounter) > 0)
        .then(|| format!("Needs {needed} crew, and you have {crew}."))
}

/// The one plain sentence.
pub fn rating(campaign: &Campaign, rating: &Rating) -> String {
    let [lost, down, dying] =
        [rating.lost, rating.incapacitated, rating.dying].map(|it| rating.per_cent(it));
    let verdict = match (lost, dying, down) {
        (50.., ..) => format!("Too hard: the party loses {lost}% of the time"),
        (15.., ..) => format!("Very hard: the party loses {lost}% of the time"),
        (_, 25.., _) => format!(
            "Dangerous: the party usually wins, but someone is left dying or dead {dying}% of the time"
        ),
        (.., 25..) => format!(
            "A real fight: the party usually wins, but someone is incapacitated {down}% of the time"
        ),
        _ => "Easy: the party usually wins with nobody incapacitated".into(),
    };
    match rating.most_at_risk().filter(|_| rating.players.len() > 1) {
        Some(risk) => format!(
            "{verdict}, and {} is most at risk.",
            campaign.name_of(risk.who)
        ),
        None => verdict + ".",
    }
}

/// `None` if every monster has a damaging call.
pub fn harmless(campaign: &Campaign, rating: &Rating) -> Option<String> {
    let kinds = (rating.harmless.iter()).filter_map(|id| campaign.catalogue.monster(id));
    let names: Vec<_> = kinds.map(|kind| kind.name.clone()).collect();
    (!names.is_empty()).then(|| {
        format!(
            "Taken to be harmless to anyone in armour: {}. A monster with no damaging call on \
             its card calls mark.",
            listed(names, "and")
        )
    })
}

pub fn rating_guesses(campaign: &Campaign) -> String {
    let odds = campaign.adventures.odds;
    format!(
        "This is a guide from guesses, never tested against real play: {FIGHTS} fights in which \
         players land {}% of their blows and monsters {}%, and nobody heals.",
        odds.players, odds.monsters
    )
}

pub(crate) fn adventure_fact(campaign: &Campaign, fact: &AdventureFact) -> String {
    let named = |id: &AdventureId| {
        campaign
            .adventures
            .get(*id)
            .map_or("An adventure", |it| &it.name)
    };
    let encounter = |id: &AdventureId, which: &EncounterId| {
        let found = campaign
            .adventures
            .get(*id)
            .and_then(|it| it.encounter(*which));
        found.map_or("An encounter", |it| &it.name)
    };
    let (name, what) = match fact {
        AdventureFact::Add(new) => (&*new.name, "is added to the adventures".into()),
        AdventureFact::Edit(id, rewrites) => {
            let what = match rewrites[..] {
                [Rewrite::Retired(true)] => "is retired",
                [Rewrite::Retired(false)] => "is back",
                [Rewrite::Order(_)] => "is reordered",
                _ => "is saved",
            };
            (named(id), what.into())
        }
        AdventureFact::AddEncounter(id, new) => (&*new.name, format!("is added to {}", named(id))),
        AdventureFact::EditEncounter(id, which, _) => (encounter(id, which), "is saved".into()),
        AdventureFact::RemoveEncounter(id, _) | AdventureFact::RemoveAsSeen(id, _, _) => {
            ("An encounter", format!("is removed from {}", named(id)))
        }
        AdventureFact::Odds(it) => {
            return format!(
                "Ratings take players to land {}% of blows, and monsters {}%",
                it.players, it.monsters
            );
        }
        AdventureFact::Begin(id) => (named(id), "begins".into()),
        AdventureFact::End(id) => (named(id), "ends".into()),
        AdventureFact::Mark(id, which, stage) => (encounter(id, which), reaching(*stage)),
        AdventureFact::Loot(id, which, shares) => (encounter(id, which), giving(campaign, shares)),
        AdventureFact::Step(id, _, step) => {
            let moves = |Scene(which, _): &Scene, stage| (encounter(id, which), reaching(stage));
            match step {
                Step::Begin => (named(id), "begins".into()),
                Step::CarryOn(_) => (named(id), "is carried on".into()),
                Step::SetAside(_) => (named(id), "is set aside".into()),
                Step::Start { scene, .. } => moves(scene, Stage::Started),
                Step::Finish { scene, .. } => moves(scene, Stage::Done),
                Step::Skip(scene) => moves(scene, Stage::Skipped),
                Step::PlayAgain(scene) => moves(scene, Stage::Waiting),
                Step::Loot(which, shares) => (encounter(id, which), giving(campaign, shares)),
                Step::End => (named(id), "ends".into()),
            }
        }
    };
    format!("{name} {what}")
}

fn reaching(stage: Stage) -> String {
    match stage {
        Stage::Waiting => "is to come".into(),
        _ => format!("is {stage}"),
    }
}

fn giving(campaign: &Campaign, shares: &[Share]) -> String {
    let share = |Share(who, item, count): &Share| {
        let given = campaign.catalogue.additions.carried(item, *count);
        format!("{given} to {}", campaign.name_of(*who))
    };
    match shares {
        [] => "gives no loot".into(),
        _ => format!(
            "gives {}",
            listed(shares.iter().map(share).collect(), "and")
        ),
    }
}

pub(crate) fn adventure_event(campaign: &Campaign, event: &AdventureEvent) -> String {
    let words = match event {
        AdventureEvent::NoSuchAdventure => "There was no such adventure at that time.",
        AdventureEvent::NoSuchEncounter => "There was no such encounter at that time.",
        AdventureEvent::EncounterGone(texts) => {
            let texts = listed(texts.clone(), "and");
            return format!("The encounter had been removed, so nothing keeps its new {texts}.");
        }
        AdventureEvent::RemovedUnseen(texts) => {
            let texts = listed(texts.clone(), "and");
            return format!(
                "Whoever removed it had not seen its new {texts}. Striking this out brings it back."
            );
        }
        AdventureEvent::AlreadyAdded => "It had already been added.",
        AdventureEvent::NotRunning => "That adventure was not being run.",
        AdventureEvent::NoSession => "No session was on.",
        AdventureEvent::AlreadyPast => "The adventure had already got that far.",
        AdventureEvent::StillToPlay => "An encounter was still to be played, so it goes on.",
        AdventureEvent::LootedOtherwise(shares) => {
            let stands = giving(campaign, shares);
            return format!("This does not count, since it was recorded already that it {stands}.");
        }
        AdventureEvent::AlreadyLooted => {
            "Its loot had already been handed out, so this gives none."
        }
    };
    words.into()
}
