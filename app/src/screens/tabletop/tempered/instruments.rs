//! The builder's instruments. Harmony is not among them, since it comes from the caster.

use rules_core::tabletop::tempered::*;

use super::Page;
use super::builder::{performance, time};

const FOCUSES: [&str; 3] = ["None", "Concentration", "Trance"];

pub fn view(page: &mut Page, with: &mut Instruments) {
    page.fields(|page| {
        page.number(EXPRESSION, &mut with.expression);
        page.number(FETISH, &mut with.fetish);
        page.number(FRINGE, &mut with.fringe_senses);
        page.number(FORMULA, &mut with.formula);
        page.number(COVENANT, &mut with.covenant);
        page.number(SACRIFICE, &mut with.sacrifice);
        page.grade("Casting Focus", &FOCUSES, &mut with.casting_focus);
        page.grade("Sustaining Focus", &FOCUSES, &mut with.sustaining_focus);
    });
    page.hint(
        "Expressions and fetishes take off 1 each. A Sacrifice is so much permanent Discord.",
    );
    if let Some(paid) = page.option("Channeled: needs an attack roll", &mut with.channeled, 0) {
        page.number(AIMED, paid);
    }
    let fresh = (Subtlety::Distortion, 4);
    if let Some((subtlety, power)) =
        page.option("Consequence: a backlash", &mut with.consequence, fresh)
    {
        page.fields(|page| {
            page.word("Its subtlety", Subtlety::ALL, subtlety);
            performance(page, "Its performance", power);
        });
    }
    time(
        page,
        "Crescendo: builds up slowly",
        "Build-up",
        &mut with.crescendo,
    );
    page.tick("Dramatic: a novel idea", &mut with.dramatic);
    page.tick("Feedback: shares the harm", &mut with.feedback);
    if let Some(upkeep) = page.option(
        "Maintained: costs stamina",
        &mut with.maintained,
        Upkeep::of(2),
    ) {
        page.fields(|page| {
            page.number(STAMINA, &mut upkeep.stamina);
            page.number(CASTING_SECONDS, &mut upkeep.casting_seconds);
            page.number(TEMPO_TIMES, &mut upkeep.tempo_times);
            page.number(SIZE_TIMES, &mut upkeep.size_times);
        });
    }
    page.tick("Rapture: risks Discord", &mut with.rapture);
    if let Some(left) = page.option("Resisted: weaker on some", &mut with.resisted_to, 0) {
        page.number(RESISTED, left);
    }
    time(
        page,
        "Ritualized: long preparation",
        "Preparation",
        &mut with.ritual,
    );
    page.tick("Tuned: to one kind of target", &mut with.tuned);
}
