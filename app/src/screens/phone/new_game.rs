//! Starting a campaign, a player's own game or the example. Each gets its own copy of the starter
//! catalogue, so that an update of the app changes no past.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::club::{ClubFact, NewCharacter};
use rules_core::aon::skills::Definition;
use rules_core::journal::JournalId;
use rules_core::limits::checked_name;
use rules_core::time::Span;
use serde::{Deserialize, Serialize};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::{fetch, random};
use crate::routes::{self, Route, StartRoute};
use crate::store::{Phone, use_phone};
use crate::widgets::{Form, Heading, Link, TextField, Toggle, use_phone_draft};

#[component]
pub fn NewCampaign() -> Html {
    html! {
        <div class="stack narrow">
            <Heading title="Start a campaign" back={StartRoute::Welcome} />
            <NewGameForm owner={Owner::Referee} />
        </div>
    }
}

#[component]
pub fn NewPlayer() -> Html {
    html! {
        <div class="stack narrow">
            <Heading title="I'm a player" back={StartRoute::Welcome} />
            <p>{ "A referee's invitation or card brings your character to this phone. New to the club? Begin with its weekly post." }</p>
            <Link class="button" to={StartRoute::Join}>{ "Open what I was sent" }</Link>
            <p>{ "Or make a character yourself, and send it to a referee later." }</p>
            <NewGameForm owner={Owner::Player} />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Referee,
    Player,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct NewGame {
    name: String,
    own_catalogue: bool,
}

#[derive(Properties, PartialEq)]
struct NewGameFormProps {
    owner: Owner,
}

#[component]
fn NewGameForm(&NewGameFormProps { owner }: &NewGameFormProps) -> Html {
    let (form, label, action) = match owner {
        Owner::Referee => ("new-campaign", "Campaign name", "Start"),
        Owner::Player => ("new-player", "Character's name", "Make my character"),
    };
    let phone = use_phone();
    let draft = use_phone_draft(form, NewGame::default());
    let error = draft.error(&checked_name(&draft.name));
    let onsubmit = {
        let draft = draft.clone();
        move |()| {
            let Ok(name) = checked_name(&draft.name).map(String::from) else {
                return draft.refuse();
            };
            let (phone, draft) = (phone.clone(), draft.clone());
            spawn_local(async move {
                if open_new(&phone, first_facts(owner, name, draft.own_catalogue)).await {
                    draft.discard();
                }
            });
        }
    };
    html! {
        <Form {onsubmit}>
            <TextField {label} value={draft.name.clone()} {error}
                onchange={draft.edit(|game, name| game.name = name)} />
            if owner == Owner::Referee {
                <Toggle label="Begin with the starter catalogue" checked={!draft.own_catalogue}
                    onchange={draft.edit(|game, starter: bool| game.own_catalogue = !starter)} />
                <small>
                    { "Five trees of skills, with backgrounds and monsters. You can edit it, or \
                       bring in your own from a spreadsheet." }
                </small>
            }
            <button type="submit" class="primary">{ action }</button>
        </Form>
    }
}

pub async fn start_example(phone: Phone) {
    open_new(&phone, example_facts()).await;
}

/// Facts, each with how long ago it happened.
type Story = Vec<(Span, Fact)>;

/// Tells whether the game was made.
async fn open_new(phone: &Phone, story: impl Future<Output = Option<Story>>) -> bool {
    let opened_before = phone.open_campaign();
    let Some(story) = story.await else {
        phone.toaster().say(fetch::NOT_FETCHED);
        return false;
    };
    // A second tap while the first was downloading must not make a second campaign.
    if phone.open_campaign() != opened_before {
        return false;
    }
    let id = JournalId(random::id());
    phone.book::<Campaign>(id).record_dated(story);
    phone.switch_to(id);
    routes::replace(Route::Home);
    true
}

async fn first_facts(owner: Owner, name: String, own_catalogue: bool) -> Option<Story> {
    let mut facts = match own_catalogue {
        true => Vec::new(),
        false => starter_catalogue().await?,
    };
    facts.push(ClubFact::Name(name.clone()).into());
    if owner == Owner::Player {
        let who = CharacterId(random::id());
        let character = NewCharacter {
            who,
            week: 1,
            name,
            ..NewCharacter::default()
        };
        facts.push(ClubFact::Add(character.into()).into());
        facts.push(ClubFact::PlayAs(who).into());
    }
    Some(facts.into_iter().map(|fact| (Span::ZERO, fact)).collect())
}

async fn example_facts() -> Option<Story> {
    #[derive(Deserialize)]
    struct Dated {
        ago: Span,
        fact: Fact,
    }
    let story: Vec<Dated> = serde_json::from_str(&fetch::data("example-game.json").await?).ok()?;
    let beginning = story.first().map_or(Span::ZERO, |first| first.ago);
    let catalogue = starter_catalogue().await?.into_iter();
    let story = story.into_iter().map(|dated| (dated.ago, dated.fact));
    Some(catalogue.map(|it| (beginning, it)).chain(story).collect())
}

async fn starter_catalogue() -> Option<Vec<Fact>> {
    let json = fetch::data("starter-catalogue.json").await?;
    let definitions: Vec<Definition> = serde_json::from_str(&json).ok()?;
    let define = |definition| ClubFact::Define(definition).into();
    Some(definitions.into_iter().map(define).collect())
}
