//! Making or correcting a caster.

use rules_core::tabletop::nova::{
    Aptitude, GRANTED, INSIGHT, INTELLECT, OTHER_GIFTS, Realm, Sheet,
};
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use crate::screens::tabletop::shared::*;
use crate::widgets::{Notice, Part, Select};

#[component]
pub fn Editor(&EditorProps { who }: &EditorProps) -> Html {
    let table = use_sitting().nova.clone();
    let saved = who.and_then(|who| Some((who, table.casters.get(who).ok()?.sheet.clone())));
    let who = saved.as_ref().map(|it| it.0);
    let editing = use_editing("sheet", saved, Sheet::default());
    let (sheet, settings) = (&editing.value, &table.settings);
    let limit = sheet.rating_limit(settings);
    let inputs = move |known: Part<(Realm, i32)>| {
        html! {
            <div class="fields">
                <Select label="Realm" of={one_of(Realm::ALL, &known.part(|it| &mut it.0))} />
                <Number {limit} of={known.part(|it| &mut it.1)} />
            </div>
        }
    };
    let fresh = (sheet.unknown_realm().unwrap_or(Realm::Aeromancy), 1);
    let tally = match sheet.seasoned {
        true => String::new(),
        false => format!(
            "Realm points left: {}",
            signed(sheet.points_left(settings).total(), "")
        ),
    };
    html! {
        <EditorPage {who} ondiscard={editing.ondiscard.clone()}>
            <Name of={sheet.part(|it| &mut it.name)} />
            <Tick label="Past creation: free of its limits" of={sheet.part(|it| &mut it.seasoned)} />
            <div class="columns">
                <div class="stack">
                    <div class="fields">
                        <Number limit={INTELLECT} of={sheet.part(|it| &mut it.intellect)} />
                        <Number limit={INSIGHT} of={sheet.part(|it| &mut it.insight)} />
                    </div>
                    <Select label="Race's aptitude"
                        of={one_of(Aptitude::ALL, &sheet.part(|it| &mut it.aptitude))} />
                    <SumList sum={sheet.base_magick(settings)} />
                    <Group title="Gifts">
                        <Tick label="Magical talent: 6 gift points, for 2 realm points"
                            of={sheet.part(|it| &mut it.talent)} />
                        <Tick label="Magical knowledge: 15 outside the limit, for 7"
                            of={sheet.part(|it| &mut it.knowledge)} />
                        <Number limit={OTHER_GIFTS} of={sheet.part(|it| &mut it.other_gifts)} />
                        if sheet.is_granted_points(settings) {
                            <Number limit={GRANTED} of={sheet.part(|it| &mut it.granted_points)} />
                        }
                    </Group>
                </div>
                <div class="stack">
                    <h2>{ "Realms" }</h2>
                    <List<(Realm, i32)> noun="realm" of={sheet.part(|it| &mut it.realms)} {fresh}
                        {inputs} />
                    if let Some(named) = table.learnable_spells(sheet) {
                        <Group title="Spells known">
                            <Ticks<Id> {named} of={sheet.part(|it| &mut it.spells)} />
                        </Group>
                    }
                    <Note of={sheet.part(|it| &mut it.notes)} />
                </div>
            </div>
            for words in table.warnings(sheet) {
                <Notice {words} />
            }
            <EditorEnd offers={editing.offers(Sheet::clone(sheet))} {tally}
                onsent={&editing.onsent} who={editing.id} />
        </EditorPage>
    }
}
