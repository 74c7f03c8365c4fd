//! A panel that rises from the bottom of the screen.

use rules_core::names::undirected;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icons::{Glyph, IconButton};
use super::storage::NotSavedButton;

#[derive(Properties, PartialEq)]
pub struct DrawerProps {
    pub title: AttrValue,
    /// Called by its close button, Escape, Android's Back and a tap outside it.
    pub onclose: Callback<()>,
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// What stands beside the title.
    #[prop_or_default]
    pub beside: Html,
    /// What stays under the thumb. It holds the way out, so the heading then has none.
    #[prop_or_default]
    pub foot: Option<Html>,
    #[prop_or_default]
    pub children: Html,
}

/// What every screen shows, and so every drawer, since a drawer puts the screen out of reach.
#[derive(Clone, Default, PartialEq)]
pub struct OverEveryScreen(pub Html);

/// Open for as long as it is drawn. It covers toasts, so it must show the outcome of its own
/// actions.
#[component]
pub fn Drawer(props: &DrawerProps) -> Html {
    let (dialog, always) = (use_node_ref(), use_context::<OverEveryScreen>());
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog.iter().for_each(|dialog| drop(dialog.show_modal()));
        // Closing, unlike removing, gives the focus back to what opened it.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let (backdrop, onclose) = (dialog.clone(), props.onclose.clone());
    let onclick = move |event: MouseEvent| {
        if event.target_dyn_into() == backdrop.get() {
            onclose.emit(());
        }
    };
    html! {
        <dialog class={classes!("drawer", props.class)} ref={dialog} aria-label={&props.title} {onclick}
            oncancel={props.onclose.reform(|_| ())} onclose={props.onclose.reform(|_| ())}>
            <div class="stack">
                <header class="heading">
                    <h2>{ undirected(&*props.title) }</h2>
                    { props.beside.clone() }
                    if props.foot.is_none() {
                        <IconButton glyph={Glyph::Close} label="Close"
                            onclick={props.onclose.reform(|_| ())} />
                    }
                    <NotSavedButton />
                </header>
                { props.children.clone() }
            </div>
            <div>{ always.unwrap_or_default().0 }</div>
            { props.foot.clone() }
        </dialog>
    }
}
