//! The table's own page, with its spellbook.

use rules_core::names::capitalised;
use rules_core::tabletop::System;
use rules_core::tabletop::tempered::{Spell, ability_in_words};
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use crate::routes::TabletopRoute;
use crate::screens::tabletop::shared::{TableHome, use_sitting};
use crate::widgets::{Link, RowLink};

#[component]
pub fn Home() -> Html {
    let (table, system) = (use_sitting().tempered.clone(), System::Tempered);
    let adepts = table.adepts.iter().map(|(id, adept)| {
        let ability = ability_in_words(table.ability(id).map_or(0, |sum| sum.total()));
        let (level, active) = (adept.sheet.level, table.active_for(id).count());
        (
            id,
            adept.sheet.name.clone(),
            format!("Level {level}, {ability}, {active} active"),
        )
    });
    let detail = |spell: &Spell| match table.quote(spell) {
        Ok(it) => {
            let agent = capitalised(spell.own_agent().word());
            format!(
                "DC {}, {agent} {}",
                signed(it.dc.total(), ""),
                spell.arrangement
            )
        }
        Err(refusal) => refusal.to_string(),
    };
    html! {
        <TableHome characters={adepts.collect::<Vec<_>>()} settings="How mismatch is counted">
            <h2>{ "Spellbook" }</h2>
            <ul class="rows">
                for (id, spell) in table.spellbook.in_reading_order() {
                    <RowLink title={spell.name.clone()} detail={detail(spell)}
                        to={TabletopRoute::EditSpell { system, id }} />
                }
            </ul>
            <Link class="button" to={TabletopRoute::NewSpell { system }}>{ "Build a spell" }</Link>
        </TableHome>
    }
}
