//! Spending successes on a spell, an item or an imbuement, and gathering them in a ritual.

use rules_core::counting::counted;
use rules_core::tabletop::mage::*;
use rules_core::tabletop::roster::Id;

use super::editor::boosts;
use super::{Page, act, roll};

pub fn spend(page: &mut Page, who: Id, mage: &Character) {
    let Some(Budget { successes, .. }) = mage.budget else {
        page.hint("Roll a spell or finish a ritual, then spend its successes here.");
        return page.latest();
    };
    let kind = page.choose("Spend them on", &["Spell", "Item", "Imbuement"], 0);
    let mut name = ["The spell", "", ""][kind].to_owned();
    page.scoped(&kind.to_string(), |page| page.name("Name", &mut name));
    let working = match kind {
        0 => Working::Spell(name, aspects(page, successes)),
        1 => {
            page.hint("Its rating is the successes, up to 10. The power must suit the skill.");
            Working::Item(name, boosts(page, &mage.sheet, Kind::Skill, ""))
        }
        _ => {
            let (stat, mut level) = (boosts(page, &mage.sheet, Kind::Stat, ""), IMBUING_LEVEL.min);
            page.number(IMBUING_LEVEL, &mut level);
            page.hint("It takes 40, 50 or 60 successes, and the price of a power. Name an imbuement already held to raise it.");
            Working::Imbuement(name, stat, level)
        }
    };
    let cost = match &working {
        Working::Spell(_, plan) => plan.cost().ok(),
        _ => None,
    };
    let label = cost.map(|cost| format!("Spend {} of {successes}", cost.total()));
    let work = act(who, Act::Work(working));
    page.foresee(&work);
    page.rule("Aspects in full", "spells");
    page.dock(|page| page.roll(label.as_deref().unwrap_or("Spend them"), work));
}

fn aspects(page: &mut Page, successes: i32) -> Plan {
    let mut plan = Plan::within(successes);
    page.word("Timing", Timing::ALL, &mut plan.timing);
    if plan.timing == Timing::Instant {
        page.hint(&format!(
            "The highest level open is {}.",
            highest_level(successes)
        ));
        page.tick("Vulgar: 10", &mut plan.vulgar);
        if plan.vulgar {
            vulgar_aspects(page, &mut plan);
        } else {
            page.number_as(
                "Coincidental levels: 10 each",
                COINCIDENTAL,
                &mut plan.coincidental,
            );
        }
    }
    if let Ok(cost) = plan.cost() {
        page.sum(&cost);
        page.hint(&plan.reach_in_words());
    }
    if plan.timing == Timing::Coincidence {
        page.odds("Odds of each delay", &delay_odds());
    }
    plan
}

fn vulgar_aspects(page: &mut Page, plan: &mut Plan) {
    page.fields(|page| {
        page.number_as("Extra targets: 10", EXTRA_TARGETS, &mut plan.extra_targets);
        page.number_as("Target areas: 15", AREAS, &mut plan.areas);
        page.number_as(
            "Extra vulgar levels: 10",
            EXTRA_VULGAR,
            &mut plan.extra_vulgar,
        );
    });
    plan.multiply_targets = plan.extra_targets > 0 && page.ticked("Targets \u{d7} 50: 24", false);
    plan.multiply_area = plan.areas > 0 && page.ticked("Area \u{d7} 50: 24", false);
    page.tick("Complete Mastery: 52", &mut plan.mastery);
}

pub fn ritual(page: &mut Page, who: Id, mage: &Character, settings: Settings) {
    let so_far = mage.ritual.clone().unwrap_or_default();
    if mage.ritual.is_some() {
        page.card("A ritual is under way", |page| {
            let rounds = counted(so_far.rounds(), "round", "rounds");
            page.hint(&format!(
                "After {rounds} it stands at {} successes.",
                so_far.result(settings)
            ));
            page.offer("Finish the ritual", act(who, Act::FinishRitual));
        });
    }
    let field = so_far.rounds_field();
    if field.max < field.min {
        return;
    }
    page.hint(
        "One roll a round. Only those that reach 20 successes count, which takes a base of 45.",
    );
    let (base, mut rounds) = (roll::base(page, &mage.sheet), field.max.min(5));
    page.number(field, &mut rounds);
    let total = mage.sheet.base(&base).map_or(0, |sum| sum.total());
    if let Ok(chances) = so_far.odds(total, rounds, settings) {
        page.odds("Odds for the whole ritual", &chances);
    }
    page.rule("How rituals work", "rituals");
    page.dock(|page| page.roll("Roll", act(who, Act::Ritual(base, rounds))));
}
