//! Club, Seasons: this season and those before it.

use rules_core::exchange::seasons::{Lateness, Shelved, shelf, take_off_phone};
use rules_core::names::undirected;
use yew::prelude::*;

use super::files::SaveAndCheck;
use crate::platform::clock;
use crate::routes::{ClubRoute, SeasonRoute};
use crate::store::Aon;
use crate::widgets::{Dock, Heading, Link, Notice, RowLink, Section};

pub fn seasons(store: &Aon) -> Html {
    let (old, late) = store.read(|book| (shelf(book), Lateness::of(book).notice()));
    let title = match store.season.name.as_str() {
        "" => "This season".into(),
        name => format!("This season, {name}"),
    };
    html! {
        <div class="stack narrow">
            <Heading title="Seasons" back={ClubRoute::Club} />
            if let Some(words) = late {
                <Notice {words}><Link class="button" to={SeasonRoute::Late}>{ "Look at them" }</Link></Notice>
            }
            <Section {title}>
                <p class="hint">{ "A season is your club's year. Start a new one when a year ends, and the old one becomes a book to read." }</p>
                <ul class="rows">
                    <RowLink title="Yearbook" detail="One page, to print or to put on a website"
                        to={SeasonRoute::Yearbook { season: store.id().season() }} />
                    <RowLink title="Handing over" detail="To next year's referees" to={SeasonRoute::Handover} />
                </ul>
                <details>
                    <summary>{ "No room for a new season?" }</summary>
                    <p class="hint">{ "Once this season's file is checked, it will leave the phone to make room for the next." }</p>
                    <SaveAndCheck season={store.id()} onsave={store.on_back_up()} />
                </details>
            </Section>
            { for old.iter().map(|it| earlier(store, it)) }
            <Dock><Link class={if store.last_close().is_some() { "button primary" } else { "button" }} to={SeasonRoute::New}>{ "Start a new season…" }</Link></Dock>
        </div>
    }
}

fn earlier(store: &Aon, it: &Shelved) -> Html {
    let (id, name, (first, last)) = (it.id, undirected(&it.past.name), it.past.weeks);
    let detail = format!(
        "Weeks {first} to {last}, until {}",
        clock::date(it.past.ended)
    );
    let title = if it.is_on_phone {
        "Read it"
    } else {
        "Read it from its file"
    };
    let (saved, taken) = (name.clone(), name.clone());
    let take_off = store.on(move |store| {
        if store.change(|book| take_off_phone(book, id)) {
            store.toaster().say(format!(
                "{taken} is off this phone. It opens from its file."
            ));
        }
    });
    html! {
        <Section key={id.season()} title={name}>
            <ul class="rows"><RowLink {title} {detail} to={SeasonRoute::Book { season: id.season() }} /></ul>
            if it.is_on_phone {
                <details>
                    <summary>{ "Save it as a file, or take it off this phone" }</summary>
                    <div class="stack">
                        if it.lacking > 0 {
                            <p class="hint">{ "This phone has only a part of it. Whoever began the next season has the whole, so keep their file too." }</p>
                        }
                        <SaveAndCheck season={id} onsave={store.on(move |it| it.phone().save_old_season(id, &saved))} />
                        <button type="button" class="danger" disabled={!it.can_be_taken_off} onclick={take_off}>
                            { "3. Take it off this phone" }
                        </button>
                    </div>
                </details>
            }
        </Section>
    }
}
