//! The banner and the tiles. Each keeps its size and place whatever it shows.

use rules_core::aon::campaign::FieldFact;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use crate::store::Aon;
use crate::widgets::fate::tell;
use crate::widgets::fighter::{hits, main_clock, triage, triage_class, triage_shape};
use crate::widgets::{tag, text};

pub type OnOpen = Callback<Option<CharacterId>>;

/// The most urgent clock, or else a death in doubt.
pub fn banner(store: &Aon, on_open: &OnOpen) -> Html {
    let next = store.next_changes().first().copied();
    let who = next
        .map(|change| change.who)
        .or(store.dead_unless_helped().first().copied());
    let Some((who, them)) = who.and_then(|who| Some((who, store.field.fighter(who)?))) else {
        return text("p", "banner calm", calm(store));
    };
    let (state, left) = match next {
        Some(next) => (
            format!("{}, {} in", them.triage(), next.to),
            (next.at - store.field.now()).to_string(),
        ),
        None => ("dead unless helped".into(), String::new()),
    };
    let said = vec![
        text("strong", "", store.name_of(who)),
        " ".into(),
        text("span", "", &state),
    ];
    let parts = vec![
        triage_shape(them.triage()),
        tag("span", "said", said),
        text("b", "figures", &left),
    ];
    let colour = triage_class(them.triage().max(rules_core::aon::combat::Triage::Wounded));
    pressable(
        ["banner", colour],
        on_open.reform(move |_| Some(who)),
        parts,
    )
}

fn calm(store: &Aon) -> &'static str {
    let mut injured = store.on_field_who(&|them| them.has(Timer::Injury));
    injured.retain(|&who| !store.is_monster(who));
    if store.resume_all().is_some() {
        "Game halted. Every clock is stopped."
    } else if injured.is_empty() {
        "Nobody is on a clock."
    } else {
        "Wounds wait until the fight ends."
    }
}

pub fn tiles(store: &Aon, on_open: &OnOpen) -> Html {
    let each = (store.on_field().into_iter())
        .filter_map(|who| Some(tile(store, who, store.field.fighter(who)?, on_open)));
    tag("div", "tiles", each.collect())
}

fn tile(store: &Aon, who: CharacterId, them: &Fighter, on_open: &OnOpen) -> Html {
    let is_monster = store.is_monster(who);
    let respawns = is_monster && them.is_dead();
    let clock = main_clock(store, who);
    let note = match clock {
        _ if respawns => "Tap to respawn",
        _ if them.is_treated() => "Under treatment",
        Some((Timer::Injury, _)) if !them.is_running(Timer::Injury) => "Clock held",
        Some((timer, _)) if timer != Timer::Injury => words::timer(timer),
        _ if them.patient.is_some() => "Treating",
        _ if them.is_fighting() => "In the fight",
        _ => "",
    };
    let left = clock.map(|(timer, left)| {
        let class = if them.is_running(timer) {
            "figures"
        } else {
            "figures muted"
        };
        text("b", class, &left.to_string())
    });
    let state = if respawns {
        text("span", "triage", "dead")
    } else {
        triage(them)
    };
    let foot = tag(
        "span",
        "foot",
        vec![
            hits(them),
            text("small", "", note),
            left.unwrap_or_default(),
        ],
    );
    let onclick = match respawns {
        true => store.on(move |store| tell(store, vec![FieldFact::Respawn(vec![who])])),
        false => on_open.reform(move |_| Some(who)),
    };
    let kind = if is_monster { "tile monster" } else { "tile" };
    pressable(
        [kind, triage_class(them.triage())],
        onclick,
        vec![text("strong", "", store.name_of(who)), state, foot],
    )
}

fn pressable(class: [&str; 2], onclick: Callback<MouseEvent>, parts: Vec<Html>) -> Html {
    html! { <button type="button" class={class.join(" ")} {onclick}>{ for parts }</button> }
}
