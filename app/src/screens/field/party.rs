//! Picking today's party, and adding a walk-in.

use rules_core::aon::CharacterId;
use rules_core::aon::control::Offer;
use rules_core::aon::field::{ChangeParty, PartyPicks, WalkIn};
use rules_core::aon::safety::{CrewPicks, SetOut};
use rules_core::aon::stored::{Build, DefinitionKind};
use yew::prelude::*;

use super::crew::CrewChoice;
use crate::platform::random;
use crate::routes::{self, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::aon::{Mechanics, Settle};
use crate::widgets::{
    Chip, ChipGroup, Dock, Draft, Form, Heading, Select, TextInput, choosing, optional, use_draft,
};

#[component]
pub fn Party() -> Html {
    let store = use_campaign();
    // A draft keeps only those tapped in or out, so a merge meanwhile is not undone.
    let picks = use_draft("party", PartyPicks::of(&store));
    let crew = use_draft("crew", CrewPicks::of(&store));
    let name = use_draft("crew-name", String::new());
    let (people, change) = (store.people(), picks.change(&store));
    let go_on = store.on({
        let (picks, crew, name) = (picks.clone(), crew.clone(), name.clone());
        move |store| {
            let tap = ChangeParty(PartyPicks::clone(&picks), store.today());
            // Someone who was typed but not yet added must still be counted.
            let mut all = CrewPicks::clone(&crew);
            crew.guest_named(&name)
                .iter()
                .for_each(|guest| all.set(guest, true));
            if store.try_tap(&SetOut(tap, all)).is_ok() {
                name.discard();
                crew.discard();
                picks.discard();
                routes::replace(FieldRoute::Board);
            }
        }
    });
    html! {
        <div class="stack narrow">
            <Heading title="Today's party" back={FieldRoute::Board} />
            <ChipGroup label="Who is playing?">
                if let Some(Offer { tap, label }) = PartyPicks::everyone(&store) {
                    <button type="button" class="quiet" onclick={picks.edit(move |it, _| it.add(&tap))}>
                        { label }
                    </button>
                }
                for &(who, _) in &people {
                    <Chip chosen={picks.has(who)} onclick={picks.edit(move |it, _| it.toggle(who))}>
                        { store.name_of(who) }
                        if store.is_dead(who) {
                            { " (dead)" }
                        }
                    </Chip>
                }
            </ChipGroup>
            <div class="stack">
                if people.is_empty() {
                    <p class="muted">
                        { "Nobody is in your club yet. Type a name below, or add people under \
                           People." }
                    </p>
                } else if !change.leaving.is_empty() {
                    <p class="muted">
                        { "Anyone taken out of the party gets a new day, so that no clock follows \
                           them home." }
                    </p>
                }
                if !change.unsettled.is_empty() {
                    <p>{ "A new day would heal them, so first say what happened." }</p>
                    for who in change.unsettled {
                        <Settle key={who.0} {who} />
                    }
                }
            </div>
            <CrewChoice party={PartyPicks::clone(&picks)} crew={crew.clone()} {name} />
            <WalkInForm picked={change.joining} {crew} />
            <Dock>
                <button type="button" class="primary" disabled={!change.is_offered} onclick={go_on}>
                    { change.label }
                </button>
            </Dock>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WalkInFormProps {
    picked: Vec<CharacterId>,
    crew: Draft<CrewPicks>,
}

#[component]
fn WalkInForm(WalkInFormProps { picked, crew }: &WalkInFormProps) -> Html {
    let (store, name) = (use_campaign(), use_draft("walk-in", String::new()));
    let checked = store.walk_in_name(&name).map(str::to_owned);
    let build = use_draft("walk-in-build", None);
    let (builds, given) = (Build::all_offered(store.skill_setting()), build.clone());
    let choice = (!builds.is_empty()).then(|| {
        let ids = builds.iter().map(|it| it.id.clone());
        let options = optional("No skills", ids, |id| {
            store.catalogue.name_of(DefinitionKind::Build, id.as_str())
        });
        let of = choosing(
            options,
            Option::clone(&build),
            build.edit(|it, new| *it = new),
        );
        let given = builds.iter().find(|it| Some(&it.id) == build.as_ref());
        let lines = given
            .map(|it| it.prospects(store.skill_setting()))
            .unwrap_or_default();
        html! { <><Select label="They play as" {of} /><Mechanics {lines} /></> }
    });
    let (error, picked, crew) = (name.error(&checked), picked.clone(), crew.clone());
    let onsubmit = name.submit(checked.ok(), move |name| {
        let (who, with, build) = (
            CharacterId(random::id()),
            picked.clone(),
            Option::clone(&given),
        );
        store.tap(&SetOut(
            WalkIn {
                who,
                name,
                build,
                with,
            },
            CrewPicks::clone(&crew),
        ));
        crew.discard();
        given.discard();
    });
    html! {
        <Form {onsubmit}>
            <TextInput label="Walk-in's name" value={name.to_string()} {error}
                onchange={name.edit(|name, typed| *name = typed)} />
            { choice }
            <button type="submit">{ "Add walk-in" }</button>
        </Form>
    }
}
