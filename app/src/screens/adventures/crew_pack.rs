//! The crew pack: handing it out, and reading it on a phone that needs no game.

use std::rc::Rc;
use std::sync::Arc;

use rules_core::aon::adventures::{Adventure, CrewPack, packing_list};
use rules_core::exchange::Message;
use rules_core::names::{file_name, undirected};
use yew::prelude::*;

use crate::routes::{self, AdventureRoute, PrintRoute, Route, StartRoute};
use crate::store::{use_campaign, use_phone, use_sharing};
use crate::widgets::aon::crew::crew_brief;
use crate::widgets::aon::sharing::{Code, LinkCode, SharePage, link_to_message};
use crate::widgets::offline::OfflineStatus;
use crate::widgets::{Dock, Empty, Heading, Link, Terms};

#[derive(Properties, PartialEq)]
pub struct HandOutProps {
    pub adventure: Arc<Adventure>,
}

#[component]
pub fn HandOut(HandOutProps { adventure }: &HandOutProps) -> Html {
    let (store, id) = (use_campaign(), adventure.id);
    let pack = CrewPack::of(adventure, &store.catalogue, &store.field.rules);
    let made = use_memo(pack, |pack| {
        let message = Message::CrewPack(pack.clone().into());
        (link_to_message(&message), Rc::new(message.pack()))
    });
    let (link, message) = (*made).clone();
    let name = file_name(&adventure.name, "crew pack", "txt");
    let text = undirected(format!(
        "The crew pack for {}. Open it once with a signal.\n{link}\n",
        adventure.name
    ));
    let onsend = store.on({
        let (name, text) = (name.clone(), text.clone());
        move |store| store.toaster().send_text(&name, text.clone(), || {})
    });
    let oncopy = store.on(move |store| store.toaster().copy(&name, text.clone(), || {}));
    html! {
        <SharePage title="Crew pack" back={AdventureRoute::One { id }}>
            <p class="hint">
                { "Each encounter's brief and a card for each role, with none of your notes or loot. \
                   Crew need no game on their phones." }
            </p>
            <LinkCode {link} label="QR code of the crew pack">
                <p class="hint">
                    { "It is too long for one still code. Send the link, or have them scan this in the \
                       app, under Open a file or code." }
                </p>
                <Code {message} />
            </LinkCode>
            <Link class="button quiet" to={PrintRoute::Crew { id }}>{ "Print it" }</Link>
            <Dock>
                <button type="button" onclick={oncopy}>{ "Copy link" }</button>
                <button type="button" class="primary" onclick={onsend}>{ "Send link…" }</button>
            </Dock>
        </SharePage>
    }
}

#[component]
pub fn KeptCrewPack() -> Html {
    // Another pack may be opened while this one shows.
    use_sharing();
    let (phone, open) = (use_phone(), use_state_eq(|| None));
    let Some(pack) = CrewPack::kept_in(phone.storage()) else {
        return html! {
            <div class="stack">
                <Heading title="Crew pack" />
                <Empty words="This phone has no crew pack. Ask your referee for its link or code.">
                    <Link class="button primary" to={StartRoute::Join}>{ "Open a file or code" }</Link>
                </Empty>
            </div>
        };
    };
    let ((catalogue, rules), terms) = (pack.ground(), packing_list(&pack.encounters));
    let put_away = move |_| {
        CrewPack::put_away(phone.storage());
        phone.redraw();
        routes::replace(Route::Home);
    };
    html! {
        <div class="stack narrow">
            <Heading title={pack.name.clone()} />
            <p class="muted">{ "Your crew pack. Tap an encounter for its brief and your card." }</p>
            <div class="crew-pack">
                for (number, it) in (1..).zip(&pack.encounters) {
                    <details class="card" name="encounter">
                        <summary onclick={let open = open.setter(); move |_| open.set(Some(number))}>
                            { undirected(format!("{number}. {}", it.name)) }
                        </summary>
                        if *open == Some(number) {
                            <div class="large-type">{ crew_brief(it, &catalogue, &rules) }</div>
                        }
                    </details>
                }
                if !terms.is_empty() {
                    <details class="card" name="encounter"><summary>{ "Props to pack" }</summary><Terms {terms} /></details>
                }
            </div>
            <OfflineStatus />
            <button type="button" class="quiet" onclick={put_away}>{ "Remove it from this phone" }</button>
        </div>
    }
}
