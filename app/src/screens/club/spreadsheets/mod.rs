//! Bringing a roster or a catalogue in from a spreadsheet, with a preview, and exporting them.

mod export;
mod preview;

use std::rc::Rc;

use export::export;
use preview::{Preview, SHOWN_MAX, read_catalogue, read_roster};
use rules_core::aon::campaign::Campaign;
use rules_core::spreadsheets::{self, Problem};
use yew::prelude::*;

use super::ScreenProps;
use crate::platform::{files, page};
use crate::route::Route;
use crate::screens::InCampaign;
use crate::store::Aon;
use crate::widgets::{
    alert, button, choices, counted, dock, edit, file_button, heading, row_words, section, tag,
    text, text_area, toggle,
};

const FILES: &str = ".csv,.tsv,.txt,text/csv,text/tab-separated-values,text/plain";

#[derive(Clone, Default)]
struct Importing {
    is_catalogue: bool,
    pasted: String,
    /// What is being previewed, or why the file could not be read.
    text: Option<Result<Rc<str>, String>>,
    /// Whether the spreadsheet also overrules the campaign, as the preview offers.
    replacing: bool,
}

pub fn view((store, route): InCampaign) -> Html {
    html! { <Spreadsheets {store} {route} /> }
}

#[component]
fn Spreadsheets(ScreenProps { store, .. }: &ScreenProps) -> Html {
    let state = use_state(Importing::default);
    let key = (
        state.text.clone(),
        state.is_catalogue,
        state.replacing,
        store.revision(),
    );
    let preview = use_memo(key, |_| read(&state, store));
    use_effect_with(matches!(*preview, Some(Ok(_))), |_| page::start_at_top());
    let parts = match &*preview {
        Some(Ok(preview)) => previewed(store, &state, preview),
        refused => {
            let problems = refused.as_ref().and_then(|it| it.as_ref().err());
            let columns = vec![import(store, &state, problems), export(store)];
            vec![
                heading("Spreadsheets", Some(Route::More)),
                tag("div", "columns", columns),
            ]
        }
    };
    tag("div", "stack", parts)
}

fn import(store: &Aon, state: &UseStateHandle<Importing>, problems: Option<&Vec<String>>) -> Html {
    let is_catalogue = state.is_catalogue;
    let about = match is_catalogue {
        true => {
            "One row for each skill, background, tree, stricture or monster. A row with a known \
            name changes that item."
        }
        false => {
            "One row a character, under the headings Name, Player, Skills, Backgrounds, Body, \
            Armour and Notes, in any order. Only Name is required."
        }
    };
    let kind = edit(state, |it, place: usize| {
        (it.is_catalogue, it.text) = (place == 1, None)
    });
    let opened = edit(state, |it, text| it.text = Some(text));
    let open = move |file| {
        let opened = opened.clone();
        yew::platform::spawn_local(async move {
            let text = |bytes: Vec<u8>| {
                spreadsheets::text_of(&bytes)
                    .map(Rc::from)
                    .map_err(|it| it.to_string())
            };
            opened.emit(files::read_bytes(&file).await.and_then(text));
        });
    };
    let template = store.on(move |store| match is_catalogue {
        true => files::download("catalogue-template.csv", spreadsheets::CATALOGUE_TEMPLATE),
        false => files::download(
            "roster-template.csv",
            &spreadsheets::roster_template(&store.catalogue),
        ),
    });
    let check = edit(state, |it, _| it.text = Some(Ok(it.pasted.as_str().into())));
    section(
        "Import",
        vec![
            choices(
                "What the sheet holds",
                &["Roster", "Catalogue"],
                Some(is_catalogue.into()),
                kind,
            ),
            text("p", "muted", about),
            tag(
                "div",
                "actions",
                vec![
                    file_button("Open a CSV file", FILES, open.into()),
                    button("Get a template", "", template),
                ],
            ),
            problems
                .map(|problems| refusal(problems))
                .unwrap_or_default(),
            text_area(
                "Or paste cells, with their headings",
                &state.pasted,
                None,
                edit(state, |it, to| it.pasted = to),
            ),
            button("Preview", "primary", check),
        ],
    )
}

fn refusal(problems: &[String]) -> Html {
    let problems = problems.iter().map(|problem| text("li", "", problem));
    alert(
        "Nothing was imported.",
        vec![tag("ul", "problems", problems.collect())],
    )
}

fn read(state: &Importing, campaign: &Campaign) -> Option<Result<Preview, Vec<String>>> {
    let read = match state.text.as_ref()? {
        Err(cause) => return Some(Err(vec![cause.clone()])),
        Ok(text) if state.is_catalogue => read_catalogue(text, state.replacing, campaign),
        Ok(text) => read_roster(text, state.replacing, campaign),
    };
    Some(read.map_err(|problems| problems.iter().map(Problem::to_string).collect()))
}

fn previewed(store: &Aon, state: &UseStateHandle<Importing>, preview: &Preview) -> Vec<Html> {
    let changes = counted(preview.facts.len(), "change", "changes");
    let summary = format!(
        "{changes}, and {} already the same. Nothing is saved yet.",
        preview.unchanged
    );
    let mut parts = vec![
        heading("Preview", None),
        html! { <p role="status">{ summary }</p> },
    ];
    parts.extend(
        preview
            .notices
            .iter()
            .map(|notice| text("p", "notice", &notice.to_string())),
    );
    if let Some(offer) = &preview.offer {
        let replace = edit(state, |it, to| it.replacing = to);
        parts.push(toggle(offer, state.replacing, replace));
    }
    let lines = preview
        .lines
        .iter()
        .take(SHOWN_MAX)
        .map(|(verb, name, detail)| {
            tag(
                "li",
                "row",
                vec![row_words(name, detail), text("span", "badge", verb)],
            )
        });
    parts.push(tag("ul", "rows imported", lines.collect()));
    if let Some(more @ 1..) = preview.facts.len().checked_sub(SHOWN_MAX) {
        parts.push(text("p", "muted", &format!("And {more} more.")));
    }
    let mut actions = vec![button(
        "Cancel",
        "",
        edit(state, |it, _| (it.text, it.replacing) = (None, false)),
    )];
    if !preview.facts.is_empty() {
        let (facts, state, label) = (
            preview.facts.clone(),
            state.clone(),
            format!("Import {changes}"),
        );
        let apply = store.on(move |store| {
            store.tell(facts.clone(), format!("Imported {changes}."));
            state.set(Importing {
                is_catalogue: state.is_catalogue,
                ..Importing::default()
            });
        });
        actions.push(button(&label, "primary", apply));
    }
    parts.push(dock(actions));
    parts
}
