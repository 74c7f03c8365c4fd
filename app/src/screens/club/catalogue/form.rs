//! The editor's draft, and the controls that change it.

use std::rc::Rc;

use rules_core::aon::combat::BaseCall;
use rules_core::aon::skills::{Catalogue, Definition, Skill};
use rules_core::names::search_finds;
use yew::prelude::*;

use super::lists::List;
use crate::widgets::{
    chip, edit, group, row_button, rows, search_field, select_field, sheet, tag, text,
};

const PICKER_ROWS_MAX: usize = 100;

#[derive(Clone)]
pub struct Draft {
    pub item: Definition,
    /// A new item is not checked until the first try at saving it.
    pub checking: bool,
    /// The list being added to, and the search for what to add.
    pub picking: Option<(List, String)>,
}

pub type Change<T, V> = Rc<dyn Fn(&mut T, V)>;

pub struct Form<'a> {
    pub draft: &'a UseStateHandle<Draft>,
    pub catalogue: &'a Catalogue,
}

impl Form<'_> {
    pub fn on_item<V: 'static>(&self, change: Change<Definition, V>) -> Callback<V> {
        edit(self.draft, move |draft, value| {
            change(&mut draft.item, value)
        })
    }

    pub fn on_skill<V: 'static>(&self, change: Change<Skill, V>) -> Callback<V> {
        self.on_item(Rc::new(move |item, value| {
            if let Definition::Skill(skill) = item {
                change(skill, value);
            }
        }))
    }

    /// The members of one of a skill's lists, each with a way out, and a way to add one.
    pub fn list(&self, skill: &Skill, list: List) -> Html {
        let members = list.members(skill, self.catalogue).into_iter().enumerate();
        let mut chips: Vec<Html> = (members.map(|(place, name)| {
            let remove = self.on_skill(Rc::new(move |skill, _| list.remove(skill, place)));
            labelled_button(
                &format!("{name} ×"),
                format!("Remove {name}"),
                "member",
                remove,
            )
        }))
        .collect();
        let pick = edit(self.draft, move |draft, _| {
            draft.picking = Some((list, String::new()))
        });
        let add = if matches!(list, List::Needs(_)) && !chips.is_empty() {
            "Or…"
        } else {
            "Add…"
        };
        chips.push(labelled_button(
            add,
            format!("{add} {}", list.title()),
            "",
            pick,
        ));
        group(list.title(), chips)
    }

    pub fn picker(&self) -> Html {
        let (Some((list, query)), Definition::Skill(skill)) =
            (&self.draft.picking, &self.draft.item)
        else {
            return Html::default();
        };
        let list = *list;
        let mut options = list.options(skill, self.catalogue);
        options.retain(|item| search_finds(query, item.name()));
        let note = match options.len() {
            0 => "Nothing more can be added by that name.",
            1..=PICKER_ROWS_MAX => "",
            _ => "There are more. Type a name to find them.",
        };
        let options = options.iter().take(PICKER_ROWS_MAX).map(|item| {
            let id = item.id().to_owned();
            let add = edit(self.draft, move |draft, _| {
                if let Definition::Skill(skill) = &mut draft.item {
                    list.add(skill, &id);
                }
                draft.picking = None;
            });
            row_button(item.name(), "", add)
        });
        let search = edit(self.draft, move |draft, typed| {
            draft.picking = Some((list, typed))
        });
        let body = vec![
            search_field("Find by name", query, search),
            rows(options.collect()),
            text("p", "muted", note),
        ];
        let close = edit(self.draft, |draft, ()| draft.picking = None);
        sheet(list.title(), close, tag("div", "stack picker", body))
    }
}

fn labelled_button(
    words: &str,
    label: String,
    class: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} aria-label={label} {onclick}>{ words }</button> }
}

/// A number from a range, or the one outside it that a spreadsheet brought.
pub fn count_field(label: &str, value: u32, least: u32, most: u32, on: Callback<u32>) -> Html {
    let mut counts: Vec<u32> = (least..=most).collect();
    if !counts.contains(&value) {
        counts.push(value);
    }
    let options = counts.into_iter().map(|count| (count, count.to_string()));
    one_of(label, options.collect(), &value, on)
}

pub fn one_of<T: Clone + PartialEq + 'static>(
    label: &str,
    options: Vec<(T, String)>,
    chosen: &T,
    on: Callback<T>,
) -> Html {
    let (values, words): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    select_field(
        label,
        &words,
        chosen,
        Callback::from(move |place: usize| {
            values
                .get(place)
                .into_iter()
                .for_each(|value| on.emit(value.clone()))
        }),
    )
}

/// Any of the calls offered, and any others that are already chosen.
pub fn calls_field(
    label: &str,
    offered: &[BaseCall],
    chosen: &[BaseCall],
    on: Callback<Vec<BaseCall>>,
) -> Html {
    let shown = BaseCall::ALL
        .iter()
        .filter(|call| offered.contains(call) || chosen.contains(call));
    let chips = shown.map(|call| {
        let mut toggled = chosen.to_vec();
        toggled.retain(|other| other != call);
        toggled.extend((!chosen.contains(call)).then_some(*call));
        chip(
            call.word(),
            chosen.contains(call),
            on.reform(move |_| toggled.clone()),
        )
    });
    group(label, chips.collect())
}
