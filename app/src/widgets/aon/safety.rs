//! What a real injury needs: the safety page, and a count of everyone present, and timed notes. Under the
//! rain lock each tap is a hold.

use rules_core::aon::safety::{HeadCount, SafetyLine};
use rules_core::journal::Book;
use rules_core::names::{capitalised, undirected};
use yew::prelude::*;

use crate::platform::{clock, page};
use crate::store::use_campaign;
use crate::widgets::{HoldButton, Section, Terms, Toggle, use_draft};

#[derive(Properties, PartialEq)]
pub struct LockedProps {
    #[prop_or_default]
    pub is_locked: bool,
}

/// The one that is in force.
#[component]
pub fn SafetyDetails(&LockedProps { is_locked }: &LockedProps) -> Html {
    let store = use_campaign();
    let page = store.safety_page();
    let (number, call) = (
        page.number_to_dial(),
        format!("call {}", page.line(SafetyLine::Number)),
    );
    let lines = page
        .lines()
        .filter(|it| it.0 != SafetyLine::Number || number.is_none());
    let terms = Vec::from_iter(lines.map(|(line, text)| (line.heading().into(), text.into())));
    html! {
        <div class="stack safety">
            if page.is_empty() {
                <p class="card">{ "The club's safety page is empty. In an emergency, ring your country's emergency number." }</p>
            } else if let Some(number) = number.clone().filter(|_| is_locked) {
                <HoldButton verb={undirected(call)} acts_on_lifting=true onheld={move |()| page::dial(&number)} />
            } else if let Some(number) = number {
                <a class="button danger" href={format!("tel:{number}")}>{ undirected(capitalised(&call)) }</a>
            }
            if !terms.is_empty() {
                <p class="muted">{ undirected(store.safety_site()) }</p>
                <Terms {terms} />
            }
        </div>
    }
}

#[component]
pub fn HeadCounting(&LockedProps { is_locked }: &LockedProps) -> Html {
    let (store, count) = (
        use_campaign(),
        use_draft("head-count", HeadCount::default()),
    );
    let heads = count.heads(&store);
    let title = HeadCount::summary(&heads);
    let has_ticks = heads.iter().any(|it| it.is_counted);
    let again = count.edit(|it, ()| *it = HeadCount::default());
    let rows = heads.into_iter().map(|head| {
        let (label, checked, store) = (head.label.clone(), head.is_counted, store.clone());
        let ontick = count.edit(move |it, ()| it.toggle(&head, store.read(Book::now)));
        html! {
            <li>
                if is_locked {
                    <HoldButton verb={format!("{} {label}", if checked { "untick" } else { "tick" })}
                        label={format!("{} {label}", if checked { "✓" } else { "○" })} onheld={ontick} />
                } else {
                    <Toggle {label} {checked} onchange={ontick.reform(|_| ())} />
                }
            </li>
        }
    });
    html! {
        <Section {title}>
            if is_locked {
                <small>{ "Hold a name to count them." }</small>
            }
            <ul class="rows head-count">{ for rows }</ul>
            if has_ticks && is_locked {
                <HoldButton verb="count again" onheld={again} />
            } else if has_ticks {
                <button type="button" onclick={again.reform(|_| ())}>{ "Count again" }</button>
            }
        </Section>
    }
}

#[component]
pub fn TimedNotes() -> Html {
    let store = use_campaign();
    html! {
        <ul class="rows">
            for (at, text) in store.timed_notes() {
                <li class="row">
                    <time>{ clock::time_of_day(*at) }</time>
                    <span class="row-words as-typed">{ undirected(text) }</span>
                </li>
            }
        </ul>
    }
}
