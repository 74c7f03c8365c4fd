//! Backup and storage: getting a game off the phone, the room that it takes, and deleting it.

use rules_core::aon::campaign::ClubFact;
use rules_core::journal::Game;
use rules_core::limits::checked_name;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files::{self, Shared};
use crate::platform::storage::{self, UNITS_ALLOWED};
use crate::route::Route;
use crate::store::{Aon, Store, phone, toast};
use crate::widgets::storage::{damage_words, on_save_raw};
use crate::widgets::*;

crate::part!(VIEW, rest: fn(Aon) -> Html = |store| html! { <Data {store} /> });

#[derive(Properties, PartialEq)]
struct DataProps {
    store: Aon,
}

#[derive(Clone, Default)]
struct Draft {
    name: Option<String>,
    error: Option<String>,
    deleting: bool,
}

#[component]
fn Data(DataProps { store }: &DataProps) -> Html {
    let draft = use_state(Draft::default);
    let persistent = use_state(|| false);
    let set_persistent = persistent.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { set_persistent.set(storage::ask_to_persist().await) });
    });
    let parts = vec![
        backup_section(store),
        room(store, *persistent),
        this_game(store, &draft),
    ];
    let deleting = draft.deleting.then(|| ask_before_deleting(store, &draft));
    let heading = heading("Backup and storage", Some(Route::More));
    tag(
        "div",
        "stack",
        vec![
            heading,
            tag("div", "columns", parts),
            deleting.unwrap_or_default(),
        ],
    )
}

pub fn backup_age<G: Game>(store: &Store<G>) -> String {
    let Some((at, entries)) = store.last_backup() else {
        return "Never backed up from this phone".into();
    };
    let age = match (store.now() - at).0.max(0) as u64 / 60_000 {
        0 => "just now".into(),
        minutes @ ..60 => counted(minutes as usize, "minute", "minutes") + " ago",
        minutes @ ..2880 => counted(minutes as usize / 60, "hour", "hours") + " ago",
        minutes => format!("{} days ago", minutes / 1440),
    };
    match store.book().held().len().saturating_sub(entries) {
        0 => format!("Last backup {age}"),
        since => format!(
            "Last backup {age}, with {} since",
            counted(since, "entry", "entries")
        ),
    }
}

pub fn backup_section<G: Game>(store: &Store<G>) -> Html {
    let send = store.on(|store| {
        let (store, (name, text)) = (store.clone(), store.backup_file());
        spawn_local(async move {
            if files::share_file(&name, &text).await == Shared::Sent {
                store.note_backup();
            }
        });
    });
    let about = "A backup is one file with the whole game in it. Keep it somewhere other than \
                 this phone. Restoring one only ever adds what is missing.";
    let actions = vec![
        button("Save a backup", "primary", store.on_back_up()),
        button("Send it", "", send),
        link("Restore", "button", &Route::Join),
    ];
    let card = vec![
        text("strong", "", &backup_age(store)),
        text("small", "", about),
        tag("div", "actions", actions),
    ];
    section("Backup", vec![tag("div", "card stack", card)])
}

fn room(store: &Aon, persistent: bool) -> Html {
    let percent = |units: usize| units.div_ceil(UNITS_ALLOWED / 100);
    let all = percent(phone::storage().all().units_used());
    let book = store.book();
    let share = format!(
        "This game takes {}%, for {}.",
        percent(book.folder().units_used()),
        counted(book.held().len(), "entry", "entries")
    );
    let promise = match persistent {
        true => "The browser has agreed to keep this data even when the phone runs short of room.",
        false => "The browser has not promised to keep this data. Installing the app helps.",
    };
    let mut card = vec![
        html! {
            <label>
                <strong>{ format!("{all}% of the app's space used") }</strong>
                <progress max="100" value={all.to_string()} />
            </label>
        },
        text("small", "", &format!("{share} {promise}")),
    ];
    if !book.damage().is_empty() {
        let save_raw = button("Save raw data", "", on_save_raw(store));
        card.push(notice(&damage_words(book.damage()), vec![save_raw]));
    }
    section("Storage", vec![tag("div", "card stack", card)])
}

fn this_game(store: &Aon, draft: &UseStateHandle<Draft>) -> Html {
    let renamed = store.clone();
    let rename = edit(draft, move |draft, ()| {
        match checked_name(draft.name.as_deref().unwrap_or(&renamed.name)) {
            Err(error) => draft.error = Some(error.to_string()),
            Ok(name) => {
                renamed.tell(
                    vec![ClubFact::Name(name.into()).into()],
                    format!("Renamed to {name}."),
                );
                draft.name = None;
            }
        }
    });
    let on_name = edit(draft, |draft, name| {
        (draft.name, draft.error) = (Some(name), None)
    });
    let name = draft.name.as_deref().unwrap_or(&store.name);
    let name = text_field("Name", name, draft.error.as_deref(), on_name);
    let save = draft
        .name
        .as_ref()
        .map(|_| submit("Rename"))
        .unwrap_or_default();
    let delete = edit(draft, |draft, _| draft.deleting = true);
    let card = vec![
        form(rename, vec![name, save]),
        button("Delete this game", "danger", delete),
    ];
    section("This game", vec![tag("div", "card stack", card)])
}

fn ask_before_deleting(store: &Aon, draft: &UseStateHandle<Draft>) -> Html {
    let keep = edit(draft, |draft, ()| draft.deleting = false);
    let delete = store.on(|store| {
        toast::say(format!("{} is deleted from this phone.", store.name));
        phone::delete_campaign(store.id());
        Route::Home.replace();
    });
    let warning = format!(
        "This takes {} and its {} off this phone, and cannot be undone. {}.",
        store.name,
        counted(store.book().held().len(), "entry", "entries"),
        backup_age(store)
    );
    let answers = vec![
        button("Delete for good", "danger", delete),
        button("Keep it", "primary", keep.reform(|_| ())),
    ];
    let body = vec![
        text("p", "", &warning),
        button("Save a backup first", "", store.on_back_up()),
        tag("div", "actions", answers),
    ];
    sheet("Delete this game?", keep, tag("div", "stack", body))
}

#[component]
pub fn DataScreen() -> Html {
    VIEW.show(crate::store::use_campaign())
}
