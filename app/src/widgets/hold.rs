//! A long press.

use gloo_timers::callback::Timeout;
use rules_core::names::capitalised;
use yew::prelude::*;

/// The fill in `55-rain-lock.css` takes as long.
const BUTTON_MS: u32 = 900;

/// What to give the element that is held.
pub struct Hold {
    pub onpress: Callback<PointerEvent>,
    /// For the pointer going up, leaving, or being taken for a scroll.
    pub onrelease: Callback<PointerEvent>,
    /// Keeps the browser's menu shut.
    pub onmenu: Callback<MouseEvent>,
}

#[hook]
pub fn use_hold(ms: u32, onheld: Callback<()>) -> Hold {
    let timer = use_mut_ref(|| None::<Timeout>);
    let pressed = timer.clone();
    Hold {
        onpress: Callback::from(move |_| {
            let onheld = onheld.clone();
            pressed.replace(Some(Timeout::new(ms, move || onheld.emit(()))));
        }),
        onrelease: Callback::from(move |_| drop(timer.take())),
        onmenu: Callback::from(|menu: MouseEvent| menu.prevent_default()),
    }
}

#[derive(Properties, PartialEq)]
pub struct HoldButtonProps {
    pub verb: AttrValue,
    pub onheld: Callback<()>,
    /// What it says, in place of "Hold to" and the verb.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Browsers dial or start a sound only once the finger has lifted.
    #[prop_or_default]
    pub acts_on_lifting: bool,
}

/// A button that rain cannot press.
#[component]
pub fn HoldButton(props: &HoldButtonProps) -> Html {
    let HoldButtonProps {
        verb,
        onheld,
        label,
        acts_on_lifting,
    } = props;
    let (is_down, is_armed) = (use_state_eq(|| false), use_mut_ref(|| false));
    let noting = |down: bool| {
        let (is_down, is_armed) = (is_down.setter(), is_armed.clone());
        move |event| {
            is_armed.replace(false);
            is_down.set(down);
            event
        }
    };
    let arming = is_armed.clone();
    let arm = Callback::from(move |()| _ = arming.replace(true));
    let hold = use_hold(
        BUTTON_MS,
        if *acts_on_lifting {
            arm
        } else {
            onheld.clone()
        },
    );
    let (press, release) = (
        hold.onpress.reform(noting(true)),
        hold.onrelease.reform(noting(false)),
    );
    let onlift = {
        let (onheld, release) = (onheld.clone(), release.clone());
        move |event| {
            if is_armed.take() {
                onheld.emit(());
            }
            release.emit(event);
        }
    };
    // The keyboard's clicks count no taps, and rain cannot make one.
    let onclick = onheld.filter_reform(|click: MouseEvent| (click.detail() == 0).then_some(()));
    html! {
        <>
            <button type="button" class={classes!("hold", is_down.then_some("held"))}
                onclick={move |click| _ = onclick.emit(click)} onpointerdown={press}
                onpointerup={onlift} onpointercancel={&release} onpointerout={&release}
                oncontextmenu={hold.onmenu}>
                { label.clone().unwrap_or_else(|| format!("Hold to {verb}").into()) }
            </button>
            // TalkBack's double tap looks like a finger's. No finger can reach this button.
            <button type="button" class="unseen" tabindex="-1" onclick={onheld.reform(|_| ())}>
                { format!("{} now", capitalised(verb)) }
            </button>
        </>
    }
}
