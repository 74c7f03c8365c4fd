//! Fields that several of Mage's forms have: a roll's base, a guard, and what a trait boosts.

use rules_core::tabletop::mage::{ARMOUR, BASE, Base, DEFENCE, DODGE, Guard, Kind, Sheet};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::screens::tabletop::shared::{Number, Ticks};
use crate::widgets::{Part, PartProps, Select, choosing};

/// A saved roll's base, or one made up now.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BaseChoice {
    /// Its place on the sheet.
    saved: Option<usize>,
    own: Base,
}

impl Default for BaseChoice {
    fn default() -> Self {
        Self {
            saved: Some(0),
            own: Base::default(),
        }
    }
}

impl BaseChoice {
    fn saved_on(&self, sheet: &Sheet) -> Option<usize> {
        self.saved.filter(|&place| place < sheet.saved_rolls.len())
    }

    pub fn base(&self, sheet: &Sheet) -> Base {
        let mut base = self
            .saved_on(sheet)
            .map_or(&self.own, |place| &sheet.saved_rolls[place].1)
            .clone();
        base.traits.retain(|key| sheet.keyed(key).is_ok());
        base
    }
}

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
                <BaseFields sheet={sheet.clone()} of={of.part(|it| &mut it.own)} />
            }
        </>
    }
}

#[component]
pub fn BaseFields(OnSheetProps { sheet, of }: &OnSheetProps<Base>) -> Html {
    let named = sheet
        .traits
        .iter()
        .map(|it| (it.key.clone(), format!("{} +{}", it.name, it.level)));
    html! {
        <>
            <Number field={BASE} of={of.part(|it| &mut it.typed)} />
            <div class="fields ticks">
                <Ticks<String> named={named.collect::<Vec<_>>()} of={of.part(|it| &mut it.traits)} />
            </div>
        </>
    }
}

#[component]
pub fn GuardFields(PartProps { of: guard }: &PartProps<Guard>) -> Html {
    html! {
        <div class="fields dice">
            <Number field={DEFENCE} of={guard.part(|it| &mut it.defence)} />
            <Number field={DODGE} of={guard.part(|it| &mut it.dodge)} />
            <Number field={ARMOUR} of={guard.part(|it| &mut it.armour)} />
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
