//! The ways into sharing from other screens.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::desk::inbox::requests_waiting;
use yew::prelude::*;

use crate::routes::ShareRoute;
use crate::store::use_campaign;
use crate::widgets::RowLink;

/// For wherever a backup is offered.
pub fn keys_warning(campaign: &Campaign) -> Html {
    let words = match campaign.is_a_players() {
        true if !campaign.holds_keys() => return Html::default(),
        true => "The backup holds your invitation. Keep it to yourself.",
        false => {
            "Whoever has the backup can read every note and act as a referee. Keep it among referees."
        }
    };
    html! { <small>{ words }</small> }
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
