//! Practice: the engine poses a situation, marks the answer and explains.

use std::cell::RefCell;

use rules_core::aon::combat::Triage;
use rules_core::aon::practice::{Drill, SUBJECT, Situation};
use rules_core::aon::words;
use yew::prelude::*;

use super::{RulesProps, explanation, outcome, use_kept};
use crate::platform::{page, random};
use crate::route::Route;
use crate::store::phone;
use crate::widgets::fighter::{triage_class, triage_shape};
use crate::widgets::{button, dock, edit, heading, tag, text};

const MISSED_NOTE: &str = "practice-missed";

#[derive(Clone)]
struct Round {
    drill: Drill,
    answer: Option<Triage>,
}

thread_local! {
    static ROUND: RefCell<Option<Round>> = const { RefCell::new(None) };
}

#[component]
pub fn Practice(&RulesProps { rules }: &RulesProps) -> Html {
    let round = use_kept(&ROUND, || Round {
        drill: Drill::resume(random::number(), missed_before()),
        answer: None,
    });
    let drill = &round.drill;
    let played = drill.situation.play(rules);
    let them = played.before.field.fighter(SUBJECT);
    let [who, then] = them
        .map(|them| words::question(&drill.situation, them))
        .unwrap_or_default();
    let again = drill
        .is_second_try
        .then(|| text("span", "badge warn", "You missed this one before"));
    let question = html! {
        <div class="card stack question" tabindex="-1">
            { again }{ text("p", "", &who) }{ text("strong", "", &then) }
        </div>
    };
    let (verdict, rest) = match round.answer {
        None => (Html::default(), answers(&round, rules)),
        Some(answer) => {
            let said = match played.triage() {
                right if right == answer => format!("Right: {right}."),
                right => format!("Not {answer}: {right}. This one will come back."),
            };
            let next = edit(&round, |round, _| {
                round.drill.pose_next();
                round.answer = None;
                page::focus_soon(".question");
            });
            let rest = vec![
                outcome(&played),
                explanation(&played),
                dock(vec![button("Next", "primary", next)]),
            ];
            (text("h2", "", &said), tag("div", "stack", rest))
        }
    };
    let score = format!(
        "{} right of {} · {} to come back",
        drill.right,
        drill.answered,
        drill.still_to_return().len()
    );
    let verdict = html! { <div role="status">{ verdict }</div> };
    let parts = vec![
        heading("Practice", Some(Route::Rules)),
        text("p", "muted figures", &score),
        question,
        verdict,
        rest,
    ];
    tag("div", "stack narrow", parts)
}

fn missed_before() -> Vec<Situation> {
    (phone::storage().phone().note(MISSED_NOTE)).unwrap_or_default()
}

fn answers(round: &UseStateHandle<Round>, rules: rules_core::aon::combat::Rules) -> Html {
    let each = Triage::ALL.iter().map(|&answer| {
        let onclick = edit(round, move |round, _| {
            round.drill.answer(answer, rules);
            (phone::storage().phone()).keep_note(MISSED_NOTE, &round.drill.still_to_return());
            round.answer = Some(answer);
            page::focus_soon(".dock button");
        });
        html! {
            <button type="button" class={triage_class(answer)} {onclick}>
                { triage_shape(answer) }{ answer.word() }
            </button>
        }
    });
    let legend = text("legend", "", "What do they answer to triage now?");
    tag(
        "fieldset",
        "drill",
        vec![legend, tag("div", "fields", each.collect())],
    )
}
