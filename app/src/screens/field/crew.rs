//! Picking today's crew, so that a head count leaves nobody out.

use rules_core::aon::field::PartyPicks;
use rules_core::aon::safety::{AddGuest, CrewPicks};
use rules_core::names::undirected;
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::{Chip, ChipGroup, Draft, Form, TextInput};

#[derive(Properties, PartialEq)]
pub struct CrewChoiceProps {
    pub party: PartyPicks,
    pub crew: Draft<CrewPicks>,
    /// Of someone with no character, as it is typed.
    pub name: Draft<String>,
}

#[component]
pub fn CrewChoice(CrewChoiceProps { party, crew, name }: &CrewChoiceProps) -> Html {
    let store = use_campaign();
    let candidates = crew.candidates(&store, |who| party.has(who));
    let picked = candidates.iter().filter(|it| crew.has(it)).count();
    let checked = crew.guest_named(name);
    let (error, pick) = (
        name.error(&checked),
        crew.edit(|it, guest| it.set(&guest, true)),
    );
    let (adder, typed) = (store.clone(), name.to_string());
    let add = move |guest| match adder.session.is_on() {
        true => adder.tap(&AddGuest(typed.clone())),
        false => pick.emit(guest),
    };
    let chips = candidates.into_iter().map(|helper| {
        let (chosen, name) = (crew.has(&helper), undirected(helper.known_as(&store)));
        html! {
            <Chip {chosen} onclick={crew.edit(move |it, _| it.set(&helper, !chosen))}>{ name }</Chip>
        }
    });
    html! {
        <details>
            <summary>{ format!("Crew and other helpers ({picked})") }</summary>
            <div class="stack">
                <ChipGroup label="Who else is there? They are counted if someone is hurt.">{ for chips }</ChipGroup>
                <Form onsubmit={name.submit(checked.ok(), add)}>
                    <TextInput label="Someone with no character" value={name.to_string()} {error}
                        onchange={name.edit(|name, typed| *name = typed)} />
                    <button type="submit">{ "Add to the crew" }</button>
                </Form>
            </div>
        </details>
    }
}
