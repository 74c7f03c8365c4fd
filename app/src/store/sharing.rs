//! What is under way between phones. It is kept above every screen, so that it lasts through a look
//! at the field or a change of campaign.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use rules_core::exchange::opening::{Opening, OpeningTap, Useless};
use rules_core::exchange::{Destination, MeetingTap, Message, NextCharacter, Outcome};
use rules_core::journal::{IdSet, JournalId};
use rules_core::time::Span;
use yew::prelude::*;

use super::campaigns::{Campaigns, use_campaigns};
use crate::platform::page;
use crate::routes::{
    self, AdventureRoute, ClubRoute, FieldRoute, Route, SeasonRoute, ShareRoute, StartRoute,
    TabletopRoute,
};

#[derive(Clone, Default)]
pub struct UnderWay {
    pub opening: Opening,
    /// What left as a file or text, until the referee says that it arrived.
    pub sent: Option<(JournalId, IdSet)>,
}

#[derive(Clone)]
struct Kept {
    shown: Rc<UnderWay>,
    /// For a callback that outlives its render, as the camera's does.
    latest: Rc<RefCell<Rc<UnderWay>>>,
    redraw: UseForceUpdateHandle,
}

impl PartialEq for Kept {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shown, &other.shown)
    }
}

/// What is under way as of one render, which it dereferences to, and the ways to move it on.
#[derive(Clone)]
pub struct Sharing {
    kept: Kept,
    pub campaigns: Campaigns,
}

#[hook]
pub fn use_sharing() -> Sharing {
    Sharing {
        kept: use_context().expect("`App` provides what is being shared"),
        campaigns: use_campaigns(),
    }
}

#[derive(Properties, PartialEq)]
pub struct SharingProviderProps {
    pub children: Html,
}

#[component]
pub fn SharingProvider(SharingProviderProps { children }: &SharingProviderProps) -> Html {
    let (latest, redraw) = (use_mut_ref(Rc::<UnderWay>::default), use_force_update());
    let shown = latest.borrow().clone();
    let context = Kept {
        shown,
        latest,
        redraw,
    };
    html! { <ContextProvider<Kept> {context}>{ children.clone() }</ContextProvider<Kept>> }
}

impl Sharing {
    pub fn read(&self, text: &str) -> Result<(), Useless> {
        let outcome = self.change(|it, phone| it.opening.read(text, phone));
        outcome.map(|it| self.follow(it))
    }

    pub fn hear(&self, message: Message, ahead: Option<Span>) -> Result<(), Useless> {
        let outcome = self.change(|it, phone| it.opening.hear(message, ahead, phone));
        outcome.map(|it| self.follow(it))
    }

    pub fn on_arrival(&self, tap: OpeningTap) -> Callback<MouseEvent> {
        let sharing = self.clone();
        Callback::from(move |_| {
            let outcome = sharing.change(|it, phone| {
                let looked_at = it.opening.next_arrival();
                let outcome = it.opening.tap(&tap, phone);
                if it.opening.next_arrival() != looked_at {
                    page::start_at_top();
                }
                outcome
            });
            sharing.follow(outcome);
        })
    }

    pub fn tap_meeting(&self, tap: MeetingTap) {
        self.follow(self.change(|it, phone| it.opening.meeting.tap(tap, phone)));
    }

    pub fn on_meeting(&self, tap: MeetingTap) -> Callback<MouseEvent> {
        let sharing = self.clone();
        Callback::from(move |_| sharing.tap_meeting(tap))
    }

    pub fn go_on(&self, next: NextCharacter) {
        self.follow(next.tap(&mut self.campaigns.clone()));
    }

    pub fn leave_inbox(&self) {
        self.change(|it, _| it.opening.leave_inbox());
    }

    pub fn note_sent(&self, sent: Option<(JournalId, IdSet)>) {
        self.change(|it, _| it.sent = sent);
    }

    fn change<R>(&self, change: impl FnOnce(&mut UnderWay, &mut Campaigns) -> R) -> R {
        let mut next = UnderWay::clone(&self.kept.latest.borrow());
        let result = change(&mut next, &mut self.campaigns.clone());
        self.kept.latest.replace(next.into());
        self.kept.redraw.force_update();
        result
    }

    fn follow(&self, Outcome { said, then }: Outcome) {
        match &self.campaigns.open {
            Some(store) => store.say(said),
            None if said.words.is_empty() => {}
            None => self.campaigns.phone.toaster().say(said.words),
        }
        let Some(then) = then else { return };
        routes::go(route_to(then));
        // These show one step after another at the same address.
        if matches!(then, Destination::Arrivals | Destination::Meeting) {
            page::start_at_top();
        }
    }
}

impl Deref for Sharing {
    type Target = UnderWay;

    fn deref(&self) -> &UnderWay {
        &self.kept.shown
    }
}

fn route_to(destination: Destination) -> Route {
    match destination {
        Destination::Home => Route::Home,
        Destination::Referees => ShareRoute::Referees.into(),
        Destination::Arrivals => ShareRoute::Receive.into(),
        Destination::Meeting => ShareRoute::Live.into(),
        Destination::Review => ShareRoute::Review.into(),
        Destination::Link => ShareRoute::Link.into(),
        Destination::Inbox => ShareRoute::Requests.into(),
        Destination::Me => FieldRoute::Me.into(),
        Destination::MyReferee => ClubRoute::Club.into(),
        Destination::Adventure(id) => AdventureRoute::One { id }.into(),
        Destination::CrewPack => StartRoute::CrewPack.into(),
        Destination::OldSeason(season) => SeasonRoute::Book { season }.into(),
        Destination::Seasons => SeasonRoute::List.into(),
        Destination::LateRecords => SeasonRoute::Late.into(),
        Destination::Tabletop => TabletopRoute::Hub.into(),
    }
}
