//! The weekly post: one file for the whole club.

use std::rc::Rc;

use rules_core::aon::chronicle::ChronicleFact;
use rules_core::aon::desk::inbox::waiting_this_week;
use rules_core::aon::membership::Post;
use rules_core::exchange::Message;
use rules_core::limits::checked_note;
use rules_core::words::listed;
use yew::prelude::*;

use super::page::Page;
use super::sending::SendButtons;
use crate::platform::random;
use crate::routes::ShareRoute;
use crate::store::use_campaign;
use crate::widgets::{Dock, Link, Notice, TextArea, use_draft};

#[component]
pub fn WeeklyPost() -> Html {
    let store = use_campaign();
    let (club, week) = (&store.name, store.week);
    let typed = use_draft("announcement", store.announcement().to_owned());
    let error = checked_note(&typed)
        .err()
        .map(|it| AttrValue::from(it.to_string()));
    let draft = typed.clone();
    let pack = store.clone();
    let pack = move |()| {
        let text = draft.trim();
        if text != pack.announcement() {
            pack.record(vec![ChronicleFact::Announce(week, text.into()).into()]);
        }
        draft.discard();
        Rc::new(Message::Post(pack.read(|book| Post::of(book, &random::bytes)).into()).pack())
    };
    let uninvited = store
        .uninvited()
        .into_iter()
        .map(|who| store.name_of(who).to_owned());
    let uninvited = listed(uninvited.collect(), "or");
    let is_unjudged =
        !store.desk.waiting.is_empty() || !waiting_this_week(&store.book()).is_empty();
    html! {
        <Page title={format!("Week {week}'s post")}>
            <p class="hint">
                { "One file, safe for the club's chat. Everyone can read the skills, house rules \
                   and announcement in it. Each invited player can read their own card." }
            </p>
            if !uninvited.is_empty() {
                <Notice words={format!("It has no card for {uninvited}: not invited yet.")}>
                    <Link class="button" to={ShareRoute::Invitations}>{ "Invitations" }</Link>
                </Notice>
            }
            if is_unjudged {
                <Notice words="Some requests still wait, so it has no verdict on them." />
            }
            <TextArea label="Announcement (optional)" value={typed.to_string()} error={error.clone()}
                onchange={typed.edit(|text, new| *text = new)} />
            if error.is_none() {
                <Dock>
                    <SendButtons name={format!("{club} post week {week}")} {pack}
                        title={format!("The weekly post of {club}, week {week}")} />
                </Dock>
            }
        </Page>
    }
}
