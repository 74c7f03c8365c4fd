//! Initiative, and the fight that it starts.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::alcar::{Armour, DEFENCE, Event, FOE_HEALTH, Foe, initiative_odds};
use rules_core::tabletop::roster::Id;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::common::state;
use super::ward::Ward;
use crate::platform::random;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Part, Select};

#[component]
pub fn FightCard() -> Html {
    let table = use_sitting().alcar.clone();
    let Some(fight) = &table.fight else {
        return Html::default();
    };
    let rows = fight.order.iter().map(|turn| {
        let foe = turn
            .who
            .and_then(|id| table.foe(id).ok())
            .filter(|it| it.is_hurt());
        let notes = [
            foe.map(|it| state(|of| it.health(of), it.condition())),
            fight.is_tied(turn).then(|| "Tied: acts together".into()),
        ];
        let detail = notes.into_iter().flatten().collect::<Vec<_>>().join(". ");
        html! {
            <Row title={turn.initiative.title.clone()} {detail}>
                { signed(turn.initiative.total(), "") }
            </Row>
        }
    });
    html! {
        <Card title={format!("Round {}", fight.round)}>
            <ul class="rows">{ for rows }</ul>
            <div class="actions">
                <Send label="Next round" event={Any::from(Event::NextRound)} />
                <Send label="End the fight" event={Any::from(Event::EndFight)} />
            </div>
        </Card>
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Lineup {
    left_out: Vec<Id>,
    foes: Vec<Foe>,
}

#[component]
pub fn Initiative() -> Html {
    let table = use_sitting().alcar.clone();
    let fighting = table.fight.iter().flat_map(|fight| fight.foes.iter());
    let standing = fighting.filter(|(_, it)| it.condition().can_act());
    let start = Lineup {
        left_out: Vec::new(),
        foes: standing.map(|(_, it)| it.foe.clone()).collect(),
    };
    let draft = use_form("initiative", start);
    let (lineup, named) = (draft.whole(), table.able_to_fight());
    let who: Vec<_> = named
        .iter()
        .map(|it| it.0)
        .filter(|id| !lineup.left_out.contains(id))
        .collect();
    let foes: Vec<_> = lineup
        .foes
        .iter()
        .map(|it| (it.name.clone(), it.guard.armour))
        .collect();
    let fighters = table.fighters(&who, &foes).ok().filter(|all| all.len() > 1);
    let fresh = Foe::new(Id(random::id()), &format!("Foe {}", foes.len() + 1));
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
            <List<Foe> noun="foe" of={lineup.part(|it| &mut it.foes)} {fresh} fields={foe_fields} />
            if let Some(fighters) = fighters {
                <OddsTable title="Who acts first" odds={initiative_odds(&fighters)} />
            }
            <FightCard />
            <Dock>
                <RollButton label="Roll initiative"
                    event={Any::from(Event::Fight(who, lineup.foes.clone()))}
                    onsent={draft.on_discard()} />
            </Dock>
        </TablePage>
    }
}

fn foe_fields(foe: Part<Foe>) -> Html {
    html! {
        <div class="fields">
            <Name of={foe.part(|it| &mut it.name)} />
            <Select label="Armour" of={word(Armour::ALL, &foe.part(|it| &mut it.guard.armour))} />
            <Number field={DEFENCE} of={foe.part(|it| &mut it.guard.defence)} />
            <Number field={FOE_HEALTH} of={foe.part(|it| &mut it.health)} />
            <Ward of={foe.part(|it| &mut it.guard)} />
        </div>
    }
}
