//! The four tabletop systems. They share one journal, which is the same on every phone, so that a
//! restored backup joins what is already there.

mod alcar;
mod figures;
mod hub;
mod log;
mod mage;
mod nova;
mod page;
mod tempered;

use rules_core::journal::JournalId;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::{System, Tabletop};
use yew::prelude::*;

use self::page::{Draft, Page};
use crate::route::Route;
use crate::store::{Store, use_store};
use crate::widgets::storage::{rebuild_progress, storage_notices};

crate::part!(VIEW, tabletop: fn(Route) -> Html = view);

/// `tabletop` in base 36.
const JOURNAL: JournalId = JournalId(2_295_029_673_673);

fn view(route: Route) -> Html {
    html! { <Tables {route} /> }
}

#[derive(Properties, PartialEq)]
struct TablesProps {
    route: Route,
}

#[component]
fn Tables(TablesProps { route }: &TablesProps) -> Html {
    let store: Store<Tabletop> = use_store(JOURNAL);
    let redraw = use_force_update();
    let draft = use_memo(route.clone(), |_| Draft::new(redraw));
    if let Some(progress) = rebuild_progress(&store) {
        return progress;
    }
    let steps = route.steps();
    let screen = match steps.first().and_then(|word| System::from_word(word)) {
        Some(system) => system_screen(Page::new(&store, system, draft), &steps[1..]),
        None => hub::view(&store),
    };
    html! {
        <div class="stack tabletop" key={route.href()}>{ storage_notices(&store) }{ screen }</div>
    }
}

/// The screens that every system has, each at the same address under the system's name.
struct Screens {
    /// The table's own page, or one of its further pages.
    table: fn(&mut Page, &str),
    settings: fn(&mut Page),
    /// An id that no one has yet makes a new character.
    editor: fn(&mut Page, Id),
    /// One tab of a character's page.
    character: fn(&mut Page, Id, &str) -> Option<()>,
    spell: Option<fn(&mut Page, Id)>,
    /// What can be done about the latest result.
    follow_up: fn(&mut Page, Option<Id>),
}

fn system_screen(mut page: Page, steps: &[&str]) -> Html {
    let screens = match page.system {
        System::Alcar => &alcar::SCREENS,
        System::Tempered => &tempered::SCREENS,
        System::Nova => &nova::SCREENS,
        System::Mage => &mage::SCREENS,
    };
    let id = steps.get(1).and_then(|step| match *step {
        "new" => Some(page.fresh_id()),
        known => Id::parse(known),
    });
    let first = steps.first().copied().unwrap_or_default();
    match (first, id, screens.spell) {
        ("settings", ..) => (screens.settings)(&mut page),
        ("log", ..) => log::view(&mut page),
        ("edit", Some(id), _) => (screens.editor)(&mut page, id),
        ("spell", Some(id), Some(editor)) => editor(&mut page, id),
        ("play", Some(id), _) => {
            let tab = steps.get(2).copied().unwrap_or_default();
            if (screens.character)(&mut page, id, tab).is_none() {
                page.heading("Not here", "");
                page.hint("This character has been removed, or is on another phone.");
            }
        }
        _ => (screens.table)(&mut page, first),
    }
    page.finish(&|page| (screens.follow_up)(page, id))
}

#[derive(Properties, PartialEq)]
pub struct TabletopScreenProps {
    pub route: crate::routes::TabletopRoute,
}

#[component]
pub fn TabletopScreen(_: &TabletopScreenProps) -> Html {
    VIEW.show(crate::route::Route::current())
}
