//! What protects someone with no sheet from magic.

use rules_core::tabletop::alcar::{Guard, Magic, WARD_SCORE};
use yew::prelude::*;

use crate::screens::tabletop::shared::{Number, one_of};
use crate::widgets::{Part, Select};

pub fn ward_inputs(guard: &Part<Guard>) -> Html {
    html! {
        <>
            <Select label="Their magic" of={one_of(Magic::ALL, &guard.part(|it| &mut it.magic))} />
            <Number limit={WARD_SCORE} of={guard.part(|it| &mut it.ward_score)} />
        </>
    }
}
