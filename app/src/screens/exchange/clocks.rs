//! Asking which clock is right.

use rules_core::exchange::words::ahead_of;
use rules_core::exchange::{ClockQuestion, ClockTap};
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::aon::sharing::{ClockTime, Face, SharePage};

#[component]
pub fn Clocks() -> Html {
    let store = use_campaign();
    let book = store.book();
    let offset = book.clock_offset();
    let on = |tap: ClockTap| {
        store.on(move |store| store.toaster().say(store.change(|book| tap.tap(book))))
    };
    html! {
        <SharePage title="Clocks">
            if let Some(ClockQuestion { words, answers }) = ClockQuestion::of(&book) {
                <p>{ words }</p>
                <div class="faces">
                    for (offer, offset) in answers {
                        <Face label={offer.label} {offset} onclick={on(offer.tap)} />
                    }
                </div>
            } else {
                <p class="card face"><span>{ "Game time" }</span><ClockTime {offset} /></p>
                if let Some(offer) = ClockTap::reset(&book) {
                    <p class="hint">
                        { format!("After a correction, it runs {} the phone's clock.", ahead_of(offset)) }
                    </p>
                    <button type="button" onclick={on(offer.tap)}>{ offer.label }</button>
                } else {
                    <p class="hint">
                        { "This is the phone's own time. Every scanned exchange checks it against \
                           the other's." }
                    </p>
                }
            }
        </SharePage>
    }
}
