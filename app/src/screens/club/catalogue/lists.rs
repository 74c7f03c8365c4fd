//! Editing the lists in which a skill names other skills and strictures.

use rules_core::aon::skills::{SkillList, words};
use rules_core::aon::stored::{Definition, Skill};
use rules_core::names::search_finds;
use rules_core::names::undirected;
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::{ChipGroup, Drawer, Part, RowButton, SearchInput};

const CANDIDATES_MAX: usize = 100;

fn title(list: SkillList) -> &'static str {
    match list {
        SkillList::Needs(0) => "Needs one of",
        SkillList::Needs(_) => "And one of",
        SkillList::With => "With the background",
        SkillList::Time => "After time with",
        SkillList::Excludes => "Excludes, while held",
        SkillList::Bars => "Bars for good",
        SkillList::Strictures => "Binds you to",
        SkillList::Breaks => "Breaks",
    }
}

#[derive(Properties, PartialEq)]
pub struct MembersProps {
    pub skill: Part<Skill>,
    pub list: SkillList,
}

/// Each with a way out, and a way to add one.
#[component]
pub fn Members(&MembersProps { ref skill, list }: &MembersProps) -> Html {
    let names = list.names(skill, &use_campaign().catalogue);
    let is_picking = use_state(|| false);
    let pick = use_callback(is_picking.setter(), |picks, it| it.set(picks));
    let add = match list {
        SkillList::Needs(_) if !names.is_empty() => "Or…",
        _ => "Add…",
    };
    html! {
        <>
            <ChipGroup label={title(list)}>
                for (place, name) in names.iter().enumerate() {
                    <button type="button" class="member" aria-label={format!("Remove {name}")}
                        onclick={skill.edit(move |skill, _| list.remove(skill, place))}>
                        { undirected(format!("{name} ×")) }
                    </button>
                }
                <button type="button" aria-label={format!("{add} {}", title(list))}
                    onclick={pick.reform(|_| true)}>{ add }</button>
            </ChipGroup>
            if *is_picking {
                <Picker {skill} {list} onclose={pick.reform(|()| false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PickerProps {
    skill: Part<Skill>,
    list: SkillList,
    onclose: Callback<()>,
}

#[component]
fn Picker(
    &PickerProps {
        ref skill,
        list,
        ref onclose,
    }: &PickerProps,
) -> Html {
    let query = use_state(String::new);
    let store = use_campaign();
    let mut candidates = list.candidates(skill, &store.catalogue);
    candidates.retain(|definition| search_finds(&query, definition.name()));
    let rows = candidates.iter().take(CANDIDATES_MAX).map(|definition| {
        let (id, onclose) = (definition.id().to_owned(), onclose.clone());
        let onclick = skill.edit(move |skill, _| {
            list.add(skill, &id);
            onclose.emit(());
        });
        let detail = match definition {
            Definition::Skill(skill) => words::effect(&store.catalogue, skill),
            other => other.text().into(),
        };
        html! { <RowButton title={definition.name().to_owned()} {detail} {onclick} /> }
    });
    html! {
        <Drawer title={title(list)} {onclose}>
            <div class="stack picker">
                <SearchInput label="Find by name" value={query.to_string()}
                    onchange={move |it| query.set(it)} />
                <ul class="rows">{ for rows }</ul>
                if candidates.is_empty() {
                    <p class="muted">{ "Nothing more can be added by that name." }</p>
                } else if candidates.len() > CANDIDATES_MAX {
                    <p class="muted">{ "There are more. Type a name to find them." }</p>
                }
            </div>
        </Drawer>
    }
}
