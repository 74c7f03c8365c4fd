//! Practice: the engine poses a situation, marks the answer and explains.

use std::rc::Rc;

use rules_core::aon::practice::{Drill, words};
use rules_core::aon::stored::Triage;
use yew::prelude::*;

use super::kept::{Round, use_kept};
use super::played::{Explanation, Outcome, use_ground};
use crate::platform::{page, random};
use crate::routes::RulesRoute;
use crate::store::use_phone;
use crate::widgets::aon::fighter::{TriageShape, triage_class};
use crate::widgets::{Dock, Heading};

const MISSED_NOTE: &str = "practice-missed";

#[hook]
fn use_round() -> UseStateHandle<Round> {
    let phone = use_phone();
    let kept = use_kept();
    let round = use_state(|| {
        kept.round.take().unwrap_or_else(|| {
            let missed = phone.storage().phone().note(MISSED_NOTE);
            Round {
                drill: Drill::resume(random::number(), missed.unwrap_or_default()),
                answer: None,
            }
        })
    });
    kept.round.replace(Some(Round::clone(&round)));
    round
}

#[component]
pub fn Practice() -> Html {
    let (phone, ground) = (use_phone(), use_ground());
    let round = use_round();
    let mut drill = round.drill.clone();
    drill.suit(&ground);
    let answer = round.answer.filter(|_| drill == round.drill);
    let played = Rc::new(drill.situation.play(&ground));
    let [who, then] = words::question(&drill.situation, &played.before);
    let onanswer = Callback::from({
        let (round, drill, ground) = (round.clone(), drill.clone(), ground.clone());
        move |answer| {
            let mut drill = drill.clone();
            drill.answer(answer, &ground);
            (phone.storage().phone()).keep_note(MISSED_NOTE, &drill.still_to_return());
            let answer = Some(answer);
            round.set(Round { drill, answer });
            page::focus_soon(".dock button");
        }
    });
    let onnext = {
        let round = round.clone();
        move |_| {
            let mut drill = round.drill.clone();
            drill.pose_next(&ground);
            let answer = None;
            round.set(Round { drill, answer });
            page::focus_soon(".question");
        }
    };
    let verdict = answer.map(|answer| words::verdict(answer, played.triage()));
    let to_return = drill.still_to_return().len();
    html! {
        <div class="stack narrow">
            <Heading title="Practice" back={RulesRoute::Book} />
            <p class="muted figures">
                { match drill.answered + to_return as u32 {
                    0 => "Read what happens, and say how hurt they are.".into(),
                    _ => format!("{} right of {} · {to_return} to come back", drill.right, drill.answered),
                } }
            </p>
            <div class="card stack question" tabindex="-1">
                if drill.is_second_try {
                    <span class="badge warn">{ "You missed this one before" }</span>
                }
                <p>{ who }</p>
                <strong>{ then }</strong>
            </div>
            <div role="status">
                if let Some(verdict) = verdict {
                    <h2>{ verdict }</h2>
                }
            </div>
            if answer.is_some() {
                <Outcome played={&played} />
                <Explanation {played} />
                <Dock>
                    <button type="button" class="primary" onclick={onnext}>{ "Next" }</button>
                </Dock>
            } else {
                <fieldset class="drill">
                    <legend>{ "What do they answer to triage now?" }</legend>
                    <div class="fields">
                        for &triage in Triage::ALL {
                            <button type="button" class={triage_class(triage)}
                                onclick={onanswer.reform(move |_| triage)}>
                                <TriageShape {triage} />{ triage.word() }
                            </button>
                        }
                    </div>
                </fieldset>
            }
        </div>
    }
}
