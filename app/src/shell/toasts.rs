//! The toast, over every screen.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::store::{Toast, Toaster};
use crate::widgets::{Glyph, IconButton};

const SHOWN_MS: u32 = 9000;

#[derive(Properties, PartialEq)]
pub struct ToastProviderProps {
    pub children: Html,
}

#[component]
pub fn ToastProvider(ToastProviderProps { children }: &ToastProviderProps) -> Html {
    let shown = use_state(|| None::<(Rc<Toast>, Timeout)>);
    let toaster = Toaster(use_callback(shown.setter(), |toast: Option<_>, shown| {
        let expired = shown.clone();
        shown.set(toast.map(|toast| (toast, Timeout::new(SHOWN_MS, move || expired.set(None)))));
    }));
    html! {
        <>
            <ContextProvider<Toaster> context={toaster.clone()}>
                { children.clone() }
            </ContextProvider<Toaster>>
            <div class="toasts" role="status">
                if let Some((toast, _)) = &*shown {
                    <ToastBar toast={toast.clone()} ondismiss={move |()| toaster.dismiss()} />
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ToastBarProps {
    toast: Rc<Toast>,
    ondismiss: Callback<()>,
}

#[component]
fn ToastBar(ToastBarProps { toast, ondismiss }: &ToastBarProps) -> Html {
    let dismiss = ondismiss.clone();
    html! {
        <div class="toast">
            <p>{ &toast.text }</p>
            // Dismissed first, since the action may show a toast of its own.
            if let Some((label, action)) = &toast.action {
                <button type="button" onclick={action.reform(move |_| dismiss.emit(()))}>
                    { *label }
                </button>
            }
            <IconButton glyph={Glyph::Close} label="Dismiss" onclick={ondismiss.reform(|_| ())} />
        </div>
    }
}
