//! The spreadsheets that can be saved, and the snapshot for a website.

use rules_core::aon::website::PublicSnapshot;
use rules_core::names::file_name;
use rules_core::spreadsheets;
use rules_core::time::Timestamp;
use yew::prelude::*;

use crate::platform::clock;
use crate::store::{Aon, use_campaign};
use crate::widgets::{RowButton, Section};

#[component]
pub fn Export() -> Html {
    let store = &use_campaign();
    let weeks = [store.week, store.week.saturating_sub(1)];
    let weeks = weeks
        .into_iter()
        .filter_map(|week| store.week_summary(week))
        .map(|summary| {
            let title = format!(
                "Week {}{}",
                summary.week,
                if summary.closed { "" } else { " so far" }
            );
            let onclick = on_save(store, &title, move |_| spreadsheets::write_week(&summary));
            html! { <RowButton {title} detail="Attendance, swaps and breaches" {onclick} /> }
        });
    html! {
        <Section title="Export">
            <ul class="rows">
                <RowButton title="Roster" detail="Everyone in play, with referees' notes"
                    onclick={on_save(store, "Roster", |it| spreadsheets::write_roster(it))} />
                <RowButton title="Catalogue" detail="Trees, skills, strictures and monsters"
                    onclick={on_save(store, "Catalogue", |it| spreadsheets::write_catalogue(&it.catalogue))} />
                { for weeks }
                <RowButton title="Log" detail="Every record, and what the clocks did"
                    onclick={on_save(store, "Log", log)} />
                <RowButton title="Public snapshot" onclick={store.on(save_snapshot)}
                    detail="For a club's website: characters and rules, with no keys, notes or players' names" />
            </ul>
            <small>{ "All but the snapshot are CSV files. None is a backup: make those in Settings." }</small>
        </Section>
    }
}

fn on_save(
    store: &Aon,
    title: &str,
    write: impl Fn(&Aon) -> String + 'static,
) -> Callback<MouseEvent> {
    let name = file_name(&store.name, &format!("{title} {}", store.today()), "csv");
    store.on(move |store| store.toaster().save_file(&name, write(store), || {}))
}

fn save_snapshot(store: &Aon) {
    let name = file_name(&store.name, "public snapshot", "txt");
    let text = PublicSnapshot::of(&store.book().state()).text();
    store.toaster().save_file(&name, text, || {});
}

fn log(store: &Aon) -> String {
    let whole = store.book().replay_since(Timestamp(i64::MIN), Vec::new());
    spreadsheets::write_log(&whole, store.now(), |at| {
        (clock::iso_date(at), clock::time_of_day(at))
    })
}
