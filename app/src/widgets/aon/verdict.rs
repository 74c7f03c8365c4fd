//! The verdict on one swap, and what this phone's holder may do about it.

use rules_core::aon::desk::{Proposal, Role, SwapAction};
use rules_core::aon::skills::words;
use rules_core::aon::{CharacterId, RequestId};
use rules_core::words::sentence;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::mechanics::Mechanics;
use super::props::WhoProps;
use super::reasons::Refusals;
use crate::platform::{page, random};
use crate::routes::{self, ShareRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::{Form, Link, TextField, use_draft};

/// A swap that waits at the desk.
#[component]
pub fn WaitingSwap(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    html! {
        <div class="card queued" tabindex="-1">
            <SwapVerdict {who} proposal={store.waiting_proposal(who)} is_named=true>
                <Link class="button quiet" to={WeekRoute::Swap { who }}>{ "Change" }</Link>
            </SwapVerdict>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwapVerdictProps {
    pub who: CharacterId,
    pub proposal: Proposal,
    /// Says whose it is, where the screen does not.
    #[prop_or_default]
    pub is_named: bool,
    #[prop_or_default]
    pub ondone: Callback<()>,
    /// What stands beside the verdict.
    pub children: Html,
}

#[component]
pub fn SwapVerdict(props: &SwapVerdictProps) -> Html {
    let (store, who, proposal) = (use_campaign(), props.who, &props.proposal);
    let (catalogue, name) = (&store.catalogue, store.name_of(who));
    let judgement = store.check_swap(who, &store.swap_to_judge(who, proposal));
    let is_legal = judgement.is_legal();
    html! {
        <section class="verdict" aria-label={format!("{name}'s swap")}>
            <header>
                <p role="status">
                    if is_legal {
                        <span class="badge good">{ "Legal" }</span>
                    } else {
                        <span class="badge bad">{ "Not legal" }</span>
                    }
                    { " " }
                    <strong>
                        if props.is_named {
                            { format!("{name}: ") }
                        }
                        { sentence(words::swap(catalogue, &proposal.swap)) }
                    </strong>
                </p>
                { props.children.clone() }
            </header>
            <div class="verdict-details" tabindex="0">
                if let Some(waiting) = store.ask_beside(who, proposal) {
                    <p class="muted">
                        { format!("Already asked, and kept: {}.", words::swap(catalogue, waiting)) }
                    </p>
                }
                <Refusals {who} refusals={judgement.refusals.clone()} />
                <Mechanics lines={words::swap_preview(catalogue, &judgement)} />
            </div>
            <Decide {who} proposal={proposal.clone()} {is_legal} ondone={&props.ondone} />
        </section>
    }
}

/// A waiver or refusal whose note is being written.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Noting {
    action: Option<SwapAction>,
    note: String,
}

#[derive(Properties, PartialEq)]
struct DecideProps {
    who: CharacterId,
    proposal: Proposal,
    is_legal: bool,
    ondone: Callback<()>,
}

#[component]
fn Decide(props: &DecideProps) -> Html {
    let (store, who, proposal) = (use_campaign(), props.who, &props.proposal);
    let noting = use_draft(&format!("verdict/{who}"), Noting::default());
    let offered = store.actions_on(who, proposal);
    // What taking an action does, and what is wrong with its note.
    let act = |action, note: &str| {
        let facts = store.act_on(who, proposal, action, note, RequestId(random::id()));
        let outcome = match action {
            SwapAction::Accept | SwapAction::Waive => "may",
            SwapAction::Refuse => "may not",
            SwapAction::Later | SwapAction::AskReferee => "asks to",
        };
        let swap = words::swap(&store.catalogue, &proposal.swap);
        let happened = format!("{} {outcome} {swap}.", store.name_of(who));
        let (store, ondone, error) = (store.clone(), props.ondone.clone(), noting.error(&facts));
        let onact = noting.submit(facts.ok(), move |facts| {
            store.tell(facts, &happened);
            ondone.emit(());
            if action == SwapAction::AskReferee {
                routes::go(ShareRoute::MyReferee);
            }
        });
        (onact, error)
    };
    if let Some(action) = noting.action.filter(|action| offered.contains(action)) {
        let (label, confirm) = match action {
            SwapAction::Waive => ("Why is it allowed?", "Accept with this note"),
            _ => ("Note (optional)", "Refuse this swap"),
        };
        let (onsubmit, error) = act(action, &noting.note);
        return html! {
            <Form {onsubmit}>
                <TextField {label} value={noting.note.clone()} {error}
                    onchange={noting.edit(|it, note| it.note = note)} />
                <div class="actions">
                    <button type="button" onclick={noting.on_discard()}>{ "Cancel" }</button>
                    <button type="submit" class="primary">{ confirm }</button>
                </div>
            </Form>
        };
    }
    let is_alone = store.role() == Role::Alone;
    let buttons = offered.iter().map(|&action| {
        let (label, is_primary) = match action {
            SwapAction::AskReferee if props.is_legal => ("Ask my referee", true),
            SwapAction::AskReferee => ("Ask for a waiver", false),
            SwapAction::Accept if is_alone => ("Make this swap", true),
            SwapAction::Accept => ("Accept", true),
            SwapAction::Waive if is_alone => ("Allow it anyway", false),
            SwapAction::Waive => ("Waive", false),
            SwapAction::Refuse => ("Refuse", false),
            SwapAction::Later => ("Later", false),
        };
        let onclick = match action {
            SwapAction::Waive | SwapAction::Refuse => noting.edit(move |noting, _| {
                noting.action = Some(action);
                page::focus_soon(".verdict input");
            }),
            _ => act(action, "").0.reform(|_| ()),
        };
        let key = match action {
            SwapAction::Accept => Some("A"),
            SwapAction::Refuse => Some("R"),
            SwapAction::Waive => Some("W"),
            SwapAction::Later | SwapAction::AskReferee => None,
        };
        html! {
            <button type="button" class={is_primary.then_some("primary")} aria-keyshortcuts={key} {onclick}>
                { label }
            </button>
        }
    });
    html! { <div class="actions">{ for buttons }</div> }
}
