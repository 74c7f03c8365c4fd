//! Entering a swap at the desk: tap what goes, tap what comes, accept.

use rules_core::aon::SkillId;
use rules_core::aon::desk::Standing;
use rules_core::aon::skills::{Refusal, Skill, Swap};
use yew::prelude::*;

use super::draft_verdict::DraftVerdict;
use super::notices::DeathNotice;
use super::slots::Slots;
use super::standing::standing_word;
use super::swap_draft::{SwapDraft, use_swap_draft};
use crate::routes::{self, SkillsRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::{Heading, KeptDraft, Link, RowWords, SearchField, Section};

#[component]
pub fn QuickSwap(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let draft = use_swap_draft("desk-swap", who, store.waiting_proposal(who));
    let query = use_state(String::new);
    let (catalogue, skill_set) = (&store.catalogue, draft.skill_set());
    let mut groups = catalogue.groups(skill_set);
    groups.retain(|group| !group.is_backgrounds());
    // The trees that they are climbing come first.
    groups.sort_by_cached_key(|group| !group.skills.iter().any(|skill| skill_set.holds(&skill.id)));
    let (search, toggling) = (query.setter(), draft.clone());
    html! {
        <div class="stack">
            <Heading title={store.name_of(who).to_owned()} back={WeekRoute::Desk}>
                <Link class="button quiet" to={SkillsRoute::Of { who }}>{ "Trees" }</Link>
            </Heading>
            <KeptDraft ondiscard={draft.proposal.restored()} />
            <DeathNotice {who} />
            <Section title="Drop">
                <Slots {who} dropping={draft.proposal.swap.drop.clone()}
                    ontoggle={Callback::from(move |id: SkillId| toggling.toggle(&id))} />
            </Section>
            <SearchField label="Find a skill to take" value={query.to_string()}
                onchange={move |typed| search.set(typed)} />
            <div class="stack">
                if query.trim().is_empty() {
                    for group in groups {
                        <Section title={group.name.to_owned()}>
                            { takeable(&draft, group.skills) }
                        </Section>
                    }
                } else {
                    { takeable(&draft, catalogue.search(skill_set, &query)) }
                }
            </div>
            <DraftVerdict draft={&draft} ondone={|()| routes::replace(WeekRoute::Desk)} />
        </div>
    }
}

fn takeable(draft: &SwapDraft, mut skills: Vec<&Skill>) -> Html {
    skills.retain(|skill| !skill.background && !draft.skill_set().holds(&skill.id));
    // Ordered without the draft, so that nothing moves as the swap grows.
    skills.sort_by_cached_key(|skill| {
        draft.store.standing(draft.who, &Swap::default(), &skill.id) != Standing::Open
    });
    html! {
        if skills.is_empty() {
            <p class="muted">{ "No skill to take here." }</p>
        } else {
            <ul class="skill-grid">
                for skill in skills {
                    <li>{ skill_key(draft, &skill.id) }</li>
                }
            </ul>
        }
    }
}

fn skill_key(draft: &SwapDraft, id: &SkillId) -> Html {
    let change = draft.change_to(id);
    let is_bar = |refusal: &Refusal| matches!(refusal, Refusal::Barred { .. });
    // One word, so that no tile changes height, and moves the rest, as the swap grows.
    let (class, detail) = match (change, draft.standing(id)) {
        (Some(change), _) => ("skill taking", change),
        (None, Standing::Open) => ("skill open", "Open"),
        (None, Standing::Locked(why)) if why.iter().any(is_bar) => ("skill locked", "Barred"),
        (None, standing) => ("skill locked", standing_word(&standing)),
    };
    let title = draft.store.catalogue.skill_name(id).to_owned();
    let (draft, id) = (draft.clone(), id.clone());
    html! {
        <button type="button" {class} aria-pressed={change.is_some().to_string()}
            onclick={move |_| draft.toggle(&id)}>
            <RowWords {title} {detail} />
        </button>
    }
}
