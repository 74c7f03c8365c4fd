//! A message on screen: one still code if it fits, and otherwise frames.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use rules_core::exchange::{FRAMES_A_SECOND, Fountain, Packed, Qr};
use rules_core::time::Span;
use yew::prelude::*;

use crate::platform::{clock, page};
use crate::widgets::{Alert, use_wake_lock};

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
        Ok(still) => return html! { <Picture drawn={Drawn::of(still)} label="QR code" /> },
        Err(Ok((fountain, _))) => fountain,
        Err(Err(refusal)) => return html! { <Alert words={refusal.to_string()} /> },
    };
    let number = drawn.replace_with(|number| number.wrapping_add(1));
    let frame = fountain.frame(number, clock::now() + live.unwrap_or_default());
    let seconds = fountain.parts().div_ceil(FRAMES_A_SECOND as usize);
    let advice = match seconds {
        0..=2 => None,
        3..=LONG_SECONDS => Some("Hold still"),
        _ => Some("A file is quicker. This code needs holding still"),
    };
    html! {
        <>
            if let Some(code) = Qr::new(&frame.to_text()) {
                <Picture drawn={Drawn::of(&code)} label="Moving QR code" />
            }
            if let Some(advice) = advice {
                <p class="hint">{ format!("{advice} for at least {seconds} seconds.") }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkCodeProps {
    pub link: AttrValue,
    pub label: &'static str,
    /// What shows if it is too long for one code.
    #[prop_or_default]
    pub children: Html,
}

/// An address, for any camera.
#[component]
pub fn LinkCode(
    &LinkCodeProps {
        ref link,
        label,
        ref children,
    }: &LinkCodeProps,
) -> Html {
    html! {
        if let Some(code) = Qr::of_link(link) {
            <Picture drawn={Drawn::of(&code)} {label} />
        } else {
            { children.clone() }
        }
    }
}

/// A QR code as SVG.
#[derive(PartialEq)]
pub struct Drawn {
    view_box: AttrValue,
    path: AttrValue,
}

impl Drawn {
    pub fn of(code: &Qr) -> Self {
        Self {
            view_box: format!("0 0 {0} {0}", code.side()).into(),
            path: code.path().into(),
        }
    }

    pub fn svg(&self, label: &'static str, node: NodeRef) -> Html {
        html! {
            <svg ref={node} class="qr" viewBox={&self.view_box} role="img" aria-label={label}>
                <rect width="100%" height="100%" />
                <path d={&self.path} />
            </svg>
        }
    }
}

#[derive(Properties, PartialEq)]
struct PictureProps {
    drawn: Drawn,
    label: &'static str,
}

/// While it shows, the screen stays on.
#[component]
fn Picture(PictureProps { drawn, label }: &PictureProps) -> Html {
    let svg = use_node_ref();
    use_wake_lock(true);
    use_effect_with(svg.clone(), |svg| {
        svg.cast().into_iter().for_each(page::reveal_soon);
    });
    drawn.svg(label, svg)
}
