//! Looking over one thing that has arrived, before it changes anything.

use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::exchange::{
    CLOCKS_AGREE_WITHIN, Handout, Merge, Preview, Sender, changes_between, timed_by,
};
use rules_core::journal::{Book, Game, Header, Import, JournalId, Parcel, PhoneStorage};
use rules_core::tabletop::Tabletop;
use rules_core::time::Span;
use yew::prelude::*;

use super::changes::{Changes, change_list};
use super::sheets::{self, Sheets};
use super::{entries, tap, visit};
use crate::platform::{clock, page};
use crate::route::Route;
use crate::store::{Aon, phone, toast};
use crate::widgets::exchange::share;
use crate::widgets::storage::damage_words;
use crate::widgets::{alert, button, dock, notice, tag, text, toggle};

/// Sending and opening a file takes about this long.
const IN_TRANSIT: Span = Span::minutes(2);

pub enum Arrival {
    Entries(Option<Sender>, Parcel<Fact>),
    Handout(Handout),
    Tabletop(Sheets),
}

impl Arrival {
    pub fn of_backup(header: &Header, text: &str) -> Result<Self, String> {
        if header.kind == Tabletop::KIND {
            return Ok(Self::Tabletop(Sheets::Backup(text.into())));
        }
        let parcel = Parcel::read::<Campaign>(text).map_err(|error| error.to_string())?;
        Ok(Self::Entries(None, parcel))
    }

    /// Every journal in a copy of a phone's stored data. `damage` says what could not be read.
    pub fn all_in(
        storage: &Rc<PhoneStorage>,
        damage: &mut Option<String>,
    ) -> Result<Vec<Self>, String> {
        let mut all = Vec::new();
        for id in storage.journals(Campaign::KIND) {
            let book = Book::<Campaign>::open(storage, id, phone::new_writer(), clock::now());
            if !book.damage().is_empty() {
                *damage = Some(damage_words(book.damage()));
            }
            if !book.held().is_empty() {
                all.push(Self::Entries(None, book.parcel(book.held())));
            }
        }
        if !storage.journals(Tabletop::KIND).is_empty() {
            all.push(Self::Tabletop(Sheets::Stored(storage.clone())));
        }
        if all.is_empty() {
            return Err(damage
                .take()
                .unwrap_or_else(|| "That copy holds no game.".into()));
        }
        Ok(all)
    }
}

#[derive(Properties)]
pub struct ArrivingProps {
    pub store: Option<Aon>,
    pub arrival: Rc<Arrival>,
}

impl PartialEq for ArrivingProps {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store && Rc::ptr_eq(&self.arrival, &other.arrival)
    }
}

/// What taking it would do, worked out once.
enum Outlook {
    Merge {
        preview: Rc<Preview>,
        gap: Option<Span>,
    },
    Handout {
        home: JournalId,
        outdated: bool,
        changes: Html,
    },
    Unknown,
}

#[component]
pub fn Arriving(ArrivingProps { store, arrival }: &ArrivingProps) -> Html {
    let correcting = use_state(|| false);
    let first_gap = use_memo((), |()| clock_gap(store.as_ref(), arrival));
    let correction = first_gap.filter(|_| *correcting);
    let outlook = use_memo(correction, |&by| {
        outlook(store.as_ref(), arrival, by, *first_gap)
    });
    let (mut parts, label) = match (&**arrival, &*outlook) {
        (Arrival::Entries(_, parcel), Outlook::Merge { preview, gap }) => {
            let on_correct = Callback::from(move |on| correcting.set(on));
            let clocks = gap.map(|gap| clock_question(gap, correction.is_some(), on_correct));
            let parts = vec![
                introduction(&parcel.name, preview, store.is_some()),
                clocks.unwrap_or_default(),
                html! { <Changes preview={preview.clone()} /> },
            ];
            (parts, merge_label(preview))
        }
        (
            Arrival::Handout(handout),
            Outlook::Handout {
                outdated, changes, ..
            },
        ) => {
            let label = if *outdated {
                "Take it anyway"
            } else {
                "Take it"
            };
            (handout_parts(handout, *outdated, changes), label)
        }
        _ => (
            vec![text("h2", "", "Tabletop sheets"), text("p", "", SHEETS)],
            "Restore",
        ),
    };
    let (store, arrival) = (store.clone(), arrival.clone());
    let take = tap(move || take(store.as_ref(), &arrival, &outlook, correction));
    let skip = if visit::get().arrivals.len() > 1 {
        "Skip"
    } else {
        "Cancel"
    };
    parts.push(dock(vec![
        button(skip, "", tap(|| next(None))),
        button(label, "primary", take),
    ]));
    html! { <>{ for parts }</> }
}

const SHEETS: &str = "These join the sheets on this phone. Nothing is removed.";

pub fn merge_label(preview: &Preview) -> &'static str {
    match preview.entries {
        0 => "Open it",
        _ if preview.is_first => "Add this campaign",
        _ => "Merge",
    }
}

pub fn introduction(name: &str, preview: &Preview, has_another: bool) -> Html {
    let count = entries(preview.entries);
    let words = match (preview.entries, preview.is_first) {
        (0, _) => "Nothing new: this phone has all of it already.".into(),
        (_, true) if has_another => {
            format!("{count}. This is another campaign, so it is kept apart from the one you have.")
        }
        (_, true) => format!("{count}. This campaign is new to this phone."),
        (_, false) => format!("{count} that this phone lacks."),
    };
    let name = if name.is_empty() {
        "Unnamed campaign"
    } else {
        name
    };
    tag(
        "div",
        "",
        vec![text("h2", "arrived", name), text("p", "hint", &words)],
    )
}

