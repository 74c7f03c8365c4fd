//! What an import would do, before anything is saved.

use rules_core::aon::control::Offer;
use rules_core::phrases::counted;
use rules_core::spreadsheets::{Contents, Import, ImportChoices, Preview, PreviewLine};
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::{Dock, Heading, Part, Shared, Toggle};

const LINES_A_PAGE: usize = 200;

#[derive(Properties, PartialEq)]
pub struct ImportPreviewProps {
    pub preview: Shared<Preview>,
    pub contents: Contents,
    pub choices: Part<ImportChoices>,
    pub oncancel: Callback<MouseEvent>,
    pub onimported: Callback<()>,
    /// The way to assign columns.
    pub children: Html,
}

#[component]
pub fn ImportPreview(props: &ImportPreviewProps) -> Html {
    let (store, preview, choices) = (use_campaign(), &props.preview, &props.choices);
    let shown = use_state(|| LINES_A_PAGE);
    let overruling = match props.contents {
        Contents::Catalogue => "Retire everything that the spreadsheet leaves out".into(),
        Contents::Roster => format!(
            "Set the skills of {} already in play to the spreadsheet's, unchecked",
            counted(preview.overruled, "character", "characters")
        ),
    };
    let import = |tap: Import| {
        let onimported = props.onimported.clone();
        store.on(move |store| match store.change(|book| tap.tap(book)) {
            Ok(said) => {
                store.say(said);
                onimported.emit(());
            }
            Err(no_room) => store.toaster().say(no_room.to_string()),
        })
    };
    html! {
        <div class="stack">
            <Heading title="Preview" is_step=true />
            <p role="status">{ preview.in_brief() }</p>
            for notice in &preview.notices {
                <p class="notice">{ notice.to_string() }</p>
            }
            { props.children.clone() }
            if preview.asks_about_groups {
                <Toggle label="Read a section's heading, or a tree written once, as the tree of the skills under it" checked={!choices.ignores_groups}
                    onchange={choices.edit(|it, on: bool| it.ignores_groups = !on)} />
            }
            if preview.overruled > 0 {
                <Toggle label={overruling} checked={choices.overrules}
                    onchange={choices.edit(|it, on| it.overrules = on)} />
            }
            if preview.asks_if_held {
                <Toggle label="The skills taken away were really held, so their costs and bars last"
                    checked={choices.were_held} onchange={choices.edit(|it, on| it.were_held = on)} />
            }
            <ul class="rows imported">
                for line in preview.lines.iter().take(*shown) {
                    <Line line={line.clone()} />
                }
            </ul>
            if let Some(more @ 1..) = preview.lines.len().checked_sub(*shown) {
                <button type="button" onclick={move |_| shown.set(*shown + LINES_A_PAGE)}>
                    { format!("Show more ({more} left)") }
                </button>
            }
            <Dock>
                <button type="button" onclick={&props.oncancel}>{ "Cancel" }</button>
                if let Some(Offer { tap, label }) = Import::offer(preview) {
                    <button type="button" class="primary" onclick={import(tap)}>{ label }</button>
                }
            </Dock>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    line: PreviewLine,
}

#[component]
fn Line(LineProps { line }: &LineProps) -> Html {
    let or_blank = |text: &str| if text.is_empty() { "nothing" } else { text }.to_owned();
    html! {
        <li class="row">
            <span class="row-words">
                <strong>{ &line.name }</strong>
                if !line.summary.is_empty() {
                    <small>{ &line.summary }</small>
                }
                for it in &line.differences {
                    <span class="difference">
                        { format!("{}: from ", it.heading) }<del>{ or_blank(&it.old) }</del>
                        { " to " }<ins>{ or_blank(&it.new) }</ins>
                    </span>
                }
            </span>
            <span class="badge">{ line.verb }</span>
        </li>
    }
}
