//! The banner and the tiles. Each keeps its size and place whatever it shows.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::{Fighter, Timer, Triage, words};
use rules_core::aon::field::{FieldFact, Urgency};
use rules_core::names::{capitalised, split_at_difference};
use rules_core::time::Span;
use yew::prelude::*;

use crate::store::{Aon, use_ticking_campaign};
use crate::widgets::aon::fighter::{Hits, TriageShape, TriageWord, Vitals, triage_class};

#[derive(Properties, PartialEq)]
pub struct OpenerProps {
    /// Opens a character's pad.
    pub onopen: Callback<CharacterId>,
}

/// The most urgent clock, or else a death in doubt.
pub fn banner(store: &Aon, onopen: &Callback<CharacterId>) -> Html {
    let calm = |words| html! { <p class="banner calm">{ words }</p> };
    let (who, change) = match store.urgency() {
        Urgency::Clock(change) => (change.who, Some(change)),
        Urgency::DeadUnlessHelped(who) => (who, None),
        Urgency::Halted => return calm("Game halted. Every clock is stopped."),
        Urgency::WoundsHeld => return calm("Wounds wait until the fight ends."),
        Urgency::Calm => return calm("Nobody is on a clock."),
    };
    let triage = (store.field.fighter(who)).map_or(Triage::Dead, Fighter::triage);
    let state = match change {
        Some(change) => format!("{triage}, {} in", change.to),
        None => "dead unless helped".into(),
    };
    html! {
        <button type="button" class={classes!("banner", triage_class(triage.max(Triage::Wounded)))}
            onclick={onopen.reform(move |_| who)}>
            <TriageShape {triage} />
            <span class="said">
                <strong>{ store.name_of(who) }</strong>{ " " }<span>{ state }</span>
            </span>
            if let Some(change) = change {
                <b class="figures">{ (change.at - store.field.now()).to_string() }</b>
            }
        </button>
    }
}

#[component]
pub fn Tiles(OpenerProps { onopen }: &OpenerProps) -> Html {
    let store = use_ticking_campaign();
    let onrespawn = use_callback((), {
        let store = store.clone();
        move |who, ()| store.tell_field(vec![FieldFact::Respawn(vec![who])])
    });
    let on_field = store.on_field();
    let names: Vec<_> = on_field.iter().map(|&who| store.name_of(who)).collect();
    let names = split_at_difference(&names);
    let tiles = on_field.iter().zip(names).filter_map(|(&who, (start, end))| {
        let them = store.field.fighter(who)?;
        let is_monster = store.is_monster(who);
        let respawns = is_monster && them.is_dead();
        let clock = them.main_clock(store.field.now());
        let mut vitals = Vitals::of(them);
        vitals.dead_unless_helped &= !is_monster;
        Some(html! {
            <Tile key={who.0} {who} {is_monster} {vitals} name={(start.to_owned(), end.to_owned())}
                note={if respawns { "Tap to respawn".into() } else { note(them, clock) }}
                clock={clock.map(|(timer, left)| (left, them.is_running(timer)))}
                ontap={if respawns { &onrespawn } else { onopen }} />
        })
    });
    html! { <div class="tiles">{ for tiles }</div> }
}

fn note(them: &Fighter, clock: Option<(Timer, Span)>) -> String {
    let statuses = them.statuses.iter().map(|it| capitalised(&it.status.name));
    let statuses = Vec::from_iter(statuses).join(", ");
    match clock {
        _ if them.is_treated() => "Under treatment".into(),
        Some((Timer::Status, _)) if them.statuses.len() > 1 => {
            format!(
                "{} +{}",
                words::main_clock(them, Timer::Status),
                them.statuses.len() - 1
            )
        }
        Some((timer, _)) if timer != Timer::Injury => words::main_clock(them, timer),
        _ if !statuses.is_empty() => statuses,
        Some(_) if !them.is_running(Timer::Injury) => "Clock held".into(),
        _ if them.patient.is_some() => "Treating".into(),
        _ if them.is_fighting() => "In the fight".into(),
        _ => String::new(),
    }
}

#[derive(Properties, PartialEq)]
struct TileProps {
    who: CharacterId,
    /// A start that may be cut short, and the end that tells it from similar names.
    name: (String, String),
    is_monster: bool,
    vitals: Vitals,
    note: AttrValue,
    /// The time left, and whether it is running.
    clock: Option<(Span, bool)>,
    ontap: Callback<CharacterId>,
}

#[component]
fn Tile(props: &TileProps) -> Html {
    let (who, vitals, (start, end)) = (props.who, props.vitals, &props.name);
    let kind = props.is_monster.then_some("monster");
    html! {
        <button type="button" class={classes!("tile", kind, triage_class(vitals.triage))}
            onclick={props.ontap.reform(move |_| who)}>
            <strong>
                if !start.is_empty() {
                    <span class="cut-first">{ start }</span>
                }
                <span>{ end }</span>
            </strong>
            <TriageWord {vitals} />
            <span class="foot">
                <Hits {vitals} />
                <small>{ &props.note }</small>
                if let Some((left, is_running)) = props.clock {
                    <b class={classes!("figures", (!is_running).then_some("muted"))}>
                        { left.to_string() }
                    </b>
                }
            </span>
        </button>
    }
}
