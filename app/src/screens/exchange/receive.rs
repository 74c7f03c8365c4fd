//! Join or restore: one screen that takes anything the app can emit.

use yew::prelude::*;

use super::arrival::Arriving;
use super::page::Page;
use super::requests::IntakeNotices;
use super::sharing::use_sharing;
use super::ways_in::WaysIn;
use crate::routes::{Route, ShareRoute, StartRoute};
use crate::store::use_campaign_if_any;

#[component]
pub fn Receive() -> Html {
    let (sharing, store) = (use_sharing(), use_campaign_if_any());
    let back: Route = store.map_or(StartRoute::Welcome.into(), |_| ShareRoute::Hub.into());
    html! {
        <Page title="Join or restore" {back}>
            if let Some(arrival) = sharing.arrivals.first() {
                <IntakeNotices />
                <Arriving key={sharing.revision} arrival={arrival.clone()} />
            } else {
                <p class="hint">
                    { "A colleague's campaign, a backup, a club file or your card. You see what it \
                       holds before anything changes." }
                </p>
                <WaysIn scan_label="Scan a code" />
            }
        </Page>
    }
}
