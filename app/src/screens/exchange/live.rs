//! The guided exchange between two referees.

use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::exchange::{Exchange, Merge, Packed, Preview, Step, Turn, findings};
use rules_core::journal::{Book, JournalId, Parcel};
use rules_core::time::Span;
use yew::prelude::*;

use super::arrival::{introduction, merge_label};
use super::changes::Changes;
use super::code::Code;
use super::intake::WaysIn;
use super::{clocks, entries, screen, sending, tap, visit};
use crate::platform::page;
use crate::route::Route;
use crate::store::{Aon, phone};
use crate::widgets::exchange::share;
use crate::widgets::{alert, button, counted, dock, link, notice, tag, text};

#[derive(Clone)]
pub struct Live {
    journal: JournalId,
    name: String,
    exchange: Exchange,
    stage: Stage,
    offset: Span,
    merged: usize,
}

#[derive(Clone)]
enum Stage {
    Show {
        code: Rc<Packed>,
        what: &'static str,
    },
    Scan,
    Clocks {
        ahead: Span,
        they_insist: bool,
    },
    Preview(Rc<Preview>),
    Matched {
        last_code: Option<Rc<Packed>>,
        findings: usize,
    },
}

impl Live {
    fn new(journal: JournalId) -> Self {
        let (name, exchange) = Default::default();
        Self {
            journal,
            name,
            exchange,
            stage: Stage::Scan,
            offset: Span::ZERO,
            merged: 0,
        }
    }

    fn advance(&mut self, book: &Book<Campaign>) {
        self.offset = book.clock_offset();
        self.stage = match self.exchange.step(book) {
            Step::Clocks { ahead, they_insist } => Stage::Clocks { ahead, they_insist },
            Step::Preview(new) => {
                Stage::Preview(Merge::of(book, new.to_vec()).preview(book).into())
            }
            Step::Matched { they_know } => Stage::Matched {
                last_code: (!they_know).then(|| self.exchange.turn(book).pack().into()),
                findings: if self.merged > 0 {
                    findings(book).len()
                } else {
                    0
                },
            },
            Step::Show => {
                let what = if self.exchange.has_heard() {
                    ANSWER
                } else {
                    OPENING
                };
                Stage::Show {
                    code: self.exchange.turn(book).pack().into(),
                    what,
                }
            }
        };
    }
}

const OPENING: &str = "On the other phone, open Share and tap Scan theirs.";
const ANSWER: &str = "Now the other phone scans this answer.";
const LAST: &str = "Let them scan this last code, so that their phone knows.";

/// Works on the exchange, and moves to whatever step comes next.
fn update(
    store: Option<&Aon>,
    mut live: Live,
    work: &mut dyn FnMut(&mut Live, &mut Book<Campaign>),
) {
    let is_here = visit::with_book(store, live.journal, |book| {
        work(&mut live, book);
        live.advance(book);
        !book.held().is_empty()
    });
    if is_here {
        phone::switch_to(live.journal);
    }
    visit::change(|visit| visit.live = Some(live.into()));
    share("live").go();
    page::start_at_top();
}

pub fn show_mine(store: &Aon) {
    update(Some(store), Live::new(store.id()), &mut |_, _| {});
}

pub fn scan_theirs() {
    visit::change(|visit| visit.live = None);
    share("live").go();
}

pub fn hear(store: Option<&Aon>, turn: Turn, parcel: Parcel<Fact>, ahead: Option<Span>) {
    let going = visit::get()
        .live
        .filter(|live| live.journal == parcel.journal);
    let mut live = going.map_or_else(|| Live::new(parcel.journal), Rc::unwrap_or_clone);
    live.name.clone_from(&parcel.name);
    let mut heard = Some((turn, parcel));
    update(store, live, &mut |live, book| {
        if let Some((turn, parcel)) = heard.take() {
            live.exchange
                .hear(book, turn, parcel, ahead.map(|by| by - book.clock_offset()));
        }
    });
}

fn stop(store: Option<&Aon>, live: &Live) {
    let never_came = |book: &Book<_>| book.held().is_empty() && book.damage().is_empty();
    if visit::read_book(store, live.journal, never_came) {
        phone::delete_campaign(live.journal);
    }
    visit::change(|visit| visit.live = None);
    Route::Share.go();
}

