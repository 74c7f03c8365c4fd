//! The builder's instruments. Harmony is not among them, since it comes from the caster.

use rules_core::tabletop::tempered::{
    AIMED, CASTING_SECONDS, COVENANT, EXPRESSION, FETISH, FORMULA, FRINGE, Instruments, RESISTED,
    SACRIFICE, SIZE_TIMES, STAMINA, Subtlety, TEMPO_TIMES, Upkeep,
};
use yew::prelude::*;

use super::effect::{performance_input, time_inputs};
use crate::screens::tabletop::shared::*;
use crate::widgets::{Part, Select, choosing};

const FOCUSES: [&str; 3] = ["None", "Concentration", "Trance"];

pub fn instrument_inputs(with: &Part<Instruments>) -> Html {
    let focuses: Vec<_> = (0..).zip(FOCUSES.map(String::from)).collect();
    let channeled = with.part(|it| &mut it.channeled);
    let consequence = with.part(|it| &mut it.consequence);
    let maintained = with.part(|it| &mut it.maintained);
    let resisted = with.part(|it| &mut it.resisted_to);
    html! {
        <>
            <div class="fields">
                <Number limit={EXPRESSION} of={with.part(|it| &mut it.expression)} />
                <Number limit={FETISH} of={with.part(|it| &mut it.fetish)} />
                <Number limit={FRINGE} of={with.part(|it| &mut it.fringe_senses)} />
                <Number limit={FORMULA} of={with.part(|it| &mut it.formula)} />
                <Number limit={COVENANT} of={with.part(|it| &mut it.covenant)} />
                <Number limit={SACRIFICE} of={with.part(|it| &mut it.sacrifice)} />
                <Select label="Casting Focus" of={choosing(
                    focuses.clone(),
                    with.casting_focus,
                    with.edit(|it, focus| it.casting_focus = focus),
                )} />
                <Select label="Sustaining Focus" of={choosing(
                    focuses,
                    with.sustaining_focus,
                    with.edit(|it, focus| it.sustaining_focus = focus),
                )} />
            </div>
            <Hint
                words="Expressions and fetishes take off 1 each. A Sacrifice is so much permanent \
                       Discord." />
            <Tick label="Channeled: needs an attack roll" of={switch(&channeled, 0)} />
            if let Some(of) = channeled.if_some() {
                <Number limit={AIMED} {of} />
            }
            <Tick label="Consequence: a backlash"
                of={switch(&consequence, (Subtlety::Distortion, 4))} />
            if let Some(backlash) = consequence.if_some() {
                <div class="fields">
                    <Select label="Its subtlety"
                        of={one_of(Subtlety::ALL, &backlash.part(|it| &mut it.0))} />
                    { performance_input("Its performance", &backlash.part(|it| &mut it.1)) }
                </div>
            }
            { time_inputs("Crescendo: builds up slowly", "Build-up", &with.part(|it| &mut it.crescendo)) }
            <Tick label="Dramatic: a novel idea" of={with.part(|it| &mut it.dramatic)} />
            <Tick label="Feedback: shares the harm" of={with.part(|it| &mut it.feedback)} />
            <Tick label="Maintained: costs stamina" of={switch(&maintained, Upkeep::of(2))} />
            if let Some(upkeep) = maintained.if_some() {
                <div class="fields">
                    <Number limit={STAMINA} of={upkeep.part(|it| &mut it.stamina)} />
                    <Number limit={CASTING_SECONDS} of={upkeep.part(|it| &mut it.casting_seconds)} />
                    <Number limit={TEMPO_TIMES} of={upkeep.part(|it| &mut it.tempo_times)} />
                    <Number limit={SIZE_TIMES} of={upkeep.part(|it| &mut it.size_times)} />
                </div>
            }
            <Tick label="Rapture: risks Discord" of={with.part(|it| &mut it.rapture)} />
            <Tick label="Resisted: weaker on some" of={switch(&resisted, 0)} />
            if let Some(of) = resisted.if_some() {
                <Number limit={RESISTED} {of} />
            }
            { time_inputs("Ritualized: long preparation", "Preparation", &with.part(|it| &mut it.ritual)) }
            <Tick label="Tuned: to one kind of target" of={with.part(|it| &mut it.tuned)} />
        </>
    }
}
