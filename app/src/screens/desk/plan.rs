//! "How do I get this?": the route to a skill, week by week, or why there is none.

use rules_core::aon::skills::{self, Catalogue, Refusal, Route, Step, Swap};
use rules_core::aon::{CharacterId, SkillId, words};
use yew::prelude::*;

use super::address::Page;
use super::listing::{consequences, refusal_list};
use super::skills::own_week;
use super::when;
use crate::store::Aon;
use crate::widgets::{button, heading, tag, text};

#[derive(Properties, PartialEq)]
pub struct PlanProps {
    pub store: Aon,
    pub who: CharacterId,
    pub goal: SkillId,
    pub ontry: Callback<Swap>,
}

#[component]
pub fn Plan(props: &PlanProps) -> Html {
    let PlanProps {
        store, who, goal, ..
    } = props;
    let key = (store.revision(), store.is_dead(*who), goal.clone());
    let route = use_memo(key, |_| store.route_to(*who, goal));
    let name = store.catalogue.skill_name(goal);
    let mut screen = vec![heading(
        &format!("The way to {name}"),
        Some(Page::Skill(goal.clone()).of(*who)),
    )];
    screen.extend(match &*route {
        Route::Held => vec![answer(
            "Already held",
            &format!("{} has {name}.", store.name_of(*who)),
        )],
        Route::Plan(plan) => weeks(props, plan),
        Route::Never(obstacles) => never(store, obstacles),
        Route::Undecided => vec![answer(
            "No route found",
            "The search reached its limit, so there may still be one. Ask about one of its \
             prerequisites first.",
        )],
    });
    tag("div", "stack narrow", screen)
}

fn answer(headline: &str, detail: &str) -> Html {
    html! {
        <div class="card route-answer" role="status">
            { text("strong", "", headline) }{ text("p", "muted", detail) }
        </div>
    }
}

fn never(store: &Aon, obstacles: &[Refusal]) -> Vec<Html> {
    let detail = match obstacles {
        [] => {
            "No order of swaps gets there: what it needs can never be held together, or for long enough."
        }
        _ => "Every way to it is closed for good.",
    };
    vec![
        answer("Never", detail),
        when(
            !obstacles.is_empty(),
            refusal_list(&store.catalogue, obstacles),
        ),
    ]
}

fn weeks(props: &PlanProps, plan: &skills::Plan) -> Vec<Html> {
    let store = &props.store;
    let headline = match plan.week - store.week {
        0 => "This week".into(),
        wait => format!(
            "Week {}, {} from now",
            plan.week,
            words::counted(wait, "week")
        ),
    };
    let claim = match (plan.earliest, plan.gives_up_least) {
        (true, true) => "No route is earlier, and none as early gives up less.",
        (true, false) => "No route is earlier, though one as early may give up less.",
        (false, _) => "The search reached its limit, so there may be an earlier route.",
    };
    let (mut items, mut week) = (Vec::new(), store.week);
    for (index, step) in plan.steps.iter().enumerate() {
        items.extend(waiting(week, step.week));
        let (swap, ontry) = (step.swap.clone(), props.ontry.clone());
        let start = button(
            "Try this swap",
            "primary",
            ontry.reform(move |_| swap.clone()),
        );
        items.push(swapping(
            &store.catalogue,
            step,
            when(index == 0 && step.week == store.week, start),
        ));
        week = step.week;
    }
    let in_breach = (store.character(props.who)).is_some_and(|it| !it.sheet.breaches.is_empty());
    vec![
        answer(&headline, claim),
        tag("ol", "route-steps", items),
        text(
            "small",
            "",
            "It assumes that you attend every week and keep your strictures.",
        ),
        when(
            in_breach,
            text(
                "small",
                "",
                "A referee who restores your breach may open a quicker way.",
            ),
        ),
        own_week(store, props.who),
    ]
}

/// The interactives between two swaps.
fn waiting(from: u32, until: u32) -> Option<Html> {
    let attend = match until.saturating_sub(from) {
        0 => return None,
        1 => format!("Attend in week {from}."),
        2 => format!("Attend in weeks {from} and {}.", until - 1),
        _ => format!("Attend in weeks {from} to {}.", until - 1),
    };
    Some(text("li", "waiting", &attend))
}

fn swapping(catalogue: &Catalogue, step: &Step, action: Html) -> Html {
    let parts = vec![
        text("h2", "", &format!("Week {}", step.week)),
        text(
            "p",
            "",
            &words::sentence(words::swap(catalogue, &step.swap)),
        ),
        consequences(catalogue, &step.judgement),
        action,
    ];
    tag("li", "", vec![tag("div", "stack", parts)])
}
