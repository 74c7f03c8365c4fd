//! Standing notices about this phone's clock and its hold on the data.

use rules_core::journal::{Book, Game};
use rules_core::phrases::counted;
use rules_core::time::Span;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::{files, wake_lock};
use crate::routes::ShareRoute;
use crate::store::{use_campaign, use_phone, use_ticking_campaign};
use crate::widgets::{Link, Notice};

/// Two good clocks differ by this much, and the entries soon apply.
const HARMLESS: Span = Span::seconds(10);

#[component]
pub fn WrongClock() -> Html {
    let store = use_ticking_campaign();
    let book = store.book();
    if let Some(leap) = book.clock_put_right() {
        let words = format!(
            "This phone's clock seems to have been put forward {leap}. Game time carries on."
        );
        return html! { <Notice {words}><CheckClocks /></Notice> };
    }
    let waiting = book.replay().waiting();
    let early = waiting.filter(|(due, _)| *due - store.now() > HARMLESS);
    let words = match (book.clock_set_back(), early.count()) {
        (Some(back), _) => format!("This phone's clock went back {back}. Game time carries on."),
        (None, 0) => return Html::default(),
        (None, count) => {
            let entries = counted(count, "record is", "records are");
            format!("{entries} from the future, not yet in effect.")
        }
    };
    html! { <Notice {words}><CheckClocks /></Notice> }
}

#[component]
fn CheckClocks() -> Html {
    html! { <Link class="button" to={ShareRoute::Clocks}>{ "Check clocks" }</Link> }
}

/// Shown the first time that it matters.
#[component]
pub fn NoWakeLock() -> Html {
    const TOLD: &str = "told-of-wake-lock";
    let (phone, store) = (use_phone(), use_campaign());
    html! {
        if store.clock_is_running() && phone.setting(TOLD).is_none() {
            <Notice words={wake_lock::INEFFECTIVE}>
                <button type="button" onclick={move |_| phone.set(TOLD, "yes")}>{ "OK" }</button>
            </Notice>
        }
    }
}

#[component]
pub fn NotInstalled() -> Html {
    let copy = use_campaign().on(|store| {
        let (backup, toaster) = (store.change(Book::back_up), store.toaster().clone());
        spawn_local(async move {
            let copied = "Copied, secrets and all. Paste it only in the installed app, under Open a file or code.";
            toaster.say(match (files::copy(&backup.text).await, backup.warning()) {
                (true, None) => copied.into(),
                (true, Some(warning)) => format!("{copied} {warning}"),
                (false, _) => "The phone would not copy it. Save a backup from Settings.".into(),
            });
        });
    });
    html! {
        <div class="notice slim">
            <p>{ "Not installed: Safari may clear this." }</p>
            <button type="button" onclick={copy}>{ "Copy my data" }</button>
        </div>
    }
}
