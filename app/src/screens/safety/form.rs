//! Writing the club's safety page, or what an adventure's site changes of it.

use rules_core::aon::AdventureId;
use rules_core::aon::control::Tap;
use rules_core::aon::safety::{SafetyLine, SafetyPage, SaveSafetyPage};
use yew::prelude::*;

use crate::routes::{self, AdventureRoute, ClubRoute, FieldRoute, Route};
use crate::store::use_campaign;
use crate::widgets::aon::safety::SafetyDetails;
use crate::widgets::{Dock, Form, Heading, KeptDraft, TextInput, use_edit};

#[derive(Properties, PartialEq)]
pub struct SafetyFormProps {
    pub site: Option<AdventureId>,
}

#[component]
pub fn SafetyForm(&SafetyFormProps { site }: &SafetyFormProps) -> Html {
    let store = use_campaign();
    let name = site.map_or("safety".into(), |id| format!("safety/{id}"));
    let draft = use_edit(&name, store.safety.page(site));
    let back: Route = match site {
        Some(id) => AdventureRoute::One { id }.into(),
        None if SaveSafetyPage::is_asked_for(&store) => FieldRoute::Encounter.into(),
        None => ClubRoute::Club.into(),
    };
    if store.is_a_players() {
        return html! { <div class="stack narrow"><Heading title="Safety page" {back} /><SafetyDetails /></div> };
    }
    let (tap, clubs) = (
        SaveSafetyPage(site, SafetyPage::clone(&draft)),
        store.safety.page(None),
    );
    let inputs = SafetyLine::ALL.iter().map(|&line| {
        let label = match clubs.line(line) {
            usual if site.is_some() && !usual.is_empty() => format!("{} (the club's: {usual})", line.heading()),
            _ => line.heading().into(),
        };
        html! {
            <TextInput {label} value={draft.line(line).to_owned()} error={draft.error(&tap.check_line(line))}
                inputmode={if line == SafetyLine::Number { "tel" } else { "text" }}
                onchange={draft.edit(move |it, text| it.write(line, text))} />
        }
    });
    let onsubmit = draft.submit(tap.clone().checked(&store).ok(), {
        let back = back.clone();
        move |tap| {
            store.tap(&tap);
            routes::replace(back.clone());
        }
    });
    let (title, about) = match site {
        Some(_) => (
            "Safety at this site",
            "While this adventure is run, whatever you fill in here takes the place of the club's.",
        ),
        None => (
            "Safety page",
            "Halt leads here if someone is really hurt. Everyone who gets the weekly post can read it, so write nothing medical or private.",
        ),
    };
    html! {
        <div class="stack narrow">
            <Form {onsubmit}>
                <Heading {title} {back} />
                <KeptDraft ondiscard={draft.restored()} />
                { draft.clashes() }
                <p class="muted">{ about }</p>
                <>{ for inputs }</>
                <Dock><button type="submit" class="primary">{ "Save the safety page" }</button></Dock>
            </Form>
        </div>
    }
}
