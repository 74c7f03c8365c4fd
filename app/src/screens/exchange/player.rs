//! My referee: requests going out from a player's phone, and cards coming in.

use rules_core::aon::campaign::SkillFact;
use rules_core::exchange::{Message, Wish, unanswered};
use yew::prelude::*;

use super::newcomer::Newcomer;
use super::page::Page;
use super::sending::Offer;
use super::verdicts::Answers;
use crate::routes::{Route, ShareRoute};
use crate::store::use_campaign;
use crate::widgets::{Dock, Link, Notice, RowWords, Section};

#[component]
pub fn MyReferee() -> Html {
    let store = use_campaign();
    let member = store.membership.as_deref();
    let answers = member.map(|it| it.answers.clone()).unwrap_or_default();
    html! {
        <Page title="My referee" back={Route::Home}>
            if member.is_none_or(|it| it.file.is_none()) {
                <Notice
                    words="Get the club file from a referee, so that your skills and rules are \
                           the club's." />
            } else if member.is_some_and(|it| it.needs_club_file()) {
                <Notice words="Your club's skills or rules have changed. Get the new club file." />
            }
            <Asking />
            if !answers.is_empty() {
                <Section title="Verdicts"><Answers {answers} /></Section>
            }
            if let Some((_, card)) = member.and_then(|it| it.card.as_ref()) {
                <p class="hint">
                    { format!("Your card is from {}, week {}.", card.name, card.week) }
                </p>
            }
            <Dock>
                <Link class="button primary" to={ShareRoute::Receive}>
                    { "Get a card or club file" }
                </Link>
            </Dock>
        </Page>
    }
}

#[component]
fn Asking() -> Html {
    let store = use_campaign();
    let requests = unanswered(&store.book());
    let withdraw =
        |who| store.on_tell(SkillFact::Withdraw(who).into(), "Request withdrawn.".into());
    html! {
        if let Some(first) = requests.first() {
            <Section title="Show or send this to a referee">
                <ul class="rows">
                    for request in &requests {
                        <li class="row">
                            <RowWords title={request.words(&store)} />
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
                    message={Message::Requests(requests.clone())} />
            </Section>
        } else if store.player.is_some() {
            <p class="card">{ "Nothing to ask. Swaps and breaches wait here to be shown." }</p>
        } else {
            <Newcomer />
        }
    }
}
