//! The way in: the four systems, and their backup.

use rules_core::tabletop::{System, Tabletop};
use yew::prelude::*;

use crate::route::Route;
use crate::screens::data::backup_section;
use crate::store::Store;
use crate::widgets::{heading, row_link, rows, tag};

pub fn view(store: &Store<Tabletop>) -> Html {
    let systems = System::ALL.iter().map(|&system| {
        let about = match system {
            System::Alcar => "Skills you name yourself, pools to spend, and three rival magics",
            System::Tempered => "Improvised spells, built like music and priced part by part",
            System::Nova => "Pools of d6 across 21 realms of magic",
            System::Mage => "One d20, turned into successes that buy a spell's reach",
        };
        let path = system.to_string();
        row_link(system.title(), about, &Route::TabletopAt { path })
    });
    let parts = vec![rows(systems.collect()), backup_section(store)];
    let heading = heading("Tabletop tools", Some(Route::More));
    tag("div", "stack", vec![heading, tag("div", "columns", parts)])
}
