//! After a merge: what to look at, each with its remedy, and undoing an import.

use rules_core::aon::merging::{Finding, Remedy};
use rules_core::exchange::{Merge, findings, is_first_import, undo_merge};
use rules_core::journal::Import;
use yew::prelude::*;

use super::page::{Page, entries};
use super::sharing::use_sharing;
use crate::platform::clock;
use crate::routes::Route;
use crate::store::{Aon, use_campaign, use_link};
use crate::widgets::aon::RequestsLink;
use crate::widgets::{Dock, Link, RowWords, Section};

#[component]
pub fn Review() -> Html {
    let (store, sharing) = (use_campaign(), use_sharing());
    let found = use_memo(store.revision(), |_| findings(&store.book()));
    let mut imports = store.book().imports();
    // A link has passed them on and would bring them back. The first one brought the campaign.
    let is_linked = use_link().connection.is_some();
    imports.retain(|import| !is_linked && !is_first_import(&store.book(), import));
    html! {
        <Page title="After merging">
            for finding in found.iter().cloned() {
                { clash(&store, &finding) }
            }
            if found.is_empty() {
                <p class="card matched">{ "Nothing clashes." }</p>
            }
            if sharing.intake.is_some() {
                <RequestsLink />
            }
            if !imports.is_empty() {
                <Section title="Merged here">
                    <ul class="rows">
                        for import in imports {
                            <li class="row">
                                <RowWords title={entries(import.entries)}
                                    detail={clock::time_of_day(import.at)} />
                                <button type="button"
                                    onclick={store.on(move |it| undo(it, &import))}>
                                    { "Undo merge" }
                                </button>
                            </li>
                        }
                    </ul>
                    <p class="hint">
                        { "Undo takes those entries off this phone alone. It is offered for a \
                           day." }
                    </p>
                </Section>
            }
            <Dock><Link class="button primary" to={Route::Home}>{ "Done" }</Link></Dock>
        </Page>
    }
}

fn undo(store: &Aon, import: &Import) {
    let removed = match store.change(|book| undo_merge(book, import)) {
        Ok(removed) => removed,
        Err(refusal) => return store.toaster().say(refusal.to_string()),
    };
    let happened = format!("Took {} off this phone.", entries(removed.len()));
    let put_back = store.callback(move |store, ()| {
        if let Err(no_room) = store.change(|book| Merge::of(book, removed.clone()).apply(book)) {
            store.toaster().say(no_room.to_string());
        }
    });
    store.toaster().offer(happened, "Put back", put_back);
}

fn clash(store: &Aon, finding: &Finding) -> Html {
    let remedies = finding
        .remedies
        .iter()
        .cloned()
        .enumerate()
        .map(|(place, (label, remedy))| {
            let onclick = store.on(move |store| match &remedy {
                Remedy::Strike(id) => store.undo(vec![*id]),
                Remedy::Record(facts) => _ = store.tell(facts.clone(), "Done."),
            });
            html! {
                <button type="button" class={(place == 0).then_some("primary")} {onclick}>
                    { label }
                </button>
            }
        });
    html! {
        <article class="card stack request">
            <h2>{ finding.title }</h2>
            if let Some(at) = finding.at {
                <p class="hint">{ format!("{}, {}", clock::day(at), clock::time_of_day(at)) }</p>
            }
            <p>{ &finding.words }</p>
            <div class="actions">{ for remedies }</div>
        </article>
    }
}
