//! A journal's log, newest first, where any entry can be struck out or put back.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use rules_core::journal::{EntryId, Game, Line, Replay};
use rules_core::time::{Span, Timestamp};
use yew::prelude::*;

use super::{button, empty, tag, text};
use crate::platform::clock;
use crate::store::{Store, phone};

const LINES_A_PAGE: usize = 30;
/// The whole journal is read only once the user has paged back past this.
const RECENT: Span = Span::hours(7 * 24);

/// How a game words its lines.
pub trait Narrator<G: Game>: PartialEq + 'static {
    /// Whether this log lists the line. It is asked of every line, so it should be quick.
    fn lists(&self, line: &Line<G>) -> bool;
    /// What was entered or what the clock did, then what came of it. `game` is the state now.
    fn words(&self, game: &G, line: &Line<G>) -> (String, Vec<String>);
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

struct Told {
    at: Timestamp,
    entry: Option<EntryId>,
    struck: bool,
    words: (String, Vec<String>),
}

/// The entry that was last struck out or put back here.
enum Amended<G> {
    /// With the state before. Replaying an old entry can take several draws.
    Replaying(EntryId, Box<G>),
    /// With the journal's revision then, and the narrator's warnings.
    Replayed(EntryId, u32, Vec<String>),
}

type LastAmended<G> = Rc<RefCell<Option<Amended<G>>>>;

#[component]
pub fn Log<G: Game, N: Narrator<G> + Clone>(props: &LogProps<G, N>) -> Html {
    let LogProps { store, narrator } = props;
    let paging = use_state(|| (1, false));
    let amended = use_mut_ref(|| None);
    let (pages, whole) = *paging;
    store.reach_back_to(store.now() - RECENT);
    let book = store.book();
    let all = use_memo((store.id(), store.revision(), whole), |_| {
        whole.then(|| book.replay_since(Timestamp(i64::MIN), Vec::new()))
    });
    let replay = (*all).as_ref().unwrap_or(book.replay());
    // Clocks are looked at again only every few seconds, since that replays the whole page.
    let seen_at = (store.id(), store.revision(), store.now().0 / 5000);
    let page = use_memo((seen_at, *paging, narrator.clone()), |_| {
        latest_lines(store, replay, narrator, pages * LINES_A_PAGE)
    });
    let (told, left_out) = &*page;
    let more = *left_out || !replay.is_whole();
    let earlier = more.then(|| {
        let (paging, next) = (paging.clone(), (pages + 1, whole || !left_out));
        button("Show earlier", "wide", (move |_| paging.set(next)).into())
    });
    if told.is_empty() {
        let words = if more {
            "Nothing in the last week."
        } else {
            "Nothing has happened yet."
        };
        return empty(words, earlier.unwrap_or_default());
    }
    follow_amendment(store, narrator, &mut amended.borrow_mut());
    let mut days: Vec<(String, Vec<Html>)> = Vec::new();
    for told in told {
        let (day, row) = (clock::day(told.at), row(store, told, &amended));
        match days.last_mut() {
            Some((last, rows)) if *last == day => rows.push(row),
            _ => days.push((day, vec![row])),
        }
    }
    let days = days
        .into_iter()
        .flat_map(|(day, rows)| [text("h2", "", &day), tag("ol", "log", rows)]);
    tag("div", "stack", days.chain(earlier).collect())
}

/// The last lines that the narrator lists, newest first, and whether the replay has others.
fn latest_lines<G: Game>(
    store: &Store<G>,
    replay: &Replay<G>,
    narrator: &impl Narrator<G>,
    wanted: usize,
) -> (VecDeque<Told>, bool) {
    let (mut depth, mut listed) = (0, 0);
    // The latest entries are enough unless the narrator passes over many of them.
    for entries in [wanted + 1, usize::MAX] {
        if listed <= wanted {
            (depth, listed) = (entries, 0);
            replay.log_of_latest(depth, store.now(), &mut |line| {
                listed += usize::from(narrator.lists(&line))
            });
        }
    }
    let mut to_skip = listed.saturating_sub(wanted);
    let mut told = VecDeque::new();
    let mut tell = |line: Line<G>| match (narrator.lists(&line), to_skip) {
        (false, _) => {}
        (true, 1..) => to_skip -= 1,
        (true, 0) => told.push_front(Told {
            at: line.at,
            entry: line.entry.map(|entry| entry.id),
            struck: line.struck,
            words: narrator.words(store, &line),
        }),
    };
    replay.log_of_latest(depth, store.now(), &mut tell);
    (told, listed > wanted)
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

fn row<G: Game>(store: &Store<G>, told: &Told, amended: &LastAmended<G>) -> Html {
    let (title, details) = &told.words;
    let mut when = clock::time_of_day(told.at);
    if told
        .entry
        .is_some_and(|id| id.writer.phone() != phone::id())
    {
        when.push_str(" · another phone");
    }
    let mut words = vec![
        text("time", "", &when),
        text(if told.struck { "s" } else { "strong" }, "", title),
    ];
    words.extend(details.iter().map(|detail| text("small", "", detail)));
    if let Some(Amended::Replayed(id, _, warnings)) = &*amended.borrow()
        && told.entry == Some(*id)
        && !warnings.is_empty()
    {
        words.push(html! { <p class="error" role="alert">{ warnings.join(" ") }</p> });
    }
    let action = told.entry.map_or_else(
        || text("span", "badge", "Clock"),
        |id| amend_button(store, id, told, amended.clone()),
    );
    tag("li", "", vec![tag("div", "row-words", words), action])
}

fn amend_button<G: Game>(
    store: &Store<G>,
    id: EntryId,
    told: &Told,
    amended: LastAmended<G>,
) -> Html {
    let (struck, title) = (told.struck, told.words.0.clone());
    let amend = store.on(move |store| {
        amended.replace(Some(Amended::Replaying(id, Box::new(store.latest()))));
        match struck {
            true => store.change(|book| book.put_back(vec![id])),
            false => store.undo_saying(vec![id], format!("Struck out: {title}")),
        }
    });
    match struck {
        true => button("Put back", "", amend),
        false => button("Strike out", "quiet", amend),
    }
}
