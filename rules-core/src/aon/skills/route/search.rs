//! Best-first search over swaps and weeks.
//!
//! Two facts keep it small without losing any plan. While nothing relevant is suspended, a week's
//! swaps can be made as one. And unless a breach is possible, nothing is gained by dropping a
//! skill before its slot is wanted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{Loss, Model, TAKING};
use super::outlook::{Forecaster, Outlook};
use super::position::{Move, Position};
use super::set::{Set, members, only, size, subsets};

const STEPS_PER_POSITION: u32 = 6;
const BUCKET_BITS: u32 = 10;

#[derive(Clone, Copy)]
pub enum Aim {
    Earliest,
    /// Heads for the goal by whatever looks nearest.
    AnyPlan,
    /// The least loss, among plans no later and cheaper than this.
    Cheaper {
        weeks: u32,
        loss: Loss,
    },
}

pub enum Outcome {
    Found(Found),
    Exhausted,
    OutOfSteps,
}

pub struct Found {
    /// Each swap, with how many weeks from now it is made.
    pub changes: Vec<(u32, Move)>,
    pub weeks: u32,
    pub loss: Loss,
}

#[derive(Clone, Default)]
struct Node {
    position: Position,
    weeks: u32,
    loss: Loss,
    outlook: Outlook,
    parent: usize,
    change: Move,
    /// Swaps are tried a size at a time, so that a small one that works spares the large ones.
    next_size: usize,
}

struct Search<'a> {
    model: &'a Model,
    aim: Aim,
    steps_left: u32,
    forecaster: Forecaster<'a>,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<([u64; 3], usize)>>,
    /// The nodes, by fingerprint.
    buckets: Vec<Vec<usize>>,
}

pub fn search(model: &Model, aim: Aim, step_limit: u32) -> Outcome {
    let mut search = Search {
        model,
        aim,
        steps_left: step_limit,
        forecaster: Forecaster::new(model),
        nodes: Vec::new(),
        queue: BinaryHeap::new(),
        buckets: vec![Vec::new(); 1 << BUCKET_BITS],
    };
    search.consider(Node {
        position: model.start.clone(),
        ..Node::default()
    });
    while let Some(Reverse((_, index))) = search.queue.pop() {
        if search.has_arrived(&search.nodes[index]) {
            return Outcome::Found(search.path_to(index));
        }
        if search.expand(index).is_none() {
            return Outcome::OutOfSteps;
        }
    }
    Outcome::Exhausted
}

