//! Buying a sheet with points.

use rules_core::tabletop::mage::{Base, HEALTH, Kind, LEVEL, STARTING_POINTS, Sheet, Trait};
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use super::base::{base_inputs, boosts, guard_inputs};
use crate::platform::random;
use crate::screens::tabletop::shared::*;
use crate::widgets::Part;

#[component]
pub fn Editor(&EditorProps { who }: &EditorProps) -> Html {
    let table = use_sitting().mage.clone();
    let (who, mage) = who
        .and_then(|who| Some((who, table.mages.get(who).ok()?)))
        .unzip();
    let blank = Sheet::default();
    let editing = use_editing(
        "sheet",
        who.zip(mage.map(|it| it.sheet.clone())),
        blank.clone(),
    );
    let sheet = &editing.value;
    let mut edited = mage.cloned().unwrap_or_default();
    edited.sheet = Sheet::clone(sheet).trimmed();
    let tally = format!(
        "Points left: {}",
        signed(edited.points_left(table.settings).total(), "")
    );
    let (spent, traits) = (edited.sheet.spent(table.settings), Sheet::clone(sheet));
    let roll_inputs = move |roll: Part<(String, Base)>| {
        html! {
            <>
                <Name of={roll.part(|it| &mut it.0)} />
                { base_inputs(&traits, &roll.part(|it| &mut it.1)) }
            </>
        }
    };
    html! {
        <EditorPage {who} ondiscard={editing.ondiscard.clone()}>
            <Name of={sheet.part(|it| &mut it.name)} />
            <Group title="From the referee: the source gives no figures">
                <div class="fields">
                    <Number limit={STARTING_POINTS} of={sheet.part(|it| &mut it.starting_points)}
                        is_unset={who.is_none() && sheet.starting_points == blank.starting_points} />
                    <Number limit={HEALTH} of={sheet.part(|it| &mut it.health)}
                        is_unset={who.is_none() && sheet.health == blank.health} />
                </div>
                { guard_inputs(&sheet.part(|it| &mut it.guard)) }
            </Group>
            <div class="columns">
                <div class="stack">
                    <h2>{ "Traits" }</h2>
                    <Hint
                        words="Levels run from 0, untrained, through 5, an expert, to 10, the \
                               world's best." />
                    for &kind in Kind::ALL {
                        <Traits {sheet} {kind} />
                    }
                </div>
                <div class="stack">
                    <h2>{ "Saved rolls" }</h2>
                    <Hint
                        words="A base that is often needed: a number, plus any traits that you \
                               tick." />
                    <List<(String, Base)> noun="saved roll"
                        of={sheet.part(|it| &mut it.saved_rolls)}
                        fresh={(String::new(), Base::default())} inputs={roll_inputs} />
                    <Note of={sheet.part(|it| &mut it.notes)} />
                    <SumList sum={spent} />
                </div>
            </div>
            <EditorEnd offers={editing.offers(edited.sheet)} {tally}
                onsent={&editing.onsent} who={editing.id} />
        </EditorPage>
    }
}

#[derive(Properties, PartialEq)]
struct TraitsProps {
    sheet: Part<Sheet>,
    kind: Kind,
}

#[component]
fn Traits(&TraitsProps { ref sheet, kind }: &TraitsProps) -> Html {
    let (settings, whole) = (use_sitting().mage.settings, Sheet::clone(sheet));
    // The others keep their places, so that the edit names only what was changed.
    let onchange = sheet.edit(move |sheet, mut edited: Vec<Trait>| {
        sheet
            .traits
            .retain_mut(|old| match edited.iter().position(|it| it.key == old.key) {
                Some(place) => {
                    *old = edited.remove(place);
                    true
                }
                None => old.kind != kind,
            });
        sheet.traits.append(&mut edited);
    });
    let inputs = move |held: Part<Trait>| {
        html! {
            <>
                <div class="fields">
                    <Name of={held.part(|it| &mut it.name)} />
                    <Number limit={LEVEL} of={held.part(|it| &mut it.level)} />
                </div>
                if let Some(kind) = kind.boosts() {
                    { boosts(&whole, kind, &held.part(|it| &mut it.tied_to)) }
                }
                <Hint words={format!("{} points", kind.price(held.level, settings))} />
            </>
        }
    };
    let mut fresh = Trait::new(kind, "", 1, "");
    fresh.key = random::id().to_string();
    let of = Part::new(sheet.traits_of(kind).cloned().collect::<Vec<_>>(), onchange);
    html! { <List<Trait> noun={kind.word()} {of} {fresh} {inputs} /> }
}
