//! The chronicle: every session and week, and the Field of Remembrance.

mod contents;
mod page;
mod remembrance;
mod write_up;

use rules_core::aon::chronicle::{Chronicle, PageId};
use yew::prelude::*;

use crate::routes::{ChronicleRoute, href};
use crate::store::use_campaign;
use crate::widgets::{Beside, DeadEnd};

#[derive(Properties, PartialEq)]
pub struct ChronicleScreenProps {
    pub route: ChronicleRoute,
}

#[component]
pub fn ChronicleScreen(&ChronicleScreenProps { route }: &ChronicleScreenProps) -> Html {
    let store = use_campaign();
    // Kept here, so that Back from a page finds the search as it was.
    let view = use_state(contents::View::default);
    let read = use_memo(store.revision(), |_| {
        let chronicle = Chronicle::of(&store.book());
        (
            chronicle.pages(&store),
            chronicle.memorials(&store),
            chronicle,
        )
    });
    let ((pages, memorials, chronicle), key) = (&*read, href(route));
    let session = |id| chronicle.sessions.iter().rfind(|it| it.is_named_by(id));
    let page = |id| {
        pages
            .iter()
            .find(|it| it.id == id)
            .map(|it| page::page(&store, it))
    };
    let write_up = |session: &_| html! { <write_up::WriteUp key={key.as_str()} session={Clone::clone(session)} /> };
    let list = || contents::contents(&store, chronicle, pages, &view);
    let detail = match route {
        ChronicleRoute::Contents => return html! { <Beside list={list()} detail={None::<Html>} /> },
        ChronicleRoute::Remembrance => return remembrance::field(&store, memorials),
        ChronicleRoute::Week { week } => page(PageId::Week(week)),
        ChronicleRoute::Session { id } => session(id).and_then(|it| page(PageId::Session(it.id()))),
        ChronicleRoute::WriteUp { id } => session(id).map(write_up),
        ChronicleRoute::WriteUpLatest => chronicle.sessions.last().map(write_up),
        ChronicleRoute::Inscribe { who } => (memorials.iter().find(|it| it.who == who))
            .map(|it| html! { <remembrance::Inscribe key={key.as_str()} memorial={it.clone()} /> }),
    };
    let detail =
        detail.unwrap_or_else(|| html! { <DeadEnd words="The chronicle has no such page." /> });
    html! { <Beside list={list()} detail={Some(detail)} /> }
}
