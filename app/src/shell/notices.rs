//! Standing notices about this phone's clock and its hold on the data.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files;
use crate::platform::install::{self, Way};
use crate::route::Route;
use crate::store::{Aon, toast};
use crate::widgets::{button, counted, link, notice, tag, text};

/// Two good clocks differ by this much, and the entries soon apply.
const HARMLESS_MS: i64 = 10_000;

pub fn wrong_clock(store: &Aon) -> Html {
    let book = store.book();
    let is_far = |at: rules_core::time::Timestamp| (at - store.now()).0 > HARMLESS_MS;
    let words = match (
        book.clock_set_back(),
        book.replay().waiting().filter(|it| is_far(it.0)).count(),
    ) {
        (Some(back), _) => format!("This phone's clock went back {back}. Game time carries on."),
        (None, 0) => return Html::default(),
        (None, count) => {
            format!(
                "{} from the future, not yet in effect.",
                counted(count, "entry is", "entries are")
            )
        }
    };
    notice(
        &words,
        vec![link(
            "Check clocks",
            "button",
            &Route::ShareAt {
                path: "clock".into(),
            },
        )],
    )
}

pub fn not_installed(store: &Aon) -> Html {
    if install::way() != Way::IphoneSteps {
        return Html::default();
    }
    let copy = store.on(|store| {
        let backup = store.book().backup();
        spawn_local(async move {
            toast::say(match files::copy(&backup).await {
                true => "Copied. In the installed app, choose Join or restore and paste it.",
                false => "The phone would not copy it. Save a backup from More.",
            });
        });
    });
    let words = text("p", "", "Not installed: Safari may clear this.");
    tag(
        "div",
        "notice slim",
        vec![words, button("Copy my data", "", copy)],
    )
}
