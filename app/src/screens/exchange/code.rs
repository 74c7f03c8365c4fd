//! A message on screen: one still code if it fits, and otherwise frames.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use rules_core::exchange::{FRAMES_A_SECOND, Fountain, Packed, Qr};
use rules_core::time::Span;
use yew::prelude::*;

use crate::platform::clock;
use crate::widgets::{alert, tag, text};

/// Past this a file is quicker, and kinder to arms.
const LONG_SECONDS: usize = 20;

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub message: Rc<Packed>,
    /// This phone's clock offset, for a live code: it always moves, and tells the game time.
    #[prop_or_default]
    pub live: Option<Span>,
}

#[component]
pub fn Code(CodeProps { message, live }: &CodeProps) -> Html {
    let redraw = use_force_update();
    let drawn = use_mut_ref(|| 0_u32);
    let shown = use_memo((message.clone(), live.is_some()), |(message, live)| {
        let still = (!live && message.fits_one_code()).then(|| Qr::new(&message.to_still()));
        still.flatten().ok_or_else(|| {
            let fountain = Fountain::new(Packed::clone(message))?;
            let timer = Interval::new(1000 / FRAMES_A_SECOND, move || redraw.force_update());
            Ok::<_, rules_core::exchange::Refusal>((fountain, timer))
        })
    });
    let fountain = match &*shown {
        Ok(still) => return picture(still, "QR code"),
        Err(Ok((fountain, _))) => fountain,
        Err(Err(refusal)) => return alert(&refusal.to_string(), Vec::new()),
    };
    let number = drawn.replace_with(|number| number.wrapping_add(1));
    let frame = fountain.frame(number, clock::now() + live.unwrap_or_default());
    let code = Qr::new(&frame.to_text()).map(|code| picture(&code, "Moving QR code"));
    let seconds = fountain.parts().div_ceil(FRAMES_A_SECOND as usize);
    let advice = match seconds {
        0..=2 => return code.unwrap_or_default(),
        3..=LONG_SECONDS => "Hold still",
        _ => "A file is quicker. This code needs holding still",
    };
    let advice = text(
        "p",
        "hint",
        &format!("{advice} for at least {seconds} seconds."),
    );
    tag("div", "stack", vec![code.unwrap_or_default(), advice])
}

pub fn picture(code: &Qr, label: &'static str) -> Html {
    let side = code.side();
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={label}>
            <rect width="100%" height="100%" />
            <path d={code.path()} />
        </svg>
    }
}
