//! Spending successes on a spell, an item or an imbuement.

use rules_core::tabletop::mage::controls::{self, Made, SpendForm, Unspent};
use rules_core::tabletop::mage::{
    AREAS, COINCIDENTAL, EXTRA_TARGETS, EXTRA_VULGAR, IMBUING_LEVEL, Kind, Plan, Sheet, Timing,
    delay_odds, highest_level,
};
use rules_core::tabletop::roster::Id;
use yew::prelude::*;

use super::base::boosts;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Choices, Dock, Part, Select, choosing, options};

#[component]
pub fn SpendTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().mage.clone();
    let picked = use_state(|| None);
    let Ok(mage) = table.mages.get(who) else {
        return Html::default();
    };
    let all = controls::unspent(who, mage);
    let chosen = all.iter().find(|it| Some(it.budget.rolled_in) == *picked);
    let Some(unspent) = chosen.or(all.first()).cloned() else {
        return html! {
            <>
                <Hint words="Roll a spell or finish a ritual, then spend its successes here." />
                <Latest />
            </>
        };
    };
    let roll = unspent.budget.rolled_in;
    let labels = Vec::from_iter(all.into_iter().map(|it| (it.budget.rolled_in, it.label)));
    html! {
        <>
            if labels.len() > 1 {
                <Select label="Successes in hand"
                    of={choosing(labels, roll, Callback::from(move |it| picked.set(Some(it))))} />
            }
            <Spending key={roll.to_string()} {who} sheet={mage.sheet.clone()} {unspent} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SpendingProps {
    who: Id,
    sheet: Sheet,
    unspent: Unspent,
}

#[component]
fn Spending(
    &SpendingProps {
        who,
        ref sheet,
        ref unspent,
    }: &SpendingProps,
) -> Html {
    let budget = unspent.budget;
    let name = format!("spend/{who}/{}", budget.rolled_in);
    let draft = use_form(&name, SpendForm::new(budget));
    let (choice, successes) = (draft.whole(), budget.successes);
    let offer = choice.offer(who, budget);
    let name = html! { <Name of={choice.part(|it| &mut it.name)} /> };
    html! {
        <>
            if unspent.uses.len() > 1 {
                <Choices label="Spend them on" of={choosing(
                    options(unspent.uses.iter().copied(), |it| format!("{it:?}")),
                    choice.made,
                    choice.edit(|it, made| it.made = made),
                )} />
            }
            if choice.made == Made::Spell {
                <Name of={choice.part(|it| &mut it.spell_name)} />
                { aspect_inputs(successes, &choice.part(|it| &mut it.plan)) }
            } else if choice.made == Made::Item {
                { name }
                <Hint words="Its rating is the successes, up to 10. The power must suit the skill." />
                { boosts(sheet, Kind::Skill, &choice.part(|it| &mut it.skill)) }
            } else {
                { name }
                { boosts(sheet, Kind::Stat, &choice.part(|it| &mut it.stat)) }
                <Number limit={IMBUING_LEVEL} of={choice.part(|it| &mut it.level)} />
                <Hint
                    words="It takes 40, 50 or 60 successes, and the price of a power. Name an \
                           imbuement already held to raise it." />
            }
            <Foreseen tap={offer.tap.clone()} />
            <Faults><Send offer={unspent.forgo.clone()} onsent={draft.on_discard()} /></Faults>
            <RuleLink label="Aspects in full" section="spells" />
            <Dock><RollButton {offer} onsent={draft.on_discard()} /></Dock>
        </>
    }
}

fn aspect_inputs(successes: i32, plan: &Part<Plan>) -> Html {
    html! {
        <>
            <Select label="Timing" of={one_of(Timing::ALL, &plan.part(|it| &mut it.timing))} />
            if plan.timing == Timing::Instant {
                <Hint words={format!("The highest level open is {}.", highest_level(successes))} />
                <Tick label="Vulgar: 10" of={plan.part(|it| &mut it.vulgar)} />
                if plan.vulgar {
                    <div class="fields">
                        <Number label="Extra targets: 10" limit={EXTRA_TARGETS}
                            of={plan.part(|it| &mut it.extra_targets)} />
                        <Number label="Target areas: 15" limit={AREAS}
                            of={plan.part(|it| &mut it.areas)} />
                        <Number label="Extra vulgar levels: 10" limit={EXTRA_VULGAR}
                            of={plan.part(|it| &mut it.extra_vulgar)} />
                    </div>
                    if plan.extra_targets > 0 {
                        <Tick label="Targets × 50: 24" of={plan.part(|it| &mut it.multiply_targets)} />
                    }
                    if plan.areas > 0 {
                        <Tick label="Area × 50: 24" of={plan.part(|it| &mut it.multiply_area)} />
                    }
                    <Tick label="Complete Mastery: 52" of={plan.part(|it| &mut it.mastery)} />
                } else {
                    <Number label="Coincidental levels: 10 each" limit={COINCIDENTAL}
                        of={plan.part(|it| &mut it.coincidental)} />
                }
            }
            if let Ok(sum) = plan.trimmed().cost() {
                <SumList {sum} />
                <Hint words={plan.trimmed().reach_in_words()} />
            }
            if plan.timing == Timing::Coincidence {
                <OddsTable title="Odds of each delay" odds={delay_odds()} />
            }
        </>
    }
}
