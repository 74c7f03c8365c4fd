//! Ending a session: settling the injured, a new day, and then a backup.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Fact;
use rules_core::aon::field::{FieldFact, Unsettled};
use yew::prelude::*;

use crate::routes::{ChronicleRoute, FieldRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::{Settle, ShareOffer, keys_warning};
use crate::widgets::{Dock, Heading, Link, RowLink};

#[component]
pub fn EndSession() -> Html {
    let store = use_campaign();
    if !store.session.is_on() {
        return session_ended(&store);
    }
    html! {
        <div class="stack narrow">
            <Heading title="End session" back={FieldRoute::Board} />
            if let Err(Unsettled(unsettled)) = store.end_session(&store.today()) {
                <p>
                    { "First settle everyone who is wounded or worse. Help often goes unentered, \
                       so ask them." }
                </p>
                for &who in &unsettled {
                    <Settle key={who.0} {who} />
                }
                <Dock>
                    <button type="button" onclick={store.on(move |it| help_all(it, &unsettled))}>
                        { "All were helped" }
                    </button>
                </Dock>
            } else {
                <p>
                    { "Nobody is left wounded or worse. The living get a new day, with all hits \
                       and uses back, and tracked monsters leave." }
                </p>
                for who in store.players_on_field().into_iter().filter(|&it| store.is_dead(it)) {
                    <p class="error">
                        { format!("{} stays dead.", store.name_of(who)) }
                        if let Some(owner) = store.soul_owner(who) {
                            { format!(" The soul goes to {owner}.") }
                        }
                    </p>
                }
                <Dock>
                    <button type="button" class="primary" onclick={store.on(end)}>
                        { "End session" }
                    </button>
                </Dock>
            }
        </div>
    }
}

fn help_all(store: &Aon, unsettled: &[CharacterId]) {
    let facts = unsettled.iter().map(|&who| FieldFact::WasHelped(who));
    if unsettled.len() == 1 {
        store.tell_field(facts.collect());
    } else {
        store.tell(facts.map(Fact::from).collect(), "All were helped in time.");
    }
}

fn end(store: &Aon) {
    // If another tab has just hurt someone, this screen is about to say so.
    if let Ok(facts) = store.latest().end_session(&store.today()) {
        let facts = facts.into_iter().map(Fact::from).collect();
        store.tell(facts, "Session ended, with a new day for the party.");
    }
}

fn session_ended(store: &Aon) -> Html {
    html! {
        <div class="stack narrow">
            <Heading title="Session ended" back={FieldRoute::Board} />
            <p>{ "A backup now keeps today's game safe if this phone is lost or wiped." }</p>
            { keys_warning(store) }
            <ShareOffer />
            <ul class="rows">
                <RowLink title="Write it up" detail="Its name, crew and notes, for the chronicle"
                    to={ChronicleRoute::WriteUpLatest} />
            </ul>
            <Dock>
                <Link class="button" to={FieldRoute::Board}>{ "Done" }</Link>
                <button type="button" class="primary" onclick={store.on_back_up()}>
                    { "Save a backup" }
                </button>
            </Dock>
        </div>
    }
}
