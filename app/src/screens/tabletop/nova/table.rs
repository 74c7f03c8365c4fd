//! The table's own page, and the referee's spell list.

use rules_core::names::capitalised;
use rules_core::tabletop::System;
use rules_core::tabletop::nova::{EFFORT, Realm, Spell};
use yew::prelude::*;

use crate::routes::TabletopRoute;
use crate::screens::tabletop::shared::*;
use crate::widgets::{KeptDraft, Link, Part, RowLink, Select};

#[component]
pub fn Home() -> Html {
    let (table, system) = (use_sitting().nova.clone(), System::Nova);
    let casters = table.casters.iter().map(|(id, caster)| {
        let (magick, lost) = (caster.magick(&table.settings).total(), caster.lost);
        (
            id,
            caster.sheet.name.clone(),
            format!("Magick {magick}, with {lost} lost to backlash"),
        )
    });
    let settings = match table.settings.targets {
        Some(_) => "Your target numbers, and the source's options",
        None => "Set target numbers here before rolling dice",
    };
    html! {
        <TableHome characters={casters.collect::<Vec<_>>()} {settings}>
            <h2>{ "The referee's spells" }</h2>
            <Hint words="No spell survives in the source, so this list is your own." />
            <ul class="rows">
                for (id, spell) in table.spells.in_reading_order() {
                    <RowLink title={spell.name.clone()} to={TabletopRoute::EditSpell { system, id }}
                        detail={format!("{}, Effort {}", capitalised(spell.realm.word()), spell.effort)} />
                }
            </ul>
            <Link class="button" to={TabletopRoute::NewSpell { system }}>{ "Add a spell" }</Link>
        </TableHome>
    }
}

#[component]
pub fn SpellEditor(&EditorProps { who }: &EditorProps) -> Html {
    let table = use_sitting().nova.clone();
    let saved = who.and_then(|id| Some((id, table.spells.get(id).ok()?.clone())));
    let editing = use_editing("spell", saved, Spell::new("", Realm::Aeromancy, 1));
    let spell = &editing.value;
    html! {
        <TablePage title="Spell">
            <KeptDraft ondiscard={editing.ondiscard.clone()} />
            { spell_inputs(spell) }
            <Note of={spell.part(|it| &mut it.notes)} />
            <EditorEnd offers={editing.offers(Spell::clone(spell))}
                onsent={&editing.onsent} />
        </TablePage>
    }
}

pub fn spell_inputs(spell: &Part<Spell>) -> Html {
    html! {
        <>
            <Name of={spell.part(|it| &mut it.name)} />
            <div class="fields">
                <Select label="Realm" of={one_of(Realm::ALL, &spell.part(|it| &mut it.realm))} />
                <Number limit={EFFORT} of={spell.part(|it| &mut it.effort)} />
            </div>
        </>
    }
}
