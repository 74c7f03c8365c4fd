//! A skill wherever it is listed: its tree's emblem, what it does, and what it costs.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::Rules;
use rules_core::aon::skills::{Catalogue, Standing, words};
use rules_core::aon::stored::{Emblem, Skill};
use rules_core::names::undirected;
use yew::prelude::*;

use super::Mechanics;
use crate::widgets::Terms;

/// Decoration, in its own colour. Each is drawn on the icons' grid.
pub fn emblem(emblem: Option<Emblem>) -> Html {
    let Some(emblem) = emblem else {
        return Html::default();
    };
    let path = match emblem {
        Emblem::Sword => "M21 3v4L11 17l-4-4L17 3zM5 11l8 8M9 15l-5 5M2.5 18.5l3 3",
        Emblem::Eye => {
            "M2 14q10-11 20 0-10 11-20 0M12 11a3 3 0 100 6 3 3 0 000-6M12 2v3M5 4l1.5 3M19 4l-1.5 3"
        }
        Emblem::Phial => "M9 3h6M10 3v6l-5 9q-1 3 2 3h10q3 0 2-3l-5-9V3M7 15h10",
        Emblem::Flame => "M12 2q1 5 5 8a7 7 0 11-10.5 .5Q8 13 10 13q-1-7 2-11",
        Emblem::Antlers => {
            "M9 15l3 7 3-7zM10 15Q4 12 4 3M5.5 9.5L2 9M7 12q3-3 2-8M14 15q6-3 6-12M18.5 9.5L22 9M17 12q-3-3-2-8"
        }
        Emblem::Moon => "M13 3a9 9 0 108 12A8 8 0 0113 3",
        Emblem::Wave => {
            "M2 6q2.5-4 5 0t5 0 5 0 5 0M2 12q2.5-4 5 0t5 0 5 0 5 0M2 18q2.5-4 5 0t5 0 5 0 5 0"
        }
        Emblem::Star => "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
        Emblem::Tower => "M5 3v5l3 2v11h8V10l3-2V3h-3v2h-2.5V3h-3v2H8V3zM12 21v-4",
        Emblem::Leaf => "M5 19Q3 4 20 4q0 17-15 15M3 21l11-11",
    };
    html! {
        <svg class="icon emblem" data-emblem={emblem.word()} viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
        </svg>
    }
}

/// That of their main tree.
pub fn emblem_worn_by(campaign: &Campaign, who: CharacterId) -> Html {
    let them = campaign.character(who);
    emblem(them.and_then(|it| campaign.catalogue.main_emblem(it.skill_set.skills())))
}

/// The inside of its row. `foot` goes under the words.
pub fn skill_words(catalogue: &Catalogue, skill: &Skill, foot: Html) -> Html {
    let burden = words::burden(catalogue, skill);
    html! {
        <span class="row-words skill-words">
            <strong>{ emblem(catalogue.emblem_of(skill)) }{ undirected(&skill.name) }</strong>
            <small>{ undirected(words::effect(catalogue, skill)) }</small>
            if !burden.is_empty() {
                <small class="burden">{ undirected(burden) }</small>
            }
            { foot }
        </span>
    }
}

/// An item of a `ul.skill-grid` that stays down while it is chosen.
pub fn skill_toggle(
    catalogue: &Catalogue,
    skill: &Skill,
    chosen: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let openings = skill.background.then(|| words::openings(catalogue, skill));
    let foot = html! { for opening in openings.unwrap_or_default() { <small>{ undirected(opening) }</small> } };
    html! {
        <li>
            <button type="button" class={classes!("skill", chosen.then_some("taking"))} aria-pressed={chosen.to_string()} {onclick}>
                { skill_words(catalogue, skill, foot) }
            </button>
        </li>
    }
}

pub fn standing_class(standing: &Standing) -> &'static str {
    match standing {
        Standing::Held => "held",
        Standing::Suspended => "suspended",
        Standing::Open | Standing::OpenWith(_) => "open",
        Standing::InWeeks(_) | Standing::Later | Standing::Barred => "later",
    }
}

pub fn standing_words(words: impl AsRef<str>) -> Html {
    html! { <span class="standing">{ undirected(words.as_ref()) }</span> }
}

/// All that there is to say of it, with its calls explained.
pub fn skill_in_full(catalogue: &Catalogue, skill: &Skill, rules: &Rules) -> Html {
    let terms = words::calls_explained(catalogue, skill, rules);
    html! {
        <div class="stack">
            if !skill.flavour.is_empty() {
                <p class="flavour">{ &skill.flavour }</p>
            }
            <Mechanics lines={words::skill_mechanics(catalogue, skill)} />
            if !terms.is_empty() {
                <Terms {terms} />
            }
        </div>
    }
}
