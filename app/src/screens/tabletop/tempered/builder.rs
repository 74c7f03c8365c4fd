//! The spell builder, with its live DC.

use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::tempered::*;

use super::{Page, event, instruments};
use crate::screens::tabletop::figures::signed;

pub fn view(page: &mut Page, id: Id) {
    let table = page.store.tempered.clone();
    let mut spell = table.spellbook.get(id).cloned().unwrap_or_default();
    page.heading("Spell builder", "");
    let difficulty = page.columns(|page| {
        page.column(|page| {
            page.name("Name", &mut spell.name);
            parts(page, &mut spell);
            page.note("Notes", true, &mut spell.notes);
        });
        page.within("div", "stack pinned", |page| {
            let difficulty = spell.difficulty(&table.plain_caster(&spell));
            match &difficulty {
                Ok(difficulty) => itemise(page, difficulty),
                Err(refusal) => page.warn(refusal),
            }
            page.hint("For a caster of ability 0, using the spell's own skill.");
            page.rule("Instruments in full", "instruments");
            difficulty
        })
    });
    page.remove(event(Event::RemoveSpell(id)));
    let tally = match difficulty {
        Ok(difficulty) => format!("DC {}", signed(difficulty.dc.total(), "")),
        Err(refusal) => refusal.to_string(),
    };
    page.save_dock(&tally, event(Event::SaveSpell(id, spell)), "");
}

pub fn itemise(page: &mut Page, difficulty: &Difficulty) {
    page.sum(&difficulty.dc);
    let before = difficulty.before_instruments;
    let instruments = signed(difficulty.dc.total() - before, "");
    page.hint(&format!(
        "The spell comes to {}, and its instruments to {instruments}.",
        signed(before, "")
    ));
    if let Some(upkeep) = &difficulty.upkeep {
        page.sum(upkeep);
    }
    for term in &difficulty.terms {
        page.hint(term);
    }
}

/// Everything that makes up the DC.
pub fn parts(page: &mut Page, spell: &mut Spell) {
    page.word("Arrangement", Arrangement::ALL, &mut spell.arrangement);
    page.hint(match spell.arrangement {
        Arrangement::Invocation => "Lasts while in range. 1 Discord while it is active.",
        Arrangement::Enchantment => "Permanent, for 1 permanent Discord even if it fails.",
        Arrangement::Spellbind => "Several effects at different levels. 1 Discord for each.",
        Arrangement::Charm => "Waits for a trigger. 1 Discord until it ends.",
        Arrangement::Chorus => "A leader casts for a group. 1 Discord a head, before the roll.",
    });
    if spell.arrangement == Arrangement::Charm {
        page.tick(
            "It has a cancelling trigger: 2 Discord",
            &mut spell.cancelling_trigger,
        );
    }
    let mut further = spell.effects.split_off(spell.effects.len().min(1));
    for first in &mut spell.effects {
        page.group("Effect", |page| what(page, first));
        page.group("Theater", |page| theater(page, first));
    }
    if spell.arrangement == Arrangement::Spellbind {
        page.list(
            "further effect",
            &mut further,
            &|_| Effect::default(),
            &mut |page, effect| {
                what(page, effect);
                theater(page, effect);
            },
        );
        spell.effects.append(&mut further);
    }
    page.group("Instruments", |page| {
        instruments::view(page, &mut spell.instruments)
    });
}

fn what(page: &mut Page, effect: &mut Effect) {
    agents(page, &mut effect.agents);
    page.fields(|page| {
        page.word("Subtlety", Subtlety::ALL, &mut effect.subtlety);
        performance(page, "Performance", &mut effect.performance);
    });
    let covers = capital(effect.subtlety.covers());
    page.hint(&format!(
        "{covers}. {}",
        performance_in_words(effect.performance)
    ));
    if effect.subtlety == Subtlety::Manipulation {
        page.word_or(
            "Grants movement",
            "none",
            Movement::ALL,
            &mut effect.movement,
        );
    } else {
        effect.movement = None;
    }
}

/// The spell's agent, then one more list for as long as another is said to fit.
fn agents(page: &mut Page, agents: &mut Vec<Agent>) {
    let mut saved = std::mem::take(agents).into_iter();
    let mut first = saved.next().unwrap_or(Agent::Cacophony);
    page.fields(|page| {
        page.word("Agent", Agent::ALL, &mut first);
        agents.push(first);
        for place in 2..=Agent::ALL.len() {
            let mut other = saved.next();
            page.word_or(
                &format!("Agent {place}, if it fits"),
                "none",
                Agent::ALL,
                &mut other,
            );
            let Some(other) = other else { break };
            agents.push(other);
        }
    });
    page.hint(&(capital(first.domain()) + "."));
}

/// The columns of the performance table.
pub fn performance(page: &mut Page, label: &str, value: &mut i32) {
    let column = |column| format!("{}, {}", 2 * column, Level::of(2 * column).name());
    let columns: Vec<String> = (0..=PERFORMANCE.max / 2).map(column).collect();
    *value = 2 * page.pick(label, &columns, *value as usize / 2) as i32;
}

pub fn theater(page: &mut Page, effect: &mut Effect) {
    page.word("Reach", Reach::ALL, &mut effect.reach);
    if effect.reach == Reach::Ranged {
        length(page, "Distance", &mut effect.distance);
    }
    page.fields(|page| {
        page.word("Confines", Confines::ALL, &mut effect.confines);
        page.number_as("How many", SEPARATE, &mut effect.separate);
    });
    let axes = ["Across", "Deep", "High"]
        .into_iter()
        .take(effect.confines.sizes());
    for (label, size) in axes.zip(&mut effect.size) {
        length(page, label, size);
    }
    time(
        page,
        "It lasts, and is not instant",
        "Tempo",
        &mut effect.tempo,
    );
    page.word("Transmission", Transmission::ALL, &mut effect.transmission);
    if effect.transmission == Transmission::Silenced {
        page.number(BARRIER, &mut effect.barrier);
    }
}

fn length(page: &mut Page, label: &str, Length(amount, unit): &mut Length) {
    page.fields(|page| {
        page.number_as(label, AMOUNT, amount);
        page.word(&format!("{label}, in"), LengthUnit::ALL, unit);
    });
}

pub fn time(page: &mut Page, tick: &str, label: &str, time: &mut Option<Time>) {
    if let Some(Time(amount, unit)) = page.option(tick, time, Time(1, TimeUnit::Minutes)) {
        page.fields(|page| {
            page.number_as(label, AMOUNT, amount);
            page.word(&format!("{label}, in"), TimeUnit::ALL, unit);
        });
    }
}
