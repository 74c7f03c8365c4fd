//! Backup and storage: getting a game off the phone, the room that it takes, and deleting it.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::Rename;
use rules_core::aon::control::Tap;
use rules_core::exchange::seasons;
use rules_core::names::undirected;
use rules_core::phrases::counted;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::storage;
use crate::routes::{self, Route, SeasonRoute, SettingsRoute};
use crate::store::use_campaign;
use crate::widgets::aon::{keys_warning, way_on_link};
use crate::widgets::storage::{Backup, backup_age, on_save_raw};
use crate::widgets::{Drawer, Form, Heading, Notice, RowLink, Section, Terms, TextInput, use_edit};

#[component]
pub fn DataScreen() -> Html {
    let store = use_campaign();
    html! {
        <div class="stack">
            <Heading title="Backup and storage" back={SettingsRoute::Settings} />
            <div class="columns">
                <div class="stack">
                    <Backup<Campaign> store={&store} />
                    { keys_warning(&store) }
                    { old_seasons(&store, "A backup is of this season. Each earlier one has a file of its own.") }
                </div>
                <Room />
                <Section title="This game">
                    <div class="card stack"><GameName /><Delete /></div>
                </Section>
            </div>
        </div>
    }
}

fn old_seasons(campaign: &Campaign, words: &'static str) -> Html {
    html! {
        if !campaign.season.earlier.is_empty() {
            <ul class="rows"><RowLink title="Earlier seasons" detail={words} to={SeasonRoute::List} /></ul>
        }
    }
}

#[component]
fn Room() -> Html {
    let store = use_campaign();
    let is_persistent = use_state(|| false);
    use_effect_with(is_persistent.setter(), |answer| {
        let answer = answer.clone();
        spawn_local(async move { answer.set(storage::ask_to_persist().await) });
    });
    let book = store.book();
    let room = use_memo(store.revision(), |_| seasons::Room::of(&book));
    let shares = room
        .parts
        .iter()
        .map(|(name, share)| (name.clone(), format!("{share}%")));
    let (all, warning) = (room.percent, seasons::Room::warning(&book));
    let is_repaired = book.loss().is_none() && !book.damage().is_empty();
    html! {
        <Section title="Storage">
            <div class="card stack">
                <label>
                    <strong>{ format!("{all}% of the app's space used") }</strong>
                    <progress max="100" value={all.to_string()} />
                </label>
                <Terms terms={Vec::from_iter(shares)} />
                { warning.map(|(_, way_on)| way_on_link(way_on)) }
                <small>
                    if *is_persistent {
                        { "The browser has agreed to keep this data even when the phone runs short \
                           of room." }
                    } else {
                        { "The browser has not promised to keep this data. Installing the app \
                           helps." }
                    }
                </small>
                if is_repaired {
                    <Notice words="Some damaged data is kept as it was. Nothing is missing.">
                        <button type="button" onclick={on_save_raw(&store)}>
                            { "Save raw data" }
                        </button>
                    </Notice>
                }
            </div>
        </Section>
    }
}

#[component]
fn GameName() -> Html {
    let store = use_campaign();
    let name = use_edit("rename", store.name.clone());
    let offer = Rename::offer(&store, &name);
    let checked = Rename(name.to_string()).checked(&store);
    let error = name.error(&checked);
    html! {
        <Form onsubmit={name.submit(checked.ok(), move |tap| store.tap(&tap))}>
            { name.clashes() }
            <TextInput label="Name" value={name.to_string()} {error}
                onchange={name.edit(|name, typed| *name = typed)} />
            if let Some(offer) = offer {
                <button type="submit" class="primary">{ offer.label }</button>
            }
        </Form>
    }
}

#[component]
fn Delete() -> Html {
    let store = use_campaign();
    let is_asking = use_state(|| false);
    let ask = use_callback(is_asking.setter(), |asks, it| it.set(asks));
    let delete = store.on(|store| {
        (store.toaster()).say(format!("{} is deleted from this phone.", store.name));
        store.phone().delete_campaign(store.id());
        routes::replace(Route::Home);
    });
    let entries = counted(store.book().held().len(), "record", "records");
    html! {
        <>
            <button type="button" class="danger" onclick={ask.reform(|_| true)}>
                { "Delete this game" }
            </button>
            if *is_asking {
                <Drawer title="Delete this game?" onclose={ask.reform(|()| false)}>
                    <p>
                        { format!("This takes {} and its {entries} off this phone, ", undirected(&store.name)) }
                        { format!("and cannot be undone. {}.", backup_age(&store)) }
                    </p>
                    { old_seasons(&store, "Its earlier seasons go too, and a backup does not hold them.") }
                    <button type="button" onclick={store.on_back_up()}>
                        { "Save a backup first" }
                    </button>
                    { keys_warning(&store) }
                    <div class="actions">
                        <button type="button" class="danger" onclick={delete}>
                            { "Delete for good" }
                        </button>
                        <button type="button" class="primary" onclick={ask.reform(|_| false)}>
                            { "Keep it" }
                        </button>
                    </div>
                </Drawer>
            }
        </>
    }
}
