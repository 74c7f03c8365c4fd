//! Looking over one thing that has arrived, before it changes anything.

use std::rc::Rc;

use rules_core::aon::AdventureId;
use rules_core::aon::adventures::AdventureFile;
use rules_core::aon::control::Deed;
use rules_core::exchange::{Delivery, Origin};
use rules_core::journal::NoRoom;
use rules_core::tabletop::Tabletop;
use rules_core::time::Span;
use rules_core::words::{counted, listed};
use yew::prelude::*;

use super::changes::{MergePreview, merge_label};
use super::for_me::ForMe;
use super::intake::{Arrival, TabletopParcel};
use super::page::entries;
use super::sharing::{SharingAction, use_sharing};

use crate::platform::{page, random};
use crate::routes::{self, AdventureRoute, Route, ShareRoute, TabletopRoute};
use crate::store::{Campaigns, use_campaign_if_any, use_campaigns, use_phone};
use crate::widgets::{Alert, Dock, Notice, Shared, Toggle};

/// `revision` tells one arrival from the next.
pub fn arriving(arrival: &Arrival, revision: u32, campaigns: &Campaigns) -> Html {
    let key = revision;
    match arrival {
        Arrival::Entries(delivery) => html! { <Entries {key} {delivery} /> },
        Arrival::Handout(handouts) => html! { <ForMe {key} {handouts} /> },
        Arrival::Joining(joining) => super::link::joining(campaigns, joining),
        Arrival::Tabletop(parcel) => html! { <Characters {key} {parcel} /> },
        Arrival::Adventure(file) => html! { <AnAdventure {key} {file} /> },
    }
}

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub label: AttrValue,
    /// Takes it, and gives the screen to go on to. Without one it can only be left.
    pub ontake: Option<Callback<(), Result<Route, NoRoom>>>,
}

/// Takes the arrival or leaves it, and goes on to the next.
#[component]
pub fn Answer(AnswerProps { label, ontake }: &AnswerProps) -> Html {
    let (sharing, phone) = (use_sharing(), use_phone());
    let is_last = sharing.arrivals.len() == 1;
    let next = Callback::from(move |then: Option<Route>| {
        let desk = sharing.intake.as_ref().map(|_| ShareRoute::Requests.into());
        sharing.dispatch(SharingAction::NextArrival);
        page::start_at_top();
        if let Some(route) = then.or(desk).filter(|_| is_last) {
            routes::go(route);
        }
    });
    let skip = next.reform(|_| None);
    let take = ontake.clone().map(|ontake| {
        move |_| match ontake.emit(()) {
            Ok(route) => next.emit(Some(route)),
            Err(no_room) => phone.toaster().say(no_room.to_string()),
        }
    });
    html! {
        <Dock>
            <button type="button" onclick={skip}>
                { if is_last { "Cancel" } else { "Skip" } }
            </button>
            if let Some(onclick) = take {
                <button type="button" class="primary" {onclick}>{ label }</button>
            }
        </Dock>
    }
}

#[derive(Properties, PartialEq)]
struct EntriesProps {
    delivery: Shared<Delivery>,
}

#[component]
fn Entries(EntriesProps { delivery }: &EntriesProps) -> Html {
    let campaigns = use_campaigns();
    let (journal, is_backup) = (delivery.parcel.journal, delivery.origin == Origin::Backup);
    let (gap, lacking) = *use_memo((), |()| {
        campaigns.read(journal, |book| {
            let gap = delivery.clock_gap(book).or(delivery.clock_correction(book));
            (gap, delivery.leaves_lacking(book))
        })
    });
    let is_correcting = use_state(|| is_backup);
    let correction = gap.filter(|_| *is_correcting);
    let preview = use_memo(correction, |&by| {
        campaigns.read(journal, |book| delivery.merge(book, by).preview(book))
    });
    let name = delivery.parcel.name.clone();
    if preview.is_first && delivery.is_partial() {
        let words = format!(
            "This is only part of {name}, and this phone does not have the rest. Ask a referee \
             to send the whole campaign."
        );
        return html! { <><Alert {words} /><Answer label="" ontake={None} /></> };
    }
    let (delivery, is_first) = (Rc::clone(delivery), preview.is_first);
    let ontake = Callback::from(move |()| {
        let import =
            campaigns.change(journal, |book| delivery.merge(book, correction).apply(book))?;
        if import.is_some() || !is_first {
            campaigns.phone.switch_to(journal);
        }
        Ok(match import {
            Some(import) if is_first => {
                (campaigns.phone.toaster())
                    .say(format!("Added, with {}.", entries(import.entries)));
                Route::Home
            }
            Some(_) => ShareRoute::Review.into(),
            None => Route::Home,
        })
    });
    let question = gap.map(|gap| clock_question(gap, is_backup));
    html! {
        <>
            <MergePreview {name} preview={&preview}>
                if let Some((words, label)) = question {
                    <Notice {words}>
                        <Toggle {label} checked={correction.is_some()}
                            onchange={move |on| is_correcting.set(on)} />
                    </Notice>
                }
                if lacking > 0 {
                    <Notice words={format!(
                        "Their phone has at least {} more. Ask for the whole campaign.",
                        entries(lacking)
                    )} />
                }
            </MergePreview>
            <Answer label={merge_label(&preview)} {ontake} />
        </>
    }
}

