//! One request that waits in the inbox.

use rules_core::aon::membership::Request;
use yew::prelude::*;

use crate::store::use_campaign;

#[derive(Properties, PartialEq)]
pub struct RequestProps {
    pub request: Request,
}

#[derive(Properties, PartialEq)]
pub struct RequestPanelProps {
    pub request: Request,
    /// The ways to answer.
    pub children: Html,
}

/// Who asks for what, what would last, and what stands against it.
#[component]
pub fn RequestPanel(RequestPanelProps { request, children }: &RequestPanelProps) -> Html {
    let store = &use_campaign();
    html! {
        <article class="card stack request queued" tabindex="-1">
            <h3>{ request.name_in(store) }</h3>
            <p>{ request.words(store) }</p>
            for (kind, what) in request.consequences(store) {
                <p class="hint">{ format!("{kind}: {what}") }</p>
            }
            for objection in request.objections(store) {
                <p class="error">{ objection.words(store) }</p>
            }
            { children.clone() }
        </article>
    }
}
