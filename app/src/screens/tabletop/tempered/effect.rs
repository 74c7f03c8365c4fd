//! One effect of a spell: what it does, and its theater.

use rules_core::names::capitalised;
use rules_core::tabletop::tempered::{
    AMOUNT, Agent, BARRIER, Confines, Effect, Length, LengthUnit, Level, Movement, PERFORMANCE,
    Reach, SEPARATE, Subtlety, Time, TimeUnit, Transmission, performance_in_words,
};
use yew::prelude::*;

use crate::screens::tabletop::shared::*;
use crate::widgets::{Part, Select, choosing, options};

pub fn what_it_does(effect: &Part<Effect>) -> Html {
    let agents = effect.part(|it| &mut it.agents);
    // After the first, there is one more list for as long as another is said to fit.
    let others = (1..Agent::ALL.len().min(agents.len() + 1)).map(|place| {
        let onchange = agents.edit(move |agents, agent: Option<Agent>| {
            agents.splice(place..agents.len().min(place + 1), agent);
        });
        let of = Part::new(agents.get(place).copied(), onchange);
        html! {
            <Select label={format!("Agent {}, if it fits", place + 1)}
                of={one_of_or("None", Agent::ALL, &of)} />
        }
    });
    let covers = capitalised(effect.subtlety.covers());
    html! {
        <>
            if let Some(first) = agents.first() {
                <div class="fields">
                    <Select label="Agent" of={one_of(Agent::ALL, &agents.part(|it| &mut it[0]))} />
                    { for others }
                </div>
                <Hint words={capitalised(first.domain()) + "."} />
            }
            <div class="fields">
                <Select label="Subtlety"
                    of={one_of(Subtlety::ALL, &effect.part(|it| &mut it.subtlety))} />
                { performance_input("Performance", &effect.part(|it| &mut it.performance)) }
            </div>
            <Hint words={format!("{covers}. {}", performance_in_words(effect.performance))} />
            if effect.can_grant_movement() {
                <Select label="Grants movement"
                    of={one_of_or("None", Movement::ALL, &effect.part(|it| &mut it.movement))} />
            }
        </>
    }
}

/// The columns of the performance table.
pub fn performance_input(label: &'static str, of: &Part<i32>) -> Html {
    let options = options((0..=PERFORMANCE.max).step_by(2), |it| {
        format!("{it}, {}", Level::of(it).name())
    });
    html! { <Select {label} of={choosing(options, **of, of.setter())} /> }
}

pub fn theater(effect: &Part<Effect>) -> Html {
    let axes = ["Across", "Deep", "High"]
        .into_iter()
        .take(effect.confines.sizes());
    html! {
        <>
            <Select label="Reach" of={one_of(Reach::ALL, &effect.part(|it| &mut it.reach))} />
            if effect.reach == Reach::Ranged {
                { length_inputs("Distance", &effect.part(|it| &mut it.distance)) }
            }
            <div class="fields">
                <Select label="Confines"
                    of={one_of(Confines::ALL, &effect.part(|it| &mut it.confines))} />
                <Number label="How many" limit={SEPARATE} of={effect.part(|it| &mut it.separate)} />
            </div>
            for (axis, label) in axes.enumerate() {
                { length_inputs(label, &effect.part(move |it| &mut it.size[axis])) }
            }
            { time_inputs("It lasts, and is not instant", "Tempo", &effect.part(|it| &mut it.tempo)) }
            <Select label="Transmission"
                of={one_of(Transmission::ALL, &effect.part(|it| &mut it.transmission))} />
            if effect.transmission == Transmission::Silenced {
                <Number limit={BARRIER} of={effect.part(|it| &mut it.barrier)} />
            }
        </>
    }
}

fn length_inputs(label: &'static str, of: &Part<Length>) -> Html {
    html! {
        <div class="fields">
            <Number {label} limit={AMOUNT} of={of.part(|it| &mut it.0)} />
            <Select label={format!("{label}, in")}
                of={one_of(LengthUnit::ALL, &of.part(|it| &mut it.1))} />
        </div>
    }
}

/// `tick` is the label of the tick that turns it on.
pub fn time_inputs(tick: &'static str, label: &'static str, of: &Part<Option<Time>>) -> Html {
    html! {
        <>
            <Tick label={tick} of={switch(of, Time(1, TimeUnit::Minutes))} />
            if let Some(time) = of.if_some() {
                <div class="fields">
                    <Number {label} limit={AMOUNT} of={time.part(|it| &mut it.0)} />
                    <Select label={format!("{label}, in")}
                        of={one_of(TimeUnit::ALL, &time.part(|it| &mut it.1))} />
                </div>
            }
        </>
    }
}
