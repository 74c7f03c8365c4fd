//! Gathering successes in a ritual.

use rules_core::counting::counted;
use rules_core::tabletop::mage::Act;
use yew::prelude::*;

use super::base::{BaseChoice, BasePicker};
use super::table::act;
use crate::screens::tabletop::shared::*;
use crate::widgets::Dock;

const USUAL_ROUNDS: i32 = 5;

#[component]
pub fn RitualTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().mage.clone();
    let mage = table.mages.get(who).cloned().unwrap_or_default();
    let so_far = mage.ritual.clone().unwrap_or_default();
    let field = so_far.rounds_field();
    let choice = use_form(
        &format!("ritual/{who}"),
        (BaseChoice::default(), USUAL_ROUNDS.min(field.max)),
    )
    .whole();
    let (base, rounds) = (choice.0.base(&mage.sheet), choice.1);
    let total = mage.sheet.base(&base).map_or(0, |sum| sum.total());
    let (done, result) = (
        counted(so_far.rounds(), "round", "rounds"),
        so_far.result(table.settings),
    );
    html! {
        <>
            if mage.ritual.is_some() {
                <Card title="A ritual is under way">
                    <Hint words={format!("After {done} it stands at {result} successes.")} />
                    <Offer label="Finish the ritual" event={act(who, Act::FinishRitual)} />
                </Card>
            }
            if field.min <= field.max {
                <Hint
                    words="One roll a round. Only those that reach 20 successes count, which \
                           takes a base of 45." />
                <BasePicker sheet={mage.sheet} of={choice.part(|it| &mut it.0)} />
                <Number {field} of={choice.part(|it| &mut it.1)} />
                if let Ok(odds) = so_far.odds(total, rounds, table.settings) {
                    <OddsTable title="Odds for the whole ritual" {odds} />
                }
                <RuleLink label="How rituals work" section="rituals" />
                <Dock><RollButton label="Roll" event={act(who, Act::Ritual(base, rounds))} /></Dock>
            }
        </>
    }
}
