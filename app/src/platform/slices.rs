//! Long work that leaves the page responsive.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use rules_core::time::Span;
use yew::platform::{spawn_local, time};

use super::clock;

/// How long it works before giving the page a turn.
const SLICE: Span = Span(30);

/// Takes `step` until that tells that nothing is left, and then hands the work to `done`. Gives
/// what stops it early.
pub fn work_in_slices<W: 'static>(
    mut work: W,
    step: impl Fn(&mut W) -> bool + 'static,
    done: impl FnOnce(W) + 'static,
) -> impl FnOnce() {
    let is_wanted = Rc::new(Cell::new(true));
    let still_wanted = is_wanted.clone();
    spawn_local(async move {
        loop {
            time::sleep(Duration::ZERO).await;
            if !still_wanted.get() {
                return;
            }
            let began = clock::now();
            while (clock::now() - began).abs() < SLICE {
                if !step(&mut work) {
                    return done(work);
                }
            }
        }
    });
    move || is_wanted.set(false)
}
