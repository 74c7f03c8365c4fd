//! Successes, and the aspects of a spell that they buy.

use serde::{Deserialize, Serialize};

use super::{Plan, Refusal, Settings, Timing};
use crate::journal::EntryId;
use crate::phrases::counted;
use crate::tabletop::input::Limit;
use crate::tabletop::odds::Odds;
use crate::tabletop::ruling::{Sum, Tone};

pub const EXTRA_TARGETS: Limit = Limit::new("Extra targets", 0, 99);
pub const AREAS: Limit = Limit::new("Target areas", 0, 99);
pub const EXTRA_VULGAR: Limit = Limit::new("Extra vulgar levels", 0, 99);
pub const COINCIDENTAL: Limit = Limit::new("Coincidental levels", 0, 99);

pub const INSTANT: i32 = 10;
pub const VULGAR: i32 = 20;
pub const MASTERY: i32 = 72;
pub const ROUND_SECONDS: i32 = 3;

/// 8div3: the first success at 8, and one more for every 3.
pub fn successes(total: i32) -> i32 {
    ((total - 5) / 3).max(0)
}

/// The highest vulgar or coincidental level that these successes open.
pub fn highest_level(successes: i32) -> i32 {
    (successes / 10 - 1).max(0)
}

/// The best that a spell can be.
pub fn tier(successes: i32) -> (String, Tone) {
    match successes {
        ..=0 => ("Fails".to_owned(), Tone::Bad),
        1..5 => ("Success".to_owned(), Tone::Mixed),
        5..INSTANT => ("Major Coincidence".to_owned(), Tone::Mixed),
        INSTANT..VULGAR => ("Instant".to_owned(), Tone::Good),
        VULGAR..30 => ("Vulgar".to_owned(), Tone::Good),
        30..MASTERY => (
            format!("Vulgar level {}", highest_level(successes)),
            Tone::Good,
        ),
        _ => ("Complete Mastery".to_owned(), Tone::Good),
    }
}

impl Timing {
    fn cost(self) -> i32 {
        [1, 5, INSTANT][self as usize]
    }
}

/// The successes in hand after a spell's roll or a ritual.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    pub successes: i32,
    pub from_ritual: bool,
    pub rolled_in: EntryId,
    pub struck: Struck,
}

/// Whom a spell's roll has already harmed, and its aspects must therefore reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Struck {
    pub targets: i32,
    pub in_one_area: bool,
}

impl Struck {
    fn is_reached_by(self, plan: &Plan) -> bool {
        plan.targets() >= self.targets || (self.in_one_area && plan.areas > 0)
    }

    /// The cheapest aspects that reach them all, and their cost. One target needs none.
    pub(super) fn cheapest_plan(self) -> Option<(Plan, i32)> {
        let vulgar = Plan {
            vulgar: true,
            ..Plan::within(INSTANT)
        };
        let plans = [
            Plan {
                extra_targets: self.targets - 1,
                ..vulgar
            },
            Plan {
                extra_targets: 1,
                multiply_targets: true,
                ..vulgar
            },
            Plan { areas: 1, ..vulgar },
        ];
        let reaching = plans
            .into_iter()
            .filter(|plan| self.targets > 1 && self.is_reached_by(plan));
        let priced = reaching.filter_map(|plan| Some((plan, plan.cost().ok()?.total())));
        priced.min_by_key(|(_, cost)| *cost)
    }
}

impl Budget {
    /// Where the choice of aspects starts.
    pub fn least_plan(self) -> Plan {
        self.struck
            .cheapest_plan()
            .map_or(Plan::within(self.successes), |(plan, _)| plan)
    }

    /// `plan` is `None` for an item or an imbuement.
    pub(super) fn check_reach(self, plan: Option<&Plan>) -> Result<(), Refusal> {
        if self.struck.targets <= 1 || plan.is_some_and(|plan| self.struck.is_reached_by(plan)) {
            Ok(())
        } else {
            Err(Refusal::TargetsUnpaid(self.struck.targets))
        }
    }

    pub(super) fn afford(
        self,
        cost: i32,
        needs_single_roll: bool,
        settings: Settings,
    ) -> Result<(), Refusal> {
        if needs_single_roll && self.from_ritual && !settings.rituals_reach_higher {
            Err(Refusal::NeedsSingleRoll)
        } else if cost > self.successes {
            Err(Refusal::Short(cost - self.successes))
        } else {
            Ok(())
        }
    }
}

