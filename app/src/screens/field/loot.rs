//! Handing out an encounter's loot.

use std::collections::BTreeMap;

use rules_core::aon::adventures::{AdventureFact, Share};
use rules_core::aon::combat::words;
use rules_core::aon::{CharacterId, ItemId};
use yew::prelude::*;

use crate::routes::{self, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::{Counter, DeadEnd, Dock, Heading, Section, use_draft};

/// How many of each item each player gets.
type Split = BTreeMap<String, u32>;

fn key(who: CharacterId, item: &ItemId) -> String {
    format!("{who} {item}")
}

#[component]
pub fn Loot() -> Html {
    let store = use_campaign();
    let running = store.adventures.running();
    let found = running.and_then(|(it, run)| {
        Some((
            it.id,
            run.started(it).filter(|it| run.has_loot_to_give(it))?,
        ))
    });
    let draft = use_draft(
        &format!("loot/{}", found.map(|it| it.1.id).unwrap_or_default()),
        Split::new(),
    );
    let Some((adventure, encounter)) = found else {
        return html! { <DeadEnd title="Loot" words="There is no loot to hand out." /> };
    };
    let mut players = store.players_on_field();
    players.retain(|&who| !store.is_dead(who));
    let (mut shares, mut sections) = (Vec::new(), Vec::new());
    for (item, all) in &encounter.loot {
        let share = |who| draft.get(&key(who, item)).copied().unwrap_or(0);
        let left = players
            .iter()
            .fold(*all, |left, &who| left.saturating_sub(share(who)));
        let given = players.iter().filter(|&&who| share(who) > 0);
        shares.extend(given.map(|&who| Share(who, item.clone(), share(who))));
        let counter = |&who: &CharacterId| {
            let (count, key) = (share(who), key(who, item));
            html! {
                <Counter name={store.name_of(who).to_owned()} detail={format!("Gets {count}")}
                    {count} most={count + left}
                    onchange={draft.edit(move |it, count| _ = it.insert(key.clone(), count))} />
            }
        };
        let even: Vec<_> = Share::evenly(item, *all, &players)
            .map(|Share(who, _, count)| (key(who, item), count))
            .collect();
        let title = format!(
            "{}, {left} left",
            words::carried(&store.catalogue.additions, item, *all)
        );
        sections.push(html! {
            <Section {title}>
                if *all > 1 {
                    <button type="button" onclick={draft.edit(move |it, _| it.extend(even.clone()))}>
                        { "Share evenly" }
                    </button>
                }
                <ul class="rows">{ for players.iter().map(counter) }</ul>
            </Section>
        });
    }
    let label = if shares.is_empty() {
        "Leave it, and go on"
    } else {
        "Hand it out, and go on"
    };
    let mut facts = store.finish_encounter(adventure, encounter);
    facts.push(AdventureFact::Loot(adventure, encounter.id, shares).into());
    let title = format!("Loot: {}", encounter.name);
    let store = store.clone();
    let done = draft.submit(Some(facts), move |facts| {
        store.tell_last(facts);
        routes::replace(FieldRoute::Board);
    });
    html! {
        <div class="stack narrow">
            <Heading {title} back={FieldRoute::Board} />
            { sections }
            <Dock>
                <button type="button" class="primary" onclick={done.reform(|_| ())}>{ label }</button>
            </Dock>
        </div>
    }
}
