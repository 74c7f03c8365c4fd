//! A referee's verdicts on what a player asked.

use rules_core::aon::membership::Answer;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AnswersProps {
    pub answers: Vec<Answer>,
}

/// Newest first.
#[component]
pub fn Answers(AnswersProps { answers }: &AnswersProps) -> Html {
    html! {
        <ul class="rows">
            for answer in answers.iter().rev() {
                <li class="row">
                    <span class="row-words">{ &answer.words }</span>
                    <Verdict accepted={answer.accepted} />
                </li>
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub accepted: bool,
}

#[component]
pub fn Verdict(VerdictProps { accepted }: &VerdictProps) -> Html {
    html! {
        if *accepted {
            <span class="badge good">{ "Accepted" }</span>
        } else {
            <span class="badge bad">{ "Refused" }</span>
        }
    }
}
