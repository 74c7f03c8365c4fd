//! Starting a campaign, a player's own game or the example. Each gets its own copy of the starter
//! catalogue, so that an update of the app changes no past.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Campaign, ClubFact, Fact, NewCharacter};
use rules_core::aon::skills::Definition;
use rules_core::journal::JournalId;
use rules_core::limits::checked_name;
use rules_core::time::Span;
use serde::Deserialize;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::{fetch, random};
use crate::route::Route;
use crate::store::{phone, toast};
use crate::widgets::{edit, form, heading, link, submit, tag, text, text_field, toggle};

crate::part!(EXAMPLE, game: fn(()) = |()| spawn_local(example()));
crate::part!(VIEW, game: fn(bool) -> Html = |player| html! { <NewGame key={u8::from(player)} {player} /> });

pub fn start_example() {
    spawn_local(async {
        match EXAMPLE.load().await {
            Ok(start) => start(()),
            Err(_) => toast::say(fetch::NOT_FETCHED),
        }
    });
}

#[derive(Properties, PartialEq)]
struct NewGameProps {
    player: bool,
}

#[derive(Clone, Default)]
struct Draft {
    name: String,
    own_catalogue: bool,
    error: Option<String>,
}

#[component]
fn NewGame(&NewGameProps { player }: &NewGameProps) -> Html {
    let draft = use_state(Draft::default);
    let start = edit(&draft, move |draft, ()| match checked_name(&draft.name) {
        Ok(name) => spawn_local(found(name.into(), player, !draft.own_catalogue)),
        Err(error) => draft.error = Some(error.to_string()),
    });
    let on_name = edit(&draft, |draft, name| {
        (draft.name, draft.error) = (name, None)
    });
    let (title, label) = match player {
        true => ("I'm a player", "Character's name"),
        false => ("Start a campaign", "Campaign name"),
    };
    let name = text_field(label, &draft.name, draft.error.as_deref(), on_name);
    let body = if player {
        vec![
            text(
                "p",
                "",
                "If a referee has your character, their card brings it to this phone.",
            ),
            link("Open my card or a club file", "button", &Route::Join),
            text(
                "p",
                "",
                "Or make a character yourself, and send it to a referee later.",
            ),
            form(start, vec![name, submit("Make my character")]),
        ]
    } else {
        let on_starter = edit(&draft, |draft, starter: bool| {
            draft.own_catalogue = !starter
        });
        let starter = toggle(
            "Begin with the starter catalogue",
            !draft.own_catalogue,
            on_starter,
        );
        let about = "Five trees of skills, with backgrounds and monsters. You can edit it, or \
                     bring in your own from a spreadsheet.";
        vec![form(
            start,
            vec![name, starter, text("small", "", about), submit("Start")],
        )]
    };
    tag(
        "div",
        "stack narrow",
        [vec![heading(title, Some(Route::Welcome))], body].concat(),
    )
}

async fn found(name: String, player: bool, with_starter: bool) {
    let opened_before = phone::open_campaign();
    let catalogue = if with_starter {
        starter_catalogue().await
    } else {
        Some(Vec::new())
    };
    let Some(mut facts) = catalogue else {
        return toast::say(fetch::NOT_FETCHED);
    };
    facts.push(ClubFact::Name(name.clone()).into());
    if player {
        let who = CharacterId(random::id());
        let character = NewCharacter {
            who,
            week: 1,
            name,
            ..NewCharacter::default()
        };
        facts.extend([
            ClubFact::Add(character.into()).into(),
            ClubFact::PlayAs(who).into(),
        ]);
    }
    open_new(
        opened_before,
        facts.into_iter().map(|fact| (Span::ZERO, fact)).collect(),
    );
}

async fn example() {
    #[derive(Deserialize)]
    struct Dated {
        ago: Span,
        fact: Fact,
    }
    let opened_before = phone::open_campaign();
    let story = fetch::data("example-game.json").await;
    let story = story.and_then(|json| serde_json::from_str::<Vec<Dated>>(&json).ok());
    let (Some(story), Some(catalogue)) = (story, starter_catalogue().await) else {
        return toast::say(fetch::NOT_FETCHED);
    };
    let beginning = story.first().map_or(Span::ZERO, |first| first.ago);
    let catalogue = catalogue.into_iter().map(|fact| (beginning, fact));
    let story = story.into_iter().map(|dated| (dated.ago, dated.fact));
    open_new(opened_before, catalogue.chain(story).collect());
}

async fn starter_catalogue() -> Option<Vec<Fact>> {
    let json = fetch::data("starter-catalogue.json").await?;
    let definitions: Vec<Definition> = serde_json::from_str(&json).ok()?;
    Some(
        definitions
            .into_iter()
            .map(|it| ClubFact::Define(it).into())
            .collect(),
    )
}

fn open_new(opened_before: Option<JournalId>, facts: Vec<(Span, Fact)>) {
    // A second tap while the first was downloading must not make a second campaign.
    if phone::open_campaign() != opened_before {
        return;
    }
    let id = JournalId(random::id());
    phone::book::<Campaign>(id).record_dated(facts);
    phone::switch_to(id);
    Route::Home.replace();
}
