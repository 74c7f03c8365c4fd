//! The name of this phone's referee.

use rules_core::aon::chronicle::WriteUpTap;
use rules_core::aon::control::Tap;
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::{Form, TextInput, use_draft};

#[component]
pub fn RefereeName() -> Html {
    let store = use_campaign();
    let phone = store.phone().id();
    let known = store.referee_on(phone).unwrap_or_default();
    let typed = use_draft("referee", known.to_owned());
    let checked = WriteUpTap::Referee(phone, typed.to_string()).checked(&store);
    let (error, saver) = (typed.error(&checked), store.clone());
    let onsubmit = typed.submit(checked.ok(), move |tap| saver.tap(&tap));
    html! {
        <Form {onsubmit}>
            <TextInput label="Who referees on this phone?" value={typed.to_string()} {error}
                onchange={typed.edit(|name, new| *name = new)} />
            if *typed != known {
                <button type="submit" class="primary">{ "Save my name" }</button>
            }
        </Form>
    }
}
