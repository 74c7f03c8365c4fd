//! A tree drawn as a graph. Each row draws its own slice of the lines, so rows can grow with text.

use rules_core::aon::campaign::Standing;
use rules_core::aon::skills::Skill;
use rules_core::aon::skills::diagram::{Diagram, Line};
use rules_core::aon::words;
use yew::prelude::*;

use super::address::Page;
use super::draft::Draft;
use super::listing::standing_caption;
use super::when;
use crate::widgets::{Glyph, icon, row_words, tag, text};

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

pub fn graph(draft: &Draft, name: &str, skills: &[&Skill]) -> Html {
    let diagram = Diagram::of(skills);
    let rows = diagram.rows.iter().enumerate().map(|(index, row)| {
        let (left, right) = strokes(&diagram, index);
        let right_width = if diagram.lanes == 0 {
            0
        } else {
            (diagram.lanes + 1) * LANE
        };
        tag(
            "li",
            "",
            vec![
                left.svg(row.depth * INDENT),
                node(draft, row.skill),
                right.svg(right_width),
            ],
        )
    });
    let key =
        "Lines lead from a prerequisite to what needs it. Where they are dashed, any one will do.";
    html! {
        <>
            <ul class="skill-graph" aria-label={name.to_owned()}>{ for rows }</ul>
            { when(!diagram.lines.is_empty(), text("small", "", key)) }
        </>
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

fn node(draft: &Draft, skill: &Skill) -> Html {
    let (standing, change) = (draft.standing(&skill.id), draft.change_to(&skill.id));
    let class = match (&standing, change.is_some()) {
        (Standing::Held | Standing::Suspended, true) => "skill held leaving",
        (_, true) => "skill taking",
        (Standing::Held, _) => "skill held",
        (Standing::Suspended, _) => "skill suspended",
        (Standing::Open, _) => "skill open",
        (Standing::Locked(_), _) => "skill locked",
    };
    let mut caption = change.map_or_else(|| standing_caption(&standing), str::to_owned);
    if standing == Standing::Open
        && draft
            .sheet
            .cost_of(skill, draft.store.skill_rules)
            .is_some()
    {
        caption += ", at a cost";
    }
    let needs = skill
        .needs
        .iter()
        .map(|group| words::names(&draft.store.catalogue, group, "or"));
    let needs = words::listed(needs.collect(), "and");
    html! {
        <a {class} href={Page::Skill(skill.id.clone()).of(draft.who).href()}>
            { row_words(&skill.name, &caption) }
            { when(!needs.is_empty(), text("span", "unseen", &format!("Needs {needs}"))) }
            { when(matches!(standing, Standing::Locked(_)), icon(Glyph::Lock)) }
        </a>
    }
}
