//! After a merge: what to look at, each with its remedy, and undoing an import.

use rules_core::aon::control::Offer;
use rules_core::aon::merging::Finding;
use rules_core::exchange::words::entries;
use rules_core::exchange::{ReviewTap, Reviewed, findings};
use rules_core::names::undirected;
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::Route;
use crate::store::{Aon, use_campaign, use_link, use_sharing};
use crate::widgets::aon::RequestsLink;
use crate::widgets::aon::sharing::SharePage;
use crate::widgets::{Dock, Link, RowWords, Section};

#[component]
pub fn Review() -> Html {
    let (store, sharing) = (use_campaign(), use_sharing());
    let found = use_memo(store.revision(), |_| findings(&store.book()));
    let is_linked = use_link().connection.is_some();
    let imports = ReviewTap::undoable(&store.book(), is_linked);
    html! {
        <SharePage title="After catching up">
            for finding in found.iter().cloned() {
                <Clash {finding} />
            }
            if found.is_empty() {
                <p class="card matched">{ "Nothing clashes." }</p>
            }
            if sharing.opening.intake().is_some() {
                <RequestsLink />
            }
            if !imports.is_empty() {
                <Section title="Taken from colleagues">
                    <ul class="rows">
                        for (import, Offer { tap, label }) in imports {
                            <li class="row">
                                <RowWords title={entries(import.entries)}
                                    detail={clock::time_of_day(import.at)} />
                                <button type="button" onclick={store.on(move |it| perform(it, &tap))}>
                                    { label }
                                </button>
                            </li>
                        }
                    </ul>
                    <p class="hint">
                        { "Undo takes those records off this phone alone. It is offered for a \
                           day." }
                    </p>
                </Section>
            }
            <Dock><Link class="button primary" to={Route::Home}>{ "Done" }</Link></Dock>
        </SharePage>
    }
}

fn perform(store: &Aon, tap: &ReviewTap) {
    let Reviewed { said, put_back } = store.change(|book| tap.tap(book));
    match put_back {
        Some(back) => {
            let onback = store.callback(move |store, ()| perform(store, &back));
            store.toaster().offer(said.words, "Put back", onback);
        }
        None => store.say(said),
    }
}

#[derive(Properties, PartialEq)]
struct ClashProps {
    finding: Finding,
}

#[component]
fn Clash(ClashProps { finding }: &ClashProps) -> Html {
    let store = use_campaign();
    html! {
        <article class="card stack request">
            <h2>{ finding.title }</h2>
            if let Some(at) = finding.at {
                <p class="hint">{ format!("{}, {}", clock::day(at), clock::time_of_day(at)) }</p>
            }
            <p>{ undirected(&finding.words) }</p>
            <div class="actions">
                for (place, Offer { tap, label }) in ReviewTap::remedies(finding).into_iter().enumerate() {
                    <button type="button" class={(place == 0).then_some("primary")}
                        onclick={store.on(move |it| perform(it, &tap))}>
                        { label }
                    </button>
                }
            </div>
        </article>
    }
}
