//! The guided exchange between two referees.

use std::rc::Rc;

use rules_core::counting::counted;
use rules_core::exchange::Packed;
use rules_core::time::Span;
use yew::prelude::*;

use super::changes::{MergePreview, merge_label};
use super::clocks::{Face, ahead_of};
use super::code::Code;
use super::meeting::{Move, Stage};
use super::page::{Page, entries};
use super::sending::SendButtons;
use super::sharing::{SharingAction, meet, use_sharing};
use super::ways_in::WaysIn;
use crate::routes::{self, Route, ShareRoute};
use crate::store::use_campaigns;
use crate::widgets::{Alert, Dock, Link, Notice};

#[component]
pub fn LiveExchange() -> Html {
    let (sharing, campaigns) = (use_sharing(), use_campaigns());
    let open = campaigns.open.as_ref().map(|store| store.book());
    let scanner = html! { <WaysIn scan_label="Start the camera" scanning=true folded=true /> };
    let Some(meeting) = sharing
        .meeting
        .as_ref()
        .filter(|it| !it.is_over(open.as_deref()))
    else {
        return html! { <Page title="Scan their code">{ scanner }</Page> };
    };
    let on = |next: fn() -> Move| {
        let (sharing, campaigns, meeting) = (sharing.clone(), campaigns.clone(), meeting.clone());
        Callback::from(move |_| meet(&sharing, &campaigns, meeting.clone(), next()))
    };
    let onstop = {
        let (sharing, campaigns, journal) = (sharing.clone(), campaigns.clone(), meeting.journal);
        move |_| {
            // Settling the clocks leaves a note, which would list a campaign that never came.
            if campaigns.read(journal, |it| it.held().is_empty() && it.loss().is_none()) {
                campaigns.phone.delete_campaign(journal);
            }
            sharing.dispatch(SharingAction::Meet(None));
            routes::go(ShareRoute::Hub);
        }
    };
    let stop = html! { <button type="button" onclick={onstop}>{ "Stop" }</button> };
    let offset = meeting.offset;
    match &meeting.stage {
        Stage::Scan => html! {
            <Page title="Scan their answer">
                { scanner }
                <Dock>
                    { stop }
                    <button type="button" onclick={on(|| Move::Show)}>{ "Show mine again" }</button>
                </Dock>
            </Page>
        },
        Stage::Show { code, is_answer } => html! {
            <Page title="Show this code">
                { turn_code(code, offset, match is_answer {
                    true => "Now the other phone scans this answer.",
                    false => "On the other phone, open Share and tap Scan theirs.",
                }) }
                <Dock>
                    { stop }
                    <button type="button" class="primary" onclick={on(|| Move::Scan)}>
                        { "Next: scan their answer" }
                    </button>
                </Dock>
            </Page>
        },
        &Stage::Clocks { ahead, they_insist } => html! {
            <Page title="The clocks differ">
                <p>
                    { format!("Their phone is {} this one. ", ahead_of(ahead)) }
                    { "Tap the time that is right. The wrong phone's entries move with its clock, \
                       so nobody gains or loses time." }
                </p>
                if they_insist {
                    <Notice words="The other referee says theirs is right." />
                }
                <div class="faces">
                    <Face label="This phone" {offset}
                        onclick={on(|| Move::SettleClocks { mine_is_right: true })} />
                    <Face label="Their phone" offset={offset + ahead}
                        onclick={on(|| Move::SettleClocks { mine_is_right: false })} />
                </div>
                <Dock>{ stop }</Dock>
            </Page>
        },
        Stage::Preview(preview) => html! {
            <Page title="What will change">
                <MergePreview name={meeting.name.clone()} {preview} />
                <Dock>
                    { stop }
                    <button type="button" class="primary" onclick={on(|| Move::Merge)}>
                        { merge_label(preview) }
                    </button>
                </Dock>
            </Page>
        },
        Stage::Matched {
            last_code,
            findings,
        } => html! {
            <Page title="Both phones match">
                <div class="card matched" role="status">
                    if meeting.merged == 0 {
                        <p>{ "This phone had everything." }</p>
                    } else {
                        <p>{ format!("This phone gained {}.", entries(meeting.merged)) }</p>
                    }
                    if meeting.clocks_agree() {
                        <p>{ "The clocks agree." }</p>
                    } else {
                        <Notice
                            words="The clocks were not compared. That takes a scan with the \
                                   camera." />
                    }
                </div>
                if *findings > 0 {
                    <Alert words={format!("{} to look at.", counted(*findings, "thing", "things"))}>
                        <Link class="button" to={ShareRoute::Review}>{ "Review" }</Link>
                    </Alert>
                }
                if let Some(code) = last_code {
                    { turn_code(code, offset, "Let them scan this last code, so that their phone knows.") }
                }
                if *findings == 0 && meeting.merged > 0 {
                    <Link class="button" to={ShareRoute::Review}>
                        { "Review or undo the merge" }
                    </Link>
                }
                <Dock><Link class="button primary" to={Route::Home}>{ "Done" }</Link></Dock>
            </Page>
        },
    }
}

fn turn_code(code: &Rc<Packed>, offset: Span, hint: &'static str) -> Html {
    let packed = code.clone();
    html! {
        <>
            <Code message={code} live={offset} />
            <p class="hint">{ hint }</p>
            <details>
                <summary>{ "No camera? Send it" }</summary>
                <SendButtons name="exchange" title="A turn of an exchange"
                    pack={move |()| packed.clone()} />
            </details>
        </>
    }
}
