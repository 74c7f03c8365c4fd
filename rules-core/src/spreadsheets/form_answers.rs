//! A form's export has a row for each answer, and people answer again to put a slip right.

use std::collections::BTreeMap;

use super::columns::Column;
use super::problem::{Notice, excerpt};
use super::row::Row;
use crate::names::name_key;

/// Leaves out each answer that the same person gave again. Two players who chose one name both
/// stay, to be refused as namesakes.
pub(super) fn keep_latest(rows: &mut Vec<Row>, notices: &mut Vec<Notice>) {
    let stamps = || (rows.iter().map(stamp)).filter(|stamp| !stamp.is_empty());
    let mut orders = vec![DateOrder::DayFirst, DateOrder::MonthFirst];
    orders.retain(|&order| stamps().all(|stamp| moment(stamp, order).is_some()));
    // Where the dates leave any doubt, a form adds its later answer further down.
    let is_surely_later = |one: &Row, other: &Row| {
        let moments = |order| moment(stamp(one), order).zip(moment(stamp(other), order));
        let is_later = |&order: &DateOrder| moments(order).is_some_and(|(one, other)| one > other);
        !orders.is_empty() && orders.iter().all(is_later)
    };
    let mut answers: BTreeMap<String, Vec<&Row>> = BTreeMap::new();
    for row in rows.iter().filter(|row| !row.text(Column::Name).is_empty()) {
        let name = name_key(row.text(Column::Name));
        answers.entry(name).or_default().push(row);
    }
    let mut replaced = BTreeMap::new();
    for given in answers.values().filter(|given| are_one_persons(given)) {
        let later = |above, below| {
            if is_surely_later(above, below) {
                above
            } else {
                below
            }
        };
        let Some(latest) = given.iter().copied().reduce(later) else {
            continue;
        };
        for row in given.iter().filter(|row| row.number != latest.number) {
            let notice = Notice::AnsweredAgain {
                name: excerpt(latest.text(Column::Name)),
                earlier: row.number,
                later: latest.number,
            };
            replaced.insert(row.number, notice);
        }
    }
    rows.retain(|row| !replaced.contains_key(&row.number));
    notices.extend(replaced.into_values());
}

fn stamp(row: &Row) -> &str {
    row.text(Column::Timestamp)
}

fn are_one_persons(answers: &[&Row]) -> bool {
    [Column::Player, Column::Kind].into_iter().all(|column| {
        let mut said = answers.iter().map(|row| name_key(row.text(column)));
        let first = said.find(|key| !key.is_empty());
        said.all(|key| key.is_empty() || Some(key) == first)
    })
}

#[derive(Clone, Copy)]
enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// The year, month, day, hour, minute and second of a date in figures.
fn moment(stamp: &str, order: DateOrder) -> Option<[u32; 6]> {
    let figures = stamp.split(|letter: char| !letter.is_ascii_digit());
    let mut numbers = figures.filter_map(|figure| figure.parse::<u32>().ok());
    let (first, second, third) = (numbers.next()?, numbers.next()?, numbers.next()?);
    let (year, month, day) = match order {
        _ if first > 31 => (first, second, third),
        DateOrder::DayFirst => (third, second, first),
        DateOrder::MonthFirst => (third, first, second),
    };
    let [hour, minute, second] = [(); 3].map(|()| numbers.next().unwrap_or(0));
    let lower = stamp.to_lowercase();
    let hour = match (lower.contains("am"), lower.contains("pm")) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    (month <= 12 && day <= 31).then_some([year, month, day, hour, minute, second])
}
