//! My referee: requests going out from a player's phone, and cards coming in.

use rules_core::aon::desk::{DeskFact, Role};
use rules_core::aon::membership::{Wish, unanswered};
use rules_core::exchange::to_send;
use yew::prelude::*;

use super::downtime::MyDowntime;
use super::for_me::announcement;
use super::newcomer::Newcomer;
use super::page::Page;
use super::receive::OpenPost;
use super::sending::Offer;
use super::verdicts::Answers;
use crate::platform::random;
use crate::routes::{Route, ShareRoute};
use crate::store::{Aon, use_campaign, use_link};
use crate::widgets::{Dock, Link, Notice, RowLink, RowWords, Section};

#[component]
pub fn MyReferee() -> Html {
    let (store, is_linked) = (use_campaign(), use_link().connection.is_some());
    let member = store.membership.as_deref();
    let answers = member.map(|it| it.answers.clone()).unwrap_or_default();
    let awaits_first_post =
        store.holds_keys() && member.is_some_and(|it| it.file.is_none() || it.card.is_none());
    html! {
        <Page title="My referee" back={Route::Home}>
            if awaits_first_post {
                <div class="card stack first-post">
                    <h2>{ "Now open the weekly post" }</h2>
                    <p>{ "It is the file that your referees send the whole club each week. It brings \
                          your character, and the club's skills and rules." }</p>
                    <OpenPost />
                </div>
            } else if member.is_none_or(|it| it.file.is_none()) {
                <Notice
                    words="Open your club's weekly post or club file, so that your skills and rules \
                           are the club's." />
            } else if member.is_some_and(|it| it.needs_club_file()) {
                <Notice words="Your club's skills or rules have changed. Open its latest post or club file." />
            }
            if store.player.is_none() {
                { for member.map(|it| announcement(&it.announcement)) }
            }
            if store.player.is_some() || !awaits_first_post {
                { asking(&store, is_linked) }
            }
            if let Some(who) = store.player.filter(|&who| store.role() == Role::Member && !store.is_dead(who)) {
                <MyDowntime {who} />
            }
            if !answers.is_empty() {
                <Section title="Verdicts"><Answers {answers} /></Section>
            }
            if store.login().is_some() {
                <ul class="rows">
                    <RowLink title="Live link" detail="Gets your card, and sends your requests" to={ShareRoute::Link} />
                </ul>
            }
            if let Some((_, card)) = member.and_then(|it| it.card.as_ref()) {
                <p class="hint">
                    { format!("Your card is from {}, week {}.", card.name, card.week) }
                </p>
            }
            <Dock>
                <Link class="button" to={ShareRoute::Receive}>{ "Open a file or code" }</Link>
            </Dock>
        </Page>
    }
}

fn asking(store: &Aon, is_linked: bool) -> Html {
    let (requests, sender) = (unanswered(&store.book()), store.clone());
    let withdraw = |who| store.on_tell(DeskFact::Withdraw(who).into(), "Request withdrawn.".into());
    html! {
        if let Some(first) = requests.first() {
            <Section title={if is_linked { "The live link sends this" } else { "Show or send this to a referee" }}>
                <ul class="rows">
                    for request in &requests {
                        <li class="row">
                            <RowWords title={request.words(store)} />
                            if let Wish::Swap(_) = request.wish {
                                <button type="button" class="quiet" onclick={withdraw(request.who)}>
                                    { "Withdraw" }
                                </button>
                            }
                        </li>
                    }
                </ul>
                <Offer name={format!("{} request", first.name)}
                    title={format!("A request from {}", first.name)}
                    message={move |()| to_send(&sender.book(), &random::bytes)} />
                if store.holds_keys() {
                    <p class="hint">{ "It is sealed, so only the referees can read it, even in the club's chat." }</p>
                }
            </Section>
        } else if store.player.is_some() {
            <p class="card">{ "Nothing to ask. Swaps and breaches wait here to be shown." }</p>
        } else {
            <Newcomer />
        }
    }
}
