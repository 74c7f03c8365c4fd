//! My referee: requests going out from a player's phone, and cards coming in.

use rules_core::aon::campaign::{Answer, SkillFact};
use rules_core::exchange::{Message, Request, Wish, unanswered};
use yew::prelude::*;

use super::handouts::offer;
use super::newcomer::NewCharacterForm;
use super::screen;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::share;
use crate::widgets::{button, dock, link, notice, row_words, rows, section, tag, text};

pub fn view(store: &Aon) -> Html {
    let member = store.membership.as_deref();
    let mut parts = Vec::new();
    if member.is_none_or(|member| member.needs_club_file()) {
        let words = match member.and_then(|member| member.file.as_ref()) {
            Some(_) => "Your club's skills or rules have changed. Get the new club file.",
            None => {
                "Get the club file from a referee, so that your skills and rules are the club's."
            }
        };
        parts.push(notice(words, Vec::new()));
    }
    parts.push(asking(store));
    if let Some(answers) = member
        .map(|member| &member.answers)
        .filter(|all| !all.is_empty())
    {
        parts.push(section("Verdicts", vec![answer_list(answers)]));
    }
    if let Some((_, card)) = member.and_then(|member| member.card.as_ref()) {
        let words = format!("Your card is from {}, week {}.", card.name, card.week);
        parts.push(text("p", "hint", &words));
    }
    parts.push(dock(vec![link(
        "Get a card or club file",
        "button primary",
        &share("receive"),
    )]));
    screen("My referee", Route::Home, parts)
}

fn asking(store: &Aon) -> Html {
    let requests = unanswered(&store.book());
    let Some(first) = requests.first() else {
        return match store.player {
            Some(_) => text(
                "p",
                "card",
                "Nothing to ask. Swaps and breaches wait here to be shown.",
            ),
            None => html! { <NewCharacterForm store={store.clone()} /> },
        };
    };
    let make = |store: &Aon| Some(Message::Requests(unanswered(&store.book())));
    let (name, title) = (
        format!("{} request", first.name),
        format!("A request from {}", first.name),
    );
    section(
        "Show or send this to a referee",
        vec![
            rows(
                requests
                    .iter()
                    .map(|request| request_row(store, request))
                    .collect(),
            ),
            offer(store, name, title, Box::new(make)),
        ],
    )
}

fn request_row(store: &Aon, request: &Request) -> Html {
    let withdraw = matches!(request.wish, Wish::Swap(_)).then(|| {
        let fact = SkillFact::Withdraw(request.who).into();
        button(
            "Withdraw",
            "quiet",
            store.on_tell(fact, "Request withdrawn.".into()),
        )
    });
    tag(
        "li",
        "row",
        vec![
            row_words(&request.words(store), ""),
            withdraw.unwrap_or_default(),
        ],
    )
}

pub fn answer_list(answers: &[Answer]) -> Html {
    let row = |answer: &Answer| {
        tag(
            "li",
            "row",
            vec![
                text("span", "row-words", &answer.words),
                verdict(answer.accepted),
            ],
        )
    };
    rows(answers.iter().rev().map(row).collect())
}

pub fn verdict(accepted: bool) -> Html {
    match accepted {
        true => text("span", "badge good", "Accepted"),
        false => text("span", "badge bad", "Refused"),
    }
}
