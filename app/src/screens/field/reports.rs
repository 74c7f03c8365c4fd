//! A player's own report, from their phone to the referee's battleboard.

use std::rc::Rc;

use rules_core::aon::stored::Report;
use rules_core::exchange::Message;
use yew::prelude::*;

use crate::routes::FieldRoute;
use crate::store::use_campaign;
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals};
use crate::widgets::aon::sharing::{Code, Heard, Viewfinder};
use crate::widgets::{DeadEnd, Drawer, Heading};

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
    /// Takes the report in a code, if it held one, and gives what to say.
    pub onscan: Callback<Option<Report>, String>,
    pub onclose: Callback<()>,
}

/// It reads one phone after another, until it is closed.
#[component]
pub fn ReportScanner(ReportScannerProps { onscan, onclose }: &ReportScannerProps) -> Html {
    let said = use_state(|| "Each player taps “Show my report” on Me.".to_owned());
    let (onscan, say) = (onscan.clone(), said.setter());
    let onheard = move |(message, _): Heard| {
        say.set(onscan.emit(match message {
            Message::Report(report) => Some(*report),
            _ => None,
        }));
    };
    html! {
        <Drawer title="Scan reports" {onclose}>
            <p role="status">{ said.as_str() }</p>
            <Viewfinder camera=true {onheard} />
        </Drawer>
    }
}
