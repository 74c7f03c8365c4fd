//! Halt and the counts towards death, over every screen and in every drawer.

use rules_core::aon::field::{Count, Counts, FightTap, Figures};
use yew::prelude::*;

use crate::platform::speaker;
use crate::routes::{FieldRoute, Route, SafetyRoute};
use crate::store::{use_campaign, use_open_pad, use_phone};
use crate::widgets::Link;
use crate::widgets::aon::fighter::{TriageShape, cut_name, triage_class};
use crate::widgets::aon::{OfferButton, figures};

/// Past this they give up their words, and past the next they take a second row.
const WORDED_MAX: usize = 2;
const IN_A_ROW_MAX: usize = 5;

#[derive(Properties, PartialEq)]
pub struct CountsBarProps {
    pub route: Route,
    /// It is in a drawer, which hides the notice that alarms are off.
    #[prop_or_default]
    pub covers_notices: bool,
}

#[component]
pub fn CountsBar(
    CountsBarProps {
        route,
        covers_notices,
    }: &CountsBarProps,
) -> Html {
    let (store, open) = (use_campaign(), use_open_pad());
    // The pocket redraws whatever watches the phone when its sound stops or starts.
    use_phone();
    let Some(Counts { all, calm, halt }) = Counts::of(&store, *route == FieldRoute::Me.into())
    else {
        return Html::default();
    };
    let home = store.player.map_or(FieldRoute::Board, |_| FieldRoute::Me);
    let is_halted = halt.tap == FightTap::Resume;
    let leads_on = is_halted && *route != SafetyRoute::Injury.into();
    let class = classes!(
        "counts",
        (all.len() == 1).then_some("one"),
        (all.len() > WORDED_MAX).then_some("many"),
        (all.len() > IN_A_ROW_MAX || leads_on && !all.is_empty()).then_some("tall"),
    );
    let count = |it: &Count| {
        let (who, triage, open) = (it.who, it.triage, open.clone());
        html! {
            <button type="button" key={who.0} class={classes!("count", it.until.map(|_| "running"), triage_class(it.danger))}
                onclick={move |_| open.turn_to(who, home)}>
                { cut_name(&it.name) }{ " " }
                <span class="said">
                    <TriageShape {triage} />
                    <span class="word">{ triage.word() }</span>
                    if let Some(until) = it.until {
                        <span class="goal">{ format!(", {} ", it.words) }</span>
                        <b class="figures">{ figures(Figures::Running(until)) }</b>
                    } else {
                        <span class="doubt">{ format!(" {}", it.words) }</span>
                    }
                </span>
            </button>
        }
    };
    html! {
        <section {class} aria-label="Counts">
            <div class="all">
                if all.is_empty() {
                    <p class={if is_halted { "halted" } else { "calm" }}>{ calm }</p>
                }
                if leads_on {
                    <Link class="button danger" to={SafetyRoute::Injury}>{ "Someone is really hurt" }</Link>
                }
                <>{ for all.iter().map(count) }</>
            </div>
            <div>
                if *covers_notices && speaker::is_silenced() {
                    <button type="button" class="danger silenced" onclick={|_| speaker::play()}>
                        { "Turn alarms on" }
                    </button>
                }
            </div>
            <OfferButton<FightTap> offer={halt} class={if is_halted { "primary" } else { "halt" }} />
        </section>
    }
}
