//! What the screens under Share have in common.

use rules_core::counting::counted;
use yew::prelude::*;

use crate::routes::{Route, ShareRoute};
use crate::widgets::Heading;

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub title: AttrValue,
    #[prop_or(ShareRoute::Hub.into())]
    pub back: Route,
    pub children: Html,
}

#[component]
pub fn Page(
    PageProps {
        title,
        back,
        children,
    }: &PageProps,
) -> Html {
    html! {
        <div class="stack exchange">
            <Heading {title} back={back.clone()} />
            { children.clone() }
        </div>
    }
}

pub fn entries(count: usize) -> String {
    counted(count, "entry", "entries")
}
