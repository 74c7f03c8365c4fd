//! A club's calls, statuses, items and abilities, in plain words.

use crate::aon::combat::{Additions, Borne, Fighter};
use crate::aon::stored::{Ability, ClubCall, Grants, Keyword, Lasts, Price, Status, Stops, Uses};
use crate::names::capitalised;
use crate::phrases::{counted, end_sentence, listed};
use crate::time::{Span, Timestamp};

type Lines = Vec<(&'static str, String)>;

/// "cure, heal or absolve".
pub fn spelt(additions: &Additions, keywords: &[Keyword], joiner: &str) -> String {
    listed(
        keywords
            .iter()
            .map(|it| additions.spelling(it).into())
            .collect(),
        joiner,
    )
}

/// Nothing if there is no text.
pub(crate) fn labelled(label: &str, text: String) -> String {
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

pub(crate) fn status_mechanics(additions: &Additions, status: &Status) -> Lines {
    let ward =
        (status.ward > 0).then(|| format!("A ward of {}", counted(status.ward, "hit", "hits")));
    vec![
        ("Lasts", format!("Lasts {}", lasts(status.lasts))),
        ("Stops", stops(status)),
        ("Ward", ward.unwrap_or_default()),
        ("Grants", grants(additions, &status.grants)),
        (
            "Lifted by",
            labelled("Lifted by", spelt(additions, &status.lifted_by, "or")),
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

pub(crate) fn call_mechanics(additions: &Additions, call: &ClubCall) -> String {
    let gives = call.gives.as_ref().map(|id| {
        let length = additions
            .status(id)
            .map(|it| format!(" {}", lasts(it.lasts)))
            .unwrap_or_default();
        let when = if call.past_armour {
            ", if it gets past ward and armour"
        } else {
            ""
        };
        format!("The target is {}{length}{when}", additions.status_name(id))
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

pub(crate) fn grants(additions: &Additions, grants: &Grants) -> String {
    let hits = |count: i64, kind: &str| match count {
        0 => String::new(),
        1.. => counted(count, kind, &format!("{kind}s")),
        _ => counted(count.unsigned_abs(), kind, &format!("{kind}s")) + " fewer",
    };
    sentences(vec![
        hits(grants.body, "body hit"),
        hits(grants.armour, "armour hit"),
        labelled("Always resists", spelt(additions, &grants.resists, "and")),
        labelled("Immune to", spelt(additions, &grants.immune, "and")),
        labelled("May call", spelt(additions, &grants.calls, "and")),
        labelled("Trained in", listed(grants.training.clone(), "and")),
    ])
}

pub(crate) fn ability(additions: &Additions, ability: &Ability) -> String {
    let how_often = match ability.uses {
        Uses::Encounter(uses) => format!("{} a fight", counted(uses, "use", "uses")),
        Uses::Day(uses) => format!("{} a day", counted(uses, "use", "uses")),
        Uses::Week(uses) => format!("{} a week", counted(uses, "use", "uses")),
        Uses::AtWill => "At will".into(),
    };
    let mut ways = vec![
        labelled("call", spelt(additions, &ability.makes(), "or")),
        labelled(
            ability.reply.word(),
            spelt(additions, &ability.answers, "or"),
        ),
    ];
    ways.retain(|way| !way.is_empty());
    let gives = ability
        .gives
        .as_ref()
        .map(|id| additions.status_name(id).to_owned());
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

/// What to tell the player about a status that they have now.
pub fn status_line(additions: &Additions, them: &Fighter, borne: &Borne, now: Timestamp) -> String {
    let status = &borne.status;
    let left = them
        .status_left(borne, now)
        .map_or(status.lasts, Lasts::Time);
    let ward =
        (status.ward > 0).then(|| format!("{} left", counted(borne.ward, "ward hit", "ward hits")));
    let mut line = sentences(vec![
        format!("{} {}", capitalised(&status.name), lasts(left)),
        stops(status),
        ward.unwrap_or_default(),
        labelled("Then", status.then.map(price).unwrap_or_default()),
        labelled("Lifted by", spelt(additions, &status.lifted_by, "or")),
        status.text.clone(),
    ]);
    end_sentence(&mut line);
    line
}
