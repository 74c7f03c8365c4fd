//! Inviting players: a key for each character, handed over as a link.

use rules_core::aon::CharacterId;
use rules_core::aon::keys::{Key, KeyFact, invitations};
use rules_core::aon::membership::{Handout, Invitation};
use rules_core::exchange::{Message, Qr};
use yew::prelude::*;

use super::code::{Drawn, Picture};
use super::page::Page;
use crate::platform::{page, random};
use crate::routes::{self, InvitedRoute, PrintRoute, ShareRoute};
use crate::store::{Aon, Toaster, use_campaign};
use crate::widgets::aon::WhoProps;
use crate::widgets::{DeadEnd, Dock, RowLink};

pub fn invitation_link(invitation: &Invitation) -> String {
    link_to_message(&Message::Handout(Handout::Invitation(
        invitation.clone().into(),
    )))
}

pub fn link_to_message(message: &Message) -> String {
    InvitedRoute::link(&page::site_address(), &message.pack().to_text())
}

pub fn link_code(link: &str, label: &'static str) -> Html {
    html! { { for Qr::new(link).map(|code| html! { <Picture drawn={Drawn::of(&code)} {label} /> }) } }
}

/// The two buttons that pass on a message with a link in it.
pub fn send_link(store: &Aon, message: String) -> Html {
    let by = |way: fn(&Toaster, &str, String, fn())| {
        let message = message.clone();
        store.on(move |store| way(store.toaster(), "invitation.txt", message.clone(), || {}))
    };
    html! {
        <>
            <button type="button" onclick={by(Toaster::copy)}>{ "Copy link" }</button>
            <button type="button" class="primary" onclick={by(Toaster::send_text)}>
                { "Send privately…" }
            </button>
        </>
    }
}

/// Someone who has a key that works keeps it.
fn invite(store: &Aon, those: &[CharacterId]) {
    let keys = store.latest().keys;
    let issue = |&who: &CharacterId| {
        keys.latest_of(who)
            .is_none()
            .then(|| KeyFact::Issue(Key::new(who, keys.era(), &random::bytes)).into())
    };
    let facts: Vec<_> = those.iter().filter_map(issue).collect();
    if !facts.is_empty() {
        store.record(facts);
    }
}

#[component]
pub fn Invitations() -> Html {
    let store = use_campaign();
    let rows = store.people().into_iter().map(|(who, _)| {
        let detail = match store.keys.latest_of(who) {
            None => "Not invited",
            Some(_) if store.keys.is_in_use(who) => "Invited, and has written back",
            Some(_) => "Invited",
        };
        html! { <RowLink title={store.name_of(who).to_owned()} {detail} to={ShareRoute::Invitation { who }} /> }
    });
    let onclick = store.on(|store| {
        invite(store, &store.uninvited());
        routes::go(PrintRoute::Invitations);
    });
    html! {
        <Page title="Invitations">
            <p class="hint">
                { "Each player is invited once, in private. After that, one weekly post carries \
                   everyone's card, and each player can read only their own." }
            </p>
            <ul class="rows">{ for rows }</ul>
            <Dock>
                <button type="button" class="primary" {onclick}>{ "Invite everyone, on slips" }</button>
            </Dock>
        </Page>
    }
}

#[component]
pub fn OneInvitation(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let link = use_memo(store.revision(), |_| {
        invitations(&store.book(), &[who])
            .first()
            .map(invitation_link)
    });
    if store.character(who).is_none() || store.is_monster(who) {
        return html! { <DeadEnd words="Only a player's character can be invited." /> };
    }
    let name = store.name_of(who);
    let title = format!("{name}'s invitation");
    let Some(link) = (*link).clone() else {
        let onclick = store.on(move |store| invite(store, &[who]));
        return html! {
            <Page {title} back={ShareRoute::Invitations}>
                <p>{ format!("{name} has no invitation that works, so no card in the weekly post.") }</p>
                <Dock><button type="button" class="primary" {onclick}>{ format!("Invite {name}") }</button></Dock>
            </Page>
        };
    };
    let message = format!(
        "Your invitation to {}, as {name}. Keep it to yourself.\n{link}\n",
        store.name
    );
    let revoke = store.on(move |store| {
        store.record(vec![store.latest().keys.revoking(who).into()]);
        store
            .toaster()
            .say("Revoked. It opens no post from now on.");
    });
    html! {
        <Page {title} back={ShareRoute::Invitations}>
            { link_code(&link, "QR code of the invitation") }
            <p class="hint">
                { "For their player alone: whoever has it reads this card and asks in this name. \
                   They scan it with their camera, or tap its link." }
            </p>
            <details>
                <summary>{ "Lost, or seen by someone else?" }</summary>
                <p class="hint">{ "Revoking cannot be undone. You can then invite them afresh." }</p>
                <button type="button" class="danger wide" onclick={revoke}>{ "Revoke for good" }</button>
            </details>
            <Dock>{ send_link(&store, message) }</Dock>
        </Page>
    }
}
