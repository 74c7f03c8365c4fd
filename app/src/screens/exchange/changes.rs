//! What a merge will change, the gravest first.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use rules_core::exchange::{Change, Preview, Severity};
use yew::prelude::*;

use super::entries;
use crate::platform::clock;
use crate::widgets::{alert, row_words, rows, tag, text};

/// Deaths and injuries are always listed in full.
const PLAIN_SHOWN_MAX: usize = 20;

#[derive(Properties)]
pub struct ChangesProps {
    pub preview: Rc<Preview>,
}

impl PartialEq for ChangesProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.preview, &other.preview)
    }
}

#[component]
pub fn Changes(ChangesProps { preview }: &ChangesProps) -> Html {
    // Someone may die while the referee reads this.
    let redraw = use_force_update();
    use_memo(preview.has_clocks(), |&ticking| {
        ticking.then(|| Interval::new(1000, move || redraw.force_update()))
    });
    let early = preview.early.map(|(count, ahead)| {
        let words = format!(
            "Dated in the future, by up to {ahead}: {}. They will not count until then, so one \
             of the clocks is wrong.",
            entries(count)
        );
        alert(&words, Vec::new())
    });
    let list = (preview.entries > 0).then(|| change_list(&preview.changes(clock::now())));
    tag(
        "div",
        "stack",
        vec![early.unwrap_or_default(), list.unwrap_or_default()],
    )
}

pub fn change_list(changes: &[Change]) -> Html {
    let plain = changes
        .iter()
        .filter(|change| change.severity == Severity::Plain)
        .count();
    let left_out = plain.saturating_sub(PLAIN_SHOWN_MAX);
    let mut items: Vec<Html> = changes[..changes.len() - left_out]
        .iter()
        .map(row)
        .collect();
    if left_out > 0 {
        items.push(text("li", "row", &format!("And {left_out} more changes.")));
    } else if items.is_empty() {
        items.push(text("li", "row", "Nobody's state or skills change."));
    }
    rows(items)
}

fn row(change: &Change) -> Html {
    let badge = match change.severity {
        Severity::Dies => text("span", "badge bad", "Dies"),
        Severity::Lives => text("span", "badge good", "Lives"),
        Severity::Hurt => text("span", "badge warn", "Hurt"),
        Severity::Plain => Html::default(),
    };
    tag(
        "li",
        "row",
        vec![row_words(&change.subject, &change.words), badge],
    )
}
