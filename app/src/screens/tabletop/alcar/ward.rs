//! What protects someone with no sheet from magic.

use rules_core::tabletop::alcar::{Guard, Magic, WARD_SCORE};
use yew::prelude::*;

use crate::screens::tabletop::shared::{Number, Word};
use crate::widgets::PartProps;

#[component]
pub fn Ward(PartProps { of: guard }: &PartProps<Guard>) -> Html {
    html! {
        <>
            <Word<Magic> label="Their magic" all={Magic::ALL} of={guard.part(|it| &mut it.magic)} />
            <Number field={WARD_SCORE} of={guard.part(|it| &mut it.ward_score)} />
        </>
    }
}
