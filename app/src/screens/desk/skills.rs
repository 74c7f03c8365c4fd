//! One character's skills, where a swap can be tried out.

use rules_core::aon::desk::{Proposal, Role};
use rules_core::aon::{CharacterId, SkillId, TreeId};
use yew::prelude::*;

use super::draft_verdict::DraftVerdict;
use super::history::{History, HistoryRow};
use super::notices::{DeathNotice, OwnWeek, WaitingNotice};
use super::plan::WayTo;
use super::slots::Slots;
use super::swap_draft::{SwapDraft, use_swap_draft};
use super::trees::Trees;
use crate::routes::{PeopleRoute, Route, SkillsRoute};
use crate::widgets::aon::Strictures;
use crate::widgets::aon::skill::emblem_worn_by;
use crate::widgets::{Heading, Link};

#[derive(Clone, PartialEq)]
pub enum Page {
    /// With no id, what is open to them now.
    Tree(Option<TreeId>),
    Skill(SkillId),
    Plan(SkillId),
    History,
}

#[derive(Properties, PartialEq)]
pub struct SkillsProps {
    pub who: CharacterId,
    pub page: Page,
}

#[component]
pub fn Skills(&SkillsProps { who, ref page }: &SkillsProps) -> Html {
    let draft = use_swap_draft("tried-swap", who, Proposal::default());
    let toaster = draft.store.toaster().clone();
    let ontry = draft.proposal.edit(move |proposal, step| {
        toaster.dismiss();
        proposal.swap = step;
    });
    let page = match page.clone() {
        Page::History => html! { <History {who} /> },
        Page::Plan(goal) => html! { <WayTo {who} {goal} {ontry} /> },
        Page::Tree(tree) => html! { <Overview draft={&draft} {tree} opened={None} /> },
        Page::Skill(opened) => html! { <Overview draft={&draft} tree={None} {opened} /> },
    };
    html! { <div class="stack">{ page }<DraftVerdict {draft} /></div> }
}

#[derive(Properties, PartialEq)]
struct OverviewProps {
    draft: SwapDraft,
    tree: Option<TreeId>,
    opened: Option<SkillId>,
}

#[component]
fn Overview(
    OverviewProps {
        draft,
        tree,
        opened,
    }: &OverviewProps,
) -> Html {
    let (store, who) = (&draft.store, draft.who);
    let back = (store.player.is_none()).then(|| Route::from(PeopleRoute::Person { who }));
    html! {
        <>
            <Heading title={format!("{}'s skills", store.name_of(who))} emblem={emblem_worn_by(store, who)} {back}>
                <span class="badge">{ format!("Week {}", store.week) }</span>
            </Heading>
            <DeathNotice {who} />
            <WaitingNotice {who} />
            <Slots {who} dropping={draft.proposal.swap.drop.clone()} />
            if store.role() == Role::Referee {
                <ul class="rows"><HistoryRow {who} /></ul>
            } else {
                <div class="actions">
                    <Link class="button quiet" to={SkillsRoute::History { who }}>
                        { "Life story and costs" }
                    </Link>
                    if store.may_edit_characters() {
                        <Link class="button quiet" to={PeopleRoute::Edit { who }}>{ "Edit" }</Link>
                    }
                </div>
            }
            <OwnWeek {who} />
            if !draft.skill_set().breaches.is_empty() {
                <Strictures {who} />
            }
            <Trees {draft} tree={tree.clone()} opened={opened.clone()} />
        </>
    }
}
