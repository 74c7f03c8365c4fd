//! Is this encounter too hard? A small chart and one sentence.

use std::collections::BTreeMap;

use rules_core::aon::CharacterId;
use rules_core::aon::adventures::{self, Band, FIGHTS, Odds, Rater, SetOdds, words};
use rules_core::aon::campaign::Campaign;
use yew::prelude::*;

use crate::platform::slices::work_in_slices;
use crate::routes::RulesRoute;
use crate::store::use_campaign;
use crate::widgets::{Chip, ChipGroup, Count, Link, Part, Section, Toggle, use_draft};

/// The same every time, so that the figures move only when the encounter does.
const SEED: u64 = 1;

#[derive(Properties, PartialEq)]
pub struct RatingProps {
    pub monsters: Vec<Band>,
}

#[component]
pub fn Rating(RatingProps { monsters }: &RatingProps) -> Html {
    let store = use_campaign();
    let roll = store.people_on_roll();
    let playing = roll
        .iter()
        .map(|&(who, _)| (who, store.session.party.contains(&who)));
    let picked = use_draft("rating-party", playing.collect::<BTreeMap<_, _>>());
    let is_picked = |who: &CharacterId| picked.get(who) == Some(&true);
    let party: Vec<_> = roll.iter().map(|it| it.0).filter(is_picked).collect();
    let is_running = store.adventures.run.is_some();
    let as_they_are = Part::of_state(use_state(|| is_running));
    let question = (
        monsters.clone(),
        party.clone(),
        *as_they_are,
        store.revision(),
    );
    // The last answer stays in sight, with the question that it is to.
    let answer = use_state(|| None);
    use_effect_with(question.clone(), {
        let (store, answer) = (store.clone(), answer.setter());
        move |question| {
            let question = question.clone();
            let play = |rater: &mut Rater| {
                rater.play();
                rater.rating.fights < FIGHTS
            };
            let rater = Rater::new(&store, &question.1, question.2, &question.0, SEED);
            work_in_slices(rater, play, move |it| {
                answer.set(Some((question, it.rating)))
            })
        }
    });
    let is_busy = answer
        .as_ref()
        .is_none_or(|(answered, _)| *answered != question);
    let onodds = store.callback(|store, odds| store.tap(&SetOdds(odds)));
    let odds = Part::<Odds>::new(store.adventures.odds, onodds);
    let people = roll.iter().map(|&(who, _)| {
        let chosen = is_picked(&who);
        html! {
            <Chip {chosen} onclick={picked.edit(move |it, _| _ = it.insert(who, !chosen))}>
                { store.name_of(who) }
            </Chip>
        }
    });
    html! {
        <Section title="Is it too hard?">
            <div class="card stack rating" role="status" aria-busy={is_busy.to_string()}>
                if party.is_empty() {
                    <p>{ "Pick a party below, to rate it against." }</p>
                } else if let Some((_, rating)) = answer.as_ref().filter(|it| !it.1.players.is_empty()) {
                    { chart(&store, rating) }
                } else {
                    <p>{ "Playing it out…" }</p>
                }
            </div>
            <small>
                { words::rating_guesses(&store) }{ " " }
                <Link to={RulesRoute::aon("rating-an-encounter")}>{ "How it is rated" }</Link>
            </small>
            <details>
                <summary>{ format!("The party ({}) and the guesses", party.len()) }</summary>
                <div class="stack">
                    <ChipGroup label="Against">{ for people }</ChipGroup>
                    <Toggle label="With the hits and uses that they have now" checked={*as_they_are}
                        onchange={as_they_are.setter()} />
                    <div class="fields">
                        <Count label="Players land, %" range={1..=100}
                            of={odds.part(|it| &mut it.players)} />
                        <Count label="Monsters land, %" range={1..=100}
                            of={odds.part(|it| &mut it.monsters)} />
                    </div>
                </div>
            </details>
        </Section>
    }
}

fn chart(campaign: &Campaign, rating: &adventures::Rating) -> Html {
    let bars = [
        (
            "is-incapacitated",
            "Someone is incapacitated or worse",
            rating.incapacitated,
        ),
        ("is-dying", "Someone is dying or dead", rating.dying),
        ("is-dead", "The party loses", rating.lost),
    ];
    let bars = bars.map(|(class, label, count)| {
        let share = format!("{}%", rating.per_cent(count));
        html! {
            <div class={classes!("bar", class)}>
                <span>{ label }</span>
                <b class="figures">{ &share }</b>
                <svg aria-hidden="true"><rect width={share} height="100%" /></svg>
            </div>
        }
    });
    let tenths = rating.mean_tenths_lost();
    html! {
        <>
            { for bars }
            <small>{ format!("The party loses {}.{} body hits on average.", tenths / 10, tenths % 10) }</small>
            <strong>{ words::rating(campaign, rating) }</strong>
            if let Some(harmless) = words::harmless(campaign, rating) {
                <small>{ harmless }</small>
            }
        </>
    }
}
