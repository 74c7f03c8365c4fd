//! Asking which clock is right.

use gloo_timers::callback::Interval;
use rules_core::aon::campaign::Campaign;
use rules_core::exchange::{changes_between, correct_clock, from_the_future};
use rules_core::journal::Book;
use rules_core::time::Span;
use yew::prelude::*;

use super::page::{Page, entries};
use crate::platform::clock;
use crate::store::{Aon, use_campaign};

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
    html! { <><strong>{ clock::time_of_day(at) }</strong><small>{ clock::day(at) }</small></> }
}

#[derive(Properties, PartialEq)]
pub struct FaceProps {
    pub label: &'static str,
    pub offset: Span,
    pub onclick: Callback<MouseEvent>,
}

/// A running clock, to tap if it is the right one.
#[component]
pub fn Face(props: &FaceProps) -> Html {
    html! {
        <button type="button" class="face" onclick={&props.onclick}>
            <span>{ props.label }</span>
            <Time offset={props.offset} />
        </button>
    }
}

/// "2:00 ahead of", or "2:00 behind".
pub fn ahead_of(by: Span) -> String {
    let way = if by < Span::ZERO {
        "behind"
    } else {
        "ahead of"
    };
    format!("{} {way}", by.abs())
}

#[component]
pub fn Clocks() -> Html {
    let store = &use_campaign();
    let book = store.book();
    let offset = book.clock_offset();
    html! {
        <Page title="Clocks">
            if let Some(leap) = book.clock_put_right() {
                <p>
                    { format!(
                        "This phone's clock was {leap} slow, and has leapt at least that far. "
                    ) }
                    { "It may have been put right, or that long may have passed. Tap the time \
                       that is right." }
                </p>
                <div class="faces">
                    <Face label="It was put right" {offset}
                        onclick={correction(store, |book| book.settle_put_right(true))} />
                    <Face label="It is still slow" offset={offset + leap}
                        onclick={correction(store, |book| book.settle_put_right(false))} />
                </div>
            } else if let Some(back) = book.clock_set_back() {
                <p>
                    { format!("This phone's clock went back by at least {back}. ") }
                    { "Tap the time that is right. Either way, running counts carry on as they \
                       are." }
                </p>
                <div class="faces">
                    <Face label="The new time" offset={offset - back}
                        onclick={correction(store, |book| book.settle_set_back(true))} />
                    <Face label="The old time" {offset}
                        onclick={correction(store, |book| book.settle_set_back(false))} />
                </div>
            } else if let Some(&early) = from_the_future(&book).first() {
                <p>
                    { format!("Another clock is at least {} ahead, ", early.ahead) }
                    { format!("so this phone is holding back {}. ", entries(early.entries)) }
                    { "Tap the time that is nearer the truth. A scanned exchange would measure the \
                       difference exactly." }
                </p>
                <div class="faces">
                    <Face label="This phone" {offset}
                        onclick={correction(store, move |book| early.bring_back(book))} />
                    <Face label="Their phone" offset={offset + early.ahead}
                        onclick={correction(store, move |book| early.catch_up(book))} />
                </div>
            } else {
                <p class="card face"><span>{ "Game time" }</span><Time {offset} /></p>
                if offset.is_zero() {
                    <p class="hint">
                        { "This is the phone's own time. Every scanned exchange checks it against \
                           the other's." }
                    </p>
                } else {
                    <p class="hint">
                        { format!(
                            "After a correction, it runs {} the phone's clock.", ahead_of(offset)
                        ) }
                    </p>
                    <button type="button"
                        onclick={correction(store, move |book| correct_clock(book, -offset, None))}>
                        { "Use the phone's own time" }
                    </button>
                }
            }
        </Page>
    }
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
            book.finish_rebuild();
            changes_between(&before, &book.state())
        });
        let mut words = String::from("Clock corrected.");
        for change in changes.iter().take(4) {
            words.push_str(&format!(" {}: {}", change.subject, change.words));
        }
        store.toaster().say(words);
    })
}
