//! What printed things have in common.

use rules_core::names::undirected;
use yew::prelude::*;

use crate::platform::page;
use crate::routes::{PeopleRoute, PrintRoute, Route};
use crate::store::use_campaign;
use crate::widgets::{Dock, Empty, Heading, Link};

const BOXES_MAX: u32 = 12;

#[derive(Properties, PartialEq)]
pub struct PrintableProps {
    pub title: &'static str,
    #[prop_or(PrintRoute::Choose.into())]
    pub back: Route,
    #[prop_or_default]
    pub is_empty: bool,
    #[prop_or_default]
    pub onprint: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

/// The screen around a paper. Only the paper is printed.
#[component]
pub fn Printable(props: &PrintableProps) -> Html {
    let (title, then) = (props.title, props.onprint.clone());
    let onprint = use_campaign().on(move |store| {
        page::print(&store.name, title);
        then.emit(());
    });
    html! {
        <div class="stack">
            <div class="screen-only"><Heading title={props.title} back={props.back.clone()} /></div>
            if props.is_empty {
                <Empty words="There is nothing to print here. Cards need characters in play, and slips \
                              invited ones. Only this week and the last have sheets.">
                    <Link class="button" to={PeopleRoute::List}>{ "Go to People" }</Link>
                </Empty>
            } else {
                { props.children.clone() }
                <Dock>
                    <button type="button" class="primary" onclick={onprint}>
                        { "Print, or save as PDF" }
                    </button>
                </Dock>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BoxesProps {
    pub count: u32,
}

/// To tick with a pen.
#[component]
pub fn Boxes(BoxesProps { count }: &BoxesProps) -> Html {
    html! {
        <span class="boxes">
            for _ in 0..BOXES_MAX.min(*count) {
                <i />
            }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct LineProps {
    pub label: &'static str,
    pub words: AttrValue,
}

#[component]
pub fn Line(LineProps { label, words }: &LineProps) -> Html {
    html! { <p><b>{ *label }</b>{ " " }{ undirected(words.as_str()) }</p> }
}
