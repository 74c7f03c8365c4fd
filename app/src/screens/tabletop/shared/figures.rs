//! Sums and odds, drawn alike for every system.

use rules_core::tabletop::odds::Odds;
use rules_core::tabletop::ruling::{Sum, Tone};
use rules_core::tabletop::words::signed;
use yew::prelude::*;

use super::faults::use_faults;

pub(super) fn tone_class(tone: Tone) -> &'static str {
    ["tone", "tone good", "tone mixed", "tone bad", "tone dire"][tone as usize]
}

#[derive(Properties, PartialEq)]
pub struct SumListProps {
    pub sum: Sum,
}

#[component]
pub fn SumList(SumListProps { sum }: &SumListProps) -> Html {
    html! {
        <dl class="sum">
            for (place, (label, value)) in sum.terms.iter().enumerate() {
                <div>
                    <dt>{ label }</dt>
                    <dd>{ signed(*value, if place > 0 { "+" } else { "" }) }</dd>
                </div>
            }
            <div><dt>{ &sum.title }</dt><dd>{ signed(sum.total(), "") }</dd></div>
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct GaugesProps {
    pub readings: Vec<(&'static str, String)>,
}

/// The few figures of a character that a referee looks for first.
#[component]
pub fn Gauges(GaugesProps { readings }: &GaugesProps) -> Html {
    html! {
        <dl class="gauges">
            for (label, value) in readings {
                <div><dt>{ *label }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct OddsTableProps {
    pub title: AttrValue,
    pub odds: Odds,
}

/// Left out while an input is at fault, since they would be the odds of another roll.
#[component]
pub fn OddsTable(OddsTableProps { title, odds }: &OddsTableProps) -> Html {
    let faults = use_faults();
    html! {
        if faults.is_clear() {
            <table class="odds">
                <caption>{ title }</caption>
                <tbody>
                    for chance in &odds.chances {
                        <tr class={tone_class(chance.tone)}>
                            <th>
                                { &chance.label }
                                <svg viewBox="0 0 1000 1" preserveAspectRatio="none"
                                    aria-hidden="true">
                                    <rect width={odds.per_mille(chance).max(8).to_string()}
                                        height="1" />
                                </svg>
                            </th>
                            <td class="muted">{ odds.fraction(chance) }</td>
                            <td>{ odds.percent(chance) }</td>
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
