//! Running an adventure: the strip above the tiles, and the crew's brief in large type.

use rules_core::aon::adventures::{Briefing, NextStep, StepTap, Strip, words};
use rules_core::aon::safety::SaveSafetyPage;
use yew::prelude::*;

use crate::routes::{self, AdventureRoute, FieldRoute, SafetyRoute};
use crate::store::{use_campaign, use_phone};
use crate::widgets::aon::OfferButton;
use crate::widgets::aon::crew::crew_brief;
use crate::widgets::{Dock, Empty, Heading, Link, Notice, RowWords, Terms, Toggle};

/// While a fight is on, the thing to do next is in the dock.
#[component]
fn NextStepButton() -> Html {
    let (store, phone) = (use_campaign(), use_phone());
    match NextStep::of(&store, phone.tracks_monsters()) {
        None => Html::default(),
        Some(NextStep::Loot) => {
            html! { <Link class="button primary" to={FieldRoute::Loot}>{ "Loot" }</Link> }
        }
        Some(NextStep::Tap(offer)) => {
            let ondone = matches!(offer.tap, StepTap::Start { .. })
                .then(|| Callback::from(|()| routes::replace(FieldRoute::Board)));
            html! { <OfferButton<StepTap> {offer} class="primary" {ondone} /> }
        }
    }
}

#[component]
pub fn EncounterStrip() -> Html {
    let store = use_campaign();
    html! {
        if let Some(Strip { title, detail }) = Strip::of(&store) {
            <section class="strip" aria-label="Encounter">
                <Link class="row" to={FieldRoute::Encounter}>
                    <RowWords {title} {detail} />
                    <b>{ "Brief" }</b>
                </Link>
                <NextStepButton />
            </section>
        }
    }
}

#[component]
pub fn Brief() -> Html {
    let (store, phone) = (use_campaign(), use_phone());
    let Some((adventure, run)) = store.adventures.running() else {
        return html! {
            <div class="stack">
                <Heading title="Encounter" back={FieldRoute::Board} />
                <Empty words="No adventure is being run.">
                    <Link class="button primary" to={AdventureRoute::List}>{ "Adventures" }</Link>
                </Empty>
            </div>
        };
    };
    let (id, encounter) = (adventure.id, run.ahead(adventure).first().copied());
    let about = encounter.map(|it| {
        let mut terms = vec![
            ("Notes".into(), it.notes.clone()),
            ("Loot".into(), words::loot(&store.catalogue, it)),
        ];
        terms.retain(|(_, text)| !text.is_empty());
        let (skip, checked) = (StepTap::skip(&store), phone.tracks_monsters());
        let ontrack = move |on| phone.set_tracks_monsters(on);
        html! {
            <>
                if let Some(warning) = words::crew_warning(adventure, it) {
                    <p class="error">{ warning }</p>
                }
                <div class="large-type">
                    { crew_brief(&Briefing::of(it), &store.catalogue, &store.field.rules) }
                </div>
                if !terms.is_empty() {
                    <details><summary>{ "For the referee" }</summary><Terms {terms} /></details>
                }
                if skip.is_some() && !it.monsters.is_empty() {
                    <Toggle label="Give each monster a tile" {checked} onchange={ontrack} />
                }
                <div class="actions">
                    <Link class="button" to={AdventureRoute::Encounter { id, which: it.id }}>
                        { "Rate or change it" }
                    </Link>
                    if let Some(offer) = skip {
                        <OfferButton<StepTap> {offer} />
                    }
                </div>
            </>
        }
    });
    let title = encounter.map_or(&adventure.name, |it| &it.name).clone();
    html! {
        <div class="stack narrow">
            <Heading {title} back={FieldRoute::Board} />
            if SaveSafetyPage::is_asked_for(&store) {
                <Notice words="Before you set out: who gives first aid, and where would an ambulance come?">
                    <Link class="button" to={SafetyRoute::Page}>{ "Fill in the safety page" }</Link>
                </Notice>
            }
            { about.unwrap_or_else(|| html! { <Empty words="No encounter is left." /> }) }
            <div class="actions">
                <Link class="button" to={AdventureRoute::CrewPack { id }}>{ "Crew pack" }</Link>
                <Link class="button" to={AdventureRoute::One { id }}>{ "All encounters" }</Link>
            </div>
            <Dock>
                if store.is_left_on() {
                    <Link class="button primary" to={FieldRoute::Board}>
                        { "Say whether the last session ended" }
                    </Link>
                } else if store.session.is_on() {
                    <Link class="button" to={FieldRoute::Board}>{ "Back to the field" }</Link>
                    <NextStepButton />
                } else {
                    <Link class="button primary" to={FieldRoute::Party}>{ "Start a session" }</Link>
                }
            </Dock>
        </div>
    }
}
