//! What a skill, a swap or a character comes to in the rules.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MechanicsProps {
    /// Labelled sentences.
    pub lines: Vec<(&'static str, String)>,
}

#[component]
pub fn Mechanics(MechanicsProps { lines }: &MechanicsProps) -> Html {
    const GRAVE: [&str; 5] = [
        "Cost",
        "Costs for good",
        "Bars for good",
        "Barred for good",
        "Breaks",
    ];
    html! {
        if !lines.is_empty() {
            <dl class="skill-facts">
                for (label, words) in lines {
                    <div class={GRAVE.contains(label).then_some("grave")}>
                        <dt>{ *label }</dt>
                        <dd>{ words }</dd>
                    </div>
                }
            </dl>
        }
    }
}
