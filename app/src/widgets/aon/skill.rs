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
    html! {
        <svg class="icon emblem" data-emblem={emblem.word()} viewBox="0 0 24 24" aria-hidden="true">
            <path d={words::emblem_path(emblem)} />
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
