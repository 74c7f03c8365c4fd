//! Halt's second step: someone is really hurt.

use rules_core::aon::control::Tap;
use rules_core::aon::safety::{AddGuest, TimedNote};
use yew::prelude::*;

use crate::routes::{Route, SafetyRoute};
use crate::store::use_campaign;
use crate::widgets::aon::safety::{HeadCounting, SafetyDetails, TimedNotes};
use crate::widgets::{Form, Heading, Link, Section, TextArea, TextInput, use_draft};

#[component]
pub fn Injury() -> Html {
    let store = use_campaign();
    html! {
        <div class="stack narrow">
            <Heading title="Someone is really hurt" back={Route::Home} />
            <SafetyDetails />
            if !store.is_a_players() {
                <Link class="button quiet" to={SafetyRoute::Page}>{ "Change the safety page" }</Link>
            }
            if store.session.is_on() {
                <HeadCounting />
                <Unlisted />
            }
            if !store.is_a_players() {
                <Notes />
            }
        </div>
    }
}

#[component]
fn Unlisted() -> Html {
    let (store, name) = (use_campaign(), use_draft("crew-name", String::new()));
    let checked = AddGuest(name.to_string()).checked(&store);
    let error = name.error(&checked);
    html! {
        <Form onsubmit={name.submit(checked.ok(), move |guest| store.tap(&guest))}>
            <TextInput label="Anyone not listed, such as another referee" value={name.to_string()} {error}
                onchange={name.edit(|name, typed| *name = typed)} />
            <button type="submit">{ "Add them to the count" }</button>
        </Form>
    }
}

#[component]
fn Notes() -> Html {
    let (store, typed) = (use_campaign(), use_draft("timed-note", String::new()));
    let (checked, saver) = (TimedNote(typed.to_string()).checked(&store), store.clone());
    let error = typed.error(&checked);
    html! {
        <Section title="For the referees">
            <Form onsubmit={typed.submit(checked.ok(), move |note| saver.tap(&note))}>
                <TextArea label="A timed note, such as “Ambulance called”" value={typed.to_string()} {error}
                    onchange={typed.edit(|typed, text| *typed = text)} />
                <small>{ "Write nothing medical. Every referee's phone keeps a note for good." }</small>
                <button type="submit">{ "Note it, with the time" }</button>
            </Form>
            <TimedNotes />
        </Section>
    }
}
