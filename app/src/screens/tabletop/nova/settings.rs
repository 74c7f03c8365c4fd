//! The settings that stand in for lost rules.

use rules_core::tabletop::nova::{Backlash, Direction, Learning, TARGET, Targets, controls};
use yew::prelude::*;

use crate::screens::tabletop::shared::*;
use crate::widgets::{Part, Select, choosing};

const STRENGTHS: [(i32, &str); 4] = [
    (-1, "Mighty: Effort −1"),
    (0, "Normal"),
    (1, "Faint: Effort +1"),
    (2, "Fainter: Effort +2"),
];
/// Stands for a target that has yet to be typed. Any number offered would be an invented rule.
const UNSET: i32 = 0;

#[component]
pub fn SettingsPage() -> Html {
    let table = use_sitting().nova.clone();
    let editing = use_editing("settings", None, table.settings);
    let (it, targets) = (&editing.value, editing.value.part(|it| &mut it.targets));
    let numbers = targets.map_or([UNSET; 4], |it| it.numbers);
    let ondirection = targets.setter().reform(move |it: Option<_>| {
        Some(Targets {
            direction: it?,
            numbers,
        })
    });
    html! {
        <TablePage title="Settings">
            <Group title="House rule: not in the source">
                <Hint
                    words="The source's table of target numbers is lost. Without your own, count \
                           successes at the table." />
                <Select label="A d6 succeeds" of={one_of_or(
                    "Not set",
                    Direction::ALL,
                    &Part::new(targets.map(|it| it.direction), ondirection),
                )} />
                if let Some(targets) = targets.if_some() {
                    <div class="fields">
                        for (place, number) in numbers.into_iter().enumerate() {
                            <Number label={format!("Target at rating {}", place + 1)} limit={TARGET}
                                of={targets.part(move |it| &mut it.numbers[place])}
                                is_unset={number == UNSET} />
                        }
                    </div>
                }
                <RuleLink label="What the source lacks" section="not-in-the-source" />
            </Group>
            <Group title="The source's options">
                <Select label="Strength of magic" of={choosing(
                    STRENGTHS.map(|(by, words)| (by, words.to_owned())).to_vec(),
                    it.effort_modifier,
                    it.edit(|it, by| it.effort_modifier = by),
                )} />
                <Select label="Learning spells"
                    of={one_of(Learning::ALL, &it.part(|it| &mut it.learning))} />
                <Select label="Backlash lowers Magick"
                    of={one_of(Backlash::ALL, &it.part(|it| &mut it.backlash))} />
                <Tick label="Open magic: no gift is needed" of={it.part(|it| &mut it.open_magic)} />
            </Group>
            <Group title="◆ Project rulings">
                <Tick label="Round Magick up (R1)" of={it.part(|it| &mut it.round_up)} />
                <Tick label="New casters may rate a realm up to 4 (R11)"
                    of={it.part(|it| &mut it.lift_creation_cap)} />
            </Group>
            <SettingsEnd offers={controls::settings(&table, it)} onsent={&editing.onsent}
                ondiscard={editing.ondiscard.clone()} />
        </TablePage>
    }
}
