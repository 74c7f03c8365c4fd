//! What a referee gives out: the club file, cards and the app's address.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::exchange::{ClubFile, Handout, Message, Packed, Qr, card_for};
use yew::prelude::*;

use super::code::{Code, picture};
use super::player::answer_list;
use super::sending::Sending;
use super::{card_of, dead_end, screen, tap};
use crate::platform::page;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::share;
use crate::widgets::{button, dock, link, notice, row_link, rows, text};

#[derive(Properties, PartialEq)]
pub struct OfferProps {
    pub store: Aon,
    pub name: String,
    pub title: String,
    pub message: Callback<(), Option<Message>>,
}

/// A message as a code and as text. It is made again only when the journal changes, so that the
/// code holds still while clocks tick.
#[component]
pub fn Offer(
    OfferProps {
        store,
        name,
        title,
        message,
    }: &OfferProps,
) -> Html {
    let packed = use_memo((store.revision(), name.clone()), |_| {
        message.emit(()).map(|message| Rc::new(message.pack()))
    });
    let Some(message): Option<Rc<Packed>> = Option::clone(&packed) else {
        return Html::default();
    };
    let buttons = Sending::of(name, title, message.clone()).buttons();
    html! { <><Code {message} />{ buttons }</> }
}

type Make = Box<dyn Fn(&Aon) -> Option<Message>>;

pub fn offer(store: &Aon, name: String, title: String, make: Make) -> Html {
    let owner = store.clone();
    let message = Callback::from(move |()| make(&owner));
    html! { <Offer store={store.clone()} {name} {title} {message} /> }
}

pub fn club_file(store: &Aon) -> Html {
    let name = format!("{} club file week {}", store.name, store.week);
    let title = format!("The club file of {}, week {}", store.name, store.week);
    let make = |store: &Aon| {
        Some(Message::Handout(Handout::ClubFile(ClubFile::of(
            &store.book(),
        ))))
    };
    let what = "Safe to post anywhere: it has the skills, house rules and week, and nothing about \
                characters or monsters. Give it out again when skills or house rules change.";
    let parts = vec![
        offer(store, name, title, Box::new(make)),
        text("p", "hint", what),
    ];
    screen("Club file", Route::Share, parts)
}

pub fn cards(store: &Aon) -> Html {
    let roster = store.roster();
    if roster.is_empty() {
        return dead_end(
            "Cards",
            "There are no characters yet. Add them under People.",
        );
    }
    let links = roster
        .iter()
        .map(|(who, them)| row_link(&them.name, &them.player, &card_of(*who)));
    screen("Cards", Route::Share, vec![rows(links.collect())])
}

pub fn card(store: &Aon, who: Option<CharacterId>) -> Html {
    let Some(card) = who.and_then(|who| card_for(&store.book(), who)) else {
        return dead_end("No card", "Only a player's character has a card.");
    };
    let who = card.who;
    let title = card
        .character
        .map_or("The verdict".into(), |them| format!("{}'s card", them.name));
    let make = move |store: &Aon| {
        Some(Message::Handout(Handout::Card(card_for(
            &store.book(),
            who,
        )?)))
    };
    let what = "The player scans this under My referee. It has no notes and no other character.";
    let roster = store.roster();
    let mut later = roster.iter().skip_while(|(other, _)| *other != who).skip(1);
    let next = later.next().map(|(next, them)| {
        let label = format!("Next: {}", them.name);
        dock(vec![link(&label, "button", &card_of(*next))])
    });
    let back = if card.answers.is_empty() {
        share("card")
    } else {
        share("requests")
    };
    let unjudged = store.desk.waiting_for(who).map(|_| {
        let words = "Their swap still waits at the desk, so this card does not have it.";
        notice(words, vec![link("Judge it", "button", &Route::Week)])
    });
    let parts = vec![
        unjudged.unwrap_or_default(),
        offer(
            store,
            format!("card {} week {}", store.name_of(who), store.week),
            title.clone(),
            Box::new(make),
        ),
        answer_list(&card.answers),
        text("p", "hint", what),
        next.unwrap_or_default(),
    ];
    screen(&title, back, parts)
}

pub fn address() -> Html {
    let address = page::site_address();
    let insecure = (!address.starts_with("https:")).then(|| {
        let words = "Phones can install the app only from an https address, and this is not one.";
        notice(words, Vec::new())
    });
    let parts = vec![
        insecure.unwrap_or_default(),
        Qr::new(&address)
            .map(|code| picture(&code, "QR code of the address"))
            .unwrap_or_default(),
        text("p", "address", &address),
        text(
            "p",
            "hint",
            "Scan it while you have a signal, then add it to your home screen.",
        ),
        dock(vec![button("Print", "primary", tap(page::print))]),
    ];
    screen("Get Aon Referee", Route::More, parts)
}