/// How far the sender's clock is behind, if the file was made just now.
fn clock_gap(store: Option<&Aon>, arrival: &Arrival) -> Option<Span> {
    let Arrival::Entries(Some(sender), parcel) = arrival else {
        return None;
    };
    visit::read_book(store, parcel.journal, |book| {
        let gap = book.now() - sender.at;
        let matters = !timed_by(sender.phone, book, &parcel.entries).is_empty();
        (matters && (gap > IN_TRANSIT || -gap > CLOCKS_AGREE_WITHIN)).then_some(gap)
    })
}

fn clock_question(gap: Span, correcting: bool, on_correct: Callback<bool>) -> Html {
    let (words, label) = if gap < Span::ZERO {
        let words = format!("Their clock is at least {} ahead of this phone's.", -gap);
        (words, "Their clock is fast: move their entries back")
    } else {
        let words = format!("By their clock this was sent {gap} ago.");
        (words, "It was sent just now: their clock is slow")
    };
    notice(&words, vec![toggle(label, correcting, on_correct)])
}

fn merge_of(book: &Book<Campaign>, arrival: &Arrival, correction: Option<Span>) -> Merge {
    let Arrival::Entries(sender, parcel) = arrival else {
        return Merge::default();
    };
    let merge = Merge::of(book, parcel.entries.clone());
    match sender.zip(correction) {
        Some((sender, by)) => merge.correcting(book, sender.phone, by),
        None => merge,
    }
}

fn outlook(store: Option<&Aon>, arrival: &Arrival, by: Option<Span>, gap: Option<Span>) -> Outlook {
    match arrival {
        Arrival::Entries(_, parcel) => {
            visit::read_book(store, parcel.journal, |book| Outlook::Merge {
                preview: merge_of(book, arrival, by).preview(book).into(),
                gap,
            })
        }
        Arrival::Handout(handout) => {
            let others = phone::journals::<Campaign>().into_iter().map(|(id, _)| id);
            let journals: Vec<_> = (store.map(Aon::id).into_iter().chain(others))
                .map(|id| (id, visit::read_book(store, id, Book::state)))
                .collect();
            let home = handout.home(&journals);
            visit::read_book(store, home, |book| {
                let before = book.state();
                let (after, _) = book.preview(&handout.facts_for(&before));
                let changes = change_list(&changes_between(&before, &after));
                Outlook::Handout {
                    home,
                    outdated: handout.is_outdated(&before),
                    changes,
                }
            })
        }
        Arrival::Tabletop(..) => Outlook::Unknown,
    }
}

fn handout_parts(handout: &Handout, outdated: bool, changes: &Html) -> Vec<Html> {
    let issue = handout.issue();
    let (title, answers) = match handout {
        Handout::ClubFile(_) => ("Club file".into(), &[][..]),
        Handout::Card(card) => {
            let name = card
                .character
                .as_ref()
                .map(|them| format!("{}'s card", them.name));
            (
                name.unwrap_or_else(|| "A referee's verdict".into()),
                &card.answers[..],
            )
        }
    };
    let from = format!(
        "{}, week {}. Your injuries stay as you recorded them.",
        issue.name, issue.week
    );
    let warning = "This is older than the one you have, unless a referee has reopened its week.";
    let older = outdated.then(|| alert(warning, Vec::new()));
    vec![
        tag(
            "div",
            "",
            vec![text("h2", "arrived", &title), text("p", "hint", &from)],
        ),
        older.unwrap_or_default(),
        super::player::answer_list(answers),
        changes.clone(),
    ]
}

fn take(store: Option<&Aon>, arrival: &Arrival, outlook: &Outlook, correction: Option<Span>) {
    match (arrival, outlook) {
        (Arrival::Entries(_, parcel), Outlook::Merge { preview, .. }) => {
            let apply = |book: &mut Book<_>| merge_of(book, arrival, correction).apply(book);
            let import = visit::with_book(store, parcel.journal, apply);
            if import.is_some() || !preview.is_first {
                phone::switch_to(parcel.journal);
            }
            next(Some(landing(import, preview.is_first)));
        }
        (Arrival::Handout(handout), &Outlook::Handout { home, .. }) => {
            let (ids, has_character) = visit::with_book(store, home, |book| {
                (handout.take_into(book), book.state().player.is_some())
            });
            phone::switch_to(home);
            match store.filter(|store| store.id() == home) {
                Some(store) => store.offer_undo("Taken.".into(), ids),
                None => toast::say("Taken."),
            }
            let is_card = matches!(handout, Handout::Card(card) if card.character.is_some());
            next(Some(if is_card && has_character {
                Route::Me
            } else {
                share("referee")
            }));
        }
        (Arrival::Tabletop(found), _) => sheets::restore(found.clone()),
        _ => {}
    }
}

fn landing(import: Option<Import>, is_first: bool) -> Route {
    match import {
        Some(import) if is_first => {
            toast::say(format!("Added, with {}.", entries(import.entries)));
            Route::Home
        }
        Some(_) => share("review"),
        None => Route::Home,
    }
}

/// Goes on to the next arrival or, after the last, to `then`.
pub fn next(then: Option<Route>) {
    let mut last = false;
    visit::change(|visit| {
        visit.arrivals.drain(..visit.arrivals.len().min(1));
        last = visit.arrivals.is_empty();
        visit.unread.take_if(|_| last);
    });
    page::start_at_top();
    if let Some(route) = then.filter(|_| last) {
        route.go();
    }
}
