//! Me: a player's own state, large.

use rules_core::aon::campaign::FieldFact;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::profile::Uses;
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::desk;
use super::field::{StoreProps, fight, heading_in_play, pad};
use crate::platform::clock;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::fate::{deaths_in_doubt, fact_button};
use crate::widgets::fighter::{body, clocks, hits, main_clock, triage};
use crate::widgets::{button, empty, heading, link, row_words, rows, section, tag, text};

pub fn view(store: Aon) -> Html {
    html! { <Me {store} /> }
}

#[component]
fn Me(StoreProps { store }: &StoreProps) -> Html {
    let is_recording = use_state(|| false);
    let Some((who, them)) = store
        .player
        .and_then(|who| Some((who, store.field.fighter(who)?)))
    else {
        let make = link("I'm a player", "button primary", &Route::NewPlayer);
        return tag(
            "div",
            "stack",
            vec![
                heading("Me", None),
                empty("This game has no character of yours yet.", make),
            ],
        );
    };
    let record = Callback::from({
        let is_recording = is_recording.clone();
        move |open| is_recording.set(open)
    });
    let now = vec![
        state(store, who, them),
        button(
            "Record a call or my state",
            "primary",
            record.reform(|_| true),
        ),
        deaths_in_doubt(store),
        offers(store, who, them),
    ];
    let part = |_, name: String, parts: Vec<Html>| {
        html! { <div class="part" role="img" aria-label={name}>{ for parts }</div> }
    };
    let figure = body(them, &part);
    let is_bound = store
        .character(who)
        .map(|character| &character.sheet)
        .is_some_and(|sheet| {
            !sheet.breaches.is_empty()
                || sheet
                    .slotted(&store.catalogue)
                    .any(|skill| !skill.strictures.is_empty())
        });
    let strictures = is_bound.then(|| desk::STRICTURES.show((store.clone(), who)));
    let rest = vec![
        abilities(store, them),
        strictures.unwrap_or_default(),
        section("Body", vec![figure]),
    ];
    let parts = vec![
        heading_in_play(store.name_of(who)),
        tag(
            "div",
            "columns",
            vec![tag("div", "stack", now), tag("div", "stack", rest)],
        ),
        fight::controls(store),
        is_recording
            .then(|| pad::view(store, who, record.reform(|()| false)))
            .unwrap_or_default(),
    ];
    tag("div", "stack field-screen", parts)
}

fn state(store: &Aon, who: CharacterId, them: &Fighter) -> Html {
    let clock = main_clock(store, who).filter(|(timer, _)| *timer <= Timer::DeathCount);
    let mut parts = vec![text("small", "", "Answer triage with"), triage(them)];
    parts.extend(clock.map(|(_, left)| text("b", "figures", &left.to_string())));
    parts.extend([hits(them), clocks(store, who, &[Timer::Injury])]);
    parts.extend(
        words::advice(store, who)
            .iter()
            .map(|line| text("p", "figures", line)),
    );
    parts.push(text("p", "muted", words::play_it_as(them.condition)));
    tag("div", "card me", parts)
}

fn offers(store: &Aon, who: CharacterId, them: &Fighter) -> Html {
    let mut each: Vec<_> = (them.offers().into_iter())
        .map(|action| {
            fact_button(
                store,
                &words::action(store, who, &action),
                "",
                FieldFact::of_action(who, action),
            )
        })
        .collect();
    if !them.is_dead() {
        let new_day = store.new_day(&clock::iso_date(store.now()), &[who]);
        each.push(fact_button(store, "New day", "", new_day));
    }
    tag("div", "actions", each)
}

fn abilities(store: &Aon, them: &Fighter) -> Html {
    let each = them.profile.abilities.iter().map(|slotted| {
        let uses = match (them.uses(slotted), slotted.ability.uses) {
            _ if slotted.suspended => "Suspended".into(),
            (Some((left, all)), Uses::Day(_)) => format!("{left} of {all} left today"),
            (Some((left, all)), _) => format!("{left} of {all} left this encounter"),
            (None, _) => "At will".into(),
        };
        tag(
            "li",
            "row",
            vec![row_words(store.catalogue.skill_name(&slotted.skill), &uses)],
        )
    });
    match them.profile.abilities.is_empty() {
        true => Html::default(),
        false => section("Abilities", vec![rows(each.collect())]),
    }
}

#[component]
pub fn MeScreen() -> Html {
    view(crate::store::use_campaign())
}
