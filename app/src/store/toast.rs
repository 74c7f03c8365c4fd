//! Saying what just happened, with one thing to do about it.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::phone;

const SHOWN_MS: u32 = 9000;

#[derive(Clone)]
pub struct Toast {
    pub text: String,
    pub action: Option<(&'static str, Callback<()>)>,
}

thread_local! {
    static SHOWN: RefCell<Option<(Toast, Timeout)>> = const { RefCell::new(None) };
}

pub fn say(text: impl Into<String>) {
    show(Toast {
        text: text.into(),
        action: None,
    });
}

pub fn offer(text: String, label: &'static str, action: Callback<()>) {
    show(Toast {
        text,
        action: Some((label, action)),
    });
}

pub fn dismiss() {
    if SHOWN.take().is_some() {
        phone::redraw();
    }
}

pub fn shown() -> Option<Toast> {
    SHOWN.with_borrow(|shown| shown.as_ref().map(|(toast, _)| toast.clone()))
}

fn show(toast: Toast) {
    SHOWN.set(Some((toast, Timeout::new(SHOWN_MS, dismiss))));
    phone::redraw();
}
