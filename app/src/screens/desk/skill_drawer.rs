//! One skill in full: what it does, what it asks, and where this character stands with it.

use rules_core::aon::skills::{Standing, words};
use rules_core::aon::stored::Swap;
use rules_core::aon::{Authority, SkillId};
use yew::prelude::*;

use super::swap_draft::SwapDraft;
use crate::routes::SkillsRoute;
use crate::widgets::aon::skill::{emblem, skill_in_full, standing_class};
use crate::widgets::aon::{ReasonItem, Refusals};
use crate::widgets::{Dock, Drawer, Link};

#[derive(Properties, PartialEq)]
pub struct SkillDrawerProps {
    pub draft: SwapDraft,
    pub id: SkillId,
    pub onclose: Callback<()>,
}

#[component]
pub fn SkillDrawer(SkillDrawerProps { draft, id, onclose }: &SkillDrawerProps) -> Html {
    let (catalogue, skill_set, who) = (&draft.store.catalogue, draft.skill_set(), draft.who);
    let Some(skill) = catalogue.skill(id) else {
        return Html::default();
    };
    let standing = draft.standing(id);
    let is_later = matches!(
        standing,
        Standing::InWeeks(_) | Standing::Later | Standing::Barred
    );
    let refusals = draft.store.refusals_of(who, &draft.proposal.swap, id);
    let earned = words::held_for(skill_set.interactives(id));
    let suspensions = (skill_set
        .breaches
        .iter()
        .filter(|it| it.suspended.contains(id)))
    .map(|breach| {
        let words = format!(
            "“{}” was broken. This grants nothing until a referee restores it, or a skill with \
             that stricture is taken.",
            catalogue.stricture_name(&breach.stricture)
        );
        html! { <ReasonItem {words} authority={Authority::ProjectRuling} section="breaches" /> }
    });
    let toggle = |label: &str, class: &'static str| {
        let (ontoggle, id) = (draft.ontoggle.clone(), id.clone());
        let onclick = onclose.reform(move |_| ontoggle.emit(id.clone()));
        html! { <button type="button" {class} {onclick}>{ label }</button> }
    };
    let try_with = |with: &Swap| {
        let (id, with, toaster) = (id.clone(), with.clone(), draft.store.toaster().clone());
        let add = draft.proposal.edit(move |it, ()| it.swap.add(&id, &with));
        onclose.reform(move |_| {
            toaster.dismiss();
            add.emit(());
        })
    };
    let plan = SkillsRoute::Plan {
        who,
        id: id.clone(),
    };
    html! {
        <Drawer title={skill.name.clone()} beside={emblem(catalogue.emblem_of(skill))} {onclose}>
            <div class="stack">
                <p>
                    <span class={classes!("badge", standing_class(&standing))}>{ words::standing(catalogue, &standing) }</span>
                    if catalogue.has_retired(skill) {
                        { " " }<span class="badge warn">{ "Retired" }</span>
                    }
                    if skill_set.interactives(id) > 0 {
                        <small>{ format!(" {earned} earned") }</small>
                    }
                </p>
                if is_later {
                    <Refusals {who} {refusals} />
                } else if standing == Standing::Suspended {
                    <ul class="reasons">{ for suspensions }</ul>
                }
                { skill_in_full(catalogue, skill, &draft.store.field.rules) }
                if draft.proposal.change_to(id).is_some() {
                    <Dock>{ toggle("Leave it out of the swap", "") }</Dock>
                } else if matches!(standing, Standing::Held | Standing::Suspended) {
                    <Dock>{ toggle("Try dropping it", "") }</Dock>
                } else if let Standing::OpenWith(with) = &standing {
                    <Dock>
                        <Link class="button" to={plan}>{ "How do I get this?" }</Link>
                        <button type="button" class="primary" onclick={try_with(with)}>{ "Try the swap that gets it" }</button>
                    </Dock>
                } else if !skill.background {
                    <Dock>
                        <Link class={classes!("button", is_later.then_some("primary"))} to={plan}>
                            { "How do I get this?" }
                        </Link>
                        { toggle("Try taking it", if is_later { "" } else { "primary" }) }
                    </Dock>
                }
            </div>
        </Drawer>
    }
}
