//! Deaths that a referee must settle, in the field or at the weekly desk.

use rules_core::aon::campaign::FieldFact;
use rules_core::aon::combat::Triage;
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::{button, tag, text};
use crate::platform::clock;
use crate::store::Aon;

/// A button that records one fact, says what came of it and offers Undo.
#[inline(never)]
pub fn fact_button(store: &Aon, label: &str, class: &'static str, fact: FieldFact) -> Html {
    button(
        label,
        class,
        store.on(move |store| tell(store, vec![fact.clone()])),
    )
}

/// Records facts as one action. The toast names the first, and any change of triage.
pub fn tell(store: &Aon, facts: Vec<FieldFact>) {
    let first = facts.first().cloned();
    let recorded = store.record(facts.into_iter().map(Into::into).collect());
    let after = store.latest();
    let mut said = first
        .as_ref()
        .map(|fact| words::field_fact(&after, fact) + ".")
        .unwrap_or_default();
    if let Some(&[who]) = first.as_ref().map(FieldFact::subjects) {
        for event in recorded.events.iter().take(2) {
            said = said + " " + &words::event(&after, event);
        }
        if let Some(owner) = after.soul_owner(who).filter(|_| after.is_dead(who)) {
            said += &format!(" The soul goes to {owner}.");
        }
    }
    store.offer_undo(said, recorded.ids);
}

/// Everyone dead unless helped, and every death that a new day overruled.
pub fn deaths_in_doubt(store: &Aon) -> Html {
    let mut notices = Vec::new();
    for who in store.dead_unless_helped() {
        let died = store.field.fighter(who).and_then(|them| them.death);
        let at = died
            .map(|death| clock::time_of_day(death.at))
            .unwrap_or_default();
        let said = format!("is dead unless helped: the clock ran out at {at}.");
        let choices = [
            ("Was helped", FieldFact::WasHelped(who)),
            ("Confirm", FieldFact::ConfirmDeath(who)),
        ];
        notices.push(question(store, who, &said, choices));
    }
    for (&who, &at) in store.session.spared.iter() {
        let (day, time) = (clock::day(at), clock::time_of_day(at));
        let said =
            format!("died on {day} at {time} by the record, but a new day lists them as living.");
        let choices = [
            ("Keep alive", FieldFact::KeepAlive(who)),
            ("Did die", FieldFact::set(who, Triage::Dead, None)),
        ];
        notices.push(question(store, who, &said, choices));
    }
    if notices.is_empty() {
        Html::default()
    } else {
        tag("div", "stack", notices)
    }
}

/// One person's fate, with the way that spares them first.
pub fn question(
    store: &Aon,
    who: CharacterId,
    said: &str,
    choices: [(&str, FieldFact); 2],
) -> Html {
    let name = store.name_of(who);
    let buttons = choices.map(|(label, fact)| fact_button(store, label, "", fact));
    html! {
        <div class="notice bad" role="group" aria-label={name.to_owned()}>
            { text("p", "", &format!("{name} {said}")) }
            { tag("div", "chips", buttons.into()) }
        </div>
    }
}
