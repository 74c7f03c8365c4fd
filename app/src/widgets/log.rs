//! A journal's log, newest first, where any entry can be struck out or put back.

use std::collections::VecDeque;
use std::rc::Rc;

use rules_core::journal::{EntryId, Game, Line, PhoneId, Replay};
use rules_core::time::{Span, Timestamp};
use yew::prelude::*;

use super::layout::Empty;
use crate::platform::clock;
use crate::store::Store;

const LINES_A_PAGE: usize = 30;
/// The whole journal is read only once the user has paged back past this.
const RECENT: Span = Span::hours(7 * 24);

/// How a game words its lines.
pub trait Narrator<G: Game>: PartialEq + 'static {
    /// Whether this log lists the line. It is asked of every line, so it should be quick.
    fn lists(&self, line: &Line<G>) -> bool;
    /// What was entered or what the clock did, then what came of it. `game` is the state now.
    fn words(&self, game: &G, line: &Line<G>) -> (String, Vec<String>);
    /// Who holds that phone, if that is known.
    fn author(&self, _game: &G, _phone: PhoneId) -> Option<String> {
        None
    }
    /// What the user must hear of, when striking out or putting back has led from one to the other.
    fn warnings(&self, _before: &G, _after: &G) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Properties)]
pub struct LogProps<G: Game, N: Narrator<G>> {
    pub store: Store<G>,
    pub narrator: N,
}

impl<G: Game, N: Narrator<G>> PartialEq for LogProps<G, N> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store && self.narrator == other.narrator
    }
}

#[derive(PartialEq)]
struct Told {
    day: String,
    at: Timestamp,
    entry: Option<EntryId>,
    struck: bool,
    author: Option<String>,
    /// It can never be struck out.
    is_final: bool,
    words: (String, Vec<String>),
}

/// The entry that was last struck out or put back here.
enum Amended<G> {
    /// With the state before. Replaying an old entry can take several draws.
    Replaying(EntryId, Box<G>),
    /// With the journal's revision then, and the narrator's warnings.
    Replayed(EntryId, u32, Vec<String>),
}

#[component]
pub fn Log<G: Game, N: Narrator<G> + Clone>(props: &LogProps<G, N>) -> Html {
    let LogProps { store, narrator } = props;
    let paging = use_state(|| (1, false));
    let amended = use_mut_ref(|| None);
    let amend = use_callback(store.id(), {
        let (store, amended) = (store.clone(), amended.clone());
        move |told: Rc<Told>, _| {
            let Some(id) = told.entry else { return };
            amended.replace(Some(Amended::Replaying(id, Box::new(store.latest()))));
            if told.struck {
                return store.change(|book| book.put_back(vec![id]));
            }
            store.undo_saying(vec![id], format!("Struck out: {}", told.words.0));
        }
    });
    let (pages, whole) = *paging;
    store.reach_back_to(store.now() - RECENT);
    let book = store.book();
    let all = use_memo((store.id(), store.revision(), whole), |_| {
        whole.then(|| book.replay_since(Timestamp(i64::MIN), Vec::new()))
    });
    let replay = (*all).as_ref().unwrap_or(book.replay());
    let lines = use_memo((store.clone(), *paging, narrator.clone()), |_| {
        latest_lines(store, replay, narrator, pages * LINES_A_PAGE)
    });
    let (told, left_out) = &*lines;
    let more = *left_out || !replay.is_whole();
    let (next_page, paging) = ((pages + 1, whole || !left_out), paging.setter());
    let earlier = html! {
        if more {
            <button type="button" class="wide" onclick={move |_| paging.set(next_page)}>
                { "Show earlier" }
            </button>
        }
    };
    if told.is_empty() {
        let words = match more {
            true => "Nothing in the last week.",
            false => "Nothing has happened yet.",
        };
        return html! { <Empty {words}>{ earlier }</Empty> };
    }
    follow_amendment(store, narrator, &mut amended.borrow_mut());
    let warning = |told: &Told| match &*amended.borrow() {
        Some(Amended::Replayed(id, _, said)) if told.entry == Some(*id) => said.join(" "),
        _ => String::new(),
    };
    html! {
        <div class="stack">
            for day in told.chunk_by(|a, b| a.day == b.day) {
                <h2>{ &day[0].day }</h2>
                <ol class="log">
                    for told in day {
                        <Row {told} warning={warning(told)} amend={&amend} />
                    }
                </ol>
            }
            { earlier }
        </div>
    }
}

