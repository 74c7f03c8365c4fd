//! One system's log.

use rules_core::journal::{Line, Narrator};
use rules_core::tabletop::{System, Tabletop, words};
use yew::prelude::*;

use super::shared::{TablePage, use_sitting};
use crate::widgets::log::Log;

#[component]
pub fn SystemLog() -> Html {
    let at = use_sitting();
    html! {
        <TablePage title="Log">
            <Log<Tabletop, Of> store={&at.store} narrator={Of(at.system)} />
        </TablePage>
    }
}

#[derive(Clone, PartialEq)]
struct Of(System);

impl Narrator<Tabletop> for Of {
    fn lists(&self, line: &Line<Tabletop>) -> bool {
        words::system_of(line) == Some(self.0)
    }

    fn words(&self, game: &Tabletop, line: &Line<Tabletop>) -> (String, Vec<String>) {
        words::line(game, line)
    }

    fn warnings(&self, before: &Tabletop, after: &Tabletop) -> Vec<String> {
        Vec::from_iter(words::voided(self.0, before, after))
    }
}
