//! What to tell the player, and what the pad is waiting for.

use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::Ruling;
use rules_core::aon::field::FieldEvent;
use rules_core::aon::{CharacterId, combat, field};
use yew::prelude::*;

use super::state::{Chosen, Entered, Pad, Tap};
use crate::platform::page;
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::Chip;
use crate::widgets::aon::fighter::Reasons;

#[derive(Properties, PartialEq)]
pub struct OutcomeProps {
    pub pad: Pad,
    pub ontap: Callback<Tap>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Outcome(props: &OutcomeProps) -> Html {
    let OutcomeProps {
        pad,
        ontap,
        onclose,
    } = props;
    let store = use_ticking_campaign();
    let standing = pad.last.as_ref().filter(|_| !pad.undone);
    html! {
        <div class="outcome">
            <p class="prompt">{ prompt(&store, pad) }</p>
            <div class="ruling">
                <div class="told">
                    <div role="status">
                        if let Some(last) = standing {
                            { telling(&store, pad.who, last) }
                        } else if let Some(last) = &pad.last {
                            <strong>
                                { format!("Undone: {}.", field::words::field_fact(&store, &last.fact)) }
                            </strong>
                        }
                    </div>
                    if let Some(last) = standing.filter(|it| !it.amendments.is_empty()) {
                        <div class="chips" role="group" aria-label="Add to the call">
                            for (tap, words) in last.amendments.iter().cloned() {
                                <button type="button" onclick={ontap.reform(move |_| tap.clone())}>
                                    { words }
                                </button>
                            }
                        </div>
                    }
                    // The advice ticks, so it stays outside what a screen reader announces.
                    <p class="figures">{ field::words::advice(&store, pad.who).join(" ") }</p>
                </div>
                <div class="answers">
                    <button type="button" class="primary" onclick={onclose.reform(|_| ())}>
                        { "Done" }
                    </button>
                    if pad.last.is_some() {
                        <button type="button" onclick={ontap.reform(|_| Tap::Undo)}>
                            { if pad.undone { "Put back" } else { "Undo" } }
                        </button>
                    }
                    if standing.is_some() {
                        <Chip chosen={pad.shows_why} onclick={ontap.reform(|_| Tap::Why)}>
                            { "Why" }
                        </Chip>
                    }
                </div>
            </div>
            if let Some(last) = standing.filter(|_| pad.shows_why) {
                <Why last={last.clone()} />
            }
        </div>
    }
}

fn prompt(campaign: &Campaign, pad: &Pad) -> String {
    let (details, additions) = (&pad.details, &campaign.catalogue.additions);
    let details = [
        details
            .flavour
            .as_ref()
            .map(|it| additions.spelling(it).into()),
        pad.late.map(|_| "in the last fight".into()),
        details.by.map(|by| format!("by {}", campaign.name_of(by))),
        details.reply.map(|reply| format!("“{reply}”")),
        (!details.ago.is_zero()).then(|| format!("{} ago", details.ago)),
    ];
    let details: String = (details.iter().flatten())
        .map(|detail| format!(" · {detail}"))
        .collect();
    match &pad.chosen {
        Chosen::Call(call) => {
            let call = additions.shouted(call).to_uppercase();
            format!("{call}{details}: tap where it landed.")
        }
        Chosen::State(_) => "Tap the injury's place, if you know it.".into(),
        Chosen::Nothing => format!("Tap a call, or a state above{details}."),
    }
}

/// The headline and main reason for this character, and a line for anyone else affected.
fn telling(campaign: &Campaign, who: CharacterId, last: &Entered) -> Html {
    let (own, others) = last.own_ruling_and_others(who);
    let warning = |ruling: Option<&Ruling>| {
        let warns = ruling.is_some_and(|it| it.did_nothing() || it.warnings().next().is_some());
        warns.then_some("error")
    };
    html! {
        <>
            <strong>{ field::words::headline(campaign, &last.fact, own) }</strong>
            if let Some(ruling) = own {
                <p class={warning(own)}>{ combat::words::ruling_summary(ruling) }</p>
            }
            for event in others {
                <p class={warning(event.ruling())}>{ field::words::field_event(campaign, event) }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct WhyProps {
    last: Rc<Entered>,
}

#[component]
fn Why(WhyProps { last }: &WhyProps) -> Html {
    let store = use_campaign();
    use_effect_with((), |()| page::focus_soon(".why"));
    let rulings: Vec<_> = last.events.iter().filter_map(FieldEvent::ruling).collect();
    html! {
        <div class="why" tabindex="-1">
            for &ruling in &rulings {
                if rulings.len() > 1 {
                    <h3>{ store.name_of(ruling.who) }</h3>
                }
                <Reasons ruling={ruling.clone()} />
            }
            if rulings.is_empty() {
                <p class="muted">{ "No clock or injury changed." }</p>
            }
        </div>
    }
}
