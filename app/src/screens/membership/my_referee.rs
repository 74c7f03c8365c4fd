//! A player's Club tab: requests going out, and the club's news coming in.

use rules_core::aon::membership::{Outbox, Withdraw, settled};
use rules_core::exchange::to_send;
use rules_core::names::undirected;
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{ChronicleRoute, ClubRoute, SafetyRoute, ShareRoute, StartRoute};
use crate::store::{Aon, use_campaign, use_link};
use crate::widgets::aon::sharing::{Announcement, CodeAndText, OpenFile, verdict_row};
use crate::widgets::{Heading, Link, Notice, RowLink, RowWords, Section};

#[derive(Properties, PartialEq)]
pub struct MyRefereeProps {
    /// What else a player can put in their request.
    pub children: Html,
}

#[component]
pub fn MyReferee(MyRefereeProps { children }: &MyRefereeProps) -> Html {
    let (store, is_linked) = (use_campaign(), use_link().connection.is_some());
    let (member, outbox, settled) = (
        store.membership.as_deref(),
        Outbox::of(&store),
        settled(&store),
    );
    let is_new = store.plays().is_none();
    let is_post_next = !is_new && (is_linked || outbox.ready.is_empty());
    html! {
        <div class="stack exchange">
            <Heading title="Club" />
            if let Some(words) = store.rules_lacking() {
                <Notice {words} />
            }
            if let Some(member) = member {
                <Announcement text={member.announcement.clone()} />
            }
            if is_new {
                <div class="card stack">
                    <h2>{ "Who will you be?" }</h2>
                    <p>{ "If a referee has your character already, ask for your invitation instead." }</p>
                    <Link class="button primary" to={StartRoute::Player}>{ "Make a character" }</Link>
                </div>
            } else {
                { waiting(&store, &outbox, is_linked) }
            }
            <div class={classes!("stack", is_post_next.then_some("main-action"))}><OpenFile label="Open the weekly post" /></div>
            { children.clone() }
            if !settled.is_empty() {
                <Section title="Verdicts">
                    <ul class="rows">{ for settled.iter().map(|it| verdict_row(&it.words, it.fate)) }</ul>
                </Section>
            }
            <ul class="rows">
                <RowLink title="The Field of Remembrance" detail="The names of the dead"
                    to={ChronicleRoute::Remembrance} />
                <RowLink title="House rules" detail="How your club plays" to={ClubRoute::HouseRules} />
                if !store.safety_page().is_empty() {
                    <RowLink title="Safety page" detail="For when someone is really hurt" to={SafetyRoute::Page} />
                }
                if store.login().is_some() {
                    <RowLink title="Live link" detail="Gets your card, and sends your requests" to={ShareRoute::Link} />
                }
            </ul>
            if let Some((_, card)) = member.and_then(|it| it.card.as_ref()) {
                <p class="hint">
                    { format!("Your card is from {}, week {}.", undirected(&card.name), card.week) }
                </p>
            }
            // It must not cover a request's own buttons.
            <div class={if outbox.ready.is_empty() { "dock" } else { "stack" }}>
                <Link class="button" to={ShareRoute::Receive}>{ "Open a file or code" }</Link>
            </div>
        </div>
    }
}

fn waiting(store: &Aon, outbox: &Outbox, is_linked: bool) -> Html {
    let sender = store.clone();
    html! {
        <>
            if let Some(first) = outbox.ready.first() {
                <Section title={if is_linked { "The live link sends this" } else { "Show or send this to a referee" }}>
                    <ul class="rows">
                        for request in &outbox.ready {
                            <li class="row">
                                <RowWords title={request.words(store)} />
                                if let Some(offer) = Withdraw::offer(request) {
                                    <button type="button" class="quiet" onclick={store.on_tap(offer.tap)}>
                                        { offer.label }
                                    </button>
                                }
                            </li>
                        }
                    </ul>
                    <CodeAndText name={format!("{} request", first.name)}
                        title={format!("A request from {}", first.name)}
                        main_action={(!is_linked).then_some("Send…")}
                        message={move |()| to_send(&sender.book(), &random::bytes)} />
                    if store.holds_keys() {
                        <p class="hint">{ "It is sealed, so only the referees can read it, even in the club's chat." }</p>
                    } else if store.self_made().is_some() {
                        <p class="hint">{ "This stays here until you are invited. If a referee has accepted you, ask for your invitation." }</p>
                    }
                </Section>
            }
            if !outbox.held_back.is_empty() {
                <p class="card">
                    { "Your downtime stays on this phone until you are invited, so that only the \
                       referees can read it." }
                </p>
            }
        </>
    }
}
