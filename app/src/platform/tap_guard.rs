//! One touch, one act. Wet screens and cold fingers bounce, so a second touch soon after the first
//! and close to it does nothing, whatever is under it by then.
//!
//! Touches are judged by their events' own times, since a slow phone delivers them late.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

const BOUNCE_MS: f64 = 350.0;
const HOLD_MS: f64 = 450.0;
/// Less than the distance between the middles of two keys.
const FINGERTIP_PX: f64 = 40.0;
const CONTROLS: &str = "button, a, label, summary";
/// Quick touches within one of these are meant. Counters and dice keys carry the attribute.
const REPEATERS: &str = "[data-repeats], input[type=text], textarea";

#[derive(Clone, Copy)]
struct Touch {
    down_ms: f64,
    up_ms: f64,
    place: (f64, f64),
}

impl Touch {
    fn ended_by(event: &MouseEvent, down_ms: f64) -> Self {
        Self {
            down_ms,
            up_ms: event.time_stamp(),
            place: (event.client_x().into(), event.client_y().into()),
        }
    }

    /// Either touch may be a long one, so both ends are compared.
    fn is_bounce_of(self, first: Self) -> bool {
        let apart = (self.place.0 - first.place.0).hypot(self.place.1 - first.place.1);
        let after = (self.down_ms - first.down_ms).min(self.up_ms - first.up_ms);
        apart < FINGERTIP_PX && after < BOUNCE_MS
    }
}

#[derive(Default)]
struct Guard {
    /// When the finger came down, and on which control, until its click has been judged.
    pressed: Option<(f64, Option<Element>)>,
    /// The last touch that was no bounce, and the repeater that it was in.
    meant: Option<(Touch, Option<Element>)>,
    /// The last touch, if it was a hold. Android makes no click of one.
    held: Option<Touch>,
}

/// Guards the whole page from now on.
pub fn start() {
    let Some(window) = web_sys::window() else {
        return;
    };
    let guard = Rc::new(RefCell::new(Guard::default()));
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let (pressing, lifting) = (guard.clone(), guard.clone());
    let on_down = move |down: &Event| pressing.borrow_mut().press(down);
    let on_up = move |up: &Event| lifting.borrow_mut().lift(up.unchecked_ref());
    let on_click = move |click: &Event| {
        if !guard.borrow_mut().allows(click.unchecked_ref()) {
            click.prevent_default();
            click.stop_immediate_propagation();
        }
    };
    EventListener::new_with_options(&window, "pointerdown", options, on_down).forget();
    EventListener::new_with_options(&window, "pointerup", options, on_up).forget();
    EventListener::new_with_options(&window, "click", options, on_click).forget();
}

impl Guard {
    fn press(&mut self, down: &Event) {
        self.pressed = Some((down.time_stamp(), closest(down, CONTROLS)));
        if let Some(hold) = self.held.take() {
            self.meant = Some((hold, None));
        }
    }

    fn lift(&mut self, up: &MouseEvent) {
        let touch = self.pressed.as_ref().map(|it| Touch::ended_by(up, it.0));
        self.held = touch.filter(|it| it.up_ms - it.down_ms >= HOLD_MS);
    }

    fn allows(&mut self, click: &MouseEvent) -> bool {
        // The keyboard's clicks count no taps. A label passes its click on with no second press.
        let Some((down_ms, control)) = self.pressed.take().filter(|_| click.detail() > 0) else {
            return true;
        };
        let touch = Touch::ended_by(click, down_ms);
        let repeater = closest(click, REPEATERS);
        if let Some((first, repeated)) = &self.meant
            && touch.is_bounce_of(*first)
            && (repeater.is_none() || repeater != *repeated)
        {
            return false;
        }
        self.meant = Some((touch, repeater));
        // A hold has taken away or covered what was pressed. The lift must not tap what is there now.
        let drawer = closest(click, "dialog");
        control.is_none_or(|control| {
            control.is_connected() && drawer.is_none_or(|it| it.contains(Some(&control)))
        })
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

#[cfg(test)]
mod tests {
    use super::Touch;

    fn touch(down_ms: f64, held_ms: f64, x: f64) -> Touch {
        Touch {
            down_ms,
            up_ms: down_ms + held_ms,
            place: (x, 0.0),
        }
    }

    #[test]
    fn a_bounce_is_soon_and_near_however_long_either_touch_is_held() {
        assert!(touch(300.0, 60.0, 20.0).is_bounce_of(touch(0.0, 60.0, 0.0)));
        assert!(touch(100.0, 900.0, 0.0).is_bounce_of(touch(0.0, 60.0, 0.0)));
        assert!(touch(940.0, 30.0, 0.0).is_bounce_of(touch(0.0, 900.0, 0.0)));
    }

    #[test]
    fn a_repeat_half_a_second_later_or_on_the_next_key_is_meant() {
        assert!(!touch(500.0, 80.0, 0.0).is_bounce_of(touch(0.0, 200.0, 0.0)));
        assert!(!touch(100.0, 60.0, 48.0).is_bounce_of(touch(0.0, 60.0, 0.0)));
    }
}
