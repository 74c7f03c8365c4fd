//! The spreadsheets that can be saved.

use std::rc::Rc;

use rules_core::spreadsheets;
use rules_core::time::Timestamp;
use yew::prelude::*;

use crate::platform::{clock, files};
use crate::store::Aon;
use crate::widgets::{row_button, rows, section, text};

pub fn export(store: &Aon) -> Html {
    let offer = |title: String, detail, write: Rc<dyn Fn(&Aon) -> String>| {
        let name = format!("{} {title} {}", store.name, clock::iso_date(store.now()));
        let save =
            move |store: &Aon| files::download(&files::file_name(&name, "csv"), &write(store));
        row_button(&title, detail, store.on(save))
    };
    let mut offers = vec![
        offer(
            "Roster".into(),
            "Everyone in play, with referees' notes",
            Rc::new(|it| spreadsheets::write_roster(it)),
        ),
        offer(
            "Catalogue".into(),
            "Trees, skills, strictures and monsters",
            Rc::new(|it| spreadsheets::write_catalogue(&it.catalogue)),
        ),
    ];
    for summary in [store.week, store.week - 1]
        .into_iter()
        .filter_map(|week| store.week_summary(week))
    {
        let title = format!(
            "Week {}{}",
            summary.week,
            if summary.closed { "" } else { " so far" }
        );
        offers.push(offer(
            title,
            "Attendance, swaps and breaches",
            Rc::new(move |_| spreadsheets::write_week(&summary)),
        ));
    }
    offers.push(offer(
        "Log".into(),
        "Every entry, and what the clocks did",
        Rc::new(log),
    ));
    let about = "Each is a CSV file. None is a backup: make those under More.";
    section("Export", vec![rows(offers), text("small", "", about)])
}

fn log(store: &Aon) -> String {
    let whole = store.book().replay_since(Timestamp(i64::MIN), Vec::new());
    spreadsheets::write_log(&whole, store.now(), &|at| {
        (clock::iso_date(at), clock::time_of_day(at))
    })
}
