//! One character's invitation: handing it over, and revoking it.

use rules_core::aon::control::Offer;
use rules_core::aon::keys::{KeyTap, ToTell};
use rules_core::exchange::{Carrier, invitations};
use yew::prelude::*;

use crate::platform::random;
use crate::routes::ShareRoute;
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::sharing::{LinkCode, SendLink, SharePage, invitation_link};
use crate::widgets::{DeadEnd, Dock, RowLink};

#[component]
pub fn OneInvitation(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let links = use_memo(store.revision(), |_| {
        let link = |by| {
            invitations(&store.book(), &[who], by)
                .first()
                .map(invitation_link)
        };
        link(Carrier::Code).zip(link(Carrier::Message))
    });
    let Some(Offer { tap, label }) = KeyTap::offer(&store, who, &random::bytes) else {
        return html! { <DeadEnd words="Only a player's character can be invited." /> };
    };
    let (name, onclick) = (store.name_of(who), store.on_tap(tap));
    let title = format!("{name}'s invitation");
    let back = match ToTell::reminder(&store) {
        Some(_) => ShareRoute::LostPhone,
        None => ShareRoute::Players,
    };
    let Some((link, sent_link)) = (*links).clone() else {
        return html! {
            <SharePage {title} {back}>
                <p>{ format!("An invitation puts {name} on their player's phone. From then on, the weekly post has their card.") }</p>
                <Dock><button type="button" class="primary" {onclick}>{ label }</button></Dock>
            </SharePage>
        };
    };
    let text = format!(
        "Your invitation to {}, as {name}. Keep it to yourself.\n{sent_link}\n",
        store.name
    );
    let onsent = store.callback(move |store, ()| store.tap(&KeyTap::Gave(who)));
    html! {
        <SharePage {title} {back}>
            <p class="hint">
                { "For their player alone: whoever has it can see this character and act as them. \
                   Send it, or let them scan it." }
            </p>
            <LinkCode {link} label="QR code of the invitation" />
            <ul class="rows">
                <RowLink title="Show their card now" detail="Once they have joined, between posts"
                    to={ShareRoute::Card { who }} />
            </ul>
            <details>
                <summary>{ "Lost, or seen by someone else?" }</summary>
                <p class="hint">{ "Revoking cannot be undone. You can then invite them afresh." }</p>
                <button type="button" class="danger wide" {onclick}>{ label }</button>
            </details>
            <Dock><SendLink {text} {onsent} /></Dock>
        </SharePage>
    }
}
