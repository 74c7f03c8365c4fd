//! The guided exchange between two referees.

use std::rc::Rc;

use rules_core::exchange::words::ahead_of;
use rules_core::exchange::{MeetingTap, Packed, Stage};
use rules_core::phrases::counted;
use rules_core::time::Span;
use yew::prelude::*;

use super::changes::MergePreview;
use crate::routes::{Route, ShareRoute};
use crate::store::use_sharing;
use crate::widgets::aon::sharing::{ClockOutlook, Code, Face, SendButtons, SharePage, WaysIn};
use crate::widgets::{Alert, Dock, Link, Notice};

#[component]
pub fn GuidedExchange() -> Html {
    let sharing = use_sharing();
    let scanner = html! { <WaysIn scan_label="Start the camera" scanning=true folded=true /> };
    let Some(meeting) = sharing.opening.meeting.progress(&sharing.campaigns) else {
        return html! { <SharePage title="Scan their code">{ scanner }</SharePage> };
    };
    let offset = meeting.offset;
    let (clocks, buttons): (Vec<_>, Vec<_>) = (meeting.offers().into_iter())
        .partition(|it| matches!(it.tap, MeetingTap::SettleClocks { .. }));
    let went_wrong = {
        let sharing = sharing.clone();
        move |onset| sharing.tap_meeting(MeetingTap::WentWrong(onset))
    };
    let dock = html! {
        <Dock>
            for offer in buttons {
                <button type="button" onclick={sharing.on_meeting(offer.tap)}
                    class={matches!(offer.tap, MeetingTap::ScanAnswer | MeetingTap::Merge).then_some("primary")}>
                    { offer.label }
                </button>
            }
        </Dock>
    };
    match &meeting.stage {
        Stage::Scan => {
            html! { <SharePage title="Scan their answer">{ scanner }{ dock }</SharePage> }
        }
        Stage::Doubt(words) => html! {
            <SharePage title="Are they a referee?">
                <p>{ "Their phone may be new, or have missed a change of keys, or be a stranger's." }</p>
                <Alert words={words.clone()} />
                { dock }
            </SharePage>
        },
        Stage::Show { code, is_answer } => html! {
            <SharePage title="Show this code">
                <TurnCode {code} {offset} hint={match is_answer {
                    true => "Now the other phone scans this answer.",
                    false => "On the other phone, go to Club, Referees and tap Scan theirs.",
                }} />
                { dock }
            </SharePage>
        },
        &Stage::Clocks {
            ahead,
            they_insist,
            ref outlook,
        } => html! {
            <SharePage title="The clocks differ">
                <p>
                    { format!("Their phone is {} this one. ", ahead_of(ahead)) }
                    { "Tap the time that is right. What the wrong phone has recorded since its \
                       clock went wrong moves with it." }
                </p>
                if they_insist {
                    <Notice words="The other referee says theirs is right." />
                }
                <div class="faces">
                    for offer in clocks {
                        <Face label={offer.label} onclick={sharing.on_meeting(offer.tap)}
                            offset={match offer.tap {
                                MeetingTap::SettleClocks { mine_is_right: true } => offset,
                                _ => offset + ahead,
                            }} />
                    }
                </div>
                if let Some(outlook) = outlook.as_deref().cloned() {
                    <ClockOutlook answer="Their phone" {outlook} onchange={went_wrong} />
                }
                { dock }
            </SharePage>
        },
        Stage::Preview(preview) => html! {
            <SharePage title="What will change">
                <MergePreview name={meeting.name.clone()} {preview} />
                { dock }
            </SharePage>
        },
        Stage::Matched {
            last_code,
            findings,
        } => html! {
            <SharePage title="Both phones match">
                <div class="card matched" role="status">
                    <p>{ meeting.gain() }</p>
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
                    <TurnCode {code} {offset}
                        hint="Let them scan this last code, so that their phone knows." />
                }
                if *findings == 0 && meeting.merged > 0 {
                    <Link class="button" to={ShareRoute::Review}>
                        { "Review or undo it" }
                    </Link>
                }
                <Dock><Link class="button primary" to={Route::Home}>{ "Done" }</Link></Dock>
            </SharePage>
        },
    }
}

#[derive(Properties, PartialEq)]
struct TurnCodeProps {
    code: Rc<Packed>,
    offset: Span,
    hint: &'static str,
}

#[component]
fn TurnCode(
    &TurnCodeProps {
        ref code,
        offset,
        hint,
    }: &TurnCodeProps,
) -> Html {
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
