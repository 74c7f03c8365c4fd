//! The rulings that can be changed.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::edit::Editable;
use rules_core::tabletop::mage::Event;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;

#[component]
pub fn SettingsPage() -> Html {
    let saved = use_sitting().mage.settings;
    let editing = use_editing("settings", None, saved);
    let it = &editing.value;
    html! {
        <TablePage title="Settings">
            <Group title="◆ Project rulings">
                <Tick label="Pay each level's price in turn (R1)"
                    of={it.part(|it| &mut it.pay_each_level)} />
                <Tick label="Divide rituals of under five rounds as written (R8)"
                    of={it.part(|it| &mut it.short_rituals_as_written)} />
                <Tick label="Rituals may buy vulgar level 2 and up, and imbuements (R9)"
                    of={it.part(|it| &mut it.rituals_reach_higher)} />
            </Group>
            <SettingsEnd save={Any::from(Event::EditSettings(saved.edit_to(it)))}
                onsent={&editing.onsent}
                ondiscard={editing.ondiscard.clone()} />
        </TablePage>
    }
}
