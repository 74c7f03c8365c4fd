//! A club's calls, statuses, items and monsters, in plain words.

use super::mechanics::{counted, end_sentence, listed, skill_mechanics};
use crate::aon::ItemId;
use crate::aon::club_rules::{ClubCall, ClubRules, Lasts, Status, Stops};
use crate::aon::combat::{Borne, Fighter, Word};
use crate::aon::profile::{Ability, Grants, Physique, Price, Uses, Worn};
use crate::aon::skills::{Catalogue, Definition};
use crate::names::capitalised;
use crate::time::{Span, Timestamp};

type Lines = Vec<(&'static str, String)>;

/// Every rule that it carries, as labels and sentences.
pub fn mechanics(catalogue: &Catalogue, definition: &Definition) -> Lines {
    let club = &catalogue.club;
    let mut lines = match definition {
        Definition::Skill(skill) => return skill_mechanics(catalogue, skill),
        Definition::Tree(_) | Definition::Stricture(_) | Definition::Flavour(_) => Vec::new(),
        Definition::Monster(card) => {
            vec![("Stats", stat_line(catalogue, &card.physique).join(". "))]
        }
        Definition::MonsterAbility(it) => vec![("Ability", ability(club, &it.ability))],
        Definition::Status(status) => status_mechanics(club, status),
        Definition::Call(call) => vec![("Call", call_mechanics(club, call))],
        Definition::Item(item) => vec![
            ("Grants", grants(club, &item.grants)),
            (
                "Use",
                labelled("Use one up to call", spelt(club, &item.makes, "or")),
            ),
        ],
    };
    lines.push(("In play", definition.text().into()));
    lines.retain(|(_, text)| !text.is_empty());
    lines.iter_mut().for_each(|(_, text)| end_sentence(text));
    lines
}

/// The same as one paragraph, for anything but a skill.
pub fn gist(catalogue: &Catalogue, definition: &Definition) -> String {
    let sentences = mechanics(catalogue, definition)
        .into_iter()
        .map(|(_, text)| text);
    Vec::from_iter(sentences).join(" ")
}

/// "cure, heal or absolve".
pub fn spelt(club: &ClubRules, words: &[Word], joiner: &str) -> String {
    listed(
        words.iter().map(|it| club.spelling(it).into()).collect(),
        joiner,
    )
}

/// Nothing if there is no text.
fn labelled(label: &str, text: String) -> String {
    if text.is_empty() {
        text
    } else {
        format!("{label} {text}")
    }
}

fn sentences(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(". ")
}

pub fn lasts(lasts: Lasts) -> String {
    match lasts {
        Lasts::Time(length) => format!("for {length}"),
        Lasts::Fight => "until they leave the fight".into(),
        Lasts::Day => "for the day".into(),
        Lasts::UntilLifted => "until lifted".into(),
    }
}

fn stops(status: &Status) -> String {
    let what = |stops: &Stops| match stops {
        Stops::Acting => "cannot act",
        Stops::Waking => "unconscious",
        Stops::Abilities => "no abilities",
        Stops::Healing => "healing calls do nothing",
    };
    capitalised(&listed(
        status.stops.iter().map(|it| what(it).into()).collect(),
        "and",
    ))
}

fn status_mechanics(club: &ClubRules, status: &Status) -> Lines {
    let ward = (status.ward > 0).then(|| format!("A ward of {}", counted(status.ward, "hit")));
    vec![
        ("Lasts", format!("Lasts {}", lasts(status.lasts))),
        ("Stops", stops(status)),
        ("Ward", ward.unwrap_or_default()),
        ("Grants", grants(club, &status.grants)),
        (
            "Lifted by",
            labelled("Lifted by", spelt(club, &status.lifted_by, "or")),
        ),
        (
            "Then",
            labelled(
                "If its time runs out:",
                status.then.map(price).unwrap_or_default(),
            ),
        ),
    ]
}

fn call_mechanics(club: &ClubRules, call: &ClubCall) -> String {
    let gives = call.gives.as_ref().map(|id| {
        let length = club
            .status(id)
            .map(|it| format!(" {}", lasts(it.lasts)))
            .unwrap_or_default();
        let when = if call.past_armour {
            ", if it gets past ward and armour"
        } else {
            ""
        };
        format!("The target is {}{length}{when}", club.status_name(id))
    });
    sentences(vec![
        if call.is_friendly() {
            "Friendly"
        } else {
            "Hostile"
        }
        .into(),
        call.deals
            .map(|it| format!("Deals {it}"))
            .unwrap_or_default(),
        gives.unwrap_or_default(),
    ])
}

pub(super) fn grants(club: &ClubRules, grants: &Grants) -> String {
    let hits = |count: i64, kind: &str| match count {
        0 => String::new(),
        1.. => crate::counting::counted(count, kind, &format!("{kind}s")),
        _ => counted(count.unsigned_abs().try_into().unwrap_or(u32::MAX), kind) + " fewer",
    };
    sentences(vec![
        hits(grants.body, "body hit"),
        hits(grants.armour, "armour hit"),
        labelled("Always resists", spelt(club, &grants.resists, "and")),
        labelled("Immune to", spelt(club, &grants.immune, "and")),
        labelled("May call", spelt(club, &grants.calls, "and")),
        labelled("Trained in", listed(grants.training.clone(), "and")),
    ])
}

pub(super) fn ability(club: &ClubRules, ability: &Ability) -> String {
    let how_often = match ability.uses {
        Uses::Encounter(uses) => format!("{} an encounter", counted(uses, "use")),
        Uses::Day(uses) => format!("{} a day", counted(uses, "use")),
        Uses::Week(uses) => format!("{} a week", counted(uses, "use")),
        Uses::AtWill => "At will".into(),
    };
    let mut ways = vec![
        labelled("call", spelt(club, &ability.makes(), "or")),
        labelled(ability.reply.word(), spelt(club, &ability.answers, "or")),
    ];
    ways.retain(|way| !way.is_empty());
    let gives = ability
        .gives
        .as_ref()
        .map(|id| club.status_name(id).to_owned());
    sentences(vec![
        how_often + &labelled(":", ways.join("; or ")),
        labelled("You become", gives.unwrap_or_default()),
        labelled("The price is", ability.price.map(price).unwrap_or_default()),
    ])
}

pub fn price(price: Price) -> String {
    let length = |seconds: u32| Span::seconds(seconds.into());
    match price {
        Price::Call(call) => format!("a {call} to your own torso"),
        Price::NoWeapon(seconds) => format!("no weapon damage for {}", length(seconds)),
        Price::NoAbilities(seconds) => format!("no abilities for {}", length(seconds)),
        Price::DeathCount => "a death count".into(),
    }
}

/// What the crew must know of a monster, a phrase for each thing.
pub fn stat_line(catalogue: &Catalogue, physique: &Physique) -> Vec<String> {
    let club = &catalogue.club;
    let all = |words: &[Word]| Vec::from_iter(words.iter().map(|it| club.spelling(it))).join(", ");
    let mut phrases = vec![
        format!("Body {}", physique.body),
        match physique.grants().armour {
            0 if physique.worn == Worn::None => String::new(),
            0 => "Armoured against marks".into(),
            hits => format!("Armour {hits}"),
        },
        labelled("Calls", all(&physique.calls)),
        labelled("Resists", all(&physique.resists)),
        labelled("Immune to", all(&physique.immune)),
    ];
    for it in physique
        .abilities
        .iter()
        .filter_map(|id| catalogue.monster_ability(id))
    {
        phrases.push(format!("{} ({})", it.name, ability(club, &it.ability)));
    }
    phrases.retain(|phrase| !phrase.is_empty());
    phrases
}

/// What to tell the player about a status that they have now.
pub fn status_line(club: &ClubRules, them: &Fighter, borne: &Borne, now: Timestamp) -> String {
    let status = &borne.status;
    let left = them
        .status_left(borne, now)
        .map_or(status.lasts, Lasts::Time);
    let ward = (status.ward > 0).then(|| format!("{} left", counted(borne.ward, "ward hit")));
    let mut line = sentences(vec![
        format!("{} {}", capitalised(&status.name), lasts(left)),
        stops(status),
        ward.unwrap_or_default(),
        labelled("Then", status.then.map(price).unwrap_or_default()),
        labelled("Lifted by", spelt(club, &status.lifted_by, "or")),
        status.text.clone(),
    ]);
    end_sentence(&mut line);
    line
}

/// "Potion ×2".
pub fn carried(club: &ClubRules, item: &ItemId, count: u32) -> String {
    format!("{} ×{count}", club.item_name(item))
}
