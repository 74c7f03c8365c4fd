//! A caster in play: their castings, and backlash.

use rules_core::names::capitalised;
use rules_core::tabletop::System;
use rules_core::tabletop::nova::controls::{self, CastForm, CastProspect};
use rules_core::tabletop::nova::{Attempt, reach_of};
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use super::table::spell_inputs;
use crate::routes::{PlayTab, TabletopRoute};
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Link, Notice, Part, Select, choosing};

const TABS: &[(PlayTab, &str)] = &[(PlayTab::Roll, "Cast"), (PlayTab::Sheet, "Sheet")];

#[component]
pub fn Play(&PlayProps { who, tab }: &PlayProps) -> Html {
    let table = use_sitting().nova.clone();
    let (Ok(caster), settings) = (table.casters.get(who), &table.settings) else {
        return html! { <NotHere /> };
    };
    let readings = vec![
        ("Magick", caster.magick(settings).total().to_string()),
        (
            "Base",
            caster.sheet.base_magick(settings).total().to_string(),
        ),
        ("Backlash", signed(-caster.lost, "")),
    ];
    html! {
        <CharacterPage {who} name={caster.sheet.name.clone()} tabs={TABS} {tab}>
            <Gauges {readings} />
            if let Some(words) = caster.recovery(settings) {
                <Notice {words} />
            }
            if let Some(offer) = controls::restore(who, caster) {
                <Faults><Send {offer} /></Faults>
            }
            if tab == PlayTab::Sheet {
                <SumList sum={caster.magick(settings)} />
                <ul class="rows">
                    for &(realm, rating) in &caster.sheet.realms {
                        <Row title={format!("{} ({rating})", capitalised(realm.word()))}
                            detail={format!("Reaches Effort {}", reach_of(rating))} />
                    }
                </ul>
                <Hint words={caster.sheet.notes.clone()} />
            } else {
                <Cast {who} />
            }
        </CharacterPage>
    }
}

#[component]
fn Cast(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().nova.clone();
    let choice = use_form(&format!("cast/{who}"), CastForm::new(&table, who)).whole();
    // The count is of one casting. A new key empties its box.
    let castings = use_state(|| 0_u32);
    let successes = Part::of_state(use_state(|| None));
    let (forget, cast_so_far) = (successes.edit(|it, ()| *it = None), *castings);
    let onsent = Callback::from(move |()| {
        forget.emit(());
        castings.set(cast_so_far.wrapping_add(1));
    });
    let CastProspect {
        listed,
        notes,
        attempt,
        offer,
    } = choice.prospect(&table, who, *successes);
    let mut spells: Vec<_> = table
        .spells
        .names_in_reading_order()
        .into_iter()
        .map(|(id, name)| (Some(id), name))
        .collect();
    spells.push((None, "One not on the list".into()));
    html! {
        <>
            <div class="columns">
                <div class="stack">
                    <Select label="Spell"
                        of={choosing(spells, listed, choice.edit(|it, id| it.listed = id))} />
                    if listed.is_none() {
                        { spell_inputs(&choice.part(|it| &mut it.own)) }
                    }
                    <Hint words={notes} />
                    <Tick label="Count successes at the table"
                        of={choice.part(|it| &mut it.counts_at_the_table)} />
                    if let (true, Ok(limit)) = (choice.counts_at_the_table, attempt.as_ref().map(Attempt::successes_limit)) {
                        <OptionalNumber key={cast_so_far} label={limit.name} {limit} of={successes} needed=true />
                    }
                </div>
                <div class="stack">
                    { attempt.map_or_else(|it| html! { <Notice words={it.to_string()} /> }, |it| prospects(&it)) }
                    <Latest />
                    <RuleLink label="How casting works" section="casting" />
                </div>
            </div>
            <Dock>
                if choice.counts_at_the_table {
                    <Send {offer} class="primary" {onsent} />
                } else {
                    <RollButton {offer} />
                }
            </Dock>
        </>
    }
}

fn prospects(attempt: &Attempt) -> Html {
    let roll = format!("{}d6 for Effort {}", attempt.magick, attempt.effort.total());
    html! {
        <>
            if let Some(words) = attempt.warning() {
                <Notice {words} />
            }
            if let (Ok(odds), Ok((direction, target))) = (attempt.odds(), attempt.target()) {
                <OddsTable title={format!("Odds: {roll}")} {odds} />
                <Hint words={format!("House rule: a die succeeds {direction} {target}.")} />
            } else {
                <Hint
                    words={format!("{roll}. Dice and odds need target numbers, which the source has lost.")} />
                <Link class="button" to={TabletopRoute::Settings { system: System::Nova }}>
                    { "Set target numbers" }
                </Link>
            }
        </>
    }
}

#[component]
pub fn FollowUp() -> Html {
    let at = use_sitting();
    html! {
        if let Some(offer) = controls::critical(&at) {
            <Hint words="The source does not say what makes a failure critical. That is your call." />
            <Send {offer} />
        }
    }
}