/// What is known of the other clock, and the choice to correct for it.
fn clock_question(gap: Span, is_backup: bool) -> (String, &'static str) {
    if is_backup {
        let words = format!(
            "The clock of the phone that made this was wrong by {}.",
            gap.abs()
        );
        (words, "This is that phone: keep its correction")
    } else if gap < Span::ZERO {
        let words = format!("Their clock is at least {} ahead of this phone's.", -gap);
        (words, "Their clock is fast: move their entries back")
    } else {
        let words = format!("By their clock this was sent {gap} ago.");
        (words, "It was sent just now: their clock is slow")
    }
}

#[derive(Properties, PartialEq)]
struct AnAdventureProps {
    file: Shared<AdventureFile>,
}

#[component]
fn AnAdventure(AnAdventureProps { file }: &AnAdventureProps) -> Html {
    let store = use_campaign_if_any().filter(|it| !it.is_a_players());
    let id = *use_memo((), |()| AdventureId(random::id()));
    let no_campaign = || "It is for a referee's phone. Open your campaign first.".to_owned();
    let adopted = store
        .ok_or_else(no_campaign)
        .and_then(|store| Ok((file.adopt(&store, id)?, store)));
    let (said, ontake) = match adopted {
        Ok(((adoption, facts), store)) => {
            let count = counted(file.adventure.encounters.len() as u32, "encounter");
            let mut said = format!("An adventure of {count}, for {}.", store.name);
            let new: Vec<_> = adoption.new.iter().map(|it| it.name().to_owned()).collect();
            for (names, meaning) in [
                (new, "Your catalogue gains"),
                (
                    adoption.differing,
                    "Yours differ, and are used as they are:",
                ),
            ] {
                if !names.is_empty() {
                    said += &format!(" {meaning} {}.", listed(names, "and"));
                }
            }
            let ontake = Callback::from(move |()| {
                store.say(store.change(|book| book.perform(Deed::naming_the_last(facts.clone()))));
                Ok(AdventureRoute::One { id }.into())
            });
            (html! { <p>{ said }</p> }, Some(ontake))
        }
        Err(why) => (
            html! { <Alert words={format!("It cannot be added. {why}")} /> },
            None,
        ),
    };
    html! {
        <>
            <h2 class="arrived">{ &file.adventure.name }</h2>
            { said }
            <Answer label="Add this adventure" {ontake} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CharactersProps {
    parcel: Shared<TabletopParcel>,
}

#[component]
fn Characters(CharactersProps { parcel }: &CharactersProps) -> Html {
    let (phone, parcel) = (use_phone(), Rc::clone(parcel));
    let ontake = Callback::from(move |()| {
        let import = phone
            .book::<Tabletop>(parcel.journal)
            .import(parcel.entries.clone())?;
        let count = entries(import.map_or(0, |import| import.entries));
        phone.toaster().say(format!("Restored {count}."));
        Ok(TabletopRoute::Hub.into())
    });
    html! {
        <>
            <h2>{ "Tabletop sheets" }</h2>
            <p>{ "These join the sheets on this phone. Nothing is removed." }</p>
            <Answer label="Restore" {ontake} />
        </>
    }
}
