//! One screen that takes anything the app can emit, and the way to it from a link.

use yew::prelude::*;

use super::arrival::Arrival;
use crate::routes::{self, ClubRoute, Route, ShareRoute, StartRoute};
use crate::store::use_sharing;
use crate::widgets::DeadEnd;
use crate::widgets::aon::sharing::{IntakeNotices, SharePage, WaysIn};

#[component]
pub fn Receive() -> Html {
    let sharing = use_sharing();
    let back: Route = (sharing.campaigns.open.as_ref())
        .map_or(StartRoute::Welcome.into(), |_| ClubRoute::Club.into());
    html! {
        <SharePage title="Open a file or code" {back}>
            if let Some(key) = sharing.opening.next_arrival() {
                <IntakeNotices />
                <Arrival {key} />
            } else {
                <p class="hint">
                    { "An invitation, a post, a crew pack, a backup or a whole chat: anything that the app made. \
                       You see what it holds before anything changes." }
                </p>
                <WaysIn scan_label="Scan a code" />
            }
        </SharePage>
    }
}

#[derive(Properties, PartialEq)]
pub struct InvitedProps {
    pub code: String,
}

/// Takes an invitation out of the address bar, and so out of the way of Back and of bookmarks.
#[component]
pub fn Invited(InvitedProps { code }: &InvitedProps) -> Html {
    let sharing = use_sharing();
    use_effect_with(code.clone(), move |code| {
        routes::replace(ShareRoute::Receive);
        if let Err(why) = sharing.read(code) {
            sharing.campaigns.phone.toaster().say(why.to_string());
        }
    });
    html! { <DeadEnd title="A link" words="Opening it…" /> }
}
