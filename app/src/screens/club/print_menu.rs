//! The list of things to print.

use yew::prelude::*;

use crate::routes::{ClubRoute, PrintRoute, ShareRoute};
use crate::store::use_campaign;
use crate::widgets::{Heading, RowLink};

#[component]
pub fn PrintMenu() -> Html {
    let week = use_campaign().week;
    html! {
        <div class="stack">
            <Heading title="Print" back={ClubRoute::Club} />
            <ul class="rows">
                <RowLink title="Character cards"
                    detail="Hits, skills, uses and strictures, to cut out"
                    to={PrintRoute::Characters} />
                <RowLink title="Invitation slips" detail="A slip for each player's phone"
                    to={ShareRoute::Players} />
                <RowLink title="Call reference" detail="One page, with your club's house rules"
                    to={PrintRoute::Calls} />
                <RowLink title={format!("Week {week}'s sheet")} detail="To run the desk with a pen"
                    to={PrintRoute::ThisWeek} />
                if let Some(week @ 1..) = week.checked_sub(1) {
                    <RowLink title={format!("Week {week}'s sheet")}
                        detail="Who came, and what was decided"
                        to={PrintRoute::Week { week }} />
                }
            </ul>
            <p class="muted">
                { "Paper needs no battery. None of these shows a referee's notes on a character." }
            </p>
        </div>
    }
}
