//! The ruling that can be changed.

use rules_core::tabletop::tempered::controls;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;

#[component]
pub fn SettingsPage() -> Html {
    let table = use_sitting().tempered.clone();
    let editing = use_editing("settings", None, table.settings);
    let it = &editing.value;
    html! {
        <TablePage title="Settings">
            <Group title="◆ Project rulings">
                <Tick label="Count mismatch along a straight list, not round the ring (R2)"
                    of={it.part(|it| &mut it.straight_list)} />
            </Group>
            <SettingsEnd offers={controls::settings(&table, it)} onsent={&editing.onsent}
                ondiscard={editing.ondiscard.clone()} />
        </TablePage>
    }
}
