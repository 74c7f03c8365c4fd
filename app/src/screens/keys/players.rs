//! Club, Players: how far each invitation has got.

use rules_core::aon::control::Offer;
use rules_core::aon::keys::{KeyTap, invitation_progress};
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{self, ClubRoute, PeopleRoute, PrintRoute, ShareRoute};
use crate::store::use_campaign;
use crate::widgets::aon::sharing::SharePage;
use crate::widgets::{Dock, Empty, Link, RowLink};

#[component]
pub fn Players() -> Html {
    let store = use_campaign();
    let people = store.people();
    if people.is_empty() {
        return html! {
            <SharePage title="Players" back={ClubRoute::Club}>
                <Empty words="Add a character first, and then invite their player. Newcomers can make their own from your weekly post.">
                    <Link class="button primary" to={PeopleRoute::New}>{ "Add a character" }</Link>
                </Empty>
            </SharePage>
        };
    }
    let rows = people.into_iter().map(|(who, _)| {
        let detail = invitation_progress(&store, who);
        html! { <RowLink title={store.name_of(who).to_owned()} {detail} to={ShareRoute::Invitation { who }} /> }
    });
    let Offer { tap, label } = KeyTap::for_everyone(&random::bytes);
    let onclick = store.on(move |store| {
        store.tap(&tap);
        routes::go(PrintRoute::Invitations);
    });
    html! {
        <SharePage title="Players" back={ClubRoute::Club}>
            <p class="hint">
                { "Invite each player once, in private. They see their character at once, and the \
                   weekly post then keeps it up to date." }
            </p>
            <ul class="rows">{ for rows }</ul>
            if let Some(Offer { tap, label }) = KeyTap::for_stayers(&store) {
                <details>
                    <summary>{ "Some who stayed in an earlier season can still open the post" }</summary>
                    <button type="button" class="danger wide" onclick={store.on_tap(tap)}>{ label }</button>
                </details>
            }
            <Dock>
                <button type="button" class="primary" {onclick}>{ label }</button>
            </Dock>
        </SharePage>
    }
}
