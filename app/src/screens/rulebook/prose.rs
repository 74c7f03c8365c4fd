//! Drawing the rule book's text.

use rules_core::rulebook::{Block, Query, Run, Text};
use yew::prelude::*;

use crate::routes::RulesRoute;
use crate::widgets::Link;

/// A table with more columns, or a longer cell, is unreadable as a grid on a phone.
const GRID_COLUMNS_MAX: usize = 3;
const GRID_CELL_MAX: usize = 44;

#[derive(Properties, PartialEq)]
pub struct ProseProps {
    /// The page that its links lead into.
    pub page: &'static str,
    pub blocks: Vec<Block>,
    /// What was searched for, which is marked.
    #[prop_or_default]
    pub query: AttrValue,
    /// Paper has room for any table.
    #[prop_or_default]
    pub is_wide: bool,
}

#[component]
pub fn Prose(props: &ProseProps) -> Html {
    let query = Query::new(&props.query);
    let styled = |text: &Text| -> Html {
        let runs = text.runs.iter();
        runs.map(|run| draw(props.page, run, &query)).collect()
    };
    let blocks = props.blocks.iter().map(|block| match block {
        Block::Subhead(words) => html! { <h2>{ styled(words) }</h2> },
        Block::Paragraph(words) => html! { <p>{ styled(words) }</p> },
        Block::List { numbered, items } => html! {
            <@{if *numbered { "ol" } else { "ul" }}>
                for item in items {
                    <li>{ styled(item) }</li>
                }
            </@>
        },
        Block::Table(rows) if props.is_wide || fits_a_grid(rows) => grid(rows, styled),
        Block::Table(rows) => terms(rows, styled),
        Block::Terms(terms) => html! {
            <dl class="terms">
                for (name, words) in terms {
                    <div><dt>{ marked(name, &query) }</dt><dd>{ marked(words, &query) }</dd></div>
                }
            </dl>
        },
    });
    html! { <div class="stack prose">{ for blocks }</div> }
}

fn fits_a_grid(rows: &[Vec<Text>]) -> bool {
    let is_short = |cell: &Text| cell.plain().len() <= GRID_CELL_MAX;
    (rows.iter()).all(|row| row.len() <= GRID_COLUMNS_MAX && row.iter().all(is_short))
}

fn grid(rows: &[Vec<Text>], styled: impl Fn(&Text) -> Html) -> Html {
    html! {
        <table>
            <tbody>
                for (place, row) in rows.iter().enumerate() {
                    <tr>
                        for cell in row {
                            <@{if place == 0 { "th" } else { "td" }}>{ styled(cell) }</@>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// Each row as its first cell, with the others under it.
fn terms(rows: &[Vec<Text>], styled: impl Fn(&Text) -> Html) -> Html {
    let Some((headings, rows)) = rows.split_first() else {
        return Html::default();
    };
    let cell = |(place, (cell, heading)): (usize, (&Text, &Text))| match place {
        0 if cell.plain().starts_with(char::is_alphabetic) => html! { <dt>{ styled(cell) }</dt> },
        0 => html! { <dt>{ styled(heading) }{ " " }{ styled(cell) }</dt> },
        _ if cell.runs.is_empty() => Html::default(),
        1 if headings.len() <= GRID_COLUMNS_MAX => html! { <dd>{ styled(cell) }</dd> },
        _ => html! { <dd><small>{ styled(heading) }{ ": " }</small>{ styled(cell) }</dd> },
    };
    html! {
        <dl class="terms">
            for row in rows {
                <div>{ for row.iter().zip(headings).enumerate().map(cell) }</div>
            }
        </dl>
    }
}

/// The text, with each word that the query finds marked.
pub fn marked(text: &str, query: &Query) -> Html {
    html! {
        for (piece, is_found) in query.marks(text) {
            if is_found {
                <mark>{ piece }</mark>
            } else {
                { piece }
            }
        }
    }
}

fn draw(page: &str, Run { text, style }: &Run, query: &Query) -> Html {
    let mut drawn = marked(text, query);
    if let Some(section) = style.link.clone() {
        drawn = html! { <Link to={RulesRoute::Section { page: page.into(), section }}>{ drawn }</Link> };
    }
    if style.code {
        drawn = html! { <code>{ drawn }</code> };
    }
    if style.italic {
        drawn = html! { <em>{ drawn }</em> };
    }
    if style.bold {
        drawn = html! { <strong>{ drawn }</strong> };
    }
    if style.ruling {
        drawn = html! { <span class="project-ruling">{ drawn }</span> };
    }
    drawn
}
