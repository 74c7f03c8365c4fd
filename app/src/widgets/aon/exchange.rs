//! The ways into sharing from other screens.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::desk::inbox::requests_waiting;
use rules_core::exchange::only_here;
use rules_core::phrases::counted;
use yew::prelude::*;

use crate::routes::ShareRoute;
use crate::store::use_campaign;
use crate::widgets::{Link, Notice, RowLink};

pub fn only_here_words(count: usize) -> String {
    let entries = counted(count, "entry is", "entries are");
    format!("{entries} only on this phone.")
}

/// For wherever a whole journal can leave the phone.
pub fn keys_warning(campaign: &Campaign) -> Html {
    let words = match campaign.is_a_players() {
        true => "A backup holds your invitation. Keep it to yourself.",
        false if campaign.login().is_some() => {
            "A backup, or the whole campaign, holds every key and the relay's passwords. Keep it among referees."
        }
        false => {
            "A backup, or the whole campaign, holds every player's key. Keep it among referees."
        }
    };
    html! {
        if campaign.holds_keys() || campaign.login().is_some() {
            <small>{ words }</small>
        }
    }
}

/// For the end of a session.
#[component]
pub fn ShareOffer() -> Html {
    let count = only_here(&use_campaign().book()).len();
    html! {
        if count > 0 {
            <Notice words={only_here_words(count)}>
                <Link class="button" to={ShareRoute::Hub}>{ "Share" }</Link>
            </Notice>
        }
    }
}

#[component]
pub fn RequestsLink() -> Html {
    let detail = match requests_waiting(&use_campaign().book()) {
        0 => "Scan phones, or paste a chat".into(),
        count => format!("{count} waiting"),
    };
    html! {
        <ul class="rows">
            <RowLink title="Players' requests" {detail} to={ShareRoute::Requests} />
        </ul>
    }
}
