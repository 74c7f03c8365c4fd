//! Where a character came from, in their form.

use rules_core::aon::club::{CharacterForm, Origin, words};
use yew::prelude::*;

use crate::widgets::{Draft, Select, choosing, options};

#[derive(Properties, PartialEq)]
pub struct OriginChoiceProps {
    pub form: Draft<CharacterForm>,
    /// Shown until another is chosen.
    #[prop_or_default]
    pub before: Origin,
}

#[component]
pub fn OriginChoice(&OriginChoiceProps { ref form, before }: &OriginChoiceProps) -> Html {
    let origins = options(Origin::ALL.iter().copied(), words::origin);
    let onchange = form.edit(|form, origin| form.origin = Some(origin));
    html! { <Select label="Origin" of={choosing(origins, form.origin.unwrap_or(before), onchange)} /> }
}
