//! One screen that takes anything the app can emit, and two short ways to it.

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::arrival::arriving;
use super::page::Page;
use super::requests::IntakeNotices;
use super::sharing::use_sharing;
use super::taking_in::{read, take};
use super::ways_in::WaysIn;
use crate::platform::files;
use crate::routes::{self, Route, ShareRoute, StartRoute};
use crate::store::use_campaigns;
use crate::widgets::{Alert, DeadEnd, FileButton};

#[component]
pub fn Receive() -> Html {
    let (sharing, campaigns) = (use_sharing(), use_campaigns());
    let back: Route =
        (campaigns.open.as_ref()).map_or(StartRoute::Welcome.into(), |_| ShareRoute::Hub.into());
    html! {
        <Page title="Open a file or code" {back}>
            if let Some(arrival) = sharing.arrivals.first() {
                <IntakeNotices />
                { arriving(arrival, sharing.revision, &campaigns) }
            } else {
                <p class="hint">
                    { "An invitation, the weekly post, your card, a colleague's campaign or a \
                       backup. You see what it holds before anything changes." }
                </p>
                <WaysIn scan_label="Scan a code" />
            }
        </Page>
    }
}

/// A button that goes straight to the file picker.
#[component]
pub fn OpenPost() -> Html {
    let (sharing, campaigns) = (use_sharing(), use_campaigns());
    let problem = use_state(|| None::<String>);
    let report = problem.setter();
    let onchange = move |file: File| {
        let (sharing, campaigns, report) = (sharing.clone(), campaigns.clone(), report.clone());
        spawn_local(async move {
            let reading = files::read_text(&file).await.and_then(|text| read(&text));
            report.set(
                reading
                    .and_then(|it| take(it, None, &sharing, &campaigns))
                    .err(),
            );
        });
    };
    html! {
        <>
            <FileButton label="Open the weekly post" accept="" {onchange} />
            if let Some(words) = (*problem).clone() {
                <Alert {words} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct InvitedProps {
    pub code: String,
}

/// Takes an invitation out of the address bar, and so out of the way of Back and of bookmarks.
#[component]
pub fn Invited(InvitedProps { code }: &InvitedProps) -> Html {
    let (sharing, campaigns) = (use_sharing(), use_campaigns());
    use_effect_with(code.clone(), move |code| {
        routes::replace(ShareRoute::Receive);
        if let Err(why) = read(code).and_then(|it| take(it, None, &sharing, &campaigns)) {
            campaigns.phone.toaster().say(why);
        }
    });
    html! { <DeadEnd title="Invitation" words="Opening it…" /> }
}
