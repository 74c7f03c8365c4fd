//! What a referee gives out: the club file, cards and the app's address.

use rules_core::aon::RequestId;
use rules_core::aon::membership::{ClubFile, Handout, card_for, verdict_for};
use rules_core::exchange::{Message, Qr};
use yew::prelude::*;

use super::code::{Drawn, Picture};
use super::page::Page;
use super::sending::Offer;
use super::verdicts::Answers;
use crate::platform::page;
use crate::routes::{MoreRoute, PeopleRoute, ShareRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::{DeadEnd, Dock, Empty, Link, Notice, RowLink};

#[component]
pub fn ClubFileOffer() -> Html {
    let store = use_campaign();
    let (club, week) = (&store.name, store.week);
    let reader = store.clone();
    let message = move |()| Message::Handout(Handout::ClubFile(ClubFile::of(&reader.book())));
    html! {
        <Page title="Club file">
            <Offer name={format!("{club} club file week {week}")} {message}
                title={format!("The club file of {club}, week {week}")} />
            <p class="hint">
                { "Safe to post anywhere: it has the skills, house rules and week, and nothing about \
                   characters or monsters. Give it out again when skills or house rules change." }
            </p>
        </Page>
    }
}

#[component]
pub fn Cards() -> Html {
    let store = use_campaign();
    let roster = store.people();
    html! {
        <Page title="Cards">
            if roster.is_empty() {
                <Empty words="There are no characters yet.">
                    <Link class="button" to={PeopleRoute::New}>{ "Add a character" }</Link>
                </Empty>
            }
            <ul class="rows">
                for (who, them) in roster {
                    <RowLink title={store.name_of(who).to_owned()} detail={them.player.clone()}
                        to={ShareRoute::Card { who }} />
                }
            </ul>
        </Page>
    }
}

#[component]
pub fn CardOffer(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(card) = card_for(&store.book(), who) else {
        return html! { <DeadEnd title="No card" words="Only a player's character has a card." /> };
    };
    let (name, answers) = (store.name_of(who), card.answers.clone());
    let title = match card.character {
        Some(_) => format!("{name}'s card"),
        None => "The verdict".into(),
    };
    let back = if answers.is_empty() {
        ShareRoute::Cards
    } else {
        ShareRoute::Requests
    };
    let roster = store.people().into_iter().map(|(who, _)| who);
    let next = roster.skip_while(|&other| other != who).nth(1);
    html! {
        <Page title={title.clone()} {back}>
            if store.desk.waiting_for(who).is_some() {
                <Notice words="Their swap still waits at the desk, so this card does not have it.">
                    <Link class="button" to={WeekRoute::Desk}>{ "Judge it" }</Link>
                </Notice>
            }
            <Offer name={format!("card {name} week {}", store.week)} {title}
                message={move |()| Message::Handout(Handout::Card(card.clone()))} />
            <Answers {answers} />
            <p class="hint">
                { "The player scans this under My referee. It has no notes and no other \
                   character." }
            </p>
            if let Some(who) = next {
                <Dock>
                    <Link class="button" to={ShareRoute::Card { who }}>
                        { format!("Next: {}", store.name_of(who)) }
                    </Link>
                </Dock>
            }
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub struct VerdictOfferProps {
    pub request: RequestId,
}

/// For a newcomer who was not let in, and so has no card.
#[component]
pub fn VerdictOffer(&VerdictOfferProps { request }: &VerdictOfferProps) -> Html {
    let Some(card) = verdict_for(&use_campaign().book(), request) else {
        return html! { <DeadEnd words="This request has no verdict here." /> };
    };
    let answers = card.answers.clone();
    html! {
        <Page title="The verdict" back={ShareRoute::Requests}>
            <Offer name="verdict" title="A referee's verdict" message={move |()| Message::Handout(Handout::Card(card.clone()))} />
            <Answers {answers} />
            <p class="hint">{ "Show or send this to that player alone." }</p>
        </Page>
    }
}

#[component]
pub fn AppAddress() -> Html {
    let address = page::site_address();
    html! {
        <Page title="Get Aon Referee" back={MoreRoute::More}>
            if !address.starts_with("https:") {
                <Notice
                    words="Phones can install the app only from an https address, and this is not \
                           one." />
            }
            if let Some(code) = Qr::new(&address) {
                <Picture drawn={Drawn::of(&code)} label="QR code of the address" />
            }
            <p class="address">{ address }</p>
            <p class="hint">
                { "Scan it while you have a signal, then add it to your home screen." }
            </p>
            <Dock>
                <button type="button" class="primary" onclick={|_| page::print()}>
                    { "Print" }
                </button>
            </Dock>
        </Page>
    }
}
