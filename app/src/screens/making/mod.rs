//! Making a character, step by step: for the club that this phone has joined, or else with the
//! starter catalogue.

mod skills;
mod steps;

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::{Making, NewGame, Newcomer};
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{self, ClubRoute, Route, StartRoute};
use crate::store::{use_campaign_if_any, use_phone};
use crate::widgets::aon::use_starter_catalogue;
use crate::widgets::{Draft, use_phone_draft};

#[derive(Properties, PartialEq)]
pub struct MakingACharacterProps {
    pub step: StartRoute,
}

#[component]
pub fn MakingACharacter(&MakingACharacterProps { step }: &MakingACharacterProps) -> Html {
    let (phone, store) = (use_phone(), use_campaign_if_any());
    let club = store.filter(|it| it.is_a_players() && it.plays().is_none());
    let starter = use_starter_catalogue(club.is_none());
    let whose = club.as_ref().map(|it| format!("/{}", it.book().id()));
    let draft = use_phone_draft(
        &format!("new-character{}", whose.unwrap_or_default()),
        Making::default(),
    );
    // Going back after the last step must not begin another character halfway.
    use_effect_with(step, {
        let is_blank = *draft == Making::default();
        move |&step| {
            if is_blank && step != StartRoute::Player {
                routes::replace(Route::Home);
            }
        }
    });
    let mut game = club.as_deref().cloned().unwrap_or_default();
    match (&club, starter) {
        (Some(club), _) if club.knows_how_skills_are_taken() => {}
        (Some(_), _) => game.catalogue = Default::default(),
        (None, Ok(catalogue)) => game.catalogue = Rc::unwrap_or_clone(catalogue).into(),
        (None, Err(waiting)) => return waiting,
    }
    let steps = Steps {
        draft: &draft,
        game: &game,
        is_for_a_club: club.is_some(),
    };
    let newcomer = Newcomer {
        who: CharacterId(random::id()),
        making: Making::clone(&draft),
    };
    let checked = newcomer.facts(game.skill_setting()).ok().map(|_| newcomer);
    let catalogue = game.catalogue.clone();
    let onmake = draft.submit(checked, move |newcomer| match &club {
        Some(club) => {
            club.tap(&newcomer);
            routes::replace(ClubRoute::Club);
        }
        None => {
            if let Ok(game) = NewGame::players_own(&newcomer, catalogue.definitions()) {
                phone.begin(game);
                routes::replace(ClubRoute::Club);
            }
        }
    });
    let (key, shown) = match step {
        StartRoute::Build => ("build", steps.build()),
        StartRoute::Past => ("past", steps.past()),
        StartRoute::FirstSkills => ("skills", steps.skills(onmake)),
        _ => ("name", steps.name()),
    };
    html! { <div class="stack narrow making" {key}>{ shown }</div> }
}

struct Steps<'a> {
    draft: &'a Draft<Making>,
    /// Whose rules they are made under.
    game: &'a Campaign,
    is_for_a_club: bool,
}
