//! An adept in play: casting, and the Discord and active spells that it leaves.

use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::tempered::*;

use super::{Page, builder, event};
use crate::screens::tabletop::figures::{gauges, signed};

pub fn view(page: &mut Page, who: Id, tab: &str) -> Option<()> {
    let table = page.store.tempered.clone();
    let (adept, ability) = (table.adepts.get(who).ok()?, table.ability(who).ok()?);
    page.character_heading(
        who,
        &adept.sheet.name,
        &[("", "Cast"), ("sheet", "Sheet")],
        tab,
    );
    page.push(gauges(&[
        ("Harmony", ability.total().max(0).to_string()),
        ("Discord", (-ability.total()).max(0).to_string()),
        ("Active spells", table.active_for(who).count().to_string()),
    ]));
    active(page, &table, who);
    if tab == "sheet" {
        page.sum(&ability);
        sheet(page, adept);
    } else {
        cast(page, &table, who, &adept.sheet);
    }
    Some(())
}

fn active(page: &mut Page, table: &Table, who: Id) {
    page.rows(|page| {
        for spell in table.active_for(who) {
            let mut detail = capital(spell.arrangement.word());
            if spell.discord > 0 {
                detail += &format!(", {} Discord", spell.discord);
            }
            if spell.upkeep > 0 {
                detail += &format!(", {} stamina paid", spell.upkeep_paid);
            }
            page.row_with(&spell.name, &detail, |page| {
                if spell.upkeep > 0 {
                    page.act(
                        &format!("Pay {}", spell.upkeep),
                        event(Event::PayUpkeep(spell.cast_in)),
                    );
                }
                page.act("End", event(Event::End(spell.cast_in)));
            });
        }
    });
}

fn sheet(page: &mut Page, adept: &Adept) {
    page.rows(|page| {
        for (agent, ranks) in Agent::ALL.iter().zip(adept.sheet.ranks) {
            page.row_with(
                &format!("{} ({ranks})", capital(agent.word())),
                agent.domain(),
                |_| {},
            );
        }
        for (spell, uses) in &adept.dramatic {
            page.row_with(spell, &format!("Dramatic uses: {uses}"), |_| {});
        }
    });
    page.hint(&adept.sheet.notes);
}

fn cast(page: &mut Page, table: &Table, who: Id, sheet: &Sheet) {
    let (casting, check) = page.columns(|page| {
        let casting = page.column(|page| plan(page, table, who, sheet));
        let check = table.check(&casting);
        page.within("div", "stack pinned", |page| {
            match &check {
                Ok(check) => {
                    page.odds("Odds", &check.odds());
                    builder::itemise(page, &check.difficulty);
                }
                Err(refusal) => page.warn(refusal),
            }
            page.latest();
            page.rule("How flaws work", "flaws");
        });
        (casting, check)
    });
    let dc = check.map(|check| format!(" at DC {}", signed(check.difficulty.dc.total(), "")));
    let label = format!("Cast{}", dc.unwrap_or_default());
    page.dock(|page| page.roll(&label, event(Event::Cast(casting))));
}

fn plan(page: &mut Page, table: &Table, who: Id, sheet: &Sheet) -> Casting {
    let (id, recipe) = page.listed("Spell", &table.spellbook, "Improvise one");
    page.scoped(&id.unwrap_or_default().to_string(), |page| {
        let spell = spell(page, recipe);
        if spell.instruments.formula > 0 && !id.is_some_and(|id| sheet.formulas.contains(&id)) {
            page.hint("This formula is not on the adept's sheet.");
        }
        let mut casting = Casting {
            who,
            skill: spell.own_agent(),
            covenant: sheet.covenant_serves(&spell) && page.ticked("Call on the covenant", true),
            chorus: Chorus::default(),
            spell,
        };
        if casting.spell.arrangement == Arrangement::Chorus {
            page.group("Chorus", |page| {
                chorus(page, table, who, &mut casting.chorus)
            });
        }
        let skills = Agent::WORDS.iter().zip(sheet.ranks);
        let skills: Vec<_> = skills
            .map(|(agent, ranks)| format!("{} ({ranks})", capital(agent)))
            .collect();
        casting.skill =
            Agent::ALL[page.pick("Skill", &skills, table.best_skill(&casting) as usize)];
        casting
    })
}

fn spell(page: &mut Page, recipe: Option<&Spell>) -> Spell {
    let Some(recipe) = recipe else {
        let mut spell = Spell {
            name: "An improvised spell".to_owned(),
            ..Spell::default()
        };
        page.name("Name", &mut spell.name);
        builder::parts(page, &mut spell);
        return spell;
    };
    let mut spell = recipe.clone();
    if spell.instruments.formula == 0 {
        if page.ticked("Change it for this casting", false) {
            builder::parts(page, &mut spell);
        }
    } else if page.ticked("Shrink its theater", false) {
        for (number, effect) in (1..).zip(&mut spell.effects) {
            page.group(&format!("Theater {number}"), |page| {
                builder::theater(page, effect)
            });
        }
        if spell.outgrows(recipe) {
            page.forbid("A formula's theater may shrink, but never grow.");
        }
    }
    spell
}

fn chorus(page: &mut Page, table: &Table, leader: Id, chorus: &mut Chorus) {
    let mut others = table.adepts.names();
    others.retain(|(id, _)| *id != leader);
    page.ticks(&others, &mut chorus.adepts);
    page.fields(|page| {
        page.number(OUTSIDERS, &mut chorus.outsiders);
        page.number(ADJUSTMENT, &mut chorus.adjustment);
    });
    page.hint("The source's procedure is missing, so the referee adjusts the DC (R13).");
}
