//! Character cards, two abreast on paper.

use rules_core::aon::profile::Uses;
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::parts::{Boxes, Line, Printable};
use crate::store::use_campaign;
use crate::widgets::WhoProps;

#[derive(Properties, PartialEq)]
pub struct CardsProps {
    /// With nobody, those of all the living.
    pub only: Option<CharacterId>,
}

#[component]
pub fn Cards(&CardsProps { only }: &CardsProps) -> Html {
    let store = use_campaign();
    let mut roster = store.roster();
    roster.retain(|&(who, _)| only.map_or(!store.is_dead(who), |only| only == who));
    let title = if only.is_some() {
        "Character card"
    } else {
        "Character cards"
    };
    html! {
        <Printable {title} is_empty={roster.is_empty()}>
            <div class="paper paper-cards">
                for (who, _) in roster {
                    <Card {who} />
                }
            </div>
        </Printable>
    }
}

#[component]
fn Card(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(them) = store.character(who) else {
        return Html::default();
    };
    let (catalogue, sheet, profile) = (&store.catalogue, &them.sheet, store.profile_of(who));
    let week = format!("week {}", store.week);
    let mut about = vec![&*them.player, &store.name, &week];
    about.retain(|part| !part.is_empty());
    let skills = sheet.slotted(catalogue).map(|skill| {
        let rules = words::skill_mechanics(catalogue, skill).into_iter();
        let rules = rules.filter(|(label, _)| ["Grants", "Ability", "In play"].contains(label));
        let count = match skill.grants.ability.map(|ability| ability.uses) {
            Some(Uses::Encounter(count) | Uses::Day(count)) => count,
            Some(Uses::AtWill) | None => 0,
        };
        html! {
            <p>
                <b>
                    { &skill.name }
                    if sheet.is_suspended(&skill.id) {
                        { " (suspended)" }
                    }
                    if skill.retired {
                        { " (retired)" }
                    }
                </b>
                <Boxes {count} />
                for (_, words) in rules {
                    { format!(" {words}") }
                }
            </p>
        }
    });
    let costs: Vec<_> = sheet
        .ledger
        .iter()
        .map(|it| words::payment(catalogue, it))
        .collect();
    html! {
        <article>
            <header><h2>{ store.name_of(who) }</h2><small>{ about.join(" · ") }</small></header>
            <p class="paper-hits">
                for (kind, count) in [("Body", profile.body_max), ("Armour", profile.armour_max)] {
                    <span><b>{ format!("{kind} {count}") }</b><Boxes {count} /></span>
                }
                <span>{ format!("Worn: {}", profile.worn) }</span>
            </p>
            { for skills }
            <footer>
                if !sheet.backgrounds.is_empty() {
                    <Line label="Background"
                        words={words::names(catalogue, &sheet.backgrounds, "and")} />
                }
                for id in sheet.strictures(catalogue) {
                    <Line label={sheet.breach_of(&id).map_or("Stricture", |_| "Broken stricture")}
                        words={words::stricture(catalogue, &id)} />
                }
                if !costs.is_empty() {
                    <Line label="Paid" words={costs.join(" ")} />
                }
            </footer>
        </article>
    }
}
