//! The sheet on which closing a week asks about whatever is unsettled.

use rules_core::aon::desk::{CloseSheet, RollTap};
use rules_core::aon::field::LeftOn;
use yew::prelude::*;

use super::roll::RollRows;
use super::week::WaitingSwaps;
use super::week_button::WeekButton;
use crate::platform::clock;
use crate::routes::WeekRoute;
use crate::store::use_campaign;
use crate::widgets::aon::{DeathsInDoubt, LeftOnQuestion, OfferButton, RequestsLink};
use crate::widgets::{Dock, Heading, Section};

#[component]
pub fn Closing() -> Html {
    let store = use_campaign();
    let sheet = CloseSheet::of(&store.book());
    html! {
        <div class="stack narrow">
            <Heading title={format!("Closing week {}", sheet.week)} back={WeekRoute::Desk} />
            if let Some(words) = sheet.session {
                <Section title="Session">
                    if let Some(left_on) = LeftOn::at_closing(&store, clock::day, clock::time_of_day) {
                        <LeftOnQuestion {left_on} />
                    }
                    <p>{ words }</p>
                </Section>
            }
            if let Some(words) = sheet.deaths {
                <Section title="In doubt"><p>{ words }</p><DeathsInDoubt /></Section>
            }
            if !sheet.roll.is_empty() {
                <Section title="Not seen">
                    <p>{ "Were they away or present? Only those present earn a week of play." }</p>
                    <RollRows rows={sheet.roll} />
                </Section>
            }
            if let Some(words) = sheet.requests {
                <Section title="Requests"><p>{ words }</p><RequestsLink /></Section>
            }
            if let Some(words) = sheet.swaps {
                <Section title="Swaps"><p>{ words }</p><WaitingSwaps /></Section>
            }
            <Dock>
                for offer in sheet.for_all {
                    <OfferButton<RollTap> {offer} />
                }
                if let Some(offer) = sheet.close {
                    <WeekButton {offer} class={classes!(store.desk.waiting.is_empty().then_some("primary"))} />
                }
            </Dock>
        </div>
    }
}
