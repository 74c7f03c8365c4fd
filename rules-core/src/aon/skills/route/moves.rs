//! What a swap or a week does to a position.

use super::model::{GOAL_SUSPENDED, Loss, Model, SWAP};
use super::position::{Move, Position};
use super::set::{Set, members, only, size};

impl Position {
    pub fn suspended(&self) -> Set {
        self.breaches.iter().fold(0, |all, breach| all | breach)
    }

    /// Adds to the drops any young skill that they would leave without a prerequisite.
    pub fn obeying_the_week_rule(&self, model: &Model, mut change: Move) -> Move {
        loop {
            let after = (self.held & !change.drop) | change.take;
            let emptied = |group: &Set| group & self.held != 0 && group & after == 0;
            let stranded = members(self.young & after)
                .find(|&index| model.holdables[index].needs.iter().any(emptied));
            match stranded {
                Some(index) => change.drop |= only(index),
                None => return change,
            }
        }
    }

    /// The position after the swap and what it loses, unless it leaves a need unmet.
    pub fn after(&self, model: &Model, Move { take, drop }: Move) -> Option<(Self, Loss)> {
        let mut next = self.clone();
        next.held = (self.held & !drop) | take;
        for (breach, vow) in next.breaches.iter_mut().zip(&model.vows) {
            *breach &= if vow.bearers & take == 0 { !drop } else { 0 };
        }
        let spared = next.suspended();
        for index in members(take) {
            let holdable = &model.holdables[index];
            if (holdable.needs.iter()).any(|group| group & next.held & !spared == 0) {
                return None;
            }
            next.barred |= holdable.bars;
            if holdable.first_taking != holdable.later_taking {
                next.taken |= only(index);
            }
        }
        next.break_vows(model);
        next.young = (self.young & !drop) | take;
        next.dropped |= drop & model.takeable;
        if model.rules.swap_cap.is_some() {
            next.takings = self.takings.saturating_add(size(take) as u32);
        }
        next.kept &= !(drop | (next.suspended() & !spared));
        let useless = next.suspended() & only(model.goal) != 0;
        let loss = SWAP
            + model.loss_of_taking(take, self.taken)
            + model.loss_of_dropping(self.kept & !next.kept)
            + if useless { GOAL_SUSPENDED } else { 0 };
        Some((next, loss))
    }

    fn break_vows(&mut self, model: &Model) {
        for (index, vow) in model.vows.iter().enumerate() {
            if vow.breakers & self.held == 0 {
                continue;
            }
            let usable = self.held & !self.suspended();
            let (mut lost, mut lost_before) = (vow.bearers & self.held, 0);
            while lost != lost_before {
                lost_before = lost;
                for (index, holdable) in model.holdables.iter().enumerate() {
                    let is_cut = |group: &Set| group & lost != 0 && group & usable & !lost == 0;
                    if holdable.needs.iter().any(is_cut) {
                        lost |= only(index);
                    }
                }
            }
            self.breaches[index] |= lost & self.held & !model.backgrounds;
        }
    }

    pub fn close_week(&mut self, model: &Model) {
        let earning = self.held & !self.suspended();
        for (earned, counter) in self.earned.iter_mut().zip(&model.counters) {
            if earning & only(counter.holdable) != 0 && *earned < counter.full {
                *earned += 1;
            }
        }
        if model.rules.closing_mends {
            self.breaches.fill(0);
        }
        (self.young, self.dropped, self.takings) = (0, 0, 0);
    }

    /// Whether the two have the same futures, looking only at the holdables in `view`.
    pub fn is_like(&self, other: &Self, view: Set) -> bool {
        let differing = (self.breaches.iter().zip(&other.breaches))
            .fold(0, |all, (a, b)| all | (a ^ b))
            | (self.held ^ other.held)
            | (self.young ^ other.young)
            | (self.dropped ^ other.dropped)
            | (self.barred ^ other.barred);
        differing & view == 0 && self.takings == other.takings && self.earned == other.earned
    }

    /// Equal for positions that are alike.
    pub fn fingerprint(&self, view: Set) -> u64 {
        let mix =
            |sum: u64, part: u64| (sum.rotate_left(23) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let sets = [self.held, self.young, self.dropped].map(|set| set & view);
        let sum = (sets.iter()).fold(0, |sum, set| mix(sum, (set ^ (set >> 64)) as u64));
        (self.earned.iter()).fold(sum, |sum, &earned| mix(sum, earned.into()))
    }
}
