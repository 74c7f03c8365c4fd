//! A referee's phone is lost, or they have left: changing every key, and then telling everyone.

use rules_core::aon::keys::{TickOff, ToTell, Whom};
use rules_core::exchange::change_every_key;
use rules_core::exchange::link::RelayLine;
use yew::prelude::*;

use crate::platform::{page, random};
use crate::routes::{PrintRoute, ShareRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::sharing::SharePage;
use crate::widgets::{Form, Link, Notice, RowWords, Section, TextArea, use_draft};

#[component]
pub fn LostPhone() -> Html {
    let store = use_campaign();
    let all = ToTell::all(&store);
    let Some(words) = ToTell::reminder(&store) else {
        return html! {
            <SharePage title="Shut out a phone">
                if !all.is_empty() {
                    <p class="card matched" role="status">
                        { "Every key has been changed, and nobody is left on the list to tell." }
                    </p>
                    <details><summary>{ "Shut out another phone" }</summary><ChangeKeys /></details>
                } else {
                    <ChangeKeys />
                }
            </SharePage>
        };
    };
    let (players, referees): (Vec<_>, Vec<_>) = all
        .iter()
        .partition(|it| matches!(it.whom, Whom::Player(_)));
    let (how, label) = match store.login() {
        Some(_) => (
            "Send the new link to each who is staying.",
            "Get the new link",
        ),
        None => (
            "Catch up with each who is staying.",
            "Catch up with a referee",
        ),
    };
    html! {
        <SharePage title="Shut out a phone">
            <Notice {words} />
            <Section title="First, the other referees">
                <p class="hint">
                    { how }
                    { " Until they have heard, the shut-out phone can read the posts that they send. \
                       Send that phone nothing, and tick it off yourself." }
                </p>
                { list(&store, &referees) }
                <Link class="button primary" to={ShareRoute::Referees}>{ label }</Link>
            </Section>
            if !players.is_empty() {
                <Section title="Then the players">
                    <p class="hint">{ "Each needs a new invitation, to read their card again. So does anyone whom only that phone had invited." }</p>
                    { list(&store, &players) }
                    <Link class="button" to={PrintRoute::Invitations}>{ "Print everyone's slip" }</Link>
                </Section>
            }
            <details><summary>{ "Shut out another phone" }</summary><ChangeKeys /></details>
        </SharePage>
    }
}

fn list(store: &Aon, those: &[&ToTell]) -> Html {
    html! {
        if !those.is_empty() {
            <ul class="rows">
                for it in those {
                    <li class="row wraps">
                        <RowWords title={it.name.clone()} />
                        if it.is_told {
                            <span class="badge good">{ "Done" }</span>
                        } else {
                            <button type="button" class="quiet" onclick={store.on_tap(TickOff(it.whom))}>
                                { "Tick off" }
                            </button>
                            if let Whom::Player(who) = it.whom {
                                <Link class="button" to={ShareRoute::Invitation { who }}>{ "Invite" }</Link>
                            }
                        }
                    </li>
                }
            </ul>
        }
    }
}

#[component]
fn ChangeKeys() -> Html {
    let store = use_campaign();
    let typed = use_draft("relay-after-loss", String::new());
    let has_link = store.keys.logins.is_some();
    let line = (has_link && !typed.trim().is_empty()).then(|| RelayLine::read(&typed));
    let line = line.transpose();
    let error = typed.error(&line);
    let onsubmit = typed.submit(line.ok(), move |line| {
        store.change(|book| change_every_key(book, line.clone(), &random::bytes));
        if store.read(|book| ToTell::all(&book.state()).is_empty()) {
            store
                .toaster()
                .say("Every key has been changed. Give any other referee a new backup.");
        }
        page::start_at_top();
    });
    html! {
        <Form {onsubmit}>
            <p>
                { "A referee's phone can read every card and request, and post in the club's name, \
                   even once it is lost or they have left. Changing every key stops that. This page then lists who must be \
                   told: the other referees, and every invited player." }
            </p>
            if has_link {
                <p>
                    { "First have the relay's owner change its passwords, and paste the new line. If \
                       they cannot yet, leave it empty and move the link later." }
                </p>
                <TextArea label="The relay's line" value={typed.to_string()} {error}
                    onchange={typed.edit(|text, new| *text = new)} />
            }
            <p class="hint">
                { "This cannot be undone. That phone can still read all that it holds, and every \
                   message and post made before the change." }
            </p>
            <button type="submit" class="danger">{ "Change every key" }</button>
        </Form>
    }
}
