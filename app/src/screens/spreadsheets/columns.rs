//! Saying what each of a spreadsheet's columns holds.

use std::rc::Rc;

use rules_core::aon::skills::Category;
use rules_core::spreadsheets::{Assigned, Column, Contents, ImportChoices, read_headings};
use yew::prelude::*;

use crate::widgets::{Part, Select, choosing, optional};

#[derive(Properties, PartialEq)]
pub struct ColumnsProps {
    pub text: Rc<str>,
    pub contents: Contents,
    pub choices: Part<ImportChoices>,
}

#[component]
pub fn Columns(
    ColumnsProps {
        text,
        contents,
        choices,
    }: &ColumnsProps,
) -> Html {
    let assigned = &choices.part(|it| &mut it.assigned);
    let headings = use_memo((text.clone(), *contents, Assigned::clone(assigned)), |_| {
        read_headings(text, *contents, assigned)
    });
    let needs_a_look = !assigned.is_empty() || headings.iter().any(|it| it.column.is_none());
    let selects = headings.iter().map(|heading| {
        let place = heading.place;
        html! {
            <div>
                <Select label={format!("Column “{}”", heading.label)} of={choosing(
                    optional("Leave it out", contents.assignable(), Column::word),
                    heading.column,
                    assigned.edit(move |all, column| _ = all.insert(place, column)),
                )} />
                <small class="example">{ &heading.example }</small>
            </div>
        }
    });
    let lacks_kinds = *contents == Contents::Catalogue
        && headings.iter().all(|it| it.column != Some(Column::Kind));
    let kinds = optional(
        "skill, or what it already is",
        Category::ALL.iter().copied(),
        Category::word,
    );
    html! {
        if !headings.is_empty() {
            if lacks_kinds {
                <Select label="Each row is a" of={choosing(kinds, choices.list_of, choices.edit(|it, kind| it.list_of = kind))} />
            }
            <details open={needs_a_look}>
                <summary>{ "How the columns are read" }</summary>
                <div class="fields">{ for selects }</div>
            </details>
        }
    }
}
