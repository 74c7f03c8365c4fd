//! Character cards, two abreast on paper.

use rules_core::aon::campaign::{Campaign, Character};
use rules_core::aon::profile::Uses;
use rules_core::aon::skills::{Catalogue, Skill};
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::{boxes, line};
use crate::widgets::{tag, text};

/// One character's card, or those of all the living.
pub fn of(campaign: &Campaign, only: Option<CharacterId>) -> Option<Html> {
    let mut roster = campaign.roster();
    roster.retain(|&(who, _)| only.map_or(!campaign.is_dead(who), |only| only == who));
    let cards: Vec<Html> = roster
        .into_iter()
        .map(|(who, it)| card(campaign, who, it))
        .collect();
    (!cards.is_empty()).then(|| tag("div", "paper paper-cards", cards))
}

fn card(campaign: &Campaign, who: CharacterId, character: &Character) -> Html {
    let (catalogue, sheet, profile) = (
        &campaign.catalogue,
        &character.sheet,
        campaign.profile_of(who),
    );
    let week = format!("week {}", campaign.week);
    let mut about = vec![&*character.player, &campaign.name, &week];
    about.retain(|part| !part.is_empty());
    let hits = |label: String, count| tag("span", "", vec![text("b", "", &label), boxes(count)]);
    let mut parts = vec![
        tag(
            "header",
            "",
            vec![
                text("h2", "", &character.name),
                text("small", "", &about.join(" · ")),
            ],
        ),
        tag(
            "p",
            "paper-hits",
            vec![
                hits(format!("Body {}", profile.body_max), profile.body_max),
                hits(format!("Armour {}", profile.armour_max), profile.armour_max),
                text("span", "", &format!("Worn: {}", profile.worn)),
            ],
        ),
    ];
    parts.extend(
        sheet
            .slotted(catalogue)
            .map(|it| skill(catalogue, it, sheet.is_suspended(&it.id))),
    );
    let mut lasting = Vec::new();
    if !sheet.backgrounds.is_empty() {
        lasting.push(line(
            "Background",
            &words::names(catalogue, &sheet.backgrounds, "and"),
        ));
    }
    for id in sheet.strictures(catalogue) {
        let label = if sheet.breach_of(&id).is_some() {
            "Broken stricture"
        } else {
            "Stricture"
        };
        lasting.push(line(label, &words::stricture(catalogue, &id)));
    }
    let costs: Vec<String> = sheet
        .ledger
        .iter()
        .map(|paid| words::payment(catalogue, paid))
        .collect();
    lasting.extend((!costs.is_empty()).then(|| line("Paid", &costs.join(" "))));
    parts.push(tag("footer", "", lasting));
    tag("article", "", parts)
}

fn skill(catalogue: &Catalogue, skill: &Skill, is_suspended: bool) -> Html {
    let mut rules = words::skill_mechanics(catalogue, skill);
    rules.retain(|(label, _)| ["Grants", "Ability", "In play"].contains(label));
    let rules: Vec<String> = rules.into_iter().map(|(_, words)| words).collect();
    let uses = match skill.grants.ability.map(|ability| ability.uses) {
        Some(Uses::Encounter(count) | Uses::Day(count)) => count,
        _ => 0,
    };
    let name = [&*skill.name, if is_suspended { " (suspended)" } else { "" }].concat();
    tag(
        "p",
        "",
        vec![
            text("b", "", &name),
            boxes(uses),
            " ".into(),
            rules.join(" ").into(),
        ],
    )
}
