//! Saving a season as a file, and reading that file back.

use rules_core::exchange::seasons::{Checked, check_file};
use rules_core::journal::JournalId;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files;
use crate::store::use_campaign;
use crate::widgets::{Alert, FileButton};

#[derive(Properties, PartialEq)]
pub struct SaveAndCheckProps {
    pub season: JournalId,
    pub onsave: Callback<MouseEvent>,
}

#[component]
pub fn SaveAndCheck(&SaveAndCheckProps { season, ref onsave }: &SaveAndCheckProps) -> Html {
    let verdict = use_state(|| None::<Result<Checked, String>>);
    let setter = verdict.setter();
    let onchange = use_campaign().callback(move |store, file: File| {
        let (store, verdict) = (store.clone(), setter.clone());
        spawn_local(async move {
            let check = |text: String| store.read(|book| check_file(book, season, &text));
            let text = files::read_text(&file).await;
            verdict.set(Some(
                text.and_then(|it| check(it).map_err(|why| why.to_string())),
            ));
            store.redraw();
        });
    });
    html! {
        <div class="stack">
            <div class="actions">
                <button type="button" onclick={onsave}>{ "1. Save its file" }</button>
                <FileButton label="2. Check the saved file" accept="" {onchange} />
            </div>
            if let Some(Ok(checked)) = *verdict {
                <p role="status">
                    { checked.words() }
                    { " Keep a copy away from this phone, among referees: whoever has it can read every note and act as a referee." }
                </p>
            } else if let Some(Err(words)) = (*verdict).clone() {
                <Alert {words} />
            }
        </div>
    }
}
