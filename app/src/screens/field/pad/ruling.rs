//! What to tell the player, and what the pad is waiting for.

use rules_core::aon::campaign::{Campaign, FieldEvent, FieldFact};
use rules_core::aon::combat::{Role, Ruling};
use rules_core::aon::{Authority, CharacterId, words};
use yew::prelude::*;

use super::entering::{Chosen, Details, Entered, Pad};
use super::{Context, Tap};
use crate::widgets::fighter::reasons;
use crate::widgets::{button, chip, tag, text};

pub fn view(context: &Context, onclose: &Callback<()>) -> Html {
    html! { <Outcome context={context.clone()} onclose={onclose.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct OutcomeProps {
    context: Context,
    onclose: Callback<()>,
}

/// After an entry it is drawn alone, when the context's pad and state are those from before.
#[component]
fn Outcome(OutcomeProps { context, onclose }: &OutcomeProps) -> Html {
    let held = &context.held;
    let redraw = use_force_update();
    held.redraw_ruling
        .replace(Callback::from(move |()| redraw.force_update()));
    let (store, pad) = (&context.store.book().state(), &*held.pad.borrow());
    let last = pad.last.as_deref();
    let standing = last.filter(|_| !pad.undone);
    let told = match last {
        Some(last) if pad.undone => {
            let undone = format!("Undone: {}.", words::field_fact(store, &last.fact));
            vec![text("strong", "", &undone)]
        }
        Some(last) => telling(store, pad.who, last),
        None => Vec::new(),
    };
    let undo = if pad.undone { "Put back" } else { "Undo" };
    let buttons = vec![
        button("Done", "primary", onclose.reform(|_| ())),
        last.map(|_| button(undo, "", context.on(Tap::Undo)))
            .unwrap_or_default(),
        standing
            .map(|_| chip("Why", pad.shows_why, context.on(Tap::Why)))
            .unwrap_or_default(),
    ];
    let why = standing
        .filter(|_| pad.shows_why)
        .map(|last| every_reason(store, last));
    // The advice ticks, so it stays outside what a screen reader announces.
    let advice = text("p", "figures", &words::advice(store, pad.who).join(" "));
    let told = html! { <div role="status">{ for told }</div> };
    let card = vec![
        tag("div", "told", vec![told, advice]),
        tag("div", "answers", buttons),
    ];
    let prompt = text("p", "prompt", &prompt(store, pad));
    tag(
        "div",
        "outcome",
        vec![prompt, tag("div", "ruling", card), why.unwrap_or_default()],
    )
}

fn prompt(campaign: &Campaign, pad: &Pad) -> String {
    let Details {
        by,
        reply,
        flavour,
        ago,
    } = pad.details;
    let details = [
        flavour.map(|flavour| flavour.to_string()),
        by.map(|by| format!("by {}", campaign.name_of(by))),
        reply.map(|reply| format!("“{reply}”")),
        (!ago.is_zero()).then(|| format!("{ago} ago")),
    ];
    let details: String = details
        .into_iter()
        .flatten()
        .map(|detail| format!(" · {detail}"))
        .collect();
    match pad.chosen {
        Chosen::Call(call) => format!(
            "{}{details}: tap where it landed.",
            call.to_string().to_uppercase()
        ),
        Chosen::State(_) => "Tap the injury's place, if you know it.".into(),
        Chosen::Nothing => format!("Tap a call, or a state above{details}."),
    }
}

/// The headline and main reason for this character, and a line for anyone else affected.
fn telling(campaign: &Campaign, who: CharacterId, last: &Entered) -> Vec<Html> {
    let is_own = |ruling: &&Ruling| ruling.role == Role::Subject && last.fact.subjects() == [who];
    let own = last
        .events
        .iter()
        .filter_map(FieldEvent::ruling)
        .rfind(is_own);
    let what = match &last.fact {
        FieldFact::Call { call, .. } if own.is_some() => call.to_string().to_uppercase(),
        FieldFact::Set { .. } => "Set".into(),
        fact => words::field_fact(campaign, fact),
    };
    let headline = match own {
        Some(Ruling {
            at: Some(at),
            after,
            ..
        }) => format!("{what}, {}: {after}.", words::location(*at)),
        Some(ruling) => format!("{what}: {}.", ruling.after),
        None => what + ".",
    };
    let mut lines = vec![text("strong", "", &headline)];
    lines.extend(own.map(|ruling| line(words::ruling_summary(ruling), Some(ruling))));
    let others = last
        .events
        .iter()
        .filter(|event| !event.ruling().is_some_and(|ruling| is_own(&ruling)));
    lines.extend(others.map(|event| line(words::field_event(campaign, event), event.ruling())));
    lines
}

fn line(said: String, ruling: Option<&Ruling>) -> Html {
    let whose = match ruling
        .and_then(Ruling::main_reason)
        .map(|why| why.authority())
    {
        Some(Authority::ProjectRuling) => " (◆ Project ruling)",
        Some(Authority::HouseRule) => " (House rule)",
        _ => "",
    };
    let warns =
        ruling.is_some_and(|ruling| ruling.did_nothing() || ruling.warnings().next().is_some());
    text("p", if warns { "error" } else { "" }, &(said + whose))
}

fn every_reason(campaign: &Campaign, last: &Entered) -> Html {
    let mut parts = Vec::new();
    for ruling in last.events.iter().filter_map(FieldEvent::ruling) {
        parts.extend((last.events.len() > 1).then(|| text("h3", "", campaign.name_of(ruling.who))));
        parts.push(reasons(ruling));
    }
    if parts.is_empty() {
        parts.push(text("p", "muted", "No clock or injury changed."));
    }
    html! { <div class="why" tabindex="-1">{ for parts }</div> }
}
