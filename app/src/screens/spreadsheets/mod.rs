//! Bringing a roster or a catalogue in from a spreadsheet, with a preview, and exporting them.

mod columns;
mod export;
mod preview;

use std::rc::Rc;

use rules_core::names::capitalised;
use rules_core::names::file_name;
use rules_core::spreadsheets::{self, Contents, ImportChoices, Problem};
use serde::{Deserialize, Serialize};
use web_sys::File;
use yew::prelude::*;

use self::columns::Columns;
use self::export::Export;
use self::preview::ImportPreview;
use crate::platform::{files, page, workbook};
use crate::routes::ClubRoute;
use crate::store::use_campaign;
use crate::widgets::{
    Alert, Choices, FileButton, Heading, Part, RowButton, Section, TextArea, choosing, options,
    use_draft,
};

const TEXT_FILES: &str = ".csv,.tsv,.txt,text/csv,text/tab-separated-values,text/plain";
/// A longer paste is not kept as a draft, since it would take the journal's room.
const DRAFT_BYTES_MAX: usize = 100_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Importing {
    contents: Contents,
    pasted: String,
}

/// Each one's name and text.
type Sheets = Vec<(String, Rc<str>)>;

/// A spreadsheet's text, or why the file could not be read.
type Opened = Result<Rc<str>, String>;

