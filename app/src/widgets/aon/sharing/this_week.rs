//! Sending this week: one post for the whole club.

use std::rc::Rc;

use rules_core::aon::club::FirstStep;
use rules_core::aon::control::Tap;
use rules_core::aon::keys::ToTell;
use rules_core::aon::membership::{Announce, Post, PostGaps};
use rules_core::exchange::Message;
use yew::prelude::*;

use super::sending::SendButtons;
use crate::platform::random;
use crate::routes::ShareRoute;
use crate::store::use_campaign;
use crate::widgets::{Dock, KeptDraft, Link, TextArea, use_edit};

#[derive(Properties, PartialEq)]
pub struct SendThisWeekProps {
    /// The rest of the screen, since the dock goes last.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SendThisWeek(SendThisWeekProps { children }: &SendThisWeekProps) -> Html {
    let store = use_campaign();
    let (club, week) = (&store.name, store.week);
    let typed = use_edit("announcement", store.announcement().to_owned());
    let (tap, draft) = (Announce(typed.to_string()), typed.clone());
    let error = tap
        .deed(&store)
        .err()
        .map(|it| AttrValue::from(it.to_string()));
    let sender = store.clone();
    let pack = move |()| {
        sender.tap(&tap);
        draft.discard();
        sender.read(|book| FirstStep::Post.note_done(book));
        Rc::new(Message::Post(sender.read(|book| Post::of(book, &random::bytes)).into()).pack())
    };
    let gaps = PostGaps::of(&store.book());
    html! {
        <>
            <div class="card stack">
                <p>
                    { format!("Week {week}'s post is one file, safe for the club's chat. ") }
                    { "A newcomer gets the rules from it, and each player invited so far their own character too." }
                </p>
                <KeptDraft ondiscard={typed.restored()} />
                { typed.clashes() }
                <TextArea label="Announcement (optional)" value={typed.to_string()} error={error.clone()}
                    onchange={typed.edit(|text, new| *text = new)} />
                if let Some(words) = ToTell::reminder(&store) {
                    <small>{ words }{ " No player can read a post without their new invitation." }</small>
                }
                if let Some(words) = gaps.verdicts {
                    <small>{ words }</small>
                }
                if let Some(words) = gaps.cards {
                    <small>{ words }</small>
                    <Link class="button quiet" to={ShareRoute::Players}>{ "Invite players" }</Link>
                }
            </div>
            { children.clone() }
            if error.is_none() && !typed.has_clashes() {
                <Dock>
                    <SendButtons name={format!("post week {week}")} {pack} main_action="Send this week"
                        title={format!("The weekly post of {club}, week {week}")} />
                </Dock>
            }
        </>
    }
}