impl Plan {
    /// The best timing that these successes buy, and nothing more.
    pub fn within(successes: i32) -> Self {
        let best = Timing::ALL
            .iter()
            .rfind(|timing| timing.cost() <= successes);
        Self {
            timing: best.copied().unwrap_or(Timing::Success),
            vulgar: false,
            extra_targets: 0,
            areas: 0,
            multiply_targets: false,
            multiply_area: false,
            mastery: false,
            extra_vulgar: 0,
            coincidental: 0,
        }
    }

    /// Without the aspects whose prerequisites it lacks, or that the rest rule out (R11).
    #[must_use]
    pub fn trimmed(self) -> Self {
        let bare = Self {
            timing: self.timing,
            ..Self::within(0)
        };
        match (self.timing, self.vulgar) {
            (Timing::Success | Timing::Coincidence, _) => bare,
            (Timing::Instant, false) => Self {
                coincidental: self.coincidental,
                ..bare
            },
            (Timing::Instant, true) => Self {
                coincidental: 0,
                multiply_targets: self.multiply_targets && self.extra_targets > 0,
                multiply_area: self.multiply_area && self.areas > 0,
                ..self
            },
        }
    }

    pub fn cost(&self) -> Result<Sum, Refusal> {
        let instant = ("Instant", self.timing == Timing::Instant);
        let vulgar = ("Vulgar", self.vulgar);
        let targets = ("+1 Target", self.extra_targets > 0);
        let area = ("Target Area", self.areas > 0);
        let aspects = [
            ("Vulgar", self.vulgar.into(), 10, instant),
            (
                "+1 Target",
                EXTRA_TARGETS.check(self.extra_targets)?,
                10,
                vulgar,
            ),
            ("Target Area", AREAS.check(self.areas)?, 15, vulgar),
            (
                "Multiply targets",
                self.multiply_targets.into(),
                24,
                targets,
            ),
            ("Multiply area", self.multiply_area.into(), 24, area),
            ("Complete Mastery", self.mastery.into(), 52, vulgar),
            (
                "Extra vulgar level",
                EXTRA_VULGAR.check(self.extra_vulgar)?,
                10,
                vulgar,
            ),
            (
                "Coincidental level",
                COINCIDENTAL.check(self.coincidental)?,
                10,
                instant,
            ),
        ];
        let mut cost = Sum::new("Cost");
        cost.show(self.timing.word(), self.timing.cost());
        for (name, count, each, (needs, is_met)) in aspects {
            if count > 0 && !is_met {
                return Err(Refusal::Prerequisite(name, needs));
            }
            cost.add(name, count * each);
        }
        if self.vulgar && self.coincidental > 0 {
            return Err(Refusal::MixedLevels);
        }
        Ok(cost)
    }

    /// Multiplying comes after adding (R10).
    pub fn targets(&self) -> i32 {
        (1 + self.extra_targets) * if self.multiply_targets { 50 } else { 1 }
    }

    pub fn square_yards(&self) -> i32 {
        50 * self.areas * if self.multiply_area { 50 } else { 1 }
    }

    pub fn reach_in_words(&self) -> String {
        let targets = counted(self.targets(), "target", "targets");
        let reach = match self.square_yards() {
            0 => targets,
            yards => format!("{targets}, and everyone within {yards} square yards"),
        };
        match (self.vulgar, self.coincidental) {
            _ if self.mastery => format!("Godlike command of the power: {reach}."),
            (true, _) => format!("Vulgar level {}: {reach}.", 1 + self.extra_vulgar),
            (_, 0) => format!("It must pass for coincidence: {reach}."),
            (_, level) => format!("Coincidental level {level}: {reach}."),
        }
    }
}

/// How long a Major Coincidence waits: the rolls of a d20 up to its first 20.
pub fn delay_odds() -> Odds {
    // Of the 20^40 ways to roll forty dice, those with no 20 in the first `rounds`.
    let longer_than = |rounds| {
        (0..40)
            .map(|die| if die < rounds { 19.0 } else { 20.0 })
            .product()
    };
    let mut odds = Odds::default();
    for (from, to) in [(0, 5), (5, 10), (10, 20), (20, 40)] {
        let (before, after): (f64, f64) = (longer_than(from), longer_than(to));
        odds.add(
            &format!("{} to {to} rounds", from + 1),
            Tone::Mixed,
            before - after,
        );
    }
    odds.add("Over 40 rounds", Tone::Bad, longer_than(40));
    odds
}
