//! One system's log.

use rules_core::counting::counted;
use rules_core::journal::Line;
use rules_core::tabletop::{System, Tabletop};
use yew::prelude::*;

use super::shared::{TablePage, sum_in_a_line, use_sitting};
use crate::widgets::log::{Log, Narrator};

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
        (line.entry.and_then(|it| it.fact())).is_some_and(|fact| fact.event.system() == self.0)
    }

    fn words(&self, game: &Tabletop, line: &Line<Tabletop>) -> (String, Vec<String>) {
        let fact = line.entry.and_then(|entry| entry.fact());
        let entered = || fact.map(|fact| game.in_words(fact)).unwrap_or_default();
        match line.events.first() {
            Some(Ok(report)) => {
                let sums = report.sums.iter().map(sum_in_a_line);
                let details = sums.chain(report.notes.iter().cloned()).collect();
                (format!("{}: {}", report.subject, report.verdict), details)
            }
            Some(Err(refusal)) => (entered(), vec![format!("Did nothing. {refusal}")]),
            None => (entered(), Vec::new()),
        }
    }

    fn warnings(&self, before: &Tabletop, after: &Tabletop) -> Vec<String> {
        let voided = (after.idle_entries(self.0)).saturating_sub(before.idle_entries(self.0));
        let entries = counted(voided, "later entry now does", "later entries now do");
        Vec::from_iter((voided > 0).then(|| format!("{entries} nothing. Each says why.")))
    }
}
