//! Saving a season's yearbook.

use std::rc::Rc;

use rules_core::aon::yearbook::{Yearbook, YearbookChoices};
use rules_core::exchange::seasons::OldSeason;
use rules_core::names::file_name;
use rules_core::time::Timestamp;
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::SeasonRoute;
use crate::store::use_campaign;
use crate::widgets::{Dock, Heading, Section, Shared, Toggle};

#[derive(Properties, PartialEq)]
pub struct SaveYearbookProps {
    /// With none, it is this season's so far.
    #[prop_or_default]
    pub old: Option<Shared<OldSeason>>,
}

#[component]
pub fn SaveYearbook(SaveYearbookProps { old }: &SaveYearbookProps) -> Html {
    let (store, choices) = (use_campaign(), use_state(YearbookChoices::default));
    let (old, chosen) = (old.as_deref().map(Rc::clone), *choices);
    let back = old
        .as_ref()
        .map_or(SeasonRoute::List, |it| SeasonRoute::Book {
            season: it.id.season(),
        });
    let save = store.on(move |store| {
        let season = old.as_ref().map_or(&store.season.name, |it| &it.name);
        let page =
            |replay: &_| Yearbook::of(replay, store.now(), chosen, &clock::date).page(season);
        let page = match &old {
            Some(old) => page(&old.replay),
            None => page(&store.book().replay_since(Timestamp(i64::MIN), Vec::new())),
        };
        let name = file_name(&store.name, &format!("yearbook {season}"), "html");
        store.toaster().save_and_name_file(&name, page, || {});
    });
    let toggle = |label: &'static str, part: fn(&mut YearbookChoices) -> &mut bool| {
        let (mut toggled, choices) = (chosen, choices.setter());
        let checked = *part(&mut toggled);
        *part(&mut toggled) = !checked;
        html! { <Toggle {label} {checked} onchange={move |_| choices.set(toggled)} /> }
    };
    html! {
        <div class="stack narrow">
            <Heading title="Yearbook" {back} />
            <p>
                { "One page with the season's sessions, adventures, characters and dead. Open the file in a \
                   browser to read or print it, or put it on a website." }
            </p>
            <Section title="Left out, unless you tick them">
                <div>
                    { toggle("Referees' write-ups of sessions", |it| &mut it.write_ups) }
                    { toggle("Players' own names", |it| &mut it.players_names) }
                    { toggle("Downtime and its answers", |it| &mut it.downtime) }
                </div>
                <p class="hint">{ "It never has the club's keys, or notes on characters and adventures." }</p>
            </Section>
            <Dock><button type="button" class="primary" onclick={save}>{ "Save the yearbook" }</button></Dock>
        </div>
    }
}
