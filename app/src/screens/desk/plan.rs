//! "How do I get this?": the route to a skill, week by week, or why there is none.

use rules_core::aon::skills::{Plan, Route, words};
use rules_core::aon::stored::Swap;
use rules_core::aon::{CharacterId, SkillId};
use rules_core::phrases::{counted, sentence};
use yew::prelude::*;

use super::notices::OwnWeek;
use crate::routes::SkillsRoute;
use crate::store::use_campaign;
use crate::widgets::Heading;
use crate::widgets::aon::{Mechanics, Refusals};

#[derive(Properties, PartialEq)]
pub struct WayToProps {
    pub who: CharacterId,
    pub goal: SkillId,
    pub ontry: Callback<Swap>,
}

#[component]
pub fn WayTo(
    &WayToProps {
        who,
        ref goal,
        ref ontry,
    }: &WayToProps,
) -> Html {
    let store = use_campaign();
    let route = use_memo((store.revision(), store.is_dead(who), goal.clone()), |_| {
        // The last plan shown is kept, so that next week's gives up the same things.
        let (folder, note) = (
            store.book().club_folder().clone(),
            format!("plan/{who}/{goal}"),
        );
        let intent = folder.note(&note).unwrap_or_default();
        let route = store.route_following(who, goal, &intent);
        match &route {
            Route::Plan(plan) if plan.intent == intent => {}
            Route::Plan(plan) => folder.keep_note(&note, &plan.intent),
            Route::Held | Route::Never(_) | Route::Undecided => folder.remove_note(&note),
        }
        route
    });
    let name = store.catalogue.skill_name(goal);
    let (headline, detail) = match &*route {
        Route::Held => (
            "Already held".into(),
            format!("{} has {name}.", store.name_of(who)),
        ),
        Route::Plan(plan) => (when(plan, store.week), claim(plan).into()),
        Route::Never(obstacles) if obstacles.is_empty() => (
            "Never".into(),
            "No order of swaps gets there: what it needs can never be held together, or for long \
             enough."
                .into(),
        ),
        Route::Never(_) => ("Never".into(), "Every way to it is closed for good.".into()),
        Route::Undecided => (
            "No route found".into(),
            "The search reached its limit, so there may still be one. Ask about one of its \
             prerequisites first."
                .into(),
        ),
    };
    html! {
        <div class="stack narrow">
            <Heading title={format!("The way to {name}")}
                back={SkillsRoute::Skill { who, id: goal.clone() }} />
            <div class="card route-answer" role="status">
                <strong>{ headline }</strong>
                <p class="muted">{ detail }</p>
            </div>
            if let Route::Never(obstacles) = &*route {
                <Refusals {who} refusals={obstacles.clone()} />
            } else if let Route::Plan(plan) = &*route {
                <Steps plan={plan.clone()} {ontry} />
                <small>{ "It assumes that you attend every week and keep your strictures." }</small>
                if store.character(who).is_some_and(|it| !it.skill_set.breaches.is_empty()) {
                    <small>{ "A referee who restores your breach may open a quicker way." }</small>
                }
                <OwnWeek {who} />
            }
        </div>
    }
}

fn when(plan: &Plan, this_week: u32) -> String {
    match plan.week.saturating_sub(this_week) {
        0 => "This week".into(),
        wait => format!(
            "Week {}, {} from now",
            plan.week,
            counted(wait, "week", "weeks")
        ),
    }
}

fn claim(plan: &Plan) -> &'static str {
    match (plan.earliest, plan.gives_up_least) {
        (true, true) => "This is the quickest way, at the least cost for its speed.",
        (true, false) => "This is the quickest way. Another as quick may cost less.",
        (false, _) => "The search reached its limit, so there may be a quicker way.",
    }
}

#[derive(Properties, PartialEq)]
struct StepsProps {
    plan: Plan,
    ontry: Callback<Swap>,
}

#[component]
fn Steps(StepsProps { plan, ontry }: &StepsProps) -> Html {
    let store = use_campaign();
    let steps = plan.steps.iter().enumerate().map(|(index, step)| {
        let since = index
            .checked_sub(1)
            .map_or(store.week, |it| plan.steps[it].week);
        let swap = step.swap.clone();
        html! {
            <>
                if let Some(attend) = attendance(since, step.week) {
                    <li class="waiting">{ attend }</li>
                }
                <li>
                    <div class="stack">
                        <h2>{ format!("Week {}", step.week) }</h2>
                        <p>{ sentence(words::swap(&store.catalogue, &step.swap)) }</p>
                        <Mechanics lines={words::swap_preview(&store.catalogue, &step.judgement)} />
                        if index == 0 && step.week == store.week {
                            <button type="button" class="primary"
                                onclick={ontry.reform(move |_| swap.clone())}>
                                { "Try this swap" }
                            </button>
                        }
                    </div>
                </li>
            </>
        }
    });
    html! { <ol class="route-steps">{ for steps }</ol> }
}

/// The interactives between two swaps.
fn attendance(from: u32, until: u32) -> Option<String> {
    Some(match until.saturating_sub(from) {
        0 => return None,
        1 => format!("Attend in week {from}."),
        2 => format!("Attend in weeks {from} and {}.", until - 1),
        _ => format!("Attend in weeks {from} to {}.", until - 1),
    })
}
