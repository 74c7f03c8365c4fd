//! A tree drawn as a graph. Each row draws its own slice of the lines, so rows can grow with text.

use rules_core::aon::desk::Standing;
use rules_core::aon::skills::diagram::{Diagram, Line};
use rules_core::aon::stored::Skill;
use rules_core::aon::{SkillId, desk, skills};
use rules_core::phrases::listed;
use yew::prelude::*;

use super::swap_draft::SwapDraft;
use crate::routes::SkillsRoute;
use crate::widgets::{Glyph, Icon, Link, RowWords};

const INDENT: usize = 20;
const LANE: usize = 11;
/// Past the top or bottom of any row, whose edge cuts the line off.
const FAR: i32 = 999;

/// Paths about the middle of a row: those that are required, then those that are one of several.
#[derive(Default)]
struct Strokes([String; 2]);

impl Strokes {
    fn add(&mut self, line: &Line, path: String) {
        let paths = &mut self.0[usize::from(line.optional)];
        if !paths.contains(&path) {
            paths.push_str(&path);
        }
    }

    fn svg(self, width: usize) -> Html {
        let [required, optional] = self.0;
        html! {
            <svg class="lines" width={width.to_string()} aria-hidden="true">
                <svg y="50%"><path class="optional" d={optional} /><path d={required} /></svg>
            </svg>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct GraphProps {
    pub draft: SwapDraft,
    pub name: AttrValue,
    pub skills: Vec<SkillId>,
}

#[component]
pub fn Graph(
    GraphProps {
        draft,
        name,
        skills,
    }: &GraphProps,
) -> Html {
    let catalogue = &draft.store.catalogue;
    let skills: Vec<_> = skills.iter().filter_map(|id| catalogue.skill(id)).collect();
    let diagram = Diagram::of(&skills);
    let lanes_width = match diagram.lanes {
        0 => 0,
        lanes => (lanes + 1) * LANE,
    };
    let rows = diagram.rows.iter().enumerate().map(|(index, row)| {
        let (left, right) = strokes(&diagram, index);
        html! {
            <li>
                { left.svg(row.depth * INDENT) }
                { node(draft, row.skill) }
                { right.svg(lanes_width) }
            </li>
        }
    });
    html! {
        <div class="stack">
            <ul class="skill-graph" aria-label={name}>{ for rows }</ul>
            if !diagram.lines.is_empty() {
                <small>
                    { "Lines lead from a prerequisite to what needs it. Where they are dashed, any \
                       one will do." }
                </small>
            }
        </div>
    }
}

fn strokes(diagram: &Diagram, row: usize) -> (Strokes, Strokes) {
    let (mut left, mut right) = (Strokes::default(), Strokes::default());
    for line in diagram
        .lines
        .iter()
        .filter(|line| (line.from..=line.to).contains(&row))
    {
        let Some(lane) = line.lane else {
            let x = diagram.rows[line.from].depth * INDENT + 9;
            if row == line.to {
                left.add(line, format!("M{x} -{FAR}V-4q0 8 8 8H{FAR} "));
            } else if row > line.from {
                left.add(line, format!("M{x} -{FAR}V{FAR} "));
            }
            continue;
        };
        let x = (lane + 1) * LANE + 7;
        if row == line.from {
            right.add(line, format!("M0 14H{}q8 0 8 8V{FAR} ", x - 8));
        } else if row == line.to {
            right.add(line, format!("M{x} -{FAR}V-10q0 8-8 8H1 "));
            right.0[0].push_str("M7 -7l-6 5 6 5 ");
        } else {
            right.add(line, format!("M{x} -{FAR}V{FAR} "));
        }
    }
    (left, right)
}

fn node(draft: &SwapDraft, skill: &Skill) -> Html {
    let (standing, change) = (
        draft.standing(&skill.id),
        draft.proposal.change_to(&skill.id),
    );
    let class = match (&standing, change.is_some()) {
        (Standing::Held | Standing::Suspended, true) => "skill held leaving",
        (_, true) => "skill taking",
        (Standing::Held, _) => "skill held",
        (Standing::Suspended, _) => "skill suspended",
        (Standing::Open, _) => "skill open",
        (Standing::Locked(_), _) => "skill locked",
    };
    let store = &draft.store;
    let has_cost = draft
        .skill_set()
        .cost_of(skill, store.skill_rules)
        .is_some();
    let caption = match (change, &standing) {
        (_, Standing::Open) if has_cost => format!("{}, at a cost", change.unwrap_or("Open")),
        (Some(change), _) => change.into(),
        (None, Standing::Locked(why)) => desk::words::lock(store.lock(draft.who, &skill.id, why)),
        (None, standing) => standing.word().into(),
    };
    let needs =
        (skill.needs.iter()).map(|group| skills::words::names(&store.catalogue, group, "or"));
    let needs = listed(needs.collect(), "and");
    html! {
        <Link {class} to={SkillsRoute::Skill { who: draft.who, id: skill.id.clone() }}>
            <RowWords title={skill.name.clone()} detail={caption} />
            if !needs.is_empty() {
                <span class="unseen">{ format!("Needs {needs}") }</span>
            }
            if let Standing::Locked(_) = standing {
                <Icon glyph={Glyph::Lock} />
            }
        </Link>
    }
}
