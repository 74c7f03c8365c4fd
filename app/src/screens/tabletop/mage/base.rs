//! Inputs that several of Mage's forms have: a roll's base, a guard, and what a trait boosts.

use rules_core::tabletop::mage::controls::BaseChoice;
use rules_core::tabletop::mage::{ARMOUR, BASE, Base, DEFENCE, DODGE, Guard, Kind, Sheet};
use yew::prelude::*;

use crate::screens::tabletop::shared::{Number, Ticks};
use crate::widgets::{Part, PartProps, Select, choosing};

#[derive(Properties, PartialEq)]
pub struct OnSheetProps<T: PartialEq> {
    pub sheet: Sheet,
    pub of: Part<T>,
}

#[component]
pub fn BasePicker(OnSheetProps { sheet, of }: &OnSheetProps<BaseChoice>) -> Html {
    let saved = sheet.saved_rolls.iter().enumerate();
    let mut options: Vec<_> = saved
        .map(|(place, (name, _))| (Some(place), name.clone()))
        .collect();
    options.push((None, "Another base".into()));
    html! {
        <>
            if options.len() > 1 {
                <Select label="Saved roll" of={choosing(
                    options,
                    of.saved_on(sheet),
                    of.edit(|it, saved| it.saved = saved),
                )} />
            }
            if of.saved_on(sheet).is_none() {
                <BaseInputs sheet={sheet.clone()} of={of.part(|it| &mut it.own)} />
            }
        </>
    }
}

#[component]
pub fn BaseInputs(OnSheetProps { sheet, of }: &OnSheetProps<Base>) -> Html {
    let named = sheet
        .traits
        .iter()
        .map(|it| (it.key.clone(), format!("{} +{}", it.name, it.level)));
    html! {
        <>
            <Number limit={BASE} of={of.part(|it| &mut it.typed)} />
            <div class="fields ticks">
                <Ticks<String> named={named.collect::<Vec<_>>()} of={of.part(|it| &mut it.traits)} />
            </div>
        </>
    }
}

#[component]
pub fn GuardInputs(PartProps { of: guard }: &PartProps<Guard>) -> Html {
    html! {
        <div class="fields dice">
            <Number limit={DEFENCE} of={guard.part(|it| &mut it.defence)} />
            <Number limit={DODGE} of={guard.part(|it| &mut it.dodge)} />
            <Number limit={ARMOUR} of={guard.part(|it| &mut it.armour)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BoostsProps {
    pub sheet: Sheet,
    pub kind: Kind,
    /// The key of a stat or skill. It is empty until one is chosen.
    pub of: Part<String>,
}

#[component]
pub fn Boosts(BoostsProps { sheet, kind, of }: &BoostsProps) -> Html {
    let mut options = vec![(String::new(), "Choose one".to_owned())];
    options.extend(
        sheet
            .traits_of(*kind)
            .map(|it| (it.key.clone(), it.name.clone())),
    );
    html! {
        <Select label={format!("Boosts the {kind}")}
            of={choosing(options, of.to_string(), of.setter())} />
    }
}
