//! Starting, ending and halting the fight, from the dock.

use rules_core::aon::campaign::FieldFact;
use yew::prelude::*;

use super::page;
use crate::store::Aon;
use crate::widgets::fate::fact_button;
use crate::widgets::{dock, link, notice, tag, text};

pub fn controls(store: &Aon) -> Html {
    if let Some(resume) = store.resume_all() {
        return dock(vec![
            text("strong", "", "Game halted"),
            fact_button(store, "Resume", "primary", resume),
        ]);
    }
    let halt = fact_button(store, "Halt", "danger", store.halt_all());
    let Some(fight) = store.fight_clock() else {
        let living = store.on_field_who(&|them| !them.is_dead());
        let start = fact_button(
            store,
            "Start fight",
            "primary",
            FieldFact::FightStarts(living),
        );
        let rest = store.rest_all().filter(|_| store.player.is_none());
        let rest = rest.map(|rest| fact_button(store, "Rest all", "", rest));
        return dock(vec![rest.unwrap_or_default(), start, halt]);
    };
    let fighting = store.on_field_who(&|them| them.is_fighting());
    let reminder = fight.needs_reminder().then(|| {
        let still_on = fact_button(
            store,
            "Still on",
            "",
            FieldFact::FightStarts(fighting.clone()),
        );
        let choices = vec![
            still_on,
            link("It ended earlier", "button", &page("earlier")),
        ];
        let said = "Two quiet minutes. A fight left on holds every wound's clock.";
        notice(said, vec![tag("div", "chips", choices)])
    });
    dock(vec![
        reminder.unwrap_or_default(),
        text("strong", "figures", &format!("Fight on {}", fight.length)),
        fact_button(
            store,
            "End fight",
            "primary",
            FieldFact::FightEnds(fighting),
        ),
        halt,
    ])
}

/// A call puts only those whom it names in the fight, so the rest may need to follow.
pub fn rarer_choices(store: &Aon) -> Html {
    if store.fight_clock().is_none() {
        return Html::default();
    }
    let others = store.on_field_who(&|them| !them.is_fighting() && !them.is_dead());
    let join = (!others.is_empty()).then(|| {
        fact_button(
            store,
            "Everyone joins the fight",
            "",
            FieldFact::FightStarts(others),
        )
    });
    let earlier = link("End the fight earlier", "button", &page("earlier"));
    tag("div", "actions", vec![earlier, join.unwrap_or_default()])
}
