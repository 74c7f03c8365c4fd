//! A player's own report, from their phone to the referee's battleboard.

use std::rc::Rc;

use rules_core::aon::field::{ScanReport, UnsavedReports};
use rules_core::aon::stored::Report;
use rules_core::exchange::Message;
use yew::prelude::*;

use crate::routes::FieldRoute;
use crate::store::use_campaign;
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals};
use crate::widgets::aon::sharing::{Code, Heard, Viewfinder};
use crate::widgets::{DeadEnd, Drawer, Heading, use_draft};

#[component]
pub fn MyReport() -> Html {
    let store = use_campaign();
    let Some((who, them)) = store
        .player
        .and_then(|who| Some((who, store.field.fighter(who)?)))
    else {
        return html! { <DeadEnd /> };
    };
    let message = Rc::new(Message::Report(Report::of(who, them).into()).pack());
    let vitals = Vitals::of(them);
    html! {
        <div class="stack exchange">
            <Heading title="My report" back={FieldRoute::Me} />
            <div class="vitals"><TriageWord {vitals} /><Hits {vitals} /></div>
            <Code {message} />
            <p class="hint">
                { "After a fight, a referee scans this for your state, hits and uses." }
            </p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ReportScannerProps {
    pub onclose: Callback<()>,
}

/// It reads one phone after another, until it is closed.
#[component]
pub fn ReportScanner(ReportScannerProps { onclose }: &ReportScannerProps) -> Html {
    let said = use_state(|| "Each player taps “Show a referee how I am” on Me.".to_owned());
    let (store, latest) = (use_campaign(), use_state(|| None));
    let (say, keep) = (said.setter(), latest.setter());
    let onheard = store.callback(move |store, (message, _): Heard| {
        let scan = ScanReport(match message {
            Message::Report(report) => Some(*report),
            _ => None,
        });
        let outcome = store.change(|book| book.tap(&scan));
        keep.set(outcome.as_ref().ok().map(|said| said.entries.clone()));
        say.set(match outcome {
            Ok(said) => said.words + " Scan the next, or close this.",
            Err(refusal) => refusal.to_string(),
        });
    });
    // Undo closes the drawer, or the camera would read the same code again.
    let undo = Option::clone(&latest).map(|entries| {
        let onclose = onclose.clone();
        store.on(move |store| {
            onclose.emit(());
            store.undo(entries.clone());
        })
    });
    html! {
        <Drawer title="Scan reports" {onclose}>
            <p role="status">{ said.as_str() }</p>
            if let Some(onclick) = undo {
                <button type="button" {onclick}>{ "Undo" }</button>
            }
            <Viewfinder camera=true {onheard} />
        </Drawer>
    }
}

/// What an earlier release's battleboard still held as a draft.
#[component]
pub fn UnsavedNotice() -> Html {
    let store = use_campaign();
    let draft = use_draft("battleboard", UnsavedReports::default());
    let Some(words) = draft.notice(&store) else {
        return Html::default();
    };
    let record = draft.offer(&store).map(|offer| {
        let draft = draft.clone();
        let onclick = store.on(move |store| {
            store.tap(&offer.tap);
            draft.discard();
        });
        html! { <button type="button" {onclick}>{ offer.label }</button> }
    });
    html! {
        <div class="notice" role="status">
            <p>{ words }</p>
            <div class="actions">
                { for record }
                <button type="button" onclick={draft.on_discard()}>{ "Discard" }</button>
            </div>
        </div>
    }
}
