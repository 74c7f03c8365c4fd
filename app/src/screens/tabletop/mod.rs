//! The four tabletop systems. They share one journal, which is the same on every phone, so that a
//! restored backup joins what is already there.

mod alcar;
mod finding;
mod hub;
mod log;
mod mage;
mod nova;
mod shared;
mod tempered;

use rules_core::journal::JournalId;
use rules_core::tabletop::{System, Tabletop};
use yew::prelude::*;

use self::shared::{Faults, SittingProvider};
use crate::routes::{TabletopRoute, href};
use crate::store::use_store;
use crate::widgets::damage::{DisputeNotice, LossNotice};
use crate::widgets::storage::RebuildProgress;

/// `tabletop` in base 36.
const JOURNAL: JournalId = JournalId::new(2_295_029_673_673);

#[derive(Properties, PartialEq)]
pub struct TabletopScreenProps {
    pub route: TabletopRoute,
}

#[component]
pub fn TabletopScreen(&TabletopScreenProps { route }: &TabletopScreenProps) -> Html {
    let store = use_store::<Tabletop>(JOURNAL);
    if let Some(progress) = store.book().progress() {
        return html! { <RebuildProgress percent={progress.percent} /> };
    }
    html! {
        <div class="stack tabletop" key={href(route)}>
            <LossNotice<Tabletop> store={&store} {route} />
            <DisputeNotice<Tabletop> store={&store} />
            <finding::NextFinding store={&store} system={route.system()} />
            if let Some(system) = route.system() {
                <SittingProvider {store} {system} follow_up={follow_up(system)}>
                    <Faults><div class="stack screen">{ screen(system, route) }</div></Faults>
                </SittingProvider>
            } else {
                <hub::Hub {store} />
            }
        </div>
    }
}

fn screen(system: System, route: TabletopRoute) -> Html {
    match (system, route) {
        (_, TabletopRoute::Log { .. }) => html! { <log::SystemLog /> },
        (System::Alcar, _) => alcar::screen(route),
        (System::Tempered, _) => tempered::screen(route),
        (System::Nova, _) => nova::screen(route),
        (System::Mage, _) => mage::screen(route),
    }
}

/// What can be done about the latest result.
fn follow_up(system: System) -> Html {
    match system {
        System::Alcar => html! { <alcar::FollowUp /> },
        System::Tempered => Html::default(),
        System::Nova => html! { <nova::FollowUp /> },
        System::Mage => html! { <mage::FollowUp /> },
    }
}
