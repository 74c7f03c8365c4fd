//! The log's words.

mod alcar;
mod mage;
mod nova;
mod parts;
mod tempered;

pub use parts::signed;

use super::alcar::Fact::NextRound;
use super::ruling::Sum;
use super::{Answer, Fact, System, SystemFact, Tabletop};
use crate::journal::Line;
use crate::phrases::counted;

/// "Total = 9 (d10 +1; Gambling +8)".
fn sum_in_a_line(sum: &Sum) -> String {
    let terms = sum.terms.iter();
    let terms: Vec<String> = terms
        .map(|(label, value)| format!("{label} {}", signed(*value, "+")))
        .collect();
    format!(
        "{} = {} ({})",
        sum.title,
        signed(sum.total(), ""),
        terms.join("; ")
    )
}

/// The system in whose log a line belongs.
pub fn system_of(line: &Line<Tabletop>) -> Option<System> {
    line.entry?.fact().map(Fact::system)
}

/// A line's headline and details.
pub fn line(game: &Tabletop, line: &Line<Tabletop>) -> (String, Vec<String>) {
    let fact = line.entry.and_then(|entry| entry.fact());
    let entered = || fact.map(|fact| entered(game, fact)).unwrap_or_default();
    match line.events.first() {
        Some(Ok(ruling)) => {
            let sums = ruling.sums.iter().map(sum_in_a_line);
            let details = sums.chain(ruling.notes.iter().cloned()).collect();
            (format!("{}: {}", ruling.subject, ruling.verdict), details)
        }
        Some(Err(refusal)) => (entered(), vec![format!("Did nothing. {refusal}")]),
        None => (entered(), Vec::new()),
    }
}

/// The warning for a correction that leaves later entries without effect.
pub fn voided(system: System, before: &Tabletop, after: &Tabletop) -> Option<String> {
    let voided = (after.idle_entries(system)).saturating_sub(before.idle_entries(system));
    let entries = counted(voided, "later record now does", "later records now do");
    (voided > 0).then(|| format!("{entries} nothing. Each says why."))
}

/// What was entered, for an entry with no result to show: one struck out, or one that did nothing.
pub fn entered(game: &Tabletop, fact: &Fact) -> String {
    let mut words = match game.as_of_today(&game.past_twins(fact)) {
        // An older entry does not say which round it began.
        SystemFact::Alcar(NextRound(..)) if !matches!(fact, Fact::Current(_)) => {
            "The next round begins".into()
        }
        SystemFact::Alcar(fact) => alcar::entered(&game.alcar, &fact),
        SystemFact::Tempered(fact) => tempered::entered(&game.tempered, &fact),
        SystemFact::Nova(fact) => nova::entered(&game.nova, &fact),
        SystemFact::Mage(fact) => mage::entered(&game.mage, &fact),
        SystemFact::Answer(_, Answer::CountOnce(..)) => "Recorded twice: counted once".into(),
        SystemFact::Answer(_, Answer::LetStand(..)) => "Checked, and left as it is".into(),
    };
    for (place, face) in fact.dice().iter().enumerate() {
        words += &format!(", {}{face}", if place == 0 { "rolled " } else { "" });
    }
    words
}
