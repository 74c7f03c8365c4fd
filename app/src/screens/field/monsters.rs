//! Monster cards, to brief the crew from. Tracking one is a choice.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::FieldFact;
use rules_core::aon::combat::BaseCall;
use rules_core::aon::profile::Worn;
use rules_core::aon::skills::MonsterCard;
use yew::prelude::*;

use crate::platform::random;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::fate::{fact_button, tell};
use crate::widgets::{button, dock, empty, heading, link, tag, text};

pub fn view(store: &Aon) -> Html {
    let cards = store.catalogue.monsters.iter().filter(|card| !card.retired);
    let cards: Vec<_> = cards.map(|it| card(store, it)).collect();
    let mut parts = vec![heading("Monsters", Some(Route::Field))];
    parts.push(match cards.is_empty() {
        true => empty(
            "This campaign has no monster cards.",
            link("Add one in the catalogue", "button", &Route::Catalogue),
        ),
        false => text(
            "p",
            "muted",
            "Crew count their own hits. Track a monster only if you mean to log blows on it.",
        ),
    });
    parts.push(tag("div", "columns", cards));
    let tracked = &store.session.monsters;
    if !tracked.is_empty() {
        let choices = vec![
            fact_button(
                store,
                "Respawn all",
                "",
                FieldFact::Respawn(tracked.clone()),
            ),
            fact_button(
                store,
                "Stop tracking",
                "",
                FieldFact::Leave(tracked.clone()),
            ),
            link(
                &format!("Done ({})", tracked.len()),
                "button primary",
                &Route::Field,
            ),
        ];
        parts.push(dock(choices));
    }
    tag("div", "stack", parts)
}

fn card(store: &Aon, card: &MonsterCard) -> Html {
    let physique = &card.physique;
    let armour = physique.armour.saturating_add(physique.worn.hits());
    let calls = |label: &str, all: &[BaseCall]| {
        let all: Vec<_> = all.iter().map(|call| call.word()).collect();
        (!all.is_empty()).then(|| format!("{label} {}", all.join(", ")))
    };
    let stats = [
        Some(format!("Body {}", physique.body)),
        match armour {
            0 => (physique.worn != Worn::None).then(|| "Armoured against marks".into()),
            hits => Some(format!("Armour {hits}")),
        },
        calls("Calls", &physique.calls),
        calls("Resists", &physique.resists),
    ];
    let stats = stats
        .iter()
        .flatten()
        .map(|stat| text("span", "badge", stat))
        .collect();
    let track = |label, count| {
        let card = card.clone();
        button(label, "", store.on(move |store| track(store, &card, count)))
    };
    let tracking = store.session.is_on().then(|| {
        tag(
            "div",
            "actions",
            vec![track("Track six", 6), track("Track one", 1)],
        )
    });
    html! {
        <section class="card stack" aria-label={card.name.clone()}>
            { text("h2", "", &card.name) }
            { tag("span", "badges", stats) }
            { text("p", "", &card.brief) }
            { tracking }
        </section>
    }
}

fn track(store: &Aon, card: &MonsterCard, count: usize) {
    let ids: Vec<_> = (0..count).map(|_| CharacterId(random::id())).collect();
    tell(store, store.arrival(store.spawn_from(card, &ids), &ids));
}
