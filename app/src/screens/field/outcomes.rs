//! What a hold on a tile opens: an outcome in one more tap.

use rules_core::aon::CharacterId;
use rules_core::aon::field::FighterTap;
use rules_core::names::capitalised;
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::Drawer;
use crate::widgets::aon::fighter::{TriageShape, TriageWord, Vitals, triage_class};

#[derive(Properties, PartialEq)]
pub struct OutcomesProps {
    pub who: CharacterId,
    pub onclose: Callback<()>,
}

#[component]
pub fn Outcomes(&OutcomesProps { who, ref onclose }: &OutcomesProps) -> Html {
    let store = use_campaign();
    let buttons = FighterTap::outcomes(&store, who).map(|(triage, tap)| {
        let (disabled, onclose) = (tap.is_none(), onclose.clone());
        let onclick = store.on(move |store| {
            tap.iter().for_each(|tap| store.tap(tap));
            onclose.emit(());
        });
        html! {
            <button type="button" class={triage_class(triage)} {disabled} {onclick}>
                <TriageShape {triage} />{ capitalised(triage.word()) }
            </button>
        }
    });
    let beside = html! {
        if let Some(vitals) = store.field.fighter(who).map(Vitals::of) {
            <TriageWord {vitals} />
        }
    };
    html! {
        <Drawer class="outcomes-drawer" title={store.name_of(who).to_owned()} {beside} {onclose}>
            <div class="stack outcomes">{ for buttons }</div>
        </Drawer>
    }
}
