//! The least time and loss that can still lie between a position and the goal. Every figure here
//! must be a lower bound, or the planner's "earliest" and "never" would be false.

use super::model::{Holdable, Loss, Model, SWAP};
use super::position::Position;
use super::set::{Set, members, only, size};

const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub weeks: u32,
    pub loss: Loss,
    /// How many skills must still be taken.
    pub takings: usize,
    /// What may be takeable this week.
    pub ready: Set,
}

/// For one holdable, with slots and exclusions ignored.
#[derive(Clone, Copy, Default)]
struct Forecast {
    weeks_to_take: u32,
    weeks_to_use: u32,
    /// What every way to having it takes.
    unavoidable: Set,
}

pub struct Forecaster<'a> {
    model: &'a Model,
    forecasts: Vec<Forecast>,
}

impl<'a> Forecaster<'a> {
    pub fn new(model: &'a Model) -> Self {
        let forecasts = vec![Forecast::default(); model.holdables.len()];
        Self { model, forecasts }
    }

    /// How many forecasts an outlook makes.
    pub fn work_for(&self, position: &Position) -> u32 {
        self.passes(position) * self.model.relevant.count_ones()
    }

    /// A mender may come later in the order than what it mends, so a breach takes more passes.
    fn passes(&self, position: &Position) -> u32 {
        match position.suspended() & self.model.relevant {
            0 => 1,
            _ => 3,
        }
    }

    /// `None` if the goal cannot be reached from here.
    pub fn outlook(&mut self, position: &Position) -> Option<Outlook> {
        let model = self.model;
        self.forecasts.fill(Forecast::default());
        let suspended = position.suspended() & model.relevant;
        let mut ready = 0;
        for _ in 0..self.passes(position) {
            ready = 0;
            for index in members(model.relevant) {
                self.forecasts[index] = self.forecast(position, index, suspended);
                if self.forecasts[index].weeks_to_take == 0 {
                    ready |= only(index);
                }
            }
        }
        let goal = self.forecasts[model.goal];
        let weeks = (goal.weeks_to_take).max(self.weeks_for(position, size(goal.unavoidable)));
        (weeks != NEVER).then(|| Outlook {
            weeks,
            loss: SWAP
                + model.loss_of_taking(goal.unavoidable, position.taken)
                + self.least_dropped(position, goal.unavoidable),
            takings: size(goal.unavoidable),
            ready,
        })
    }

    /// The holdables that can never be had, and for want of which the goal cannot be either.
    pub fn blocked(&mut self, position: &Position) -> Set {
        self.outlook(position);
        let never = (members(self.model.relevant))
            .filter(|&index| self.forecasts[index].weeks_to_use == NEVER)
            .fold(0, |set, index| set | only(index));
        let (mut blocked, mut blocked_before) = (only(self.model.goal), 0);
        while blocked != blocked_before {
            blocked_before = blocked;
            for holdable in members(blocked).map(|index| &self.model.holdables[index]) {
                let timed = (holdable.time.iter())
                    .map(|&(counter, _)| only(self.model.counters[counter].holdable));
                let groups = holdable.needs.iter().copied().chain(timed);
                blocked = (groups.filter(|group| group & !never == 0)).fold(blocked, |a, b| a | b);
            }
        }
        blocked
    }

    fn forecast(&self, position: &Position, index: usize, suspended: Set) -> Forecast {
        let (holdable, this) = (&self.model.holdables[index], only(index));
        let open = self.model.takeable & !position.barred & this != 0;
        let (mut weeks, unavoidable) = match open && holdable.with & !position.held == 0 {
            true => self.prerequisites(position, holdable),
            false => (NEVER, 0),
        };
        if (position.held | position.dropped) & this != 0 {
            weeks = weeks.max(1);
        }
        let (weeks_to_use, unavoidable) = if suspended & this != 0 {
            (weeks.min(self.weeks_to_mend(position, this)), 0)
        } else if position.held & this != 0 {
            (0, 0)
        } else {
            (weeks, unavoidable | this)
        };
        Forecast {
            weeks_to_take: weeks,
            weeks_to_use,
            unavoidable,
        }
    }

    fn prerequisites(&self, position: &Position, holdable: &Holdable) -> (u32, Set) {
        let (mut weeks, mut unavoidable) = (0, 0);
        for &group in &holdable.needs {
            let (mut soonest, mut common) = (NEVER, self.model.relevant);
            for member in members(group).map(|index| &self.forecasts[index]) {
                if member.weeks_to_use != NEVER {
                    soonest = soonest.min(member.weeks_to_use);
                    common &= member.unavoidable;
                }
            }
            weeks = weeks.max(soonest);
            unavoidable |= common;
        }
        for &(counter, needed) in &holdable.time {
            let owed = needed
                .saturating_sub(position.earned[counter])
                .min(NEVER / 256);
            if owed > 0 {
                let held = &self.forecasts[self.model.counters[counter].holdable];
                weeks = weeks.max(held.weeks_to_use.saturating_add(owed));
                unavoidable |= held.unavoidable;
            }
        }
        (weeks, unavoidable)
    }

    fn weeks_to_mend(&self, position: &Position, skill: Set) -> u32 {
        let by_closing = if self.model.rules.closing_mends {
            1
        } else {
            NEVER
        };
        let each = (position.breaches.iter().zip(&self.model.vows))
            .filter(|(breach, _)| **breach & skill != 0)
            .map(|(_, vow)| {
                let menders = members(vow.bearers & self.model.takeable);
                menders.fold(by_closing, |soonest, index| {
                    soonest.min(self.forecasts[index].weeks_to_take)
                })
            });
        each.max().unwrap_or(0)
    }

    /// The weeks that the slots and the cap need for so many takings.
    fn weeks_for(&self, position: &Position, takings: usize) -> u32 {
        let (takings, rules) = (takings as u32, self.model.rules);
        let by_slots = match self.model.tangled {
            true => 0,
            false => takings.saturating_sub(1) / rules.slots.max(1) as u32,
        };
        by_slots.max(match rules.swap_cap {
            None => 0,
            Some(0) => NEVER,
            Some(cap) => {
                (takings.saturating_sub(cap.saturating_sub(position.takings))).div_ceil(cap)
            }
        })
    }

    /// What clashes with an unavoidable skill, and the cheapest that would make room for one.
    fn least_dropped(&self, position: &Position, unavoidable: Set) -> Loss {
        let model = self.model;
        let clashing = model.clashes(unavoidable) & position.kept;
        let staying = position.kept & !clashing;
        let for_room = members(unavoidable).map(|index| {
            let (mut counted, mut needed, mut newcomers) = (staying | only(index), 0, 1);
            for &group in &model.holdables[index].needs {
                if group & counted == 0 {
                    newcomers += 1;
                    counted |= group;
                } else if size(group) == 1 {
                    needed |= group;
                }
            }
            let shortage = (size(staying) + newcomers).saturating_sub(model.rules.slots);
            let spare =
                (model.by_worth.iter()).filter(|&&held| staying & !needed & only(held) != 0);
            spare
                .take(shortage)
                .map(|&held| model.holdables[held].dropping)
                .sum()
        });
        model.loss_of_dropping(clashing) + for_room.max().unwrap_or(0)
    }
}
