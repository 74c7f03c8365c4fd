//! Starting a club, or the example.

use rules_core::aon::club::NewGame;
use rules_core::aon::stored::Definition;
use rules_core::limits::checked_name;
use serde::{Deserialize, Serialize};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::fetch;
use crate::routes::{self, Route, StartRoute};
use crate::store::{Phone, use_phone};
use crate::widgets::{Form, Heading, Link, TextInput, Toggle, use_phone_draft};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entered {
    name: String,
    own_catalogue: bool,
}

#[component]
pub fn NewCampaign() -> Html {
    let phone = use_phone();
    let draft = use_phone_draft("new-campaign", Entered::default());
    let error = draft.error(&checked_name(&draft.name));
    let onsubmit = {
        let draft = draft.clone();
        move |()| {
            let Ok(name) = checked_name(&draft.name).map(String::from) else {
                return draft.refuse();
            };
            let (phone, draft) = (phone.clone(), draft.clone());
            spawn_local(async move {
                if open_new(&phone, own_game(name, draft.own_catalogue)).await {
                    draft.discard();
                }
            });
        }
    };
    html! {
        <div class="stack narrow">
            <Heading title="Start your club" back={StartRoute::Welcome} />
            <Form {onsubmit}>
                <TextInput label="Club's name" value={draft.name.clone()} {error}
                    onchange={draft.edit(|game, name| game.name = name)} />
                <Toggle label="Begin with the starter catalogue" checked={!draft.own_catalogue}
                    onchange={draft.edit(|game, starter: bool| game.own_catalogue = !starter)} />
                <small>
                    { "Five trees of skills, with ready-made builds and monsters. You can edit it, or \
                       bring in your own from a spreadsheet." }
                </small>
                <button type="submit" class="primary">{ "Start the club" }</button>
            </Form>
            <p class="hint">{ "Joining a club's other referees? Ask one to add you, and open what they send." }</p>
            <Link class="button" to={StartRoute::Join}>{ "Open a file or code" }</Link>
        </div>
    }
}

pub async fn start_example(phone: Phone) {
    open_new(&phone, example_game()).await;
}

/// Tells whether the game was made.
async fn open_new(phone: &Phone, game: impl Future<Output = Option<NewGame>>) -> bool {
    let opened_before = phone.open_campaign();
    let Some(game) = game.await else {
        phone.toaster().say(fetch::NOT_FETCHED);
        return false;
    };
    // A second tap while the first was downloading must not make a second campaign.
    if phone.open_campaign() != opened_before {
        return false;
    }
    phone.begin(game);
    routes::replace(Route::Home);
    true
}

async fn own_game(name: String, own_catalogue: bool) -> Option<NewGame> {
    let catalogue = match own_catalogue {
        true => Vec::new(),
        false => starter_catalogue().await?,
    };
    NewGame::campaign(&name, catalogue).ok()
}

async fn example_game() -> Option<NewGame> {
    let story = fetch::data("example-game.json").await?;
    NewGame::example(&story, starter_catalogue().await?).ok()
}

async fn starter_catalogue() -> Option<Vec<Definition>> {
    serde_json::from_str(&fetch::data("starter-catalogue.json").await?).ok()
}
