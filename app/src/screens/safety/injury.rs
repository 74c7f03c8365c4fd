//! Halt's second step: someone is really hurt.

use rules_core::aon::control::Tap;
use rules_core::aon::safety::TimedNote;
use rules_core::names::undirected;
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::{FieldRoute, Route, SafetyRoute};
use crate::store::use_campaign;
use crate::widgets::aon::safety::{HeadCounting, SafetyDetails};
use crate::widgets::{Form, Heading, Link, Section, TextArea, use_draft};

#[component]
pub fn Injury() -> Html {
    let store = use_campaign();
    html! {
        <div class="stack narrow">
            <Heading title="Someone is really hurt" back={Route::Home} />
            <SafetyDetails />
            if store.session.is_on() {
                <HeadCounting />
                <Link class="button quiet" to={FieldRoute::Party}>{ "Add someone who is not listed" }</Link>
            }
            if !store.is_a_players() {
                <Notes />
                <Link class="button quiet" to={SafetyRoute::Page}>{ "Change the safety page" }</Link>
            }
        </div>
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
            <ul class="rows">
                for (at, text) in store.timed_notes() {
                    <li class="row">
                        <time>{ clock::time_of_day(*at) }</time>
                        <span class="row-words as-typed">{ undirected(text) }</span>
                    </li>
                }
            </ul>
        </Section>
    }
}
