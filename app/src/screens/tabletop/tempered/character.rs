//! An adept in play: their Discord and active spells, above each tab.

use rules_core::names::capitalised;
use rules_core::tabletop::tempered::{Active, Agent, controls, harmony_and_discord};
use yew::prelude::*;

use super::casting::CastTab;
use crate::routes::PlayTab;
use crate::screens::tabletop::shared::*;

const TABS: &[(PlayTab, &str)] = &[(PlayTab::Roll, "Cast"), (PlayTab::Sheet, "Sheet")];

#[component]
pub fn Play(&PlayProps { who, tab }: &PlayProps) -> Html {
    let table = use_sitting().tempered.clone();
    let (Ok(adept), Ok(ability)) = (table.adepts.get(who), table.ability(who)) else {
        return html! { <NotHere /> };
    };
    let (harmony, discord) = harmony_and_discord(ability.total());
    let readings = vec![
        ("Harmony", harmony.to_string()),
        ("Discord", discord.to_string()),
        ("Active spells", table.active_for(who).count().to_string()),
    ];
    html! {
        <CharacterPage {who} name={adept.sheet.name.clone()} tabs={TABS} {tab}>
            <Gauges {readings} />
            <ul class="rows">
                for spell in table.active_for(who) {
                    <Row title={spell.name.clone()} detail={burden(spell)}>
                        <Offers offers={controls::active_spell(spell)} />
                    </Row>
                }
            </ul>
            if tab == PlayTab::Sheet {
                <SumList sum={ability} />
                <ul class="rows">
                    for (agent, ranks) in Agent::ALL.iter().zip(adept.sheet.ranks) {
                        <Row title={format!("{} ({ranks})", capitalised(agent.word()))}
                            detail={agent.domain()} />
                    }
                    for (idea, uses) in &adept.dramatic {
                        <Row title={idea.name.clone()} detail={format!("Dramatic uses: {uses}")} />
                    }
                </ul>
                <Hint words={adept.sheet.notes.clone()} />
            } else {
                <CastTab {who} />
            }
        </CharacterPage>
    }
}

fn burden(spell: &Active) -> String {
    let mut words = capitalised(spell.arrangement.word());
    if spell.discord > 0 {
        words += &format!(", {} Discord", spell.discord);
    }
    if spell.upkeep > 0 {
        words += &format!(", {} stamina paid", spell.upkeep_paid);
    }
    words
}
