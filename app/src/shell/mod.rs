//! What surrounds every screen: the tabs, standing notices and the toast.

mod alarms;
mod counts;
mod frame;
mod going_on;
mod link_line;
mod notices;
mod pocket;
mod rain_lock;
mod tabs;
mod toasts;

use rules_core::aon::campaign::Campaign;
use rules_core::journal::JournalId;
use yew::prelude::*;

use self::frame::Frame;
use self::toasts::ToastProvider;
use crate::platform::page;
use crate::routes::{Route, use_route};
use crate::screens::PracticeProvider;
use crate::store::{
    Aon, LiveLink, PhoneProvider, SharingProvider, TickProvider, use_link_of, use_phone, use_store,
};

#[component]
pub fn App() -> Html {
    html! {
        <ToastProvider>
            <PhoneProvider>
                <SharingProvider>
                    <PracticeProvider><OpenGame /></PracticeProvider>
                </SharingProvider>
            </PhoneProvider>
        </ToastProvider>
    }
}

#[component]
fn OpenGame() -> Html {
    let (route, open) = (use_route(), use_phone().open_campaign());
    let shown = use_mut_ref(|| open);
    // Another game's frame is a new one, whose tabs see no change of address.
    use_effect_with(open, move |&open| {
        if shown.replace(open) != open {
            page::start_at_top();
        }
    });
    match open {
        Some(id) => html! { <OpenCampaign key={id.to_string()} {id} {route} /> },
        None => html! { <Frame {route} /> },
    }
}

#[derive(Properties, PartialEq)]
struct OpenCampaignProps {
    id: JournalId,
    route: Route,
}

#[component]
fn OpenCampaign(OpenCampaignProps { id, route }: &OpenCampaignProps) -> Html {
    let context = use_store::<Campaign>(*id);
    let link = use_link_of(&context);
    html! {
        <ContextProvider<Aon> {context}>
            <ContextProvider<LiveLink> context={link}>
                <TickProvider><Frame route={route.clone()} /></TickProvider>
            </ContextProvider<LiveLink>>
        </ContextProvider<Aon>>
    }
}
