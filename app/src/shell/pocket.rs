//! What carries on while the phone is in a pocket: the track of alarms, the lock screen, and the
//! counts that the loading page shows if the app has to start again.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::{ForeseenCount, LockScreen, Track};
use rules_core::journal::Book;
use rules_core::time::Span;
use yew::prelude::*;

use crate::platform::speaker::{self, Loaded};
use crate::platform::{clock, media_session, page};
use crate::store::{Alerting, use_phone, use_ticking_campaign};

/// By then the ruling is painted, and browsers still count it as part of the tap.
const AFTER_DRAWING_MS: u32 = 120;

#[derive(Default)]
struct Kept {
    playing: Option<Playing>,
    /// The track was refused, and not paused, so any tap may start it.
    waits_for_a_tap: bool,
    /// The journal's revision and the game's clock offset, when the counts were last left.
    seen: Option<(u32, Span)>,
    next_look: Option<Timeout>,
}

struct Playing {
    track: Track,
    lock_screen: Option<LockScreen>,
    _loaded: Loaded,
    _listeners: Vec<EventListener>,
    /// A paused track never says that it has ended.
    _last_look: Timeout,
}

#[component]
pub fn Pocket() -> Html {
    let (store, has_sound) = (
        use_ticking_campaign(),
        use_phone().alerting() == Alerting::Sound,
    );
    let (kept, redraw) = (use_mut_ref(Kept::default), use_force_update());
    let phone = store.phone().clone();
    let look = {
        let (kept, redraw) = (Rc::downgrade(&kept), redraw.clone());
        move || {
            let Some(kept) = kept.upgrade() else { return };
            let (mut kept, was_silenced) = (kept.borrow_mut(), speaker::is_silenced());
            let has_sound = store.phone().alerting() == Alerting::Sound;
            store.read(|book| kept.follow(book, store.revision(), has_sound, &redraw));
            kept.next_look = None;
            drop(kept);
            if speaker::is_silenced() != was_silenced {
                redraw.force_update();
            }
        }
    };
    // Counted from the end of the drawing, or on a slow phone it would come before the painting.
    use_effect({
        let kept = kept.clone();
        move || {
            (kept.borrow_mut().next_look)
                .get_or_insert_with(|| Timeout::new(AFTER_DRAWING_MS, look));
        }
    });
    let is_silenced = has_sound && kept.borrow().playing.is_some() && speaker::is_silenced();
    let was_silenced = use_mut_ref(|| false);
    use_effect_with(is_silenced, move |&is_silenced| {
        if was_silenced.replace(is_silenced) != is_silenced {
            phone.redraw();
        }
    });
    let waits_for_a_tap = is_silenced && kept.borrow().waits_for_a_tap;
    use_effect_with(waits_for_a_tap, |waits| {
        let taps = waits.then(|| page::listen("click", speaker::play));
        move || drop(taps)
    });
    let words = match waits_for_a_tap {
        true => "Alarms are off until you tap.",
        false => "Alarms are off, since their sound was paused. The game goes on.",
    };
    html! {
        <div>
            if is_silenced {
                <div class="notice bad" role="alert">
                    <p>{ words }</p>
                    <button type="button" onclick={|_| speaker::play()}>{ "Turn alarms on" }</button>
                </div>
            }
        </div>
    }
}

impl Kept {
    fn follow(
        &mut self,
        book: &Book<Campaign>,
        revision: u32,
        has_sound: bool,
        redraw: &UseForceUpdateHandle,
    ) {
        // While the state is worked out afresh, the old track is better than none.
        if book.progress().is_some() {
            return;
        }
        let (campaign, now, offset) = (book.state(), book.now(), book.clock_offset());
        // Another tab may have left its counts before it heard of the latest entry.
        let seen = Some((revision, offset));
        ForeseenCount::leave_in(book, std::mem::replace(&mut self.seen, seen) != seen);
        let changes = campaign.coming_changes();
        let is_silenced = self.playing.is_some() && speaker::is_silenced();
        self.waits_for_a_tap &= is_silenced;
        // Out of sight the browser may refuse a new track, so a good one is kept.
        let in_sight = page::is_visible();
        let serves = |Playing { track, .. }: &Playing| {
            track.serves(&changes, now, offset)
                && !(in_sight && track.is_worth_renewing(now - offset))
        };
        if !(has_sound && self.playing.as_ref().is_some_and(serves)) {
            let track = Track::of(&changes, now, offset).filter(|_| has_sound);
            self.playing = track.and_then(|track| Playing::load(track, redraw.clone()));
            // Whoever paused the last, and is not looking, may be on a call.
            if self.playing.is_some() && (in_sight || !is_silenced || self.waits_for_a_tap) {
                speaker::play();
                self.waits_for_a_tap = speaker::is_silenced();
            }
        }
        let Some(playing) = &mut self.playing else {
            return;
        };
        speaker::keep_time();
        // The phone's count stands still while the sound does, so it is set again afterwards.
        let lock_screen = LockScreen::of(&campaign, offset, clock::time_of_day);
        if lock_screen != playing.lock_screen {
            lock_screen.iter().for_each(media_session::show);
        }
        playing.lock_screen = lock_screen.filter(|_| !speaker::is_silenced());
    }
}

impl Playing {
    fn load(track: Track, redraw: UseForceUpdateHandle) -> Option<Self> {
        let at_the_end = redraw.clone();
        Some(Self {
            _last_look: Timeout::new(track.length().0 as u32, move || at_the_end.force_update()),
            _loaded: speaker::load(&track)?,
            _listeners: speaker::watch(move || redraw.force_update()),
            lock_screen: None,
            track,
        })
    }
}
