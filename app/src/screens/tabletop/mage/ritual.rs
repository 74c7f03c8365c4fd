//! Gathering successes in a ritual.

use rules_core::phrases::counted;
use rules_core::tabletop::mage::controls::{self, RitualForm};
use yew::prelude::*;

use super::base::base_picker;
use crate::screens::tabletop::shared::*;
use crate::widgets::Dock;

#[component]
pub fn RitualTab(&WhoProps { who }: &WhoProps) -> Html {
    let at = use_sitting();
    let (mage, settings) = (
        at.mage.mages.get(who).cloned().unwrap_or_default(),
        at.mage.settings,
    );
    let choice = use_form(&format!("ritual/{who}"), RitualForm::new(&mage)).whole();
    let standing = mage.ritual.as_ref().map(|so_far| {
        let done = counted(so_far.rounds(), "round", "rounds");
        format!(
            "After {done} it stands at {} successes.",
            so_far.result(settings)
        )
    });
    html! {
        <>
            if let Some(words) = standing {
                <Subform title="A ritual is under way">
                    <Hint {words} />
                    if let Some(offer) = controls::finish_ritual(&at, who) {
                        <Send {offer} />
                    }
                </Subform>
            }
            if let Some(offer) = choice.offer(who, &mage) {
                <Hint
                    words="One roll a round. Only those that reach 20 successes count, which \
                           takes a base of 45." />
                { base_picker(&mage.sheet, &choice.part(|it| &mut it.0)) }
                <Number limit={RitualForm::limit(&mage)} of={choice.part(|it| &mut it.1)} />
                if let Some(odds) = choice.odds(&mage, settings) {
                    <OddsTable title="Odds for the whole ritual" {odds} />
                }
                <RuleLink label="How rituals work" section="rituals" />
                <Dock><RollButton {offer} /></Dock>
            }
        </>
    }
}