#[component]
pub fn SpreadsheetsScreen() -> Html {
    let store = use_campaign();
    let draft = use_draft("spreadsheet", Importing::default());
    let opened = use_state(|| None::<Opened>);
    // Kept here, so that after one sheet of a workbook the next is a tap away.
    let sheets = use_state(Sheets::new);
    let choices = use_state(ImportChoices::default);
    let (contents, text) = (draft.contents, (*opened).clone());
    let read = use_memo(
        (text.clone(), contents, (*choices).clone(), store.revision()),
        |_| {
            let words = |problems: Vec<Problem>| problems.iter().map(Problem::to_string).collect();
            Some(match text.as_ref()? {
                Ok(text) => spreadsheets::preview(text, contents, &choices, &store)
                    .map(Rc::new)
                    .map_err(words),
                Err(cause) => Err(vec![cause.clone()]),
            })
        },
    );
    use_effect_with(matches!(*read, Some(Ok(_))), |_| page::start_at_top());
    let onopen = use_callback(
        (opened.setter(), choices.setter()),
        |text, (opened, choices)| {
            opened.set(text);
            choices.set(ImportChoices::default());
        },
    );
    let choices = Part::of_state(choices);
    let columns = html! {
        if let Some(Ok(text)) = text {
            <Columns {text} {contents} choices={choices.clone()} />
        }
    };
    if let Some(Ok(preview)) = &*read {
        let (oncancel, done) = (onopen.reform(|_| None), onopen.clone());
        let onimported = draft.edit(move |draft, ()| {
            draft.pasted.clear();
            done.emit(None);
        });
        return html! {
            <ImportPreview {preview} {contents} {choices} {oncancel} {onimported}>
                { columns }
            </ImportPreview>
        };
    }
    let problems = (*read).as_ref().and_then(|read| read.as_ref().err());
    html! {
        <div class="stack">
            <Heading title="Spreadsheets" back={ClubRoute::Club} />
            <div class="columns">
                <Import importing={draft.whole()} {onopen} {sheets}>
                    if let Some(problems) = problems {
                        <Alert words="Nothing was imported.">
                            <ul class="problems">
                                for problem in problems {
                                    <li>{ problem }</li>
                                }
                            </ul>
                        </Alert>
                        { columns }
                    }
                </Import>
                <Export />
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ImportProps {
    importing: Part<Importing>,
    onopen: Callback<Option<Opened>>,
    sheets: UseStateHandle<Sheets>,
    /// Why the last try was refused.
    children: Html,
}

#[component]
fn Import(
    ImportProps {
        importing,
        onopen,
        sheets,
        children,
    }: &ImportProps,
) -> Html {
    let (store, contents) = (use_campaign(), importing.contents);
    let long_paste = use_state(|| None::<AttrValue>);
    let pasted = (*long_paste)
        .clone()
        .unwrap_or_else(|| importing.pasted.clone().into());
    let onpaste = importing.edit(move |importing, text: String| {
        let is_long = text.len() > DRAFT_BYTES_MAX;
        long_paste.set(is_long.then(|| text.clone().into()));
        importing.pasted = if is_long { String::new() } else { text };
    });
    // A workbook can take a while, and its answer counts only if nothing has been opened since.
    let awaited = use_state(|| None::<File>);
    let onopen = onopen.reform({
        let awaited = awaited.setter();
        move |opened| {
            awaited.set(None);
            opened
        }
    });
    let (closing, opening, awaiting) = (onopen.clone(), onopen.clone(), awaited.clone());
    let oncontents = importing.edit(move |importing, contents| {
        importing.contents = contents;
        closing.emit(None);
    });
    let choosing_sheet = sheets.setter();
    let onfile = move |file: File| {
        let (onopen, sheets) = (opening.clone(), choosing_sheet.clone());
        let awaited = awaiting.clone();
        awaited.set(Some(file.clone()));
        yew::platform::spawn_local(async move {
            let read = sheets_in(&file).await;
            if *awaited != Some(file) {
                return;
            }
            sheets.set(
                read.clone()
                    .ok()
                    .filter(|it| it.len() > 1)
                    .unwrap_or_default(),
            );
            onopen.emit(match read.as_deref() {
                Ok([(_, only)]) => Some(Ok(only.clone())),
                Ok(_) => None,
                Err(why) => Some(Err(why.clone())),
            });
        });
    };
    let sheet = |(name, text): &(String, Rc<str>)| {
        let text = text.clone();
        html! { <RowButton title={name.clone()} onclick={onopen.reform(move |_| Some(Ok(text.clone())))} /> }
    };
    let ontemplate = store.on(move |store| {
        let text = match contents {
            Contents::Roster => spreadsheets::roster_template(&store.catalogue),
            Contents::Catalogue => spreadsheets::CATALOGUE_TEMPLATE.into(),
        };
        let name = file_name(&store.name, &format!("{contents} template"), "csv");
        store.toaster().save_file(&name, text, || {});
    });
    let kinds = options(Contents::ALL.iter().copied(), |it| capitalised(it.word()));
    html! {
        <Section title="Import">
            <Choices label="What the spreadsheet holds" of={choosing(kinds, contents, oncontents)} />
            <p class="muted">
                if contents == Contents::Catalogue {
                    { "One row for each skill, background, tree, stricture or monster. A row with a \
                       known name changes that item." }
                } else {
                    { "One row a character, under the headings Name, Player, Skills, Backgrounds, \
                       Body, Armour and Notes, in any order. Only Name is required. If your club has \
                       its own skills, import the catalogue first." }
                }
            </p>
            <div class="actions">
                <FileButton label="Open a spreadsheet" accept={[&spreadsheets::WORKBOOKS[..], &[TEXT_FILES]].concat().join(",")} onchange={onfile} />
                <button type="button" onclick={ontemplate}>{ "Get a template" }</button>
            </div>
            if let Some(file) = &*awaited {
                <p role="status">{ format!("Reading {}…", file.name()) }</p>
            } else if !sheets.is_empty() {
                <strong role="status">{ format!("Which sheet has the {contents}?") }</strong>
                <ul class="rows">{ for sheets.iter().map(sheet) }</ul>
            }
            { children.clone() }
            <TextArea label="Or paste cells, with their headings" value={&pasted} onchange={onpaste} />
            <button type="button" class="primary"
                onclick={onopen.reform(move |_| Some(Ok(pasted.as_str().into())))}>{ "Preview" }</button>
        </Section>
    }
}

/// A file of text is one sheet.
async fn sheets_in(file: &File) -> Result<Sheets, String> {
    if spreadsheets::is_a_workbook(&file.name()) {
        let sheets = workbook::sheets(file).await?.into_iter();
        return Ok(sheets.map(|(name, text)| (name, text.into())).collect());
    }
    let text = files::read_text(file).await?;
    spreadsheets::check_decoded(&text, file.size() as usize).map_err(|why| why.to_string())?;
    Ok(vec![(file.name(), text.into())])
}
