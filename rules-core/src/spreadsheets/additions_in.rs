//! Reading the cells that say what something does in a fight: grants, abilities, monsters, and a
//! club's statuses, calls and items. Each reader tells whether the column is one of its own.

use super::cells::Cells;
use super::columns::Column;
use super::lists::Names;
use super::problem::{Cause, excerpt};
use super::values::{armour, is_nothing, pieces, whole_number};
use crate::aon::stored::{
    Ability, BaseCall, ClubCall, Grants, Lasts, Physique, Price, Reply, Status, Stops, Uses,
};
use crate::time::Span;

pub(super) const ABILITY_COLUMNS: [Column; 7] = {
    use Column::*;
    [Ability, AbilityCall, Makes, Gives, Price, Answers, Reply]
};

/// The names by which a cell may call a club's own rules.
pub(super) struct AdditionNames {
    /// Calls, then flavours.
    pub keywords: [Names; 2],
    pub statuses: Names,
    pub monster_abilities: Names,
}

impl AdditionNames {
    pub fn fill_grants(&self, grants: &mut Grants, column: Column, cells: &mut Cells) -> bool {
        match column {
            Column::Body => grants.body = cells.hits(column),
            Column::Armour => grants.armour = cells.hits(column),
            Column::Resists => grants.resists = cells.keywords(column, &self.keywords),
            Column::Immune => grants.immune = cells.keywords(column, &self.keywords),
            Column::Calls => grants.calls = cells.keywords(column, &self.keywords),
            _ => return false,
        }
        true
    }

    pub fn fill_monster(&self, physique: &mut Physique, column: Column, cells: &mut Cells) -> bool {
        match column {
            Column::Body => physique.body = cells.number(column).unwrap_or(1),
            Column::Armour => {
                let expected = "none, partial, full, a number of hits, or both, as in “full + 1”";
                (physique.worn, physique.armour) =
                    cells.value(column, expected, armour).unwrap_or_default();
            }
            Column::Resists => physique.resists = cells.keywords(column, &self.keywords),
            Column::Immune => physique.immune = cells.keywords(column, &self.keywords),
            Column::Calls => physique.calls = cells.keywords(column, &self.keywords),
            Column::Abilities => physique.abilities = cells.ids(column, &self.monster_abilities),
            _ => return false,
        }
        true
    }

    pub fn fill_status(&self, status: &mut Status, column: Column, cells: &mut Cells) -> bool {
        match column {
            Column::Lasts => {
                let expected = "a time such as “30 s” or “5 min”, “fight”, “day” or “until lifted”";
                let written = cells.row.text(column);
                // A spreadsheet takes 0:30 for half an hour, and saves it as 00:30:00.
                if written.matches(':').count() == 2 {
                    cells.refuse(column, Cause::TimeOfDay(excerpt(written)));
                } else {
                    status.lasts = cells
                        .value(column, expected, read_lasts)
                        .unwrap_or_default();
                }
            }
            Column::Stops => {
                let read = |text: &str| pieces(text).map(Stops::from_word).collect();
                let expected = "a list of acting, waking, abilities and healing";
                status.stops = cells.value(column, expected, read).unwrap_or_default();
            }
            Column::LiftedBy => status.lifted_by = cells.keywords(column, &self.keywords),
            Column::Then => {
                status.then = cells.value(column, "a damage call or “death count”", Price::parse)
            }
            Column::Ward => status.ward = cells.number(column).unwrap_or(0),
            _ => return self.fill_grants(&mut status.grants, column, cells),
        }
        true
    }

    pub fn fill_call(&self, call: &mut ClubCall, column: Column, cells: &mut Cells) -> bool {
        match column {
            Column::Deals => {
                call.deals = cells.value(column, "one built-in call", BaseCall::from_word)
            }
            Column::Gives => call.gives = cells.one(column, &self.statuses),
            Column::Friendly => call.friendly = cells.yes(column),
            Column::PastArmour => call.past_armour = cells.yes(column),
            _ => return false,
        }
        true
    }

    /// The ability after these columns, which are read together.
    pub fn ability(
        &self,
        old: Option<&Ability>,
        columns: &[Column],
        cells: &mut Cells,
    ) -> Option<Ability> {
        let (mut uses, mut ability) = (old.map(|old| old.uses), old.cloned().unwrap_or_default());
        let is_empty = |cells: &Cells, column| is_nothing(cells.row.text(column));
        for column in ABILITY_COLUMNS
            .into_iter()
            .filter(|it| columns.contains(it))
        {
            match column {
                Column::Ability => {
                    let expected =
                        "“at will” or a number of uses, such as “encounter: 2” or “day: 3”";
                    uses = cells.value(column, expected, read_uses);
                }
                // It is the items' column, but a club may well use it for both.
                Column::Makes if is_empty(cells, column) => {}
                Column::AbilityCall | Column::Makes => {
                    ability.set_makes(cells.keywords(column, &self.keywords))
                }
                Column::Gives => ability.gives = cells.one(column, &self.statuses),
                Column::Answers => ability.answers = cells.keywords(column, &self.keywords),
                Column::Reply => {
                    ability.reply = cells
                        .value(column, "resist or negate", Reply::from_word)
                        .unwrap_or_default();
                }
                _ => {
                    let expected =
                        "a damage call, “death count”, “no weapon: 30” or “no abilities: 30”";
                    ability.price = cells.value(column, expected, Price::parse);
                }
            }
            if uses.is_none() && is_empty(cells, Column::Ability) && !is_empty(cells, column) {
                cells.refuse(column, Cause::NoAbility);
            }
        }
        uses.map(|uses| Ability { uses, ..ability })
    }
}

/// Also reads `3 per day` and `3/day`.
fn read_uses(text: &str) -> Option<Uses> {
    match text.split_once("per").or(text.split_once('/')) {
        Some((count, period)) => Uses::parse(&format!("{period}:{}", whole_number(count)?)),
        None => Uses::parse(text),
    }
}

/// Also reads `30 s` and `2 minutes`.
fn read_lasts(text: &str) -> Option<Lasts> {
    Lasts::parse(text).or_else(|| {
        let (count, unit) = text.split_at(text.find(char::is_alphabetic)?);
        let seconds_each = match unit.trim_end_matches('s') {
            "" | "sec" | "second" => 1,
            "m" | "min" | "minute" => 60,
            "h" | "hour" => 3600,
            _ => return None,
        };
        Some(Lasts::Time(Span::seconds(
            i64::from(whole_number(count)?) * seconds_each,
        )))
    })
}
