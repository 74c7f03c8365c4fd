//! The rulings that can be changed.

use rules_core::tabletop::mage::controls;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;

#[component]
pub fn SettingsPage() -> Html {
    let table = use_sitting().mage.clone();
    let editing = use_editing("settings", None, table.settings);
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
            <SettingsEnd offers={controls::settings(&table, it)} onsent={&editing.onsent}
                ondiscard={editing.ondiscard.clone()} />
        </TablePage>
    }
}
