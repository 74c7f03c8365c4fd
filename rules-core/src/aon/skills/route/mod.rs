//! The route planner: the earliest week-by-week way to a skill, or why there is none.
//!
//! [`scope`] picks the skills that can matter, [`model`] turns their rules into bit sets, and
//! [`search`] walks from [`position`] to position, led by an [`outlook`] that never overestimates.
//! The swaps found are then replayed through the real swap check, which says what each one costs.

mod intent;
mod model;
mod moves;
mod outlook;
mod position;
mod scope;
mod search;
mod set;

use super::{Judgement, Refusal, Setting, SkillSet, SwapRemedy};
use crate::aon::SkillId;
use crate::aon::stored::Swap;
pub use intent::Intent;
use model::Model;
use outlook::Forecaster;
use search::{Aim, Found, Outcome, search};

/// How much work the search for the earliest week may do. A later search gets a part of it.
pub const ROUTE_STEP_LIMIT: u32 = 200_000;
/// The same for telling whether there is any route, which is asked of every locked skill shown.
const REACH_STEP_LIMIT: u32 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Held,
    Plan(Plan),
    /// With no refusals, nothing rules it out alone, but no order of swaps gets there.
    Never(Vec<Refusal>),
    /// The search met its limit before it found a plan or ruled one out.
    Undecided,
}

/// It assumes that they attend every week, keep their strictures and get no waiver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// A week with no step is spent attending.
    pub steps: Vec<PlannedSwap>,
    /// The week in which the skill is taken.
    pub week: u32,
    /// The search finished, so no plan is earlier.
    pub earliest: bool,
    /// The search finished, so no plan as early gives up less.
    pub gives_up_least: bool,
    /// To hand to the next search for this skill.
    pub intent: Intent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedSwap {
    pub week: u32,
    pub swap: Swap,
    pub judgement: Judgement,
}

impl SkillSet {
    pub fn route_to(&self, setting: Setting, goal: &SkillId, step_limit: u32) -> Route {
        self.route_following(setting, goal, &Intent::default(), step_limit)
    }

    pub fn route_following(
        &self,
        setting: Setting,
        goal: &SkillId,
        intent: &Intent,
        step_limit: u32,
    ) -> Route {
        if self.holds(goal) || self.backgrounds.contains(goal) {
            return Route::Held;
        }
        let lasting = self.lasting_refusals(setting, goal);
        if !lasting.is_empty() {
            return Route::Never(lasting);
        }
        let Some(model) = Model::new(self, setting, goal, intent) else {
            return Route::Undecided;
        };
        let (found, earliest) = match search(&model, Aim::Earliest, step_limit) {
            Outcome::Found(found) => (found, model.complete),
            Outcome::Exhausted if model.complete => {
                return Route::Never(self.obstacles(setting, &model));
            }
            Outcome::Exhausted => return Route::Undecided,
            Outcome::OutOfSteps => match search(&model, Aim::AnyPlan, step_limit / 2) {
                Outcome::Found(found) => (found, false),
                _ => return Route::Undecided,
            },
        };
        let cheaper = Aim::Cheaper {
            weeks: found.weeks,
            loss: found.loss,
        };
        let (found, finished) = match search(&model, cheaper, step_limit / 3) {
            Outcome::Found(cheapest) => (cheapest, true),
            Outcome::Exhausted => (found, true),
            Outcome::OutOfSteps => (found, false),
        };
        let steps = self.rehearse(setting, &model, &found);
        Route::Plan(Plan {
            intent: self.intent_of(&steps, intent),
            steps,
            week: setting.week.saturating_add(found.weeks),
            earliest,
            gives_up_least: finished && model.complete,
        })
    }

    /// Whether a short search proves that they can never have it.
    pub fn is_out_of_reach(&self, setting: Setting, goal: &SkillId) -> bool {
        if self.holds(goal) || self.backgrounds.contains(goal) {
            return false;
        }
        let has_no_plan = |model: Model| {
            let outcome = search(&model, Aim::AnyPlan, REACH_STEP_LIMIT);
            model.complete && matches!(outcome, Outcome::Exhausted)
        };
        !self.lasting_refusals(setting, goal).is_empty()
            || Model::new(self, setting, goal, &Intent::default()).is_some_and(has_no_plan)
    }

    fn intent_of(&self, steps: &[PlannedSwap], earlier: &Intent) -> Intent {
        let taken = earlier.takes.iter().filter(|id| self.holds(id));
        let to_take = (steps.iter().flat_map(|step| &step.swap.take)).filter(|id| !self.holds(id));
        let gives_up = steps.iter().flat_map(|step| &step.swap.drop);
        let mut takes: Vec<SkillId> = taken.chain(to_take).cloned().collect();
        takes.sort();
        takes.dedup();
        Intent {
            takes,
            gives_up: gives_up.cloned().collect(),
        }
    }

    fn rehearse(&self, mut setting: Setting, model: &Model, found: &Found) -> Vec<PlannedSwap> {
        let (mut skill_set, first_week) = (self.clone(), setting.week);
        let mut steps = Vec::new();
        for (weeks, change) in &found.changes {
            while setting.week < first_week.saturating_add(*weeks) {
                skill_set.attend(setting.week);
                if setting.rules.closing_mends {
                    skill_set.breaches.clear();
                }
                setting.week += 1;
            }
            let swap = Swap {
                take: model.ids(change.take),
                drop: model.ids(change.drop),
            };
            let (after, judgement) = skill_set.after_swap(setting, &swap);
            skill_set = after;
            steps.push(PlannedSwap {
                week: setting.week,
                swap,
                judgement,
            });
        }
        steps
    }

    /// The reasons against taking a skill that neither time nor swaps can mend.
    pub fn lasting_refusals(&self, setting: Setting, id: &SkillId) -> Vec<Refusal> {
        let mut refusals = self.after_swap(setting, &Swap::taking(id)).1.refusals;
        refusals.retain(|refusal| match refusal {
            Refusal::Time { held, .. } => {
                let background = setting.catalogue.skill(held).filter(|it| it.background);
                background.is_some() && !self.backgrounds.contains(held)
            }
            Refusal::IsBackground(_) | Refusal::Unknown(_) | Refusal::Cap { cap: 0, .. } => true,
            other => other.remedy() == SwapRemedy::Nothing,
        });
        refusals
    }

    fn obstacles(&self, setting: Setting, model: &Model) -> Vec<Refusal> {
        let blocked = model.ids(Forecaster::new(model).blocked(&model.start));
        (blocked
            .iter()
            .flat_map(|id| self.lasting_refusals(setting, id)))
        .collect()
    }
}
