//! The source's options, and the rulings that can be changed.

use rules_core::tabletop::alcar::controls;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;

#[component]
pub fn SettingsPage() -> Html {
    let table = use_sitting().alcar.clone();
    let editing = use_editing("settings", None, table.settings);
    let it = &editing.value;
    html! {
        <TablePage title="Settings">
            <Group title="The source's options">
                <Tick label="Every 1 botches" of={it.part(|it| &mut it.every_one_botches)} />
                <Tick label="Roll a die for damage" of={it.part(|it| &mut it.damage_dice)} />
                <Tick label="Worn armour stops magic" of={it.part(|it| &mut it.armour_stops_magic)} />
                <Tick label="A ward of 20 gives immunity" of={it.part(|it| &mut it.ward_immunity)} />
            </Group>
            <Group title="◆ Project rulings">
                <Tick label="Pools freeze at creation (R3)" of={it.part(|it| &mut it.frozen_pools)} />
            </Group>
            <SettingsEnd offers={controls::settings(&table, it)} onsent={&editing.onsent}
                ondiscard={editing.ondiscard.clone()} />
        </TablePage>
    }
}
