//! The spell builder, with its live DC.

use rules_core::tabletop::tempered::{Arrangement, Difficulty, Effect, Spell};
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use super::effect::{theater, what_it_does};
use super::instruments::instrument_inputs;
use crate::screens::tabletop::shared::*;
use crate::widgets::{KeptDraft, Part, Select};

#[component]
pub fn Builder(&EditorProps { who }: &EditorProps) -> Html {
    let table = use_sitting().tempered.clone();
    let saved = who.and_then(|id| Some((id, table.spellbook.get(id).ok()?.clone())));
    let editing = use_editing("spell", saved, Spell::default());
    let (spell, finished) = (&editing.value, Spell::clone(&editing.value).trimmed());
    let difficulty = table.quote(&finished);
    let tally = match &difficulty {
        Ok(difficulty) => format!("DC {}", signed(difficulty.dc.total(), "")),
        Err(refusal) => refusal.to_string(),
    };
    html! {
        <TablePage title="Spell builder">
            <KeptDraft ondiscard={editing.ondiscard.clone()} />
            <div class="columns">
                <div class="stack">
                    <Name of={spell.part(|it| &mut it.name)} />
                    { spell_parts(spell) }
                    <Note of={spell.part(|it| &mut it.notes)} />
                </div>
                <div class="stack pinned">
                    if let Ok(difficulty) = difficulty {
                        { itemised(&difficulty) }
                    }
                    <Hint words="For a caster of ability 0, using the spell's own skill." />
                    <RuleLink label="Instruments in full" section="instruments" />
                </div>
            </div>
            <EditorEnd offers={editing.offers(finished)} {tally}
                onsent={&editing.onsent} />
        </TablePage>
    }
}

pub fn itemised(difficulty: &Difficulty) -> Html {
    let before = difficulty.before_instruments;
    let [spell, instruments] = [before, difficulty.dc.total() - before].map(|it| signed(it, ""));
    html! {
        <>
            <SumList sum={difficulty.dc.clone()} />
            <Hint
                words={format!("The spell comes to {spell}, and its instruments to {instruments}.")} />
            if let Some(sum) = difficulty.upkeep.clone() {
                <SumList {sum} />
            }
            for words in difficulty.terms.clone() {
                <Hint {words} />
            }
        </>
    }
}

/// Everything that makes up the DC.
pub fn spell_parts(spell: &Part<Spell>) -> Html {
    let about = match spell.arrangement {
        Arrangement::Invocation => "Lasts while in range. 1 Discord while it is active.",
        Arrangement::Enchantment => "Permanent, for 1 permanent Discord even if it fails.",
        Arrangement::Spellbind => "Several effects at different levels. 1 Discord for each.",
        Arrangement::Charm => "Waits for a trigger. 1 Discord until it ends.",
        Arrangement::Chorus => "A leader casts for a group. 1 Discord a head, before the roll.",
    };
    let further = Part::new(
        spell.effects.iter().skip(1).cloned().collect::<Vec<_>>(),
        spell.edit(|spell, further| {
            spell.effects.truncate(1);
            spell.effects.extend(further);
        }),
    );
    let inputs = |of: Part<Effect>| html! { <>{ what_it_does(&of) }{ theater(&of) }</> };
    html! {
        <>
            <Select label="Arrangement"
                of={one_of(Arrangement::ALL, &spell.part(|it| &mut it.arrangement))} />
            <Hint words={about} />
            if spell.arrangement == Arrangement::Charm {
                <Tick label="It has a cancelling trigger: 2 Discord"
                    of={spell.part(|it| &mut it.cancelling_trigger)} />
            }
            if !spell.effects.is_empty() {
                <Group title="Effect">
                    { what_it_does(&spell.part(|it| &mut it.effects[0])) }
                </Group>
                <Group title="Theater">{ theater(&spell.part(|it| &mut it.effects[0])) }</Group>
            }
            if spell.arrangement == Arrangement::Spellbind {
                <List<Effect> noun="further effect" of={further} fresh={Effect::default()} {inputs} />
            }
            <Group title="Instruments">
                { instrument_inputs(&spell.part(|it| &mut it.instruments)) }
            </Group>
        </>
    }
}
