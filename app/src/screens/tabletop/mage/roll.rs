//! Rolling for successes, and attacking with them.

use rules_core::tabletop::mage::controls::RollForm;
use rules_core::tabletop::mage::{Foe, Guard, Purpose, Target};
use rules_core::tabletop::roster::Id;
use yew::prelude::*;

use super::base::{base_picker, guard_inputs};
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Notice, Part, Select, choosing, optional};

#[component]
pub fn RollTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().mage.clone();
    let sheet = table
        .mages
        .get(who)
        .map(|it| it.sheet.clone())
        .unwrap_or_default();
    let choice = use_form(&format!("roll/{who}"), RollForm::default()).whole();
    let prospects = match choice.attempt(&table, who) {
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
                        of={one_of(Purpose::ALL, &choice.part(|it| &mut it.purpose))} />
                    { base_picker(&sheet, &choice.part(|it| &mut it.base)) }
                    <List<Target> noun="target" of={choice.part(|it| &mut it.targets)} {fresh}
                        inputs={move |of: Part<Target>| html! { <TargetInputs {who} {of} /> }} />
                    if choice.may_share_an_area() {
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
            <Dock><RollButton offer={choice.offer(&table, who)} /></Dock>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TargetInputsProps {
    /// The attacker.
    who: Id,
    of: Part<Target>,
}

#[component]
fn TargetInputs(TargetInputsProps { who, of: target }: &TargetInputsProps) -> Html {
    let table = use_sitting().mage.clone();
    let mages = table.mages.in_reading_order();
    let others = mages.iter().map(|it| it.0).filter(|id| id != who);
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
                { guard_inputs(&Part::new(guard, target.edit(|it, guard| it.foe = Foe::Extra(guard)))) }
            }
            if table.is_down(target) {
                <Hint words="They are down, and cannot dodge." />
            } else {
                <Tick label="Dodges" of={target.part(|it| &mut it.dodges)} />
            }
        </>
    }
}
