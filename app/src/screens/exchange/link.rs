//! The live link: setting it up, its state, and bringing other referees onto it.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::keys::{Login, Tie, link_to, unlink};
use rules_core::counting::counted;
use rules_core::exchange::link::{Connection, RelayLine, Status};
use rules_core::exchange::{Joining, Message};
use yew::prelude::*;

use super::arrival::Answer;
use super::clocks::{Face, ahead_of};
use super::invitations::{link_code, link_to_message, send_link};
use super::page::Page;
use crate::platform::random;
use crate::routes::{self, ShareRoute};
use crate::store::{Aon, Campaigns, use_campaign, use_link};
use crate::widgets::{Alert, Dock, Draft, Form, Section, TextArea, use_draft};

#[component]
pub fn LinkScreen() -> Html {
    let (store, link) = (use_campaign(), use_link());
    let line = use_draft("relay", String::new());
    let joining = |login: &Login| {
        link_to_message(&Message::Joining(Box::new(Joining {
            club: store.id(),
            name: store.name.clone(),
            login: login.clone(),
        })))
    };
    let colleagues = use_memo(
        (link.tie.login().cloned(), store.name.clone()),
        |(login, _)| {
            let address = joining(login.as_ref()?);
            Some((link_code(&address, "QR code for another referee"), address))
        },
    );
    let is_referee = !store.is_a_players();
    let is_sound = (link.connection.as_ref())
        .is_some_and(|it| !it.borrow().status(&store.book()).needs_help());
    let body = match (&link.connection, link.tie.login().cloned()) {
        (Some(connection), _) => html! {
            <>
                { state(&store, connection) }
                if let Some((code, address)) = colleagues.as_ref().as_ref().filter(|_| is_referee && is_sound && !store.name.is_empty()) {
                    <Section title="Another referee">
                        { code.clone() }
                        <p class="hint">{ "For referees alone: whoever has this reads and changes everything." }</p>
                        <div class="actions">{ send_link(&store, format!("For referees of {} alone.\n{address}\n", store.name)) }</div>
                    </Section>
                }
                <button type="button" onclick={store.on(|store| store.change(|book| unlink(book)))}>{ "Turn it off on this phone" }</button>
            </>
        },
        (None, Some(login)) => html! {
            <>
                <p>{ asking(&login) }</p>
                <Dock>
                    <button type="button" class="primary" onclick={store.on(move |store| store.change(|book| link_to(book, &login)))}>
                        { "Link this phone" }
                    </button>
                </Dock>
            </>
        },
        (None, None) => html! {
            <p>{ "With a signal, phones then agree by themselves, and players get their cards. It \
                  needs a relay, which someone in your club runs. Everything is sealed before it \
                  leaves a phone." }</p>
        },
    };
    html! {
        <Page title="Live link">
            { body }
            if is_referee && *link.tie == Tie::None {
                { set_up(&store, &line, "Link this campaign", false) }
            } else if is_referee && store.keys.logins.is_some() {
                <details class="link-steps" name="again">
                    <summary>{ "Another relay, or new passwords" }</summary>
                    <p class="hint">{ "Other referees then need this phone's new link, and players the next weekly post." }</p>
                    { set_up(&store, &line, "Move the link", false) }
                </details>
                <details class="link-steps" name="again">
                    <summary>{ "A referee's phone is lost" }</summary>
                    <ol>
                        <li>{ "Have the relay's owner change its passwords, and paste the new line here. If they cannot yet, leave it empty and move the link later." }</li>
                        <li>{ "Change every key. This cannot be undone." }</li>
                        <li>{ "Give the other referees the new link, and invite every player again." }</li>
                    </ol>
                    <p class="hint">{ "That phone can still read all that it holds, and every message and post made before the change." }</p>
                    { set_up(&store, &line, "Change every key", true) }
                </details>
            }
        </Page>
    }
}

fn asking(login: &Login) -> String {
    format!(
        "This phone would connect to {} whenever it has a signal and this game is open. What it sends is sealed.",
        login.hosts()
    )
}

fn state(store: &Aon, connection: &Rc<RefCell<Connection>>) -> Html {
    let (heard, offset) = (connection.borrow(), store.book().clock_offset());
    let status = heard.status(&store.book());
    let settle = |mine_is_right| {
        let connection = connection.clone();
        store.on(move |store| {
            store.change(|book| connection.borrow_mut().settle_clocks(book, mine_is_right))
        })
    };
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
                <p>{ format!("This phone is {} the club's time, which is the relay's unless a referee has chosen another. Tap the time that is right.", ahead_of(-gap)) }</p>
                <div class="faces">
                    <Face label="This phone" {offset} onclick={settle(true)} />
                    <Face label="The club's" offset={offset + gap} onclick={settle(false)} />
                </div>
            }
        </>
    }
}

fn set_up(store: &Aon, typed: &Draft<String>, label: &'static str, after_loss: bool) -> Html {
    let line = match &store.keys.logins {
        Some(logins) if after_loss && typed.trim().is_empty() => Ok(RelayLine::of(logins)),
        _ => RelayLine::read(typed),
    };
    let (error, store) = (typed.error(&line), store.clone());
    let onsubmit = typed.submit(line.ok(), move |line| {
        store.change(|book| line.set_up(book, after_loss, &random::bytes));
        crate::platform::page::start_at_top();
        if after_loss {
            let invite = Callback::from(|()| routes::go(ShareRoute::Invitations));
            store.toaster().offer(
                "Every key is changed. Give referees this new link, and invite the players again.",
                "Invitations",
                invite,
            );
        }
    });
    html! {
        <Form {onsubmit}>
            <TextArea label="The relay's line" value={typed.to_string()} {error} onchange={typed.edit(|text, new| *text = new)} />
            <button type="submit" class={if after_loss { "danger" } else { "primary" }}>{ label }</button>
        </Form>
    }
}

/// Asks before a referee's phone follows a colleague's link.
pub fn joining(campaigns: &Campaigns, joining: &Joining) -> Html {
    let (campaigns, taken) = (campaigns.clone(), joining.clone());
    let ontake = Callback::from(move |()| {
        campaigns.change(taken.club, |book| taken.take_into(book));
        campaigns.phone.switch_to(taken.club);
        Ok(ShareRoute::Link.into())
    });
    html! {
        <>
            <h2 class="arrived">{ format!("Referee {} on its live link?", joining.name) }</h2>
            <p>{ asking(&joining.login) }</p>
            <Answer label="Link this phone" {ontake} />
        </>
    }
}