/// A method that returns `Option<()>` gives `None` when the steps have run out.
impl Search<'_> {
    fn spend(&mut self, steps: u32) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn has_arrived(&self, node: &Node) -> bool {
        node.change.take & only(self.model.goal) != 0
    }

    fn path_to(&self, last: usize) -> Found {
        let (mut changes, mut index) = (Vec::new(), last);
        while index != 0 {
            let node = &self.nodes[index];
            if node.change != Move::default() {
                changes.push((self.nodes[node.parent].weeks, node.change));
            }
            index = node.parent;
        }
        changes.reverse();
        Found {
            changes,
            weeks: self.nodes[last].weeks,
            loss: self.nodes[last].loss,
        }
    }

    fn expand(&mut self, index: usize) -> Option<()> {
        let node = &mut self.nodes[index];
        let (count, ready) = (node.next_size, node.outlook.ready);
        node.next_size += 1;
        let cap = self.model.rules.swap_cap;
        let allowed = cap.map_or(u32::MAX, |cap| cap.saturating_sub(node.position.takings));
        if count
            < size(ready)
                .min(self.model.rules.slots)
                .min(allowed as usize)
        {
            self.enqueue(index);
        }
        if count == 0 {
            self.spend(STEPS_PER_POSITION)?;
            let node = Node {
                parent: index,
                change: Move::default(),
                next_size: 0,
                ..self.nodes[index].clone()
            };
            self.consider_next_week(node);
        }
        self.choose_takings(index, 0, ready, count)
    }

    /// Tries every way to add `count` more of `open` to what has been chosen.
    fn choose_takings(
        &mut self,
        node: usize,
        chosen: Set,
        mut open: Set,
        count: usize,
    ) -> Option<()> {
        if count == 0 {
            return self.choose_drops(node, chosen);
        }
        let (held, clashing) = (self.nodes[node].position.held, self.model.clashes(chosen));
        for index in members(open) {
            open &= !only(index);
            if size(open) + 1 < count {
                break;
            }
            self.spend(1)?;
            let holdable = &self.model.holdables[index];
            let possible = held | chosen | only(index) | if count > 1 { open } else { 0 };
            if (clashing & only(index)) | (holdable.clashes & chosen) == 0
                && holdable.needs.iter().all(|group| group & possible != 0)
            {
                self.choose_takings(node, chosen | only(index), open, count - 1)?;
            }
        }
        Some(())
    }

    fn choose_drops(&mut self, node: usize, take: Set) -> Option<()> {
        let model = self.model;
        if (take == 0 || self.is_too_late(node, take)) && !model.tangled {
            return Some(());
        }
        let held = self.nodes[node].position.held;
        let clashing = model.clashes(take) & held;
        let staying = held & !clashing;
        let shortage = size(staying | take).saturating_sub(model.rules.slots);
        let groups = members(take).flat_map(|index| &model.holdables[index].needs);
        let needed = (groups.map(|group| group & (staying | take)))
            .filter(|met_by| size(*met_by) == 1)
            .fold(0, |all, met_by| all | met_by);
        let choices = match shortage > 0 || model.tangled {
            true => staying & !model.ballast & !needed,
            false => 0,
        };
        for chosen in subsets(choices) {
            self.spend(1)?;
            let ballast = (model.by_worth.iter().map(|&index| only(index)))
                .filter(|holdable| holdable & staying & model.ballast != 0)
                .take(shortage.saturating_sub(size(chosen)));
            let freed = ballast.fold(chosen, |all, holdable| all | holdable);
            if size(freed) == shortage || (size(freed) > shortage && model.tangled) {
                let drop = clashing | freed;
                self.try_change(node, Move { take, drop })?;
            }
        }
        Some(())
    }

    /// In the last week that a plan may use, its one swap must take the goal.
    fn is_too_late(&self, node: usize, take: Set) -> bool {
        matches!(self.aim, Aim::Cheaper { weeks, .. } if self.nodes[node].weeks == weeks)
            && take & only(self.model.goal) == 0
    }

    fn try_change(&mut self, parent: usize, change: Move) -> Option<()> {
        if change == Move::default() {
            return Some(());
        }
        self.spend(STEPS_PER_POSITION)?;
        let before = &self.nodes[parent];
        let change = before.position.obeying_the_week_rule(self.model, change);
        let Some((position, loss)) = before.position.after(self.model, change) else {
            return Some(());
        };
        let suspended = (before.position.suspended() | position.suspended()) & self.model.relevant;
        let node = Node {
            position,
            weeks: before.weeks,
            loss: before.loss.saturating_add(loss),
            parent,
            change,
            ..Node::default()
        };
        if self.has_arrived(&node) {
            self.keep(node);
        } else if suspended != 0 {
            self.consider(node);
        } else {
            self.consider_next_week(node);
        }
        Some(())
    }

    fn consider_next_week(&mut self, mut node: Node) {
        node.position.close_week(self.model);
        node.weeks += 1;
        self.consider(node);
    }

    fn consider(&mut self, mut node: Node) {
        let weighing = matches!(self.aim, Aim::Cheaper { .. });
        if weighing && !self.could_be_cheaper(node.weeks, node.loss) {
            return;
        }
        // Whatever else is held can be dropped at any time, so it cannot change the earliest week.
        let view = if weighing {
            Set::MAX
        } else {
            self.model.relevant
        };
        let bucket = (node.position.fingerprint(view) >> (u64::BITS - BUCKET_BITS)) as usize;
        let is_as_good = |known: &Node| {
            let (old, new) = (&known.position, &node.position);
            let as_cheap = match weighing {
                true => known.loss <= node.loss && (old.kept, old.taken) == (new.kept, new.taken),
                false => known.loss <= node.loss || known.next_size > 0,
            };
            known.weeks <= node.weeks && as_cheap && old.is_like(new, view)
        };
        if self.buckets[bucket]
            .iter()
            .any(|&known| is_as_good(&self.nodes[known]))
        {
            return;
        }
        let forecasts = self.forecaster.work_for(&node.position);
        self.steps_left = self.steps_left.saturating_sub(forecasts / 2);
        if let Some(outlook) = self.forecaster.outlook(&node.position) {
            node.outlook = outlook;
            let index = self.nodes.len();
            if self.keep(node) {
                self.buckets[bucket].push(index);
            }
        }
    }

    fn could_be_cheaper(&self, least_weeks: u32, least_loss: Loss) -> bool {
        match self.aim {
            Aim::Cheaper { weeks, loss } => least_weeks <= weeks && least_loss < loss,
            _ => true,
        }
    }

    fn keep(&mut self, node: Node) -> bool {
        let promising = self.could_be_cheaper(
            node.weeks.saturating_add(node.outlook.weeks),
            node.loss.saturating_add(node.outlook.loss),
        );
        if promising {
            self.nodes.push(node);
            self.enqueue(self.nodes.len() - 1);
        }
        promising
    }

    fn enqueue(&mut self, index: usize) {
        let node = &self.nodes[index];
        let Outlook { weeks, takings, .. } = node.outlook;
        let arrival = u64::from(node.weeks) + u64::from(weeks);
        let distance = (u64::from(weeks) << 8) + takings as u64;
        let spare_takings = node.next_size.saturating_sub(takings) as Loss;
        let loss = (node.loss).saturating_add(node.outlook.loss + spare_takings * TAKING);
        let rank = match self.aim {
            Aim::Earliest if self.has_arrived(node) => [arrival, 0, loss],
            Aim::Earliest => [arrival, u64::from(weeks) + 1, loss],
            Aim::AnyPlan => [distance, arrival, loss],
            Aim::Cheaper { .. } => [loss, distance, arrival],
        };
        self.queue.push(Reverse((rank, index)));
    }
}
