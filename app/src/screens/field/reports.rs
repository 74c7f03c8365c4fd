//! A player's own report, from their phone to the referee's battleboard.

use std::rc::Rc;

use rules_core::aon::combat::Report;
use rules_core::exchange::Message;
use yew::prelude::*;

use crate::routes::FieldRoute;
use crate::screens::exchange::{Code, Heard, Viewfinder};
use crate::store::use_campaign;
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals};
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
    pub onreport: Callback<Report>,
    pub onclose: Callback<()>,
}

/// It reads one phone after another, until it is closed.
#[component]
pub fn ReportScanner(ReportScannerProps { onreport, onclose }: &ReportScannerProps) -> Html {
    let store = use_campaign();
    let said = use_state(|| "Each player taps “Show my report” on Me.".to_owned());
    let (onreport, say) = (onreport.clone(), said.setter());
    let onheard = store.callback(move |store, (message, _): Heard| {
        say.set(match message {
            Message::Report(report) if store.session.party.contains(&report.who) => {
                let name = store.name_of(report.who);
                onreport.emit(*report);
                format!("{name}'s row is filled in. Scan the next, or close this.")
            }
            Message::Report(_) => "That report is from someone who is not in the party.".into(),
            _ => "That code is not a player's report.".into(),
        });
    });
    html! {
        <Drawer title="Scan reports" {onclose}>
            <p role="status">{ said.as_str() }</p>
            <Viewfinder camera=true {onheard} />
        </Drawer>
    }
}
