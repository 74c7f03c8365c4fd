//! Making or correcting an adept.

use crate::widgets::Select;
use rules_core::names::capitalised;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::tempered::{Agent, COVENANT, INNATE, LEVEL, MODIFIERS, PERMANENT, Sheet};
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;

#[component]
pub fn Editor(&EditorProps { who }: &EditorProps) -> Html {
    let table = use_sitting().tempered.clone();
    let saved = who.and_then(|who| Some((who, table.adepts.get(who).ok()?.sheet.clone())));
    let who = saved.as_ref().map(|it| it.0);
    let editing = use_editing("sheet", saved, Sheet::default());
    let sheet = &editing.value;
    let cap = sheet.rank_limit();
    html! {
        <EditorPage {who} ondiscard={editing.ondiscard.clone()}>
            <Name of={sheet.part(|it| &mut it.name)} />
            <div class="columns">
                <div class="stack">
                    <Group title="Level and modifiers">
                        <div class="fields">
                            <Number limit={LEVEL} of={sheet.part(|it| &mut it.level)} />
                            for (place, limit) in MODIFIERS.into_iter().enumerate() {
                                <Number {limit} of={sheet.part(move |it| &mut it.modifiers[place])} />
                            }
                        </div>
                    </Group>
                    <Group title="Ranks">
                        <div class="fields">
                            for &agent in Agent::ALL {
                                <Number label={capitalised(agent.word())} limit={cap}
                                    of={sheet.part(move |it| &mut it.ranks[agent as usize])} />
                            }
                        </div>
                        <Hint words={format!("At most {} in each: level + 3.", cap.max)} />
                    </Group>
                    <SumList sum={sheet.points_left()} />
                </div>
                <div class="stack">
                    <div class="fields">
                        <Number limit={INNATE} of={sheet.part(|it| &mut it.innate)} />
                        <Number limit={PERMANENT} of={sheet.part(|it| &mut it.permanent_discord)} />
                        <Number limit={COVENANT} of={sheet.part(|it| &mut it.covenant)} />
                        <Select label="Covenant serves" of={one_of_or(
                            "Any agent",
                            Agent::ALL,
                            &sheet.part(|it| &mut it.covenant_agent),
                        )} />
                    </div>
                    <Group title="Formulas known">
                        <Ticks<Id> named={table.formulas()} of={sheet.part(|it| &mut it.formulas)} />
                    </Group>
                    <Note of={sheet.part(|it| &mut it.notes)} />
                </div>
            </div>
            <EditorEnd offers={editing.offers(Sheet::clone(sheet))}
                tally={format!("Points left: {}", signed(sheet.points_left().total(), ""))}
                onsent={&editing.onsent} who={editing.id} />
        </EditorPage>
    }
}
