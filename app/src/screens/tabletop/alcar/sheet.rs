//! A character's sheet in play: health, botches, and the prices of magic.

use rules_core::names::capitalised;
use rules_core::tabletop::alcar::{Act, CHANGE, DETAILS, Health, Magic, starting_health_odds};
use yew::prelude::*;

use super::common::{act, skill_label};
use crate::platform::clock;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Notice, Part, Select};

#[component]
pub fn SheetTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().alcar.clone();
    let health = Part::of_state(use_state(|| Health::Physical));
    let Ok(sheet) = table.characters.get(who).map(|them| &them.sheet) else {
        return Html::default();
    };
    let kind = *health;
    html! {
        <>
            if let Some(words) = sheet.warning() {
                <Notice {words} />
            }
            <div class="columns">
                <div class="stack">
                    <HealthCard field={CHANGE} change={move |by| act(who, Act::Health(kind, by))}>
                        <Select label="Kind" of={word(Health::ALL, &health)} />
                    </HealthCard>
                    <BotchLog {who} />
                    <PriceOfMagic {who} />
                    if sheet.has_every_school() {
                        <GreatSpells {who} />
                    }
                </div>
                <div class="stack">
                    <h2>{ "Skills and arms" }</h2>
                    <ul class="rows">
                        for skill in &sheet.skills {
                            <Row title={skill_label(skill)}
                                detail={format!("{}, {}", capitalised(skill.kind.word()), skill.rank_label())} />
                        }
                        for weapon in &sheet.weapons {
                            <Row title={weapon.name.clone()}
                                detail={format!("{} damage", weapon.base_damage())} />
                        }
                        <Row title="Armour" detail={capitalised(sheet.armour.word())} />
                        for (title, detail) in DETAILS.into_iter().zip(sheet.details.clone()) {
                            if !detail.is_empty() {
                                <Row {title} {detail} />
                            }
                        }
                    </ul>
                    <SumList sum={sheet.defence()} />
                    if !sheet.seasoned {
                        <Card title="Starting health">
                            <Hint words="Replaces both maxima with 2d10 each." />
                            <OddsTable title="Odds for each" odds={starting_health_odds()} />
                            <div class="actions">
                                <RollButton label="Roll health" event={act(who, Act::RollHealth)} />
                            </div>
                        </Card>
                    }
                </div>
            </div>
        </>
    }
}

#[component]
fn BotchLog(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().alcar.clone();
    let Ok(them) = table.characters.get(who) else {
        return Html::default();
    };
    let rows = them.sheet.skills.iter().map(|skill| {
        let dates: Vec<String> = them.botches_of(skill.key).map(clock::day).collect();
        let penalty = |to| act(who, Act::Penalty(skill.key, to));
        html! {
            if !dates.is_empty() || skill.modifier < 0 {
                <Row title={skill_label(skill)} detail={dates.join("; ")}>
                    if !dates.is_empty() {
                        <Send label={format!("Give {}", signed(skill.next_penalty(), ""))}
                            event={penalty(skill.next_penalty())} />
                    }
                    if skill.modifier < 0 {
                        <Send label="Lift" event={penalty(0)} />
                    }
                </Row>
            }
        }
    });
    html! {
        <Card title="Botch log">
            <Hint
                words="When a skill has botched too often, give it a penalty. That clears its \
                       log." />
            <ul class="rows">{ for rows }</ul>
        </Card>
    }
}

#[component]
fn PriceOfMagic(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().alcar.clone();
    let Ok(them) = table.characters.get(who) else {
        return Html::default();
    };
    let sheet = &them.sheet;
    let faiths_price = if sheet.ancestor_faith {
        "They cost lifespan."
    } else {
        "They erode free will."
    };
    let (title, count, price, change): (_, _, _, fn(i32) -> Act) = match sheet.magic() {
        Magic::None | Magic::Psychic => return Html::default(),
        Magic::Mage => (
            "Debt",
            them.debt,
            "The pool refills only while it is acceptable.",
            Act::Debt,
        ),
        Magic::Faith => (
            "Invocations",
            them.invocations,
            faiths_price,
            Act::Invocations,
        ),
    };
    html! {
        <Card title={format!("{title}: {}", signed(count, ""))}>
            <Hint words={format!("{price} Ward score {}.", sheet.ward_score())} />
            if let Some(rank) = sheet.school("naming") {
                <Hint words={format!("True names known: {rank}.")} />
            }
            <div class="actions" data-repeats="">
                <Send label="One less" event={act(who, change(-1))} />
                <Send label="One more" event={act(who, change(1))} />
            </div>
        </Card>
    }
}

#[component]
fn GreatSpells(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().alcar.clone();
    let name = use_form(&format!("great-spell/{who}"), String::new());
    let used = table
        .characters
        .get(who)
        .into_iter()
        .flat_map(|them| them.great_spells.clone());
    html! {
        <Card title="Great spells">
            <ul class="rows">
                for (name, uses) in used {
                    <Row title={name.clone()} detail={format!("Uses: {uses}, and each weakens it")}>
                        <Send label="Use again" event={act(who, Act::GreatSpell(name))} />
                    </Row>
                }
            </ul>
            <Name label="A new great spell" of={name.whole()} />
            <Send label="Use it" event={act(who, Act::GreatSpell(name.to_string()))}
                onsent={name.on_discard()} />
        </Card>
    }
}
