//! Keeping the screen on for as long as a component wants.

use yew::prelude::*;

use crate::platform::wake_lock::WakeLock;

#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |is_wanted| {
        let lock = is_wanted.then(WakeLock::hold);
        move || drop(lock)
    });
}
