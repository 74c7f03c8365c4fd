//! Sums, odds and results, drawn alike for every system.

use rules_core::tabletop::odds::Odds;
use rules_core::tabletop::report::{Report, Sum, Tone};
use yew::prelude::*;

use crate::widgets::{tag, text};

fn tone_class(tone: Tone) -> &'static str {
    ["tone", "tone good", "tone mixed", "tone bad", "tone dire"][tone as usize]
}

/// With a true minus sign, which lines up with a plus.
pub fn signed(value: i32, plus: &str) -> String {
    let sign = if value < 0 { "\u{2212}" } else { plus };
    format!("{sign}{}", value.unsigned_abs())
}

fn line(label: &str, value: &str) -> Html {
    tag(
        "div",
        "",
        vec![text("dt", "", label), text("dd", "", value)],
    )
}

pub fn sum(sum: &Sum) -> Html {
    let terms = sum.terms.iter().enumerate();
    let mut lines: Vec<Html> = terms
        .map(|(place, (label, value))| {
            line(label, &signed(*value, if place > 0 { "+" } else { "" }))
        })
        .collect();
    lines.push(line(&sum.title, &signed(sum.total(), "")));
    tag("dl", "sum", lines)
}

/// "Total 9: d10 1, Gambling 8".
pub fn sum_in_a_line(sum: &Sum) -> String {
    let terms = sum.terms.iter();
    let terms: Vec<String> = terms
        .map(|(label, value)| format!("{label} {}", signed(*value, "+")))
        .collect();
    format!(
        "{} = {} ({})",
        sum.title,
        signed(sum.total(), ""),
        terms.join("; ")
    )
}

/// The few figures of a character that a referee looks for first.
pub fn gauges(readings: &[(&str, String)]) -> Html {
    tag(
        "dl",
        "gauges",
        readings
            .iter()
            .map(|(label, value)| line(label, value))
            .collect(),
    )
}

pub fn odds(title: &str, odds: &Odds) -> Html {
    let mut rows = vec![text("caption", "", title)];
    let bars = odds.chances.iter().map(|chance| {
        let width = odds.per_mille(chance).max(8).to_string();
        let bar = html! {
            <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
                <rect {width} height="1" />
            </svg>
        };
        let fraction = odds.fraction(chance).unwrap_or_default();
        let cells = vec![
            tag("th", "", vec![chance.label.as_str().into(), bar]),
            text("td", "muted", &fraction),
            text("td", "", &odds.percent(chance)),
        ];
        tag("tr", tone_class(chance.tone), cells)
    });
    rows.push(tag("tbody", "", bars.collect()));
    tag("table", "odds", rows)
}

pub fn verdict(report: &Report) -> Html {
    let words = text("p", tone_class(report.tone), &report.verdict);
    html! { <div class="verdict" role="status">{ words }</div> }
}

/// The sums and notes behind a verdict.
pub fn workings(report: &Report) -> Vec<Html> {
    let notes = report.notes.iter().map(|note| text("p", "", note));
    let notes = (!report.notes.is_empty()).then(|| tag("div", "notes", notes.collect()));
    notes
        .into_iter()
        .chain(report.sums.iter().map(sum))
        .collect()
}
