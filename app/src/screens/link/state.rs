//! How a running link stands, and its question about clocks.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::exchange::link::{Connection, Status};
use rules_core::exchange::words::ahead_of;
use rules_core::phrases::counted;
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::aon::sharing::{ClockOutlook, Face};
use crate::widgets::{Alert, Shared};

#[derive(Properties, PartialEq)]
pub struct LinkStateProps {
    pub connection: Shared<RefCell<Connection>>,
}

#[component]
pub fn LinkState(LinkStateProps { connection }: &LinkStateProps) -> Html {
    let store = use_campaign();
    let (heard, offset) = (connection.borrow(), store.book().clock_offset());
    let status = heard.status(&store.book());
    let onset = use_state(|| None);
    let outlook = match status {
        Status::Clocks(_) => heard.outlook(&store.book(), *onset),
        _ => None,
    };
    let settle = |mine_is_right| {
        let (connection, onset) = (Rc::clone(connection), onset.setter());
        let shown = outlook.as_ref().map(|it| it.onsets.chosen);
        store.on(move |store| {
            store.change(|book| match mine_is_right {
                true => connection.borrow_mut().keep_own_time(book),
                false => connection.borrow().take_clubs_time(book, shown),
            });
            onset.set(None);
        })
    };
    let (keep, take) = (settle(true), settle(false));
    let mut about = format!("Through {}.", heard.login().hosts());
    if heard.dropped > 0 {
        about += &format!(
            " Dropped {}: junk, repeats or too large.",
            counted(heard.dropped, "message", "messages")
        );
    }
    html! {
        <>
            <div class="card" role="status"><h2>{ status.to_string() }</h2><p class="hint">{ about }</p></div>
            if let Status::Offline(Some(trouble), _) = status {
                <Alert words={trouble.to_string()} />
            } else if let Status::Clocks(gap) = status {
                <p>{ format!("This phone is {} the club's time, which is its server's unless a referee has chosen another. Tap the time that is right.", ahead_of(-gap)) }</p>
                <div class="faces">
                    <Face label="This phone" {offset} onclick={keep} />
                    <Face label="The club's" offset={offset + gap} onclick={take} />
                </div>
                if let Some(outlook) = outlook {
                    <ClockOutlook answer="The club's" {outlook}
                        onchange={move |it| onset.set(Some(it))} />
                }
            }
        </>
    }
}
