//! What was recorded in an earlier season too late for this one, offered for entering again.

use rules_core::exchange::seasons::{LateLine, LateRecords};
use rules_core::journal::IdSet;
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::{self, SeasonRoute, ShareRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::sharing::{ChangeList, OpenFile};
use crate::widgets::{Alert, Dock, Empty, Heading, Section, Toggle};

#[component]
pub fn Late() -> Html {
    let (store, unticked) = (use_campaign(), use_state(IdSet::default));
    let late = use_memo(store.revision(), |_| store.read(LateRecords::of));
    let changes = use_memo((store.revision(), (*unticked).clone()), |(_, unticked)| {
        store
            .read(|book| late.preview(book, unticked))
            .changes(clock::now())
    });
    let (offered, by_hand): (Vec<_>, Vec<_>) = late.lines.iter().partition(|it| it.can_be_entered);
    let settle = |unticked: IdSet| {
        let late = late.clone();
        store.on(
            move |store: &Aon| match store.change(|book| late.enter(book, &unticked)) {
                Ok(()) => routes::replace(ShareRoute::Review),
                Err(no_room) => store.toaster().say(no_room.to_string()),
            },
        )
    };
    let told = |it: &LateLine| format!("{}: {}", clock::day(it.at), it.words);
    let tick = |it: &&LateLine| {
        let (unticked, this) = (unticked.clone(), IdSet::from_iter([it.id]));
        let checked = !unticked.contains(it.id);
        let onchange = move |is_ticked: bool| {
            let mut rest = unticked.without(&this);
            if !is_ticked {
                rest.insert_all(&this);
            }
            unticked.set(rest);
        };
        html! { <Toggle label={told(it)} {checked} {onchange} /> }
    };
    let given_up = late.clone();
    let give_up = store.on(move |store| {
        let ids = store.change(|book| given_up.give_up_those_elsewhere(book));
        store.offer_undo("They stay in last season.".into(), ids);
    });
    html! {
        <div class="stack narrow">
            <Heading title="Late for the season" back={SeasonRoute::List} />
            if late.is_empty() {
                <Empty words="Everything from last season is in this one, or was left on purpose." />
            }
            if let Some(words) = late.elsewhere() {
                <div class="card stack">
                    <p>{ words }</p>
                    <OpenFile label="Open their file" />
                    <button type="button" class="quiet" onclick={give_up}>{ "Go on without them" }</button>
                </div>
            }
            if late.has_any_here() {
                <p>{ "This season began without these. Untick any that a colleague recorded too, and enter the rest." }</p>
                <div>{ for offered.iter().map(tick) }</div>
                if let Some(words) = late.warning.clone() {
                    <Alert {words} />
                }
                for it in by_hand {
                    <Alert words={format!("{}. It changes something that the season began with, so put that right by hand.", told(it))} />
                }
                <Section title="What that changes"><ChangeList changes={(*changes).clone()} /></Section>
                <Dock>
                    <button type="button" onclick={settle(offered.iter().map(|it| it.id).collect())}>{ "Leave them all" }</button>
                    <button type="button" class="primary" onclick={settle((*unticked).clone())}>{ "Enter those ticked" }</button>
                </Dock>
            }
        </div>
    }
}
