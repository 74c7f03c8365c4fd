//! Making a character on a phone that has the club file and no card.

use rules_core::aon::campaign::{ClubFact, NewCharacter};
use rules_core::aon::{CharacterId, SkillId};
use rules_core::limits::checked_name;
use yew::prelude::*;

use crate::platform::random;
use crate::store::Aon;
use crate::widgets::{chip, edit, form, group, section, text, text_field};

#[derive(Properties, PartialEq)]
pub struct NewCharacterProps {
    pub store: Aon,
}

#[derive(Clone, Default)]
struct Draft {
    name: String,
    backgrounds: Vec<SkillId>,
    error: Option<String>,
}

#[component]
pub fn NewCharacterForm(NewCharacterProps { store }: &NewCharacterProps) -> Html {
    let draft = use_state(Draft::default);
    let backgrounds = store
        .catalogue
        .skills
        .values()
        .filter(|it| it.background && !it.retired);
    let chips: Vec<Html> = backgrounds
        .map(|background| {
            let (id, chosen) = (
                background.id.clone(),
                draft.backgrounds.contains(&background.id),
            );
            let switch = edit(&draft, move |draft, _| {
                draft.backgrounds.retain(|other| *other != id);
                draft.backgrounds.extend((!chosen).then(|| id.clone()));
            });
            chip(&background.name, chosen, switch)
        })
        .collect();
    let store = store.clone();
    let make = edit(&draft, move |draft, ()| match checked_name(&draft.name) {
        Ok(name) => {
            let (who, backgrounds) = (CharacterId(random::id()), draft.backgrounds.clone());
            let (name, week) = (name.into(), store.week);
            let new = NewCharacter {
                who,
                week,
                name,
                backgrounds,
                ..NewCharacter::default()
            };
            store.record(vec![
                ClubFact::Add(new.into()).into(),
                ClubFact::PlayAs(who).into(),
            ]);
        }
        Err(error) => draft.error = Some(error.to_string()),
    });
    let on_name = edit(&draft, |draft, name| {
        (draft.name, draft.error) = (name, None)
    });
    let fields = vec![
        text_field(
            "Character's name",
            &draft.name,
            draft.error.as_deref(),
            on_name,
        ),
        if chips.is_empty() {
            Html::default()
        } else {
            group("Backgrounds", chips)
        },
        html! { <button type="submit">{ "Make my character" }</button> },
    ];
    let hint = text(
        "p",
        "hint",
        "If a referee has your character already, get your card instead.",
    );
    section("A new character", vec![hint, form(make, fields)])
}
