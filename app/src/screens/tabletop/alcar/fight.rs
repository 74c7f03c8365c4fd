//! Initiative, and the fight that it starts.

use rules_core::tabletop::System;
use rules_core::tabletop::alcar::controls::{self, Lineup};
use rules_core::tabletop::alcar::{Armour, DEFENCE, FOE_HEALTH, Foe};
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use super::common::state;
use super::ward::ward_inputs;
use crate::platform::random;
use crate::routes::TabletopRoute;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Part, RowLink, Select};

#[component]
pub fn FightOrder() -> Html {
    let table = use_sitting().alcar.clone();
    let Some(fight) = &table.fight else {
        return Html::default();
    };
    let rows = fight.order.iter().map(|turn| {
        let detail = if fight.is_tied(turn) {
            "Tied: acts together"
        } else {
            ""
        };
        html! {
            <Row title={turn.initiative.title.clone()} {detail}>
                { signed(turn.initiative.total(), "") }
            </Row>
        }
    });
    html! {
        <>
            <Subform title={format!("Round {}", fight.round)}>
                <ul class="rows">{ for rows }</ul>
                <div class="actions"><Offers offers={controls::fight(&table)} /></div>
            </Subform>
            if !fight.foes.is_empty() {
                <ul class="rows" aria-label="Foes">
                    for (who, it) in fight.foes.in_reading_order() {
                        <RowLink title={it.foe.name.clone()}
                            detail={state(|of| it.health(of), it.condition())}
                            to={TabletopRoute::Play { system: System::Alcar, who }} />
                    }
                </ul>
            }
        </>
    }
}

#[component]
pub fn Initiative() -> Html {
    let table = use_sitting().alcar.clone();
    let name = if table.fight.is_some() {
        "newcomers"
    } else {
        "initiative"
    };
    let draft = use_form(name, Lineup::new(&table));
    let (lineup, named) = (draft.whole(), Lineup::candidates(&table));
    let fresh = lineup.next_foe(&table, Id(random::id()));
    let changes = Vec::from_iter(lineup.changes(&table).into_iter().map(|(label, foe)| {
        let onclick = lineup.edit(move |it, _: MouseEvent| it.foes.push(foe.clone()));
        html! { <button type="button" class="quiet" {onclick}>{ label }</button> }
    }));
    html! {
        <TablePage title="Initiative">
            <Hint
                words="Each rolls a d10, less their armour. In a fight, a pool serves once a \
                       round." />
            if !named.is_empty() {
                <Group title="Who fights">
                    <Ticks<Id> {named} of={lineup.part(|it| &mut it.left_out)} lists_the_rest=true />
                </Group>
            }
            <List<Foe> noun="foe" of={lineup.part(|it| &mut it.foes)} {fresh} inputs={foe_inputs} />
            if !changes.is_empty() {
                <div class="actions">{ for changes }</div>
            }
            if let Some(odds) = lineup.odds(&table) {
                <OddsTable title="Who acts first" {odds} />
            }
            <FightOrder />
            <Dock>
                <RollButton offer={lineup.offer(&table)} onsent={draft.on_discard()} />
            </Dock>
        </TablePage>
    }
}

fn foe_inputs(foe: Part<Foe>) -> Html {
    html! {
        <div class="fields">
            <Name of={foe.part(|it| &mut it.name)} />
            <Select label="Armour" of={one_of(Armour::ALL, &foe.part(|it| &mut it.guard.armour))} />
            <Number limit={DEFENCE} of={foe.part(|it| &mut it.guard.defence)} />
            <Number limit={FOE_HEALTH} of={foe.part(|it| &mut it.health)} />
            { ward_inputs(&foe.part(|it| &mut it.guard)) }
        </div>
    }
}
