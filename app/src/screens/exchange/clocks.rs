//! Asking which clock is right.

use gloo_timers::callback::Interval;
use rules_core::aon::campaign::Campaign;
use rules_core::exchange::{FutureEntries, changes_between, correct_clock, from_the_future};
use rules_core::journal::Book;
use rules_core::time::Span;
use yew::prelude::*;

use super::{entries, screen};
use crate::platform::clock;
use crate::route::Route;
use crate::store::{Aon, toast};
use crate::widgets::{button, notice, tag, text};

#[derive(Properties, PartialEq)]
struct TimeProps {
    /// From the phone's own clock.
    offset: Span,
}

#[component]
fn Time(props: &TimeProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(500, move || redraw.force_update()));
    let at = clock::now() + props.offset;
    let day = text("small", "", &clock::day(at));
    html! { <>{ text("strong", "", &clock::time_of_day(at)) }{ day }</> }
}

fn face(label: &str, offset: Span, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="face" {onclick}>
            { text("span", "", label) }<Time {offset} />
        </button>
    }
}

pub fn which_is_right(
    offset: Span,
    ahead: Span,
    they_insist: bool,
    mine: Callback<MouseEvent>,
    theirs: Callback<MouseEvent>,
) -> Vec<Html> {
    let way = if ahead < Span::ZERO {
        "behind"
    } else {
        "ahead of"
    };
    let words = format!(
        "Their phone is {} {way} this one. Tap the time that is right. The wrong phone's entries \
         move with its clock, so nobody gains or loses time.",
        ahead.abs()
    );
    let insist = they_insist.then(|| notice("The other referee says theirs is right.", Vec::new()));
    let faces = vec![
        face("This phone", offset, mine),
        face("Their phone", offset + ahead, theirs),
    ];
    vec![
        text("p", "", &words),
        insist.unwrap_or_default(),
        tag("div", "faces", faces),
    ]
}

pub fn view(store: &Aon) -> Html {
    let (offset, set_back) = (store.book().clock_offset(), store.book().clock_set_back());
    let early = from_the_future(&store.book());
    let parts = match (set_back, early.first()) {
        (Some(back), _) => went_back(store, offset, back),
        (None, Some(&early)) => future(store, offset, early),
        (None, None) => settled(store, offset),
    };
    screen("Clocks", Route::Share, parts)
}

fn went_back(store: &Aon, offset: Span, back: Span) -> Vec<Html> {
    let words = format!(
        "This phone's clock went back by at least {back}. Tap the time that is right. Either way, \
         running counts carry on as they are."
    );
    let faces = vec![
        face(
            "The new time",
            offset - back,
            correction(store, |book| book.settle_set_back(true)),
        ),
        face(
            "The old time",
            offset,
            correction(store, |book| book.settle_set_back(false)),
        ),
    ];
    vec![text("p", "", &words), tag("div", "faces", faces)]
}

fn future(store: &Aon, offset: Span, early: FutureEntries) -> Vec<Html> {
    let words = format!(
        "Another clock is at least {} ahead, so this phone is holding back {}. Tap the time that \
         is nearer the truth. A live exchange would measure the difference exactly.",
        early.ahead,
        entries(early.entries)
    );
    let theirs = correction(store, move |book| early.catch_up(book));
    let faces = vec![
        face(
            "This phone",
            offset,
            correction(store, move |book| early.bring_back(book)),
        ),
        face("Their phone", offset + early.ahead, theirs),
    ];
    vec![text("p", "", &words), tag("div", "faces", faces)]
}

fn settled(store: &Aon, offset: Span) -> Vec<Html> {
    let now = tag(
        "p",
        "card face",
        vec![text("span", "", "Game time"), html! { <Time {offset} /> }],
    );
    if offset.is_zero() {
        let words =
            "This is the phone's own time. Every live exchange checks it against the other's.";
        return vec![now, text("p", "hint", words)];
    }
    let way = if offset < Span::ZERO {
        "behind"
    } else {
        "ahead of"
    };
    let words = format!(
        "After a correction, it runs {} {way} the phone's clock.",
        offset.abs()
    );
    let reset = correction(store, move |book| correct_clock(book, -offset, None));
    vec![
        now,
        text("p", "hint", &words),
        button("Use the phone's own time", "", reset),
    ]
}

/// A tap that corrects a clock, and says whom that affects.
fn correction(
    store: &Aon,
    correct: impl Fn(&mut Book<Campaign>) + 'static,
) -> Callback<MouseEvent> {
    store.on(move |store| {
        let changes = store.change(|book| {
            let before = book.state();
            correct(book);
            while book.progress().is_some() {
                book.work();
            }
            changes_between(&before, &book.state())
        });
        let mut words = String::from("Clock corrected.");
        for change in changes.iter().take(4) {
            words.push_str(&format!(" {}: {}", change.subject, change.words));
        }
        toast::say(words);
    })
}
