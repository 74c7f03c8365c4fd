//! What is under way. It is kept above every screen, so that it lasts through a look at the field
//! or a change of campaign.

use std::rc::Rc;

use rules_core::aon::desk::inbox::Intake;
use rules_core::journal::{IdSet, JournalId};
use yew::prelude::*;

use super::intake::Arrival;
use super::meeting::{Meeting, Move};
use crate::platform::page;
use crate::routes::{self, ShareRoute};
use crate::store::Campaigns;

#[derive(Clone, Default)]
pub struct Sharing {
    pub meeting: Option<Meeting>,
    /// Waiting to be looked over, the next first.
    pub arrivals: Vec<Arrival>,
    /// What became of the requests in the last scan or paste.
    pub intake: Option<Intake>,
    /// Why some of it could not be read.
    pub unread: Option<String>,
    /// What left as a file or text, until the referee says that it arrived.
    pub sent: Option<(JournalId, IdSet)>,
    /// Rises with every change.
    pub revision: u32,
}

pub enum SharingAction {
    Received {
        arrivals: Vec<Arrival>,
        intake: Option<Intake>,
        unread: Option<String>,
    },
    NextArrival,
    LeftTheDesk,
    Meet(Option<Box<Meeting>>),
    Sent(Option<(JournalId, IdSet)>),
}

impl Reducible for Sharing {
    type Action = SharingAction;

    fn reduce(mut self: Rc<Self>, action: SharingAction) -> Rc<Self> {
        let next = Rc::make_mut(&mut self);
        next.revision = next.revision.wrapping_add(1);
        match action {
            SharingAction::Received {
                arrivals,
                intake,
                unread,
            } => {
                (next.arrivals, next.intake, next.unread) = (arrivals, intake, unread);
            }
            SharingAction::NextArrival => _ = next.arrivals.drain(..next.arrivals.len().min(1)),
            // The same paste may still have entries to look over.
            SharingAction::LeftTheDesk if !next.arrivals.is_empty() => {}
            SharingAction::LeftTheDesk => (next.intake, next.unread) = (None, None),
            SharingAction::Meet(meeting) => next.meeting = meeting.map(|it| *it),
            SharingAction::Sent(sent) => next.sent = sent,
        }
        self
    }
}

impl PartialEq for Sharing {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

pub type SharingHandle = UseReducerHandle<Sharing>;

#[hook]
pub fn use_sharing() -> SharingHandle {
    use_context().expect("`App` provides what is being shared")
}

#[derive(Properties, PartialEq)]
pub struct SharingProviderProps {
    pub children: Html,
}

#[component]
pub fn SharingProvider(SharingProviderProps { children }: &SharingProviderProps) -> Html {
    let context = use_reducer(Sharing::default);
    html! {
        <ContextProvider<SharingHandle> {context}>
            { children.clone() }
        </ContextProvider<SharingHandle>>
    }
}

/// Makes a move in the meeting about one campaign, and shows whatever comes next.
pub fn meet(sharing: &SharingHandle, campaigns: &Campaigns, meeting: Meeting, next: Move) {
    let journal = meeting.journal;
    let (moved, is_here) = campaigns.change(journal, |book| {
        (meeting.after(next, book), !book.held().is_empty())
    });
    match moved {
        Ok(meeting) => sharing.dispatch(SharingAction::Meet(Some(meeting.into()))),
        Err(no_room) => return campaigns.phone.toaster().say(no_room.to_string()),
    }
    if is_here {
        campaigns.phone.switch_to(journal);
    }
    routes::go(ShareRoute::Live);
    page::start_at_top();
}
