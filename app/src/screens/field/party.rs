//! Picking today's party, and adding a walk-in.

use std::collections::BTreeMap;

use rules_core::aon::CharacterId;
use rules_core::aon::field::Unsettled;
use rules_core::counting::counted;
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{self, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::aon::Settle;
use crate::widgets::{Chip, ChipGroup, Dock, Form, Heading, TextField, use_draft};

#[component]
pub fn Party() -> Html {
    let store = use_campaign();
    let (party, roster) = (&store.session.party, store.roster());
    // Only those tapped in or out are kept, so that a merge meanwhile is not undone.
    let playing = roster.iter().map(|&(who, _)| (who, party.contains(&who)));
    let picked = use_draft("party", playing.collect::<BTreeMap<_, _>>());
    let is_picked = |who: &CharacterId| picked.get(who) == Some(&true);
    let everyone = || roster.iter().map(|&(who, _)| who);
    let (leaving, joining): (Vec<_>, Vec<_>) = everyone()
        .filter(|who| is_picked(who) != party.contains(who))
        .partition(|who| party.contains(who));
    let absent: Vec<_> = everyone()
        .filter(|&who| !store.is_dead(who) && !party.contains(&who))
        .collect();
    let count = party.len() + joining.len() - leaving.len();
    let change = store.change_party(&store.today(), &joining, &leaving);
    let can_go_on = change.is_ok() && (count > 0 || store.session.is_on());
    let go_on = {
        let store = store.clone();
        picked.submit(change.clone().ok(), move |facts| {
            store.tell_field(facts);
            routes::replace(FieldRoute::Board);
        })
    };
    let people = store.people().into_iter().map(|(who, _)| {
        let chosen = is_picked(&who);
        html! {
            <Chip {chosen} onclick={picked.edit(move |it, _| _ = it.insert(who, !chosen))}>
                { store.name_of(who) }
                if store.is_dead(who) {
                    { " (dead)" }
                }
            </Chip>
        }
    });
    html! {
        <div class="stack narrow">
            <Heading title="Today's party" back={FieldRoute::Board} />
            <ChipGroup label="Who is playing?">
                if absent.len() > 1 {
                    <button type="button" class="quiet" onclick={picked.edit(move |it, _| {
                        it.extend(absent.iter().map(|&who| (who, true)));
                    })}>{ "Everyone" }</button>
                }
                { for people }
            </ChipGroup>
            <div class="stack">
                if roster.is_empty() {
                    <p class="muted">
                        { "Nobody is in this campaign yet. Type a name below, or add people under \
                           People." }
                    </p>
                } else if !leaving.is_empty() {
                    <p class="muted">
                        { "Anyone taken out of the party gets a new day, so that no clock follows \
                           them home." }
                    </p>
                }
                if let Err(Unsettled(unsettled)) = change {
                    <p>{ "A new day would heal them, so first say what happened." }</p>
                    for who in unsettled {
                        <Settle key={who.0} {who} />
                    }
                }
            </div>
            <WalkIn picked={joining} />
            <Dock>
                <button type="button" class="primary" disabled={!can_go_on}
                    onclick={go_on.reform(|_| ())}>
                    if store.session.is_on() {
                        { "Done" }
                    } else {
                        { format!("Start with {}", counted(count, "player", "players")) }
                    }
                </button>
            </Dock>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WalkInProps {
    /// They join with the walk-in, since the two look no different from then on.
    picked: Vec<CharacterId>,
}

#[component]
fn WalkIn(WalkInProps { picked }: &WalkInProps) -> Html {
    let store = use_campaign();
    let name = use_draft("walk-in", String::new());
    let facts = store.walk_in(CharacterId(random::id()), &name, picked);
    let error = name.error(&facts);
    let happened = format!("{} joined the session.", name.trim());
    let onsubmit = name.submit(facts.ok(), move |facts| _ = store.tell(facts, &happened));
    html! {
        <Form {onsubmit}>
            <TextField label="Walk-in's name" value={name.to_string()} {error}
                onchange={name.edit(|name, typed| *name = typed)} />
            <button type="submit">{ "Add walk-in" }</button>
        </Form>
    }
}