/// The last lines that the narrator lists, newest first, and whether the replay has others.
fn latest_lines<G: Game>(
    store: &Store<G>,
    replay: &Replay<G>,
    narrator: &impl Narrator<G>,
    wanted: usize,
) -> (Vec<Rc<Told>>, bool) {
    let (mut latest, mut left_out) = (VecDeque::new(), false);
    // The latest entries are enough unless the narrator passes over many of them.
    for entries in [wanted + 1, usize::MAX] {
        latest.clear();
        replay.log_of_latest(entries, store.now(), &mut |line| {
            if narrator.lists(&line) {
                left_out |= latest.len() == wanted;
                latest.truncate(wanted - 1);
                let events = line.events.to_vec();
                latest.push_front((line.at, line.entry.cloned(), line.struck, events));
            }
        });
        if left_out {
            break;
        }
    }
    let told = latest.iter().map(|(at, entry, struck, events)| {
        let (at, entry, struck) = (*at, entry.as_ref(), *struck);
        let line = Line {
            at,
            entry,
            struck,
            events,
        };
        Rc::new(Told {
            day: clock::day(at),
            at,
            entry: entry.map(|entry| entry.id),
            author: entry.map(|it| it.id.writer.phone()).and_then(|phone| {
                let unnamed = || (phone != store.phone().id()).then(|| "another phone".into());
                narrator.author(store, phone).or_else(unnamed)
            }),
            is_final: entry.and_then(|it| it.fact()).is_some_and(G::is_final),
            struck,
            words: narrator.words(store, &line),
        })
    });
    (told.collect(), left_out)
}

fn follow_amendment<G: Game>(
    store: &Store<G>,
    narrator: &impl Narrator<G>,
    amended: &mut Option<Amended<G>>,
) {
    match amended {
        Some(Amended::Replaying(id, before)) if store.book().progress().is_none() => {
            // What a clock did meanwhile is not the amendment's doing.
            before.advance(store.now());
            let warnings = narrator.warnings(before, store);
            *amended = Some(Amended::Replayed(*id, store.revision(), warnings));
        }
        Some(Amended::Replayed(_, revision, _)) if *revision != store.revision() => *amended = None,
        _ => {}
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    told: Rc<Told>,
    warning: String,
    /// Strikes the entry out, or puts it back.
    amend: Callback<Rc<Told>>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let RowProps { told, warning, .. } = props;
    let (title, details) = &told.words;
    let line = told.clone();
    let onclick = props.amend.reform(move |_| line.clone());
    html! {
        <li>
            <div class="row-words">
                <time>
                    { clock::time_of_day(told.at) }
                    if let Some(author) = &told.author {
                        { format!(" · {author}") }
                    }
                </time>
                if told.struck {
                    <s>{ title }</s>
                } else {
                    <strong>{ title }</strong>
                }
                for detail in details {
                    <small>{ detail }</small>
                }
                if !warning.is_empty() {
                    <p class="error" role="alert">{ warning }</p>
                }
            </div>
            if told.is_final {
                <span class="badge">{ "Final" }</span>
            } else if told.entry.is_some() {
                <button type="button" class={(!told.struck).then_some("quiet")} {onclick}>
                    { if told.struck { "Put back" } else { "Strike out" } }
                </button>
            } else {
                <span class="badge">{ "Clock" }</span>
            }
        </li>
    }
}
