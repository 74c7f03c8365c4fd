//! What a merge will change, the gravest first.

use gloo_timers::callback::Interval;
use rules_core::exchange::Preview;
use rules_core::exchange::words::{entries, gist};
use yew::prelude::*;

use crate::platform::clock;
use crate::store::use_campaign_if_any;
use crate::widgets::aon::sharing::ChangeList;
use crate::widgets::{Alert, RowWords, Shared};

const LINES_A_PAGE: usize = 100;

#[derive(Properties, PartialEq)]
pub struct MergePreviewProps {
    /// The campaign's.
    pub name: AttrValue,
    pub preview: Shared<Preview>,
    /// Questions to answer first.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn MergePreview(props: &MergePreviewProps) -> Html {
    let (preview, has_another) = (&props.preview, use_campaign_if_any().is_some());
    // Someone may die while the referee reads this.
    let redraw = use_force_update();
    use_memo(preview.has_clocks(), |&ticking| {
        ticking.then(|| Interval::new(1000, move || redraw.force_update()))
    });
    let listed = use_state(|| 0);
    let (lines, shown) = (preview.lines(), *listed);
    let has_more = lines.len() > shown;
    html! {
        <div class="stack">
            <div>
                <h2 class="arrived">
                    { if props.name.is_empty() { "Unnamed club" } else { props.name.as_str() } }
                </h2>
                <p class="hint">{ gist(preview, has_another) }</p>
            </div>
            { props.children.clone() }
            if preview.knows_changes() {
                <ChangeList changes={preview.changes(clock::now())} />
            }
            if let Some(future) = &preview.future {
                <Alert words={format!(
                    "Dated in the future, by up to {}: {}. One of the clocks is wrong. They will \
                     not count until then, when this follows:",
                    future.ahead,
                    entries(future.entries)
                )} />
                <ChangeList changes={future.changes.clone()} />
            }
            <ul class="rows">
                for (at, title) in lines.take(shown) {
                    <li class="row">
                        <RowWords {title}
                            detail={format!("{}, {}", clock::day(at), clock::time_of_day(at))} />
                    </li>
                }
            </ul>
            if has_more {
                <button type="button" class="quiet"
                    onclick={move |_| listed.set(shown + LINES_A_PAGE)}>
                    { if shown == 0 { "List the records" } else { "List more" } }
                </button>
            }
        </div>
    }
}
