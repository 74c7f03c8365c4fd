//! Finding out whether this phone rings while it is locked.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use rules_core::aon::field::{LockScreen, Track};
use rules_core::phone_check::was_locked_for;
use rules_core::time::Timestamp;
use yew::prelude::*;

use crate::platform::speaker::{self, Loaded};
use crate::platform::{clock, media_session, page};
use crate::store::use_campaign_if_any;

#[derive(Clone)]
enum Stage {
    Ready,
    /// The track's start, and when the app went out of sight.
    Playing(Rc<Loaded>, Timestamp, Option<Timestamp>),
    NotLocked,
    Asking,
}

#[derive(Properties, PartialEq)]
pub struct LockedTrialProps {
    pub onverdict: Callback<bool>,
}

#[component]
pub fn LockedTrial(LockedTrialProps { onverdict }: &LockedTrialProps) -> Html {
    let (stage, redraw) = (use_mut_ref(|| Stage::Ready), use_force_update());
    let set = {
        let stage = stage.clone();
        move |next| {
            stage.replace(next);
            redraw.force_update();
        }
    };
    let shown = stage.borrow().clone();
    let start = match shown {
        Stage::Playing(_, start, _) => Some(start),
        _ => None,
    };
    use_effect_with(start, {
        let set = set.clone();
        move |start| {
            let look = move || {
                let next = stage.borrow().clone().after_a_look();
                set(next);
            };
            let length = start.map(|it| Track::trial(it).length().0 as u32);
            let watching = length.map(|ms| {
                (
                    page::listen("visibilitychange", look.clone()),
                    Timeout::new(ms, look),
                )
            });
            move || drop(watching)
        }
    });
    let is_in_play = use_campaign_if_any().is_some_and(|it| !it.coming_changes().is_empty());
    let answer = |rang: bool| {
        let set = set.clone();
        onverdict.reform(move |_| {
            set(Stage::Ready);
            rang
        })
    };
    let (onrang, onsilent) = (answer(true), answer(false));
    let onstart = move |_| {
        let track = Track::trial(clock::now());
        if let Some(loaded) = speaker::load(&track) {
            speaker::play();
            media_session::show(&LockScreen::of_a_trial(track.start() + Track::TRIAL));
            set(Stage::Playing(loaded.into(), track.start(), None));
        }
    };
    match shown {
        _ if is_in_play => {
            html! { <small>{ "This can be tried once nobody is on a clock." }</small> }
        }
        Stage::Playing(..) => html! {
            <p class="notice" role="status">{ "Lock the phone now. Come back when it rings, or after a minute and a half." }</p>
        },
        Stage::Asking => html! {
            <div class="actions">
                <button type="button" onclick={onrang}>{ "It rang" }</button>
                <button type="button" onclick={onsilent}>{ "I heard nothing" }</button>
            </div>
        },
        Stage::Ready | Stage::NotLocked => html! {
            <>
                if matches!(shown, Stage::NotLocked) {
                    <p class="error" role="alert">{ "It was not locked for that minute, so that shows nothing." }</p>
                }
                <button type="button" class="primary" onclick={onstart}>{ "Ring in one minute" }</button>
            </>
        },
    }
}

impl Stage {
    fn after_a_look(self) -> Self {
        let Self::Playing(loaded, start, hidden) = self else {
            return self;
        };
        let (now, trial) = (clock::now(), start..start + Track::TRIAL);
        match hidden {
            _ if !page::is_visible() => Self::Playing(loaded, start, hidden.or(Some(now))),
            Some(since) if was_locked_for(trial, since..now) => Self::Asking,
            _ => Self::NotLocked,
        }
    }
}
