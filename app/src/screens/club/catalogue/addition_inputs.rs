//! The rules of a club's own statuses, calls and items.

use rules_core::aon::combat::words;
use rules_core::aon::skills;
use rules_core::aon::skills::{Catalogue, Category, offered_prices};
use rules_core::aon::stored::{BaseCall, ClubCall, Item, Lasts, Status, Stops};
use rules_core::time::Span;
use yew::prelude::*;

use super::ability_inputs::price_choice;
use super::pickers::{fold, grant_inputs, keyword_list, status_choice, toggles};
use crate::routes::CatalogueRoute;
use crate::widgets::{Count, Link, Part, Select, Toggle, choosing, optional, options};

/// The times that are offered. A spreadsheet can give any.
const SECONDS: [i64; 16] = [
    5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1200, 1800, 3600,
];

pub fn status_inputs(catalogue: &Catalogue, status: &Part<Status>) -> Html {
    let mut lengths = SECONDS.map(|it| Lasts::Time(Span::seconds(it))).to_vec();
    lengths.extend(Lasts::UNTIMED);
    lengths.extend(Some(status.lasts).filter(|it| !lengths.contains(it)));
    let onlasts = status.edit(|it, lasts: Lasts| {
        (it.lasts, it.then) = (lasts, it.then.filter(|_| lasts.time().is_some()));
    });
    let mut prices = offered_prices();
    prices.retain(|it| it.can_follow_a_status());
    let lifted_by = status.part(|it| &mut it.lifted_by);
    let grants = html! {
        <>
            <Count label="Ward hits" range={0..=12} of={status.part(|it| &mut it.ward)} />
            { grant_inputs(catalogue, &status.part(|it| &mut it.grants)) }
        </>
    };
    html! {
        <>
            <Select label="Lasts"
                of={choosing(options(lengths, words::lasts), status.lasts, onlasts)} />
            { toggles("Stops", Stops::ALL.into(), &status.part(|it| &mut it.stops), &Stops::to_string) }
            if status.lasts.time().is_some() || status.then.is_some() {
                { price_choice("If its time runs out", prices, status.part(|it| &mut it.then)) }
            }
            { fold("What lifts it", keyword_list("Lifted by", skills::Aspect::LiftedBy, catalogue, lifted_by)) }
            { fold("Ward, and what it grants", grants) }
        </>
    }
}

pub fn call_inputs(catalogue: &Catalogue, call: &Part<ClubCall>) -> Html {
    let dealt = BaseCall::ALL.iter().copied().filter(|it| it.can_be_dealt());
    let can_need_a_wound = call.gives.is_some() && call.deals.is_some_and(BaseCall::is_blow);
    html! {
        <>
            <Select label="Deals" of={choosing(
                optional("Nothing", dealt, BaseCall::word),
                call.deals,
                call.edit(|it, deals| it.deals = deals),
            )} />
            { status_choice("Gives the status", catalogue, call.part(|it| &mut it.gives)) }
            <Link class="button quiet" to={CatalogueRoute::New { list: Category::Status }}>
                { "Make a new status first" }
            </Link>
            if can_need_a_wound || call.past_armour {
                <Toggle label="Only if the blow gets past ward and armour" checked={call.past_armour}
                    onchange={call.edit(|it, only| it.past_armour = only)} />
            }
            if call.deals.is_none() {
                <Toggle label="Friendly: it starts no fight" checked={call.friendly}
                    onchange={call.edit(|it, friendly| it.friendly = friendly)} />
            }
        </>
    }
}

pub fn item_inputs(catalogue: &Catalogue, item: &Part<Item>) -> Html {
    let makes = keyword_list(
        "One is used up to call",
        skills::Aspect::Makes,
        catalogue,
        item.part(|it| &mut it.makes),
    );
    html! {
        <>
            { fold("Calls that it makes", makes) }
            { fold("What carrying it grants", grant_inputs(catalogue, &item.part(|it| &mut it.grants))) }
        </>
    }
}
