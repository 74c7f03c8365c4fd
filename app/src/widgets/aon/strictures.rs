//! A character's strictures, with the way to record a breach or to restore them.

use rules_core::aon::desk::{Conduct, DeskFact, Role};
use rules_core::aon::{CharacterId, desk, skills};
use rules_core::words::sentence;
use yew::prelude::*;

use super::props::WhoProps;
use crate::store::{Aon, use_campaign};
use crate::widgets::Section;

#[component]
pub fn Strictures(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let all = store.conduct_of(who);
    html! {
        if !all.is_empty() {
            <Section title="Strictures">
                <ul class="rows">
                    for conduct in all {
                        { stricture(&store, who, &conduct) }
                    }
                </ul>
            </Section>
        }
    }
}

fn stricture(store: &Aon, who: CharacterId, conduct: &Conduct) -> Html {
    let (catalogue, role) = (&store.catalogue, store.role());
    let (to_restore, to_break) = (conduct.clone(), conduct.clone());
    let onrestore = store.on(move |store| {
        let week = store.book().open_week();
        tell(store, store.restore(who, &to_restore, week), "");
    });
    let onbreak = store.on(move |store| {
        let week = store.book().open_week();
        let lost = skills::words::names(&store.catalogue, &to_break.at_stake, "and");
        let breach = store.breach(who, &to_break, week);
        tell(store, breach, &format!(" Suspended: {lost}."));
    });
    let (is_broken, lost) = (!conduct.suspended.is_empty(), &conduct.suspended);
    html! {
        <li class="row with-actions">
            <div class="row-words">
                <strong>{ catalogue.stricture_name(&conduct.stricture) }</strong>
                if let Some(it) = catalogue.strictures.get(&conduct.stricture) {
                    <small>
                        { &it.conduct }{ " " }{ sentence(skills::words::stricture_tier(it.tier).into()) }
                    </small>
                }
                if is_broken {
                    <p class="error">
                        { format!("Broken. Suspended: {}.", skills::words::names(catalogue, lost, "and")) }
                    </p>
                }
            </div>
            <div class="chips">
                if is_broken && role.may_restore() {
                    <button type="button" onclick={onrestore}>{ "Restore" }</button>
                }
                if !conduct.at_stake.is_empty() {
                    <button type="button" class="danger" onclick={onbreak}>
                        { if role == Role::Referee { "Broke it" } else { "I broke it" } }
                    </button>
                }
            </div>
        </li>
    }
}

fn tell(store: &Aon, fact: DeskFact, outcome: &str) {
    let happened = desk::words::desk_fact(store, &fact) + outcome;
    store.tell(vec![fact.into()], happened);
}