pub fn view(store: Option<&Aon>) -> Html {
    // "Both phones match" stops being true with the next entry.
    let is_over = |live: &Live| {
        let matched =
            |store: &Aon| matches!(live.exchange.step(&store.book()), Step::Matched { .. });
        matches!(live.stage, Stage::Matched { .. }) && !store.is_some_and(matched)
    };
    let Some(live) = visit::get().live.filter(|live| !is_over(live)) else {
        return screen("Scan their code", Route::Share, scan(store));
    };
    let on = |work: fn(&mut Live, &mut Book<Campaign>)| {
        let (store, live) = (store.cloned(), live.clone());
        tap(move || update(store.as_ref(), Live::clone(&live), &mut { work }))
    };
    let (owner, going) = (store.cloned(), live.clone());
    let on_stop = tap(move || stop(owner.as_ref(), &going));
    let (title, mut parts, actions) = match &live.stage {
        Stage::Scan => (
            "Scan their answer",
            scan(store),
            vec![button("Show mine again", "", on(|_, _| {}))],
        ),
        Stage::Show { code, what } => {
            let scanning = Rc::new(Live {
                stage: Stage::Scan,
                ..Live::clone(&live)
            });
            let on_scan = tap(move || visit::change(|visit| visit.live = Some(scanning.clone())));
            let actions = vec![button("Next: scan their answer", "primary", on_scan)];
            ("Show this code", show(&live, code, what), actions)
        }
        Stage::Clocks { ahead, they_insist } => {
            let mine = on(|live, book| live.exchange.settle_clocks(book, true));
            let theirs = on(|live, book| live.exchange.settle_clocks(book, false));
            let question = clocks::which_is_right(live.offset, *ahead, *they_insist, mine, theirs);
            ("The clocks differ", question, Vec::new())
        }
        Stage::Preview(preview) => {
            let merge = on(|live, book| {
                live.merged += live.exchange.merge(book).map_or(0, |import| import.entries);
            });
            let parts = vec![
                introduction(&live.name, preview, store.is_some()),
                html! { <Changes preview={preview.clone()} /> },
            ];
            (
                "What will change",
                parts,
                vec![button(merge_label(preview), "primary", merge)],
            )
        }
        Stage::Matched {
            last_code,
            findings,
        } => {
            let mut parts = matched(&live, last_code.as_ref(), *findings);
            parts.push(dock(vec![link("Done", "button primary", &Route::Home)]));
            return screen("Both phones match", Route::Share, parts);
        }
    };
    parts.push(dock(
        [button("Stop", "", on_stop)]
            .into_iter()
            .chain(actions)
            .collect(),
    ));
    screen(title, Route::Share, parts)
}

fn scan(store: Option<&Aon>) -> Vec<Html> {
    let store = store.cloned();
    vec![html! {
        <WaysIn {store} scanning=true folded=true
            scan_label="Start the camera" paste_label="Or paste the text" />
    }]
}

fn show(live: &Live, code: &Rc<Packed>, what: &str) -> Vec<Html> {
    let by_file = sending::Sending::of("exchange", "A turn of an exchange", code.clone());
    vec![
        html! { <Code message={code.clone()} live={live.offset} /> },
        text("p", "hint", what),
        tag(
            "details",
            "",
            vec![text("summary", "", "No camera? Send it"), by_file.buttons()],
        ),
    ]
}

fn matched(live: &Live, last_code: Option<&Rc<Packed>>, findings: usize) -> Vec<Html> {
    let clocks = if live.exchange.clocks_agree() {
        text("p", "", "The clocks agree.")
    } else {
        notice(
            "The clocks were not compared. That takes a scan with the camera.",
            Vec::new(),
        )
    };
    let merged = match live.merged {
        0 => "This phone had everything.".into(),
        count => format!("This phone gained {}.", entries(count)),
    };
    let mut parts = vec![html! {
        <div class="card matched" role="status">{ text("p", "", &merged) }{ clocks }</div>
    }];
    let review = |label| link(label, "button", &share("review"));
    if findings > 0 {
        let words = format!("{} to look at.", counted(findings, "thing", "things"));
        parts.push(alert(&words, vec![review("Review")]));
    }
    if let Some(code) = last_code {
        parts.extend(show(live, code, LAST));
    }
    parts.extend((findings == 0 && live.merged > 0).then(|| review("Review or undo the merge")));
    parts
}
