//! A caster in play: their castings, and backlash.

use rules_core::names::capitalised;
use rules_core::tabletop::nova::{Attempt, Casting, Event, Realm, Spell, reach_of};
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::{Event as Any, System};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::table::SpellFields;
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
                <Faults>
                    <Send label="Restore Magick by hand" event={Any::from(Event::Restore(who))} />
                </Faults>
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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    /// With none, `own` is cast.
    listed: Option<Id>,
    own: Spell,
    counts_at_the_table: bool,
}

#[component]
fn Cast(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().nova.clone();
    let known = table
        .casters
        .get(who)
        .ok()
        .and_then(|it| it.sheet.realms.first());
    let start = Choice {
        listed: table.spells.iter().next().map(|it| it.0),
        own: Spell::new("A spell", known.map_or(Realm::Aeromancy, |it| it.0), 1),
        counts_at_the_table: table.settings.targets.is_none(),
    };
    let choice = use_form(&format!("cast/{who}"), start).whole();
    let successes = Part::of_state(use_state(|| None));
    let (listed, spell) = choice
        .listed
        .and_then(|id| Some((id, table.spells.get(id).ok()?)))
        .unzip();
    let casting = Casting {
        who,
        listed,
        spell: spell.unwrap_or(&choice.own).clone(),
        successes: choice.counts_at_the_table.then_some(successes.unwrap_or(0)),
    };
    let attempt = table.attempt(&casting);
    let mut spells: Vec<_> = table
        .spells
        .names()
        .into_iter()
        .map(|(id, name)| (Some(id), name))
        .collect();
    spells.push((None, "One not on the list".into()));
    let (notes, event) = (casting.spell.notes.clone(), Any::from(Event::Cast(casting)));
    html! {
        <>
            <div class="columns">
                <div class="stack">
                    <Select label="Spell"
                        of={choosing(spells, listed, choice.edit(|it, id| it.listed = id))} />
                    if listed.is_none() {
                        <SpellFields of={choice.part(|it| &mut it.own)} />
                    }
                    <Hint words={notes} />
                    <Tick label="Count successes at the table"
                        of={choice.part(|it| &mut it.counts_at_the_table)} />
                    if let (true, Ok(field)) = (choice.counts_at_the_table, attempt.as_ref().map(Attempt::successes_field)) {
                        <OptionalNumber label={field.name} {field} of={successes} needed=true />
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
                    <Send label="Cast" class="primary" {event} then={Then::Show} />
                } else {
                    <RollButton label="Cast" {event} />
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
    let just_failed = use_sitting().nova.just_failed;
    html! {
        if let Some((who, entry)) = just_failed {
            <Hint words="The source does not say what makes a failure critical. That is your call." />
            <Offer label="It was a critical failure"
                event={Any::from(Event::CriticalIn(who, entry))} />
        }
    }
}
