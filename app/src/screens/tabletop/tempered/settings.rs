//! The ruling that can be changed.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::edit::Editable;
use rules_core::tabletop::tempered::Event;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;

#[component]
pub fn SettingsPage() -> Html {
    let saved = use_sitting().tempered.settings;
    let editing = use_editing("settings", None, saved);
    let it = &editing.value;
    html! {
        <TablePage title="Settings">
            <Group title="◆ Project rulings">
                <Tick label="Count mismatch along a straight list, not round the ring (R2)"
                    of={it.part(|it| &mut it.straight_list)} />
            </Group>
            <SettingsEnd save={Any::from(Event::EditSettings(saved.edit_to(it)))}
                onsent={&editing.onsent}
                ondiscard={editing.ondiscard.clone()} />
        </TablePage>
    }
}
