//! A week's summary, to share or print. For the week just closed, also a backup and the way back.

use rules_core::aon::summary::{SummaryRow, WeekSummary};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::when;
use crate::platform::files::{self, Shared};
use crate::route::Route;
use crate::store::{Aon, toast};
use crate::widgets::*;

pub fn view(store: &Aon, week: u32) -> Html {
    let Some(summary) = store.week_summary(week) else {
        let words =
            "Summaries are kept for the open week and the last one closed. The log has the rest.";
        let log = link("Open the log", "button", &Route::Log);
        return tag(
            "div",
            "stack",
            vec![
                heading(&format!("Week {week}"), Some(Route::Week)),
                empty(words, log),
            ],
        );
    };
    let state = if summary.closed {
        "is closed"
    } else {
        "so far"
    };
    let print = Route::PrintAt {
        path: format!("week/{week}"),
    };
    let words = summary.to_string();
    let share = Callback::from(move |_| spawn_local(share(words.clone())));
    let busy = summary.rows.iter().filter(|row| !row.decisions.is_empty());
    let busy: Vec<Html> = busy.map(decisions).collect();
    let screen = vec![
        heading(&format!("Week {week} {state}"), Some(Route::Week)),
        when(summary.closed, backup_offer(store)),
        when(summary.closed, still_waiting(store)),
        attendance(&summary),
        section(
            "Swaps and breaches",
            vec![if busy.is_empty() {
                text("p", "muted", "None.")
            } else {
                rows(busy)
            }],
        ),
        when(
            summary.closed,
            button(&format!("Reopen week {week}"), "", store.on(reopen)),
        ),
        dock(vec![
            link("Print", "button", &print),
            button("Send summary", "", share),
            when(
                summary.closed,
                link("Cards", "button primary", &exchange::share("card")),
            ),
        ]),
    ];
    tag("div", "stack narrow", screen)
}

pub fn badge(decision: &str) -> Html {
    let class = match decision {
        "Accepted" | "Restored" => "badge good",
        "Waived" => "badge warn",
        _ => "badge bad",
    };
    text("span", class, decision)
}

fn backup_offer(store: &Aon) -> Html {
    let is_current = store
        .last_backup()
        .is_some_and(|(_, entries)| entries == store.book().held().len());
    match is_current {
        true => text("p", "muted", "Everything is backed up."),
        false => notice(
            "A good moment to keep a copy off this phone.",
            vec![button("Back up", "", store.on_back_up())],
        ),
    }
}

fn still_waiting(store: &Aon) -> Html {
    let asks = counted(store.desk.waiting.len(), "ask waits", "asks wait");
    let words = format!("{asks} at the desk, to be judged in week {}.", store.week);
    when(!store.desk.waiting.is_empty(), text("p", "muted", &words))
}

fn attendance(summary: &WeekSummary) -> Html {
    let groups = ["Present", "Absent", "Dead"]
        .into_iter()
        .filter_map(|mark| {
            let those = summary.rows.iter().filter(|row| row.attendance == mark);
            let names: Vec<&str> = those.map(|row| row.name.as_str()).collect();
            let words = row_words(&format!("{mark} ({})", names.len()), &names.join(", "));
            (!names.is_empty()).then(|| tag("li", "row", vec![words]))
        });
    rows(groups.collect())
}

fn decisions(row: &SummaryRow) -> Html {
    let mut words = vec![text("strong", "", &row.name)];
    let each = row.decisions.iter();
    words.extend(
        each.map(|(word, told)| tag("p", "decision", vec![badge(word), " ".into(), told.into()])),
    );
    tag("li", "row", vec![tag("div", "row-words", words)])
}

fn reopen(store: &Aon) {
    if let Some(closing) = &store.desk.last_close {
        let happened = format!("Week {} is open again.", closing.week);
        store.undo_saying(closing.entries.clone(), happened);
        Route::Week.replace();
    }
}

async fn share(words: String) {
    if files::share_text(&words).await != Shared::Impossible {
        return;
    }
    match files::copy(&words).await {
        true => toast::say("The summary is copied, ready to paste."),
        false => files::download("week-summary.txt", &words),
    }
}
