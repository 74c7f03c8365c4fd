//! Rolling for successes, and attacking with them.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::mage::{Event, Foe, Guard, Purpose, Roll, Target};
use rules_core::tabletop::roster::Id;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::base::{BaseChoice, BasePicker, GuardFields};
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Notice, Part, Select, choosing, optional};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    purpose: Purpose,
    base: BaseChoice,
    targets: Vec<Target>,
    in_one_area: bool,
}

#[component]
pub fn RollTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().mage.clone();
    let sheet = table
        .mages
        .get(who)
        .map(|it| it.sheet.clone())
        .unwrap_or_default();
    let start = Choice {
        purpose: Purpose::Mundane,
        base: BaseChoice::default(),
        targets: Vec::new(),
        in_one_area: false,
    };
    let choice = use_form(&format!("roll/{who}"), start).whole();
    let may_share_an_area = choice.purpose != Purpose::Mundane && choice.targets.len() > 1;
    let roll = Roll {
        base: choice.base.base(&sheet),
        purpose: choice.purpose,
        targets: choice.targets.clone(),
        in_one_area: choice.in_one_area && may_share_an_area,
    };
    let prospects = match table.attempt(who, &roll) {
        Ok(attempt) => html! {
            <>
                <OddsTable title={format!("Odds: d20 + {}", attempt.base.total())}
                    odds={attempt.odds()} />
                for defender in &attempt.defenders {
                    <OddsTable title={format!("Damage to {}", defender.name)}
                        odds={attempt.damage_odds(defender)} />
                }
            </>
        },
        Err(refusal) => html! { <Notice words={refusal.to_string()} /> },
    };
    let fresh = Target {
        foe: Foe::Extra(Guard::default()),
        dodges: true,
    };
    html! {
        <>
            <div class="columns">
                <div class="stack">
                    <Select label="Kind of roll"
                        of={word(Purpose::ALL, &choice.part(|it| &mut it.purpose))} />
                    <BasePicker {sheet} of={choice.part(|it| &mut it.base)} />
                    <List<Target> noun="target" of={choice.part(|it| &mut it.targets)} {fresh}
                        fields={move |of: Part<Target>| html! { <TargetFields {who} {of} /> }} />
                    if may_share_an_area {
                        <Tick label="They all stand in one Target Area"
                            of={choice.part(|it| &mut it.in_one_area)} />
                    }
                </div>
                <div class="stack">
                    { prospects }
                    <Latest />
                    <RuleLink label="How successes work" section="successes" />
                </div>
            </div>
            <Dock><RollButton label="Roll" event={Any::from(Event::Roll(who, roll))} /></Dock>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TargetFieldsProps {
    /// The attacker.
    who: Id,
    of: Part<Target>,
}

#[component]
fn TargetFields(TargetFieldsProps { who, of: target }: &TargetFieldsProps) -> Html {
    let table = use_sitting().mage.clone();
    let others = table.mages.iter().map(|it| it.0).filter(|id| id != who);
    let options = optional("Someone with no sheet", others, |id| {
        table.mages.name_of(id)
    });
    let (picked, guard) = match target.foe {
        Foe::Character(id) => (Some(id), None),
        Foe::Extra(guard) => (None, Some(guard)),
    };
    let onchange = target.edit(|it, id: Option<Id>| {
        it.foe = id.map_or(Foe::Extra(Guard::default()), Foe::Character)
    });
    html! {
        <>
            if options.len() > 1 {
                <Select label="Target" of={choosing(options, picked, onchange)} />
            }
            if let Some(guard) = guard {
                <GuardFields
                    of={Part::new(guard, target.edit(|it, guard| it.foe = Foe::Extra(guard)))} />
            }
            <Tick label="Dodges" of={target.part(|it| &mut it.dodges)} />
        </>
    }
}
