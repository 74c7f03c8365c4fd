//! One session's or week's page.

use rules_core::aon::chronicle::{Page, PageId};
use yew::prelude::*;

use crate::platform;
use crate::routes::{ChronicleRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::page_of_chronicle;
use crate::widgets::{Dock, Heading, Link};

pub fn address(page: &Page) -> ChronicleRoute {
    match page.id {
        PageId::Session(id) => ChronicleRoute::Session { id },
        PageId::Week(week) => ChronicleRoute::Week { week },
    }
}

#[derive(Properties, PartialEq)]
pub struct OnePageProps {
    pub page: Page,
}

#[component]
pub fn OnePage(OnePageProps { page }: &OnePageProps) -> Html {
    let store = use_campaign();
    let title = page.title.clone();
    let onprint = store.on(move |store| platform::page::print(&store.name, &title));
    html! {
        <div class="stack narrow chronicle-page">
            <Heading title={page.title.clone()} back={ChronicleRoute::Contents} />
            { page_of_chronicle(&store.name, page) }
            <Dock>
                <button type="button" onclick={onprint}>{ "Print" }</button>
                if let PageId::Week(week) = page.id {
                    <Link class="button" to={WeekRoute::Summary { week }}>{ "Attendance" }</Link>
                }
                if let PageId::Session(id) = page.id {
                    <Link class="button primary" to={ChronicleRoute::WriteUp { id }}>{ "Write it up" }</Link>
                }
            </Dock>
        </div>
    }
}
