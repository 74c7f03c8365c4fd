//! Entering a swap at the desk: tap what goes, tap what comes, accept.

use rules_core::aon::SkillId;
use rules_core::aon::desk::Pick;
use rules_core::aon::skills::{SKILLS_JUDGED_MAX, words};
use yew::prelude::*;

use super::draft_verdict::DraftVerdict;
use super::notices::DeathNotice;
use super::slots::Slots;
use super::swap_draft::use_swap_draft;
use crate::routes;
use crate::routes::{SkillsRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::skill::{skill_words, standing_class, standing_words};
use crate::widgets::{Heading, KeptDraft, Link, SearchInput, Section};

#[component]
pub fn QuickSwap(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let draft = use_swap_draft("desk-swap", who, store.waiting_proposal(who));
    let query = use_state(String::new);
    let (search, ontoggle) = (query.setter(), &draft.ontoggle);
    html! {
        <div class="stack">
            <Heading title={store.name_of(who).to_owned()} back={WeekRoute::Desk}>
                <Link class="button quiet" to={SkillsRoute::Of { who }}>{ "Trees" }</Link>
            </Heading>
            <KeptDraft ondiscard={draft.proposal.restored()} />
            <DeathNotice {who} />
            <Section title="Drop">
                <Slots {who} dropping={draft.proposal.swap.drop.clone()}
                    ontoggle={ontoggle.clone()} />
            </Section>
            <SearchInput label="Find a skill to take" value={query.to_string()}
                onchange={move |typed| search.set(typed)} />
            <div class="stack">
                if query.trim().is_empty() {
                    for (title, picks) in draft.standings.picks_by_tree() {
                        <Section {title}><Picks {picks} {ontoggle} /></Section>
                    }
                    if store.catalogue.skills.len() > SKILLS_JUDGED_MAX {
                        <p class="muted">{ "There are more. Search to find them." }</p>
                    }
                } else {
                    <Picks picks={draft.standings.picks_matching(&query)} {ontoggle} />
                }
            </div>
            <DraftVerdict draft={&draft} ondone={|()| routes::replace(WeekRoute::Desk)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PicksProps {
    picks: Vec<Pick>,
    ontoggle: Callback<SkillId>,
}

#[component]
fn Picks(PicksProps { picks, ontoggle }: &PicksProps) -> Html {
    html! {
        if picks.is_empty() {
            <p class="muted">{ "No skill to take here." }</p>
        } else {
            <ul class="skill-grid">
                for pick in picks {
                    <li key={pick.skill.as_str()}><SkillKey pick={pick.clone()} {ontoggle} /></li>
                }
            </ul>
        }
    }
}

#[derive(Properties, PartialEq)]
struct SkillKeyProps {
    pick: Pick,
    ontoggle: Callback<SkillId>,
}

#[component]
fn SkillKey(SkillKeyProps { pick, ontoggle }: &SkillKeyProps) -> Html {
    let store = use_campaign();
    let Some(skill) = store.catalogue.skill(&pick.skill) else {
        return Html::default();
    };
    // One line, so that no key changes height, and moves the rest, as the swap grows.
    let (class, caption) = match pick.is_picked {
        true => ("taking", "Taking".into()),
        false => (
            standing_class(&pick.standing),
            words::standing_in_short(&pick.standing),
        ),
    };
    let class = classes!("skill", "one-line", class);
    let id = pick.skill.clone();
    html! {
        <button type="button" {class} aria-pressed={pick.is_picked.to_string()}
            onclick={ontoggle.reform(move |_| id.clone())}>
            { skill_words(&store.catalogue, skill, standing_words(caption)) }
        </button>
    }
}
