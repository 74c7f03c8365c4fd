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
    let chronicle = use_memo(store.revision(), |_| store.remembered(Chronicle::of));
    let pages = use_memo(store.revision(), |_| chronicle.pages(&store));
    let key = href(route);
    let session = |id| chronicle.sessions.iter().rfind(|it| it.is_named_by(id));
    let page = |id| {
        pages
            .iter()
            .find(|it| it.id == id)
            .map(|it| html! { <page::OnePage page={it.clone()} /> })
    };
    let write_up = |session: &_| html! { <write_up::WriteUp key={key.as_str()} session={Clone::clone(session)} /> };
    let list = html! { <contents::Contents chronicle={&*chronicle} pages={&pages} {view} /> };
    let detail = match route {
        ChronicleRoute::Contents => return html! { <Beside {list} detail={None::<Html>} /> },
        ChronicleRoute::Remembrance => {
            return html! { <remembrance::Remembrance memorials={chronicle.memorials(&store)} /> };
        }
        ChronicleRoute::Week { week } => page(PageId::Week(week)),
        ChronicleRoute::Session { id } => session(id).and_then(|it| page(PageId::Session(it.id()))),
        ChronicleRoute::WriteUp { id } => session(id).map(write_up),
        ChronicleRoute::WriteUpLatest => chronicle.sessions.last().map(write_up),
        ChronicleRoute::Inscribe { who } => (chronicle.memorials(&store).into_iter())
            .find(|it| it.who == who)
            .map(|memorial| html! { <remembrance::Inscribe key={key.as_str()} {memorial} /> }),
    };
    let detail =
        detail.unwrap_or_else(|| html! { <DeadEnd words="The chronicle has no such page." /> });
    html! { <Beside {list} detail={Some(detail)} /> }
}
