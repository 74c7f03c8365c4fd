//! A sheet that rises from the bottom of the screen.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, icon_button, tag, text};

/// Open for as long as it is drawn. Its close button, Escape, Android's Back and a tap outside it
/// all call `onclose`. It covers toasts, so it must show the outcome of its own actions.
pub fn sheet(title: &str, onclose: Callback<()>, body: Html) -> Html {
    html! { <Sheet title={title.to_owned()} {onclose} {body} /> }
}

#[derive(Properties, PartialEq)]
struct SheetProps {
    title: AttrValue,
    onclose: Callback<()>,
    body: Html,
}

#[component]
fn Sheet(
    SheetProps {
        title,
        onclose,
        body,
    }: &SheetProps,
) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog.iter().for_each(|dialog| drop(dialog.show_modal()));
        // Closing, unlike removing, gives the focus back to what opened it.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let (outside, close) = (dialog.clone(), onclose.clone());
    let onclick = move |event: MouseEvent| {
        if event.target_dyn_into() == outside.get() {
            close.emit(());
        }
    };
    let close = icon_button(Icon::Close, "Close", onclose.reform(|_| ()));
    let head = tag("header", "heading", vec![text("h2", "", title), close]);
    html! {
        <dialog class="sheet" ref={dialog} aria-label={title} {onclick}
            oncancel={onclose.reform(|_| ())} onclose={onclose.reform(|_| ())}>
            { tag("div", "stack", vec![head, body.clone()]) }
        </dialog>
    }
}
