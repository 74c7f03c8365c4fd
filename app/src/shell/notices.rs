//! Standing notices about this phone's clock and its hold on the data.

use rules_core::counting::counted;
use rules_core::time::Span;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files;
use crate::platform::install::{self, Way};
use crate::routes::ShareRoute;
use crate::store::use_campaign;
use crate::widgets::{Link, Notice};

/// Two good clocks differ by this much, and the entries soon apply.
const HARMLESS: Span = Span::seconds(10);

#[component]
pub fn WrongClock() -> Html {
    let store = use_campaign();
    let book = store.book();
    let waiting = book.replay().waiting();
    let early = waiting.filter(|(due, _)| *due - store.now() > HARMLESS);
    let words = match (book.clock_set_back(), early.count()) {
        (Some(back), _) => format!("This phone's clock went back {back}. Game time carries on."),
        (None, 0) => return Html::default(),
        (None, count) => {
            let entries = counted(count, "entry is", "entries are");
            format!("{entries} from the future, not yet in effect.")
        }
    };
    html! {
        <Notice {words}>
            <Link class="button" to={ShareRoute::Clocks}>{ "Check clocks" }</Link>
        </Notice>
    }
}

#[component]
pub fn NotInstalled() -> Html {
    let copy = use_campaign().on(|store| {
        let (backup, toaster) = (store.book().backup(), store.toaster().clone());
        spawn_local(async move {
            toaster.say(match files::copy(&backup).await {
                true => "Copied. In the installed app, choose Join or restore and paste it.",
                false => "The phone would not copy it. Save a backup from More.",
            });
        });
    });
    html! {
        if install::way() == Way::IphoneSteps {
            <div class="notice slim">
                <p>{ "Not installed: Safari may clear this." }</p>
                <button type="button" onclick={copy}>{ "Copy my data" }</button>
            </div>
        }
    }
}
