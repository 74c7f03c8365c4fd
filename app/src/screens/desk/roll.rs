//! The week's roll: who has been seen at the desk, and who is away.

use rules_core::aon::control::Offer;
use rules_core::aon::desk::inbox::waiting_this_week;
use rules_core::aon::desk::{RollHeading, RollRow, RollTap};
use yew::prelude::*;

use super::people::{NameSearch, named};
use crate::routes::{PeopleRoute, Route, ShareRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::OfferButton;
use crate::widgets::{Chip, Empty, Link, RowWords, Section};

#[component]
pub fn Roll() -> Html {
    let store = use_campaign();
    let query = use_state(String::new);
    let asking = use_memo(store.revision(), |_| waiting_this_week(&store.book()));
    let ontap = use_callback(store.id(), {
        let store = store.clone();
        move |tap: RollTap, _| store.tap(&tap)
    });
    let roll = store.people_on_roll();
    if roll.is_empty() {
        return html! {
            <Empty words="Nobody is in play yet.">
                <Link class="button primary" to={PeopleRoute::New}>{ "Add a character" }</Link>
            </Empty>
        };
    }
    let found = named(&roll, &query);
    let RollHeading { title, all_away } = RollHeading::of(&store, &asking);
    html! {
        <Section {title}>
            <NameSearch {query} among={roll.len()} found={found.len()} />
            <ul class="rows roll">
                for &who in &found {
                    <Row key={who.0} row={RollRow::of(&store, who, &asking)} ontap={&ontap} />
                }
            </ul>
            <small>
                { "Seen means at a session or at this desk. Closing the week counts a week of \
                   play for everyone not marked away." }
            </small>
            if let Some(offer) = all_away {
                <OfferButton<RollTap> {offer} />
            }
        </Section>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    row: RollRow,
    ontap: Callback<RollTap>,
}

#[component]
fn Row(RowProps { row, ontap }: &RowProps) -> Html {
    let to: Route = match row.is_asking {
        true => ShareRoute::Requests.into(),
        false => WeekRoute::Swap { who: row.who }.into(),
    };
    html! {
        <li>
            <Link class="row" {to}>
                <RowWords title={row.name.clone()} detail={row.detail} />
            </Link>
            <div class="chips" role="group" aria-label={format!("{}'s attendance", row.name)}>
                for (Offer { tap, label }, chosen) in row.marks.clone() {
                    <Chip {chosen} onclick={ontap.reform(move |_| tap.clone())}>{ label }</Chip>
                }
            </div>
        </li>
    }
}
