//! Watching the clocks on every screen: the screen stays on, alarms vibrate, and what happened while
//! nobody was looking is told afterwards.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::TriageChange;
use rules_core::aon::field::Alarm;
use rules_core::aon::stored::Triage;
use rules_core::journal::Game;
use rules_core::time::{Span, Timestamp};
use yew::prelude::*;

use crate::platform::{clock, page, vibration};
use crate::store::{Alerting, Aon, use_ticking_campaign};
use crate::widgets::use_wake_lock;

/// This is drawn each second while a clock runs, so a longer gap means that it was away.
const AWAY: Span = Span::seconds(4);
/// The changes that the user has read. A time up to which they had would mislead once a clock was
/// corrected.
const READ_NOTE: &str = "missed-changes";

type Read = Vec<(CharacterId, Timestamp)>;

#[derive(Default)]
struct Watch {
    /// When the page was last drawn in sight.
    looked: Option<Timestamp>,
    /// The changes that were then still to come.
    expected: Vec<TriageChange>,
    missed: Vec<TriageChange>,
}

#[component]
pub fn Alarms() -> Html {
    let store = &use_ticking_campaign();
    let watch = use_mut_ref(Watch::default);
    if page::is_visible() {
        watch.borrow_mut().look(store);
    }
    use_wake_lock(store.clock_is_running());
    let lines: Vec<_> = watch
        .borrow()
        .missed
        .iter()
        .map(|it| missed_line(store, it))
        .collect();
    if lines.is_empty() {
        return Html::default();
    }
    let read = store.on(move |store| {
        watch.borrow_mut().missed.clear();
        let past = changes_since_last_entry(store)
            .into_iter()
            .filter(|it| it.at <= store.now());
        let read: Read = past.map(|change| (change.who, change.at)).collect();
        store.change(|book| book.folder().keep_note(READ_NOTE, &read));
    });
    html! {
        <div class="notice missed" role="alert">
            <div>
                <strong>{ "While you were away" }</strong>
                <ul>{ for lines }</ul>
            </div>
            <button type="button" onclick={read}>{ "OK" }</button>
        </div>
    }
}

impl Watch {
    /// Vibrates for what has just come due.
    fn look(&mut self, store: &Aon) {
        let (now, first_look) = (store.now(), self.looked.is_none());
        let looked = self.looked.unwrap_or_default();
        let away = first_look || now - looked > AWAY;
        if away {
            // Another tab may have made an entry meanwhile.
            self.expected = changes_since_last_entry(store);
            let read: Read = store.book().folder().note(READ_NOTE).unwrap_or_default();
            (self.expected).retain(|change| !read.contains(&(change.who, change.at)));
        }
        let come = (self.expected.iter()).filter(|change| looked < change.at && change.at <= now);
        let alarm = Alarm::due(&self.expected, looked, now);
        if let Some(alarm) =
            alarm.filter(|_| !first_look && store.phone().alerting() != Alerting::Off)
        {
            vibration::buzz(alarm);
        }
        for change in come.filter(|_| away) {
            self.missed.retain(|earlier| earlier.who != change.who);
            self.missed.push(*change);
        }
        self.missed.sort_by_key(TriageChange::worst_first);
        // Once something has been entered about it, it is old news.
        self.missed.retain(|change| {
            store.field.fighter(change.who).is_some_and(|them| {
                them.triage() == change.to && (!them.is_dead() || them.is_dead_unless_helped())
            })
        });
        (self.looked, self.expected) = (Some(now), store.coming_changes());
    }
}

fn changes_since_last_entry(store: &Aon) -> Vec<TriageChange> {
    let then = store.book().replay().state_at(Timestamp(i64::MIN));
    then.coming_changes()
}

fn missed_line(store: &Aon, change: &TriageChange) -> Html {
    let unless = if change.to == Triage::Dead {
        " unless helped"
    } else {
        ""
    };
    let (name, time) = (store.name_of(change.who), clock::time_of_day(change.at));
    html! { <li>{ format!("{name}: {}{unless}, since {time}", change.to) }</li> }
}
