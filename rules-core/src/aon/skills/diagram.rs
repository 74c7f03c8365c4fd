//! Lays a tree of skills out one to a row, so that it fits a phone however wide the tree is.
//!
//! Each skill is indented under one prerequisite. Lines from its other prerequisites run down lanes
//! on the far side, so no line ever crosses a name.

use crate::aon::stored::Skill;

/// Deeper skills are indented no further, and lines that find no lane are not drawn.
pub const DEPTH_MAX: usize = 6;
pub const LANES_MAX: usize = 6;

#[derive(Debug)]
pub struct Diagram<'a> {
    pub rows: Vec<Row<'a>>,
    pub lines: Vec<Line>,
    pub lanes: usize,
}

#[derive(Debug)]
pub struct Row<'a> {
    pub skill: &'a Skill,
    pub depth: usize,
}

/// From a prerequisite's row down to its dependent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: usize,
    pub to: usize,
    /// Another member of the group would do instead.
    pub optional: bool,
    /// `None` for the line that the dependent is indented under.
    pub lane: Option<usize>,
}

impl<'a> Diagram<'a> {
    pub fn of(skills: &[&'a Skill]) -> Self {
        let needs: Vec<_> = skills
            .iter()
            .map(|skill| needs_among(skill, skills))
            .collect();
        let mut diagram = Self {
            rows: Vec::new(),
            lines: Vec::new(),
            lanes: 0,
        };
        let mut row_of: Vec<Option<usize>> = vec![None; skills.len()];
        let mut ancestors: Vec<usize> = Vec::new();
        while let Some(next) = next_to_place(&needs, &row_of, &mut ancestors) {
            let (to, under) = (diagram.rows.len(), ancestors.last().copied());
            for &(need, optional) in &needs[next] {
                let lane = (Some(need) != under).then_some(0);
                let line = row_of[need].map(|from| Line {
                    from,
                    to,
                    optional,
                    lane,
                });
                diagram.lines.extend(line);
            }
            diagram.rows.push(Row {
                skill: skills[next],
                depth: ancestors.len().min(DEPTH_MAX),
            });
            row_of[next] = Some(to);
            ancestors.push(next);
        }
        diagram.share_out_lanes();
        diagram
    }

    /// Lines from one skill share a lane. Later skills get the inner ones, so few lines cross.
    fn share_out_lanes(&mut self) {
        let mut busy_from: Vec<usize> = Vec::new();
        for from in (0..self.rows.len()).rev() {
            let is_theirs = |line: &Line| line.from == from && line.lane.is_some();
            let Some(last) = self.lines.iter().rfind(|line| is_theirs(line)) else {
                continue;
            };
            let free = busy_from.iter().position(|&busy| busy > last.to);
            let lane = free.unwrap_or(busy_from.len());
            busy_from.resize(busy_from.len().max(lane + 1), from);
            busy_from[lane] = from;
            for line in self.lines.iter_mut().filter(|line| is_theirs(line)) {
                line.lane = Some(lane);
            }
        }
        self.lanes = busy_from.len().min(LANES_MAX);
        (self.lines).retain(|line| line.lane.is_none_or(|lane| lane < LANES_MAX));
    }
}

/// Where its prerequisites are in `skills`, and whether each has an alternative.
fn needs_among(skill: &Skill, skills: &[&Skill]) -> Vec<(usize, bool)> {
    let members =
        (skill.needs.iter()).flat_map(|group| group.iter().map(move |id| (id, group.len() > 1)));
    let found = members
        .filter(|(id, _)| **id != skill.id)
        .filter_map(|(id, optional)| {
            Some((skills.iter().position(|other| other.id == *id)?, optional))
        });
    found.collect()
}

/// Depth first, but never before a prerequisite unless only cycles are left.
fn next_to_place(
    needs: &[Vec<(usize, bool)>],
    row_of: &[Option<usize>],
    ancestors: &mut Vec<usize>,
) -> Option<usize> {
    let unplaced = || (0..needs.len()).filter(|&index| row_of[index].is_none());
    let is_ready = |index: &usize| {
        needs[*index]
            .iter()
            .all(|&(need, _)| row_of[need].is_some())
    };
    while let Some(&parent) = ancestors.last() {
        let is_child = |index: &usize| needs[*index].iter().any(|&(need, _)| need == parent);
        if let Some(child) = unplaced().filter(is_child).find(is_ready) {
            return Some(child);
        }
        ancestors.pop();
    }
    unplaced().find(is_ready).or_else(|| unplaced().next())
}
