//! Drawing the rule book's text.

use rules_core::rulebook::{Block, Run, runs};
use yew::prelude::*;

use crate::route::Route;
use crate::widgets::{link, tag};

/// A table with more columns, or a longer cell, is unreadable as a grid on a phone.
const GRID_COLUMNS_MAX: usize = 3;
const GRID_CELL_MAX: usize = 44;

pub fn prose(page: &str, blocks: &[Block]) -> Html {
    let drawn = blocks.iter().map(|block| match block {
        Block::Subhead(words) => styled("h2", page, words),
        Block::Paragraph(words) => styled("p", page, words),
        Block::List { numbered, items } => {
            let items = items.iter().map(|item| styled("li", page, item));
            tag(if *numbered { "ol" } else { "ul" }, "", items.collect())
        }
        Block::Table(rows) if fits_a_grid(rows) => grid(page, rows),
        Block::Table(rows) => terms(page, rows),
    });
    tag("div", "stack prose", drawn.collect())
}

fn fits_a_grid(rows: &[Vec<String>]) -> bool {
    let is_short = |cell: &String| cell.len() <= GRID_CELL_MAX;
    (rows.iter()).all(|row| row.len() <= GRID_COLUMNS_MAX && row.iter().all(is_short))
}

pub fn grid(page: &str, rows: &[Vec<String>]) -> Html {
    let rows = rows.iter().enumerate().map(|(place, row)| {
        let name = if place == 0 { "th" } else { "td" };
        tag(
            "tr",
            "",
            row.iter().map(|cell| styled(name, page, cell)).collect(),
        )
    });
    tag("table", "", vec![tag("tbody", "", rows.collect())])
}

/// Each row as its first cell, with the others under it.
fn terms(page: &str, rows: &[Vec<String>]) -> Html {
    let Some((headings, rows)) = rows.split_first() else {
        return Html::default();
    };
    let rows = rows.iter().map(|row| {
        let cells = row.iter().zip(headings).enumerate();
        let cells = cells.filter(|(place, (cell, _))| *place == 0 || !cell.is_empty());
        let cells = cells.map(|(place, (cell, heading))| match place {
            0 if cell.starts_with(char::is_alphabetic) => styled("dt", page, cell),
            0 => styled("dt", page, &format!("{heading} {cell}")),
            1 if headings.len() <= GRID_COLUMNS_MAX => styled("dd", page, cell),
            _ => {
                let label = styled("small", page, &format!("{heading}: "));
                tag("dd", "", vec![label, styled("span", page, cell)])
            }
        });
        tag("div", "", cells.collect())
    });
    tag("dl", "terms", rows.collect())
}

pub fn styled(name: &'static str, page: &str, words: &str) -> Html {
    tag(
        name,
        "",
        runs(words).into_iter().map(|run| draw(page, run)).collect(),
    )
}

fn draw(page: &str, run: Run) -> Html {
    let mut drawn = match &run.link {
        Some(id) => link(
            &run.text,
            "",
            &Route::RulesAt {
                path: format!("{page}/{id}"),
            },
        ),
        None => run.text.into(),
    };
    for (applies, name, class) in [
        (run.code, "code", ""),
        (run.italic, "em", ""),
        (run.bold, "strong", ""),
        (run.ruling, "span", "project-ruling"),
    ] {
        if applies {
            drawn = tag(name, class, vec![drawn]);
        }
    }
    drawn
}
