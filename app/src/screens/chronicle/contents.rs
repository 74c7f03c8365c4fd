//! The chronicle's contents, its search, and the year's tally.

use std::rc::Rc;

use rules_core::aon::chronicle::{Chronicle, Page};
use yew::prelude::*;

use super::page::address;
use crate::platform::clock;
use crate::routes::{ChronicleRoute, ClubRoute, SeasonRoute};
use crate::store::use_campaign;
use crate::widgets::aon::{RefereeName, row_of_chronicle};
use crate::widgets::{Choices, Empty, Heading, RowLink, SearchInput, Shared, choosing, options};

#[derive(Clone, Default, PartialEq)]
pub struct View {
    query: String,
    /// The latest, until another is chosen. A search covers them all.
    year: Option<u32>,
}

#[derive(Properties, PartialEq)]
pub struct ContentsProps {
    pub chronicle: Shared<Chronicle>,
    pub pages: Shared<Vec<Page>>,
    pub view: UseStateHandle<View>,
}

#[component]
pub fn Contents(
    ContentsProps {
        chronicle,
        pages,
        view,
    }: &ContentsProps,
) -> Html {
    let store = use_campaign();
    let earlier = Vec::from_iter((1..).zip(&store.season.earlier));
    let mut years: Vec<_> = pages.iter().map(|page| clock::year(page.at)).collect();
    years.dedup();
    let (year, query) = (view.year.or(years.first().copied()), view.query.trim());
    let shown = pages
        .iter()
        .filter(|it| !query.is_empty() || Some(clock::year(it.at)) == year);
    let rows =
        Vec::from_iter(shown.filter_map(|it| row_of_chronicle(it, query, address(it).into())));
    let (searching, turning) = (view.setter(), view.setter());
    let on_year = move |year| {
        turning.set(View {
            year: Some(year),
            query: String::new(),
        })
    };
    html! {
        <div class="stack narrow contents">
            <Heading title="Chronicle" back={ClubRoute::Club} />
            <ul class="rows">
                <RowLink title="The Field of Remembrance" detail="The names of the dead"
                    to={ChronicleRoute::Remembrance} />
                for (season, past) in earlier.into_iter().rev() {
                    <RowLink title={past.name.clone()} detail="An earlier season" to={SeasonRoute::Book { season }} />
                }
            </ul>
            <SearchInput label="Search every session and week" value={view.query.clone()}
                onchange={move |query| searching.set(View { query, year })} />
            if years.len() > 1 {
                <Choices label="Year" of={choosing(options(years, |it| it), year, on_year)} />
            }
            if let Some(year) = year.filter(|_| query.is_empty()) {
                <Tally chronicle={Rc::clone(chronicle)} {year} />
            }
            if rows.is_empty() {
                <Empty words="No page is here. Each session that you start, and each week that you \
                              close, gets one." />
            }
            <ul class="rows">{ rows }</ul>
            <RefereeName />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TallyProps {
    chronicle: Shared<Chronicle>,
    year: u32,
}

#[component]
fn Tally(
    &TallyProps {
        ref chronicle,
        year,
    }: &TallyProps,
) -> Html {
    let store = use_campaign();
    html! {
        <details class="tally">
            <summary>{ format!("Who did what in {year}") }</summary>
            <table>
                <tr>
                    for heading in ["Person", "Played", "Crewed", "Refereed"] {
                        <th>{ heading }</th>
                    }
                </tr>
                for it in chronicle.tally(&store, &|at| clock::year(at) == year) {
                    <tr>
                        <td>{ it.person }</td>
                        for count in it.counts {
                            <td>{ count }</td>
                        }
                    </tr>
                }
            </table>
        </details>
    }
}
