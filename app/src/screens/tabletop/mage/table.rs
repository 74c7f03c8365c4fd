//! The table's own page, its waiting spells, and those who are down.

use rules_core::counting::counted;
use rules_core::tabletop::mage::{Act, Defeat, Event};
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::{Event as Any, System};
use yew::prelude::*;

use crate::routes::{PlayTab, TabletopRoute};
use crate::screens::tabletop::shared::*;
use crate::widgets::Link;

pub fn act(who: Id, act: Act) -> Any {
    Event::Act(who, act).into()
}

#[component]
pub fn Home() -> Html {
    let table = use_sitting().mage.clone();
    let mages = table.mages.iter().map(|(id, mage)| {
        let defeat = mage.defeat.map(|it| format!(": {it}")).unwrap_or_default();
        (
            id,
            mage.sheet.name.clone(),
            format!("Health {} of {}{defeat}", mage.health(), mage.sheet.health),
        )
    });
    let everyone: Vec<_> = table.mages.iter().map(|it| it.0).collect();
    html! {
        <TableHome characters={mages.collect::<Vec<_>>()} settings="Prices and rituals">
            <WaitingSpells />
            if !everyone.is_empty() {
                <Send label="End the game: 5 XP for everyone"
                    event={Any::from(Event::EndGame(everyone))} />
            }
        </TableHome>
    }
}

#[component]
pub fn WaitingSpells() -> Html {
    let table = use_sitting().mage.clone();
    let spells = table
        .mages
        .iter()
        .flat_map(|(who, mage)| mage.waiting.iter().map(move |it| (who, mage, it)));
    let rows = spells.map(|(who, mage, spell)| {
        let wait = spell.rounds.map_or("when chance allows".into(), |it| {
            counted(it, "round", "rounds")
        });
        html! {
            <Row title={spell.name.clone()} detail={format!("{}: {wait}", mage.sheet.name)}>
                <Send label="Clear" event={act(who, Act::Clear(spell.worked_in))} />
            </Row>
        }
    });
    let rows: Vec<_> = rows.collect();
    html! {
        if !rows.is_empty() {
            <Card title="Waiting spells">
                <ul class="rows">{ for rows }</ul>
                if let Some(soonest) = table.rounds_to_next_spell() {
                    <div class="actions">
                        <Send label="Next round" event={Any::from(Event::Rounds(1))}
                            then={if soonest == 1 { Then::Show } else { Then::Tell }} />
                        if soonest > 1 {
                            <Send label={format!("Skip {soonest} rounds")}
                                event={Any::from(Event::Rounds(soonest))}
                                then={Then::Show} />
                        }
                    </div>
                }
            </Card>
        }
    }
}

/// Asks the attacker's choice for anyone at health 0 or less.
#[component]
pub fn Defeats() -> Html {
    let table = use_sitting().mage.clone();
    html! {
        for (who, mage) in table.mages.iter().filter(|(_, mage)| mage.awaits_defeat()) {
            <Card title={format!("{} is down", mage.sheet.name)}>
                <div class="actions">
                    <Send label="Incapacitate" event={act(who, Act::Defeat(Defeat::Incapacitated))} />
                    <Send label="Kill" event={act(who, Act::Defeat(Defeat::Killed))} />
                </div>
            </Card>
        }
    }
}

#[component]
pub fn FollowUp() -> Html {
    let at = use_sitting();
    let latest = at.latest_of(System::Mage).map(|it| it.0);
    let budgets = at
        .mage
        .mages
        .iter()
        .filter_map(|(who, mage)| Some((who, mage.budget?)));
    html! {
        <>
            <Defeats />
            for (who, budget) in budgets.filter(|(_, it)| Some(it.rolled_in) == latest) {
                <Link class="button"
                    to={TabletopRoute::PlayTab { system: System::Mage, who, tab: PlayTab::Spend }}>
                    { format!("Spend {}", counted(budget.successes, "success", "successes")) }
                </Link>
            }
        </>
    }
}
