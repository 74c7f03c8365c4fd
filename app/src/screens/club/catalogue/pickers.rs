//! Picking calls, statuses and the hits that something grants.

use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::{Grants, Keyword};
use rules_core::aon::{StatusId, skills};
use yew::prelude::*;

use crate::widgets::{Chip, ChipGroup, Part, Select, choosing, optional, options};

/// A key for each of those offered, and for any other that is already picked.
pub fn toggles<T: Clone + PartialEq + 'static>(
    label: &'static str,
    mut offered: Vec<T>,
    picked: &Part<Vec<T>>,
    name: &dyn Fn(&T) -> String,
) -> Html {
    offered.extend(Vec::from_iter(
        picked.iter().filter(|it| !offered.contains(it)).cloned(),
    ));
    let chips = offered.into_iter().map(|it| {
        let (chosen, name) = (picked.contains(&it), name(&it));
        let onclick = picked.edit(move |all, _| {
            all.retain(|other| *other != it);
            all.extend((!chosen).then(|| it.clone()));
        });
        html! { <Chip {chosen} {onclick}>{ name }</Chip> }
    });
    html! { <ChipGroup {label}>{ for chips }</ChipGroup> }
}

pub fn keyword_list(
    label: &'static str,
    list: skills::Aspect,
    catalogue: &Catalogue,
    picked: Part<Vec<Keyword>>,
) -> Html {
    toggles(label, catalogue.words_for(list), &picked, &|keyword| {
        catalogue.additions.spelling(keyword).into()
    })
}

pub fn calls_and_resistances(
    catalogue: &Catalogue,
    [calls, resists, immune]: [Part<Vec<Keyword>>; 3],
) -> Html {
    let immune = keyword_list(
        "Negates every time",
        skills::Aspect::Immune,
        catalogue,
        immune,
    );
    html! {
        <>
            { keyword_list("May call", skills::Aspect::Calls, catalogue, calls) }
            { keyword_list("Always resists", skills::Aspect::Resists, catalogue, resists) }
            { fold("Immunities", immune) }
        </>
    }
}

/// All but training and an ability.
pub fn grant_inputs(catalogue: &Catalogue, grants: &Part<Grants>) -> Html {
    let hits = |label: &'static str, most: i64, of: Part<i64>| {
        let counts = (-most..=most).chain(Some(*of).filter(|it| !(-most..=most).contains(it)));
        html! { <Select {label} of={choosing(options(counts, |it| it), *of, of.setter())} /> }
    };
    let lists = [
        grants.part(|it| &mut it.calls),
        grants.part(|it| &mut it.resists),
        grants.part(|it| &mut it.immune),
    ];
    html! {
        <>
            <div class="fields">
                { hits("Body hits", 4, grants.part(|it| &mut it.body)) }
                { hits("Armour hits", 6, grants.part(|it| &mut it.armour)) }
            </div>
            { calls_and_resistances(catalogue, lists) }
        </>
    }
}

/// Nothing, if the club has no status.
pub fn status_choice(
    label: &'static str,
    catalogue: &Catalogue,
    gives: Part<Option<StatusId>>,
) -> Html {
    let additions = &catalogue.additions;
    let value = gives.as_ref().map(ToString::to_string);
    let in_play = additions.statuses.iter().filter(|it| !it.retired);
    let mut ids: Vec<_> = in_play.map(|it| it.id.to_string()).collect();
    ids.extend(value.clone().filter(|id| !ids.contains(id)));
    html! {
        if !ids.is_empty() {
            <Select {label} of={choosing(
                optional("None", ids, |id| additions.status_name(&id.as_str().into()).to_owned()),
                value,
                gives.edit(|it, id: Option<String>| *it = id.as_deref().map(Into::into)),
            )} />
        }
    }
}

/// Inputs that are out of the way until asked for.
pub fn fold(title: &'static str, inputs: Html) -> Html {
    html! {
        <details class="fold">
            <summary>{ title }</summary>
            <div class="stack">{ inputs }</div>
        </details>
    }
}
