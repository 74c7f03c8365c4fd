//! A list of things to do, which ticks itself off.

use yew::prelude::*;

use super::icons::{Glyph, Icon};
use super::links::RowWords;
use crate::routes::{Route, href};

/// An item of a `ul.rows.first-steps`, from its title and how it is done.
pub fn step_row(
    (title, how): (AttrValue, &'static str),
    is_done: bool,
    to: Route,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <li>
            <a class={classes!("row", is_done.then_some("done"))} href={href(to)} {onclick}>
                <span class="tick" role="img" aria-label={if is_done { "Done:" } else { "To do:" }}>
                    { is_done.then_some("✓") }
                </span>
                <RowWords {title} detail={if is_done { "" } else { how }} />
                <Icon glyph={Glyph::Next} />
            </a>
        </li>
    }
}
