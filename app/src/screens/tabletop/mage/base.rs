//! Inputs that several of Mage's forms have: a roll's base, a guard, and what a trait boosts.

use rules_core::tabletop::mage::controls::BaseChoice;
use rules_core::tabletop::mage::{ARMOUR, BASE, Base, DEFENCE, DODGE, Guard, Kind, Sheet};
use yew::prelude::*;

use crate::screens::tabletop::shared::{Number, Ticks};
use crate::widgets::{Part, Select, choosing};

pub fn base_picker(sheet: &Sheet, of: &Part<BaseChoice>) -> Html {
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
                { base_inputs(sheet, &of.part(|it| &mut it.own)) }
            }
        </>
    }
}

pub fn base_inputs(sheet: &Sheet, of: &Part<Base>) -> Html {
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

pub fn guard_inputs(guard: &Part<Guard>) -> Html {
    html! {
        <div class="fields dice">
            <Number limit={DEFENCE} of={guard.part(|it| &mut it.defence)} />
            <Number limit={DODGE} of={guard.part(|it| &mut it.dodge)} />
            <Number limit={ARMOUR} of={guard.part(|it| &mut it.armour)} />
        </div>
    }
}

/// `of` is the key of a stat or skill, and is empty until one is chosen.
pub fn boosts(sheet: &Sheet, kind: Kind, of: &Part<String>) -> Html {
    let mut options = vec![(String::new(), "Choose one".to_owned())];
    options.extend(
        sheet
            .traits_of(kind)
            .map(|it| (it.key.clone(), it.name.clone())),
    );
    html! {
        <Select label={format!("Boosts the {kind}")}
            of={choosing(options, of.to_string(), of.setter())} />
    }
}
