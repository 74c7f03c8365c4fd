//! Finding a spreadsheet's separator and its row of headings, and deciding what each column holds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::columns::{Column, Contents, heading_key, remark};
use super::problem::{Cause, Notice, Problem, column_letters, excerpt};
use super::records::{Record, Records};
use super::sample::Sample;
use crate::limits::{IMPORT_BYTES_MAX, PastLimit};
use crate::names::name_key;

const SEPARATORS: [u8; 4] = *b",\t;|";
/// Titles and remarks may fill the rows above the headings.
const HEADINGS_WITHIN: usize = 30;
/// The headings that do not say whose name is under them.
const PLAIN_NAMES: [&str; 6] = [
    "name",
    "full-name",
    "first-name",
    "firstname",
    "forename",
    "given-name",
];

/// The remarks of a list that is not of what is held now.
const NOT_NOW: [&str; 14] = [
    "wanted",
    "wants",
    "wishlist",
    "wish-list",
    "planned",
    "requested",
    "future",
    "next",
    "next-week",
    "old",
    "past",
    "former",
    "previous",
    "dropped",
];

/// What the user has said that columns hold, by their places. `None` leaves one out.
pub type Assigned = BTreeMap<usize, Option<Column>>;

/// One column of a spreadsheet, and how it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// Counted from 0.
    pub place: usize,
    /// The heading as written, or the column's letter if it has none.
    pub label: String,
    /// The first cell under it that is not blank.
    pub example: String,
    pub column: Option<Column>,
}

/// The columns that the user may assign. A spreadsheet that is refused has them too.
pub fn read_headings(text: &str, contents: Contents, assigned: &Assigned) -> Vec<Heading> {
    let Ok((layout, _)) = Layout::find(text, contents, assigned) else {
        return Vec::new();
    };
    let heading = |(place, &column): (usize, &Option<Column>)| {
        let (written, example) = (
            layout.headings.cell(place),
            layout.sample.cells(place).first(),
        );
        (written.is_some() || example.is_some() || column.is_some()).then(|| Heading {
            place,
            label: written.map_or_else(|| format!("Column {}", column_letters(place)), excerpt),
            example: example.map(|text| excerpt(text)).unwrap_or_default(),
            column,
        })
    };
    let places = layout.places.iter().enumerate();
    places.filter_map(heading).collect()
}

pub(super) struct Layout {
    pub headings: Record,
    /// What each place holds, as far as the last heading.
    pub places: Vec<Option<Column>>,
    pub surnames_owner: Column,
    /// It has every column that an export always has.
    is_whole: bool,
    id_place: Option<usize>,
    sample: Sample,
    pub notices: Vec<Notice>,
    pub problems: Vec<Problem>,
}

impl Layout {
    /// As the second row of the headings has, where the one over the names is merged down.
    pub fn has_name_heading(&self, record: &Record) -> bool {
        let is_of_names = |place: usize| self.places.get(place) == Some(&Some(Column::Name));
        let mut headings = self.headings.cells.iter().filter(|it| is_of_names(it.0));
        record.number == self.headings.number + 1 && headings.any(|it| record.cells.contains(it))
    }

    /// Also gives the rows under the headings.
    pub fn find<'a>(
        text: &'a str,
        contents: Contents,
        assigned: &Assigned,
    ) -> Result<(Self, Records<'a>), Problem> {
        if text.len() > IMPORT_BYTES_MAX {
            return Err(Cause::Limit(PastLimit::Bytes).into());
        }
        let (separator, headings) = likeliest_headings(text, contents).ok_or(Cause::Empty)?;
        let records = Records::below(text, separator, headings.number)?;
        let sample = Sample::of(Records::below(text, separator, headings.number)?, &headings);
        let mut layout = Self {
            places: guess(&headings, contents, &sample),
            headings,
            surnames_owner: Column::Name,
            is_whole: false,
            id_place: None,
            sample,
            notices: Vec::new(),
            problems: Vec::new(),
        };
        if !layout.places.iter().any(Option::is_some) {
            (layout.notices).push(Notice::TakenAsHeadings(layout.headings.number));
        }
        for (&place, &column) in assigned {
            if let Some(held) = layout.places.get_mut(place) {
                *held = column.filter(|column| contents.assignable().contains(column));
            }
        }
        layout.explain_guesses(contents, assigned);
        layout.settle_repeats(assigned);
        layout.settle_surnames();
        let has =
            |column: &Column| column.is_for_additions() || layout.places.contains(&Some(*column));
        layout.is_whole = contents.template().iter().all(has);
        layout.id_place =
            (layout.places.iter()).position(|it| matches!(it, Some(Column::Id | Column::AppId)));
        Ok((layout, records))
    }

    /// Whether this app wrote it. A club's own ids have figures, and not every column beside them.
    pub fn is_exported(&self, record: &Record) -> bool {
        let id = self.id_place.and_then(|place| record.cell(place));
        id.is_some_and(|id| self.is_whole || !id.contains(|it: char| it.is_ascii_digit()))
    }

    /// Finds whose the surnames are. They go with their first names, if those are left out.
    fn settle_surnames(&mut self) {
        let Some(place) = self
            .places
            .iter()
            .position(|it| *it == Some(Column::Surname))
        else {
            return;
        };
        let heading = self.headings.cell(place).unwrap_or_default();
        let is_first_name = |it: &&(usize, String)| {
            ["first-name", "firstname", "forename", "given-name"]
                .iter()
                .any(|word| heading_key(&it.1).ends_with(word))
        };
        let first_names = Vec::from_iter(self.headings.cells.iter().filter(is_first_name));
        let mut names_before = self.places[..place]
            .iter()
            .flatten()
            .filter(|it| matches!(it, Column::Name | Column::Player));
        let owner = match (heading_key(heading), &first_names[..]) {
            (key, _) if key.starts_with("player") => Some(Column::Player),
            (key, _) if key.starts_with("character") => Some(Column::Name),
            (_, [(first, _)]) => self.places[*first],
            _ => names_before.next_back().copied().or(Some(Column::Name)),
        };
        match owner {
            Some(owner) => self.surnames_owner = owner,
            None => {
                self.notices
                    .push(Notice::SecondColumn(excerpt(heading), Column::Name.word()));
                self.places[place] = None;
            }
        }
    }

    /// Why no row can be read, if none can.
    pub fn check(&self, contents: Contents, assigned: &Assigned) -> Result<(), Problem> {
        let (own, other) = (
            &self.places,
            guess(&self.headings, contents.other(), &self.sample),
        );
        let has_name = |places: &[Option<Column>]| places.contains(&Some(Column::Name));
        let margin = usize::from(has_name(own));
        if assigned.is_empty() && has_name(&other) && count(&other) > count(own) + margin {
            let cause = Cause::OtherSpreadsheet(contents.other().word());
            return Err(Problem::in_row(self.headings.number, cause));
        }
        if has_name(own) {
            Ok(())
        } else {
            Err(Cause::NoHeadings.into())
        }
    }

    fn explain_guesses(&mut self, contents: Contents, assigned: &Assigned) {
        let guessed = self.headings.cells.iter();
        for (place, heading) in guessed.filter(|(place, _)| !assigned.contains_key(place)) {
            let key = heading_key(heading);
            let slip =
                || misspelt(heading, contents).filter(|it| !self.places.contains(&Some(*it)));
            match self.places[*place] {
                Some(Column::Player) if PLAIN_NAMES.contains(&key.as_str()) => {
                    self.notices.push(Notice::NameIsPlayer(excerpt(heading)));
                }
                Some(_) => {}
                None if contents == Contents::Catalogue && is_about_points(&key) => {
                    self.notices.push(Notice::PointCosts(excerpt(heading)));
                }
                None if self
                    .sample
                    .judge(*place, heading, contents)
                    .is_some_and(Column::may_repeat) =>
                {
                    self.notices.push(Notice::NotHeldNow(excerpt(heading)));
                }
                None if contents.column_headed(heading).is_some()
                    && self.sample.judge(*place, heading, contents).is_none() =>
                {
                    self.notices.push(Notice::NotAsHeaded(excerpt(heading)));
                }
                None => match slip() {
                    Some(meant) => {
                        let cause = Cause::MisspeltHeading(meant.word());
                        (self.problems).push(Problem::at(self.headings.number, heading, cause));
                    }
                    None => {
                        let quoted = format!("“{}”", excerpt(heading));
                        self.notices.push(Notice::UnknownColumn(quoted));
                    }
                },
            }
        }
    }

    /// Of two columns that hold one thing, the user's choice is kept, or else the template's own
    /// heading, or else the first. Two with nothing to tell them apart are refused.
    fn settle_repeats(&mut self, assigned: &Assigned) {
        let mut rivals: BTreeMap<Column, Vec<usize>> = BTreeMap::new();
        for (place, column) in self.places.iter().enumerate() {
            if let Some(column) = column.filter(|column| !column.may_repeat()) {
                rivals.entry(column).or_default().push(place);
            }
        }
        let heading = |place: usize| self.headings.cell(place).unwrap_or_default();
        for (column, mut places) in rivals {
            places.sort_by_cached_key(|&place| {
                let is_own = heading_key(heading(place)) == heading_key(column.word());
                Reverse((assigned.contains_key(&place), is_own))
            });
            let kept = places[0];
            for &place in &places[1..] {
                let cause = if assigned.contains_key(&place) {
                    Cause::AssignedTwice(column.word())
                } else if !assigned.contains_key(&kept)
                    && name_key(heading(place)) == name_key(heading(kept))
                {
                    self.places[place] = None;
                    Cause::RepeatedColumn
                } else {
                    self.places[place] = None;
                    let heading = excerpt(heading(place));
                    (self.notices).push(Notice::SecondColumn(heading, column.word()));
                    continue;
                };
                let letters = column_letters(place);
                let label = self.headings.cell(place).unwrap_or(&letters);
                (self.problems).push(Problem::at(self.headings.number, label, cause));
            }
        }
    }
}

/// The row that looks most like headings, under whichever separator. The user's assignments play
/// no part, so that a column keeps its place while they are made.
fn likeliest_headings(text: &str, contents: Contents) -> Option<(u8, Record)> {
    let candidates = SEPARATORS.into_iter().flat_map(|separator| {
        let mut records = Records::new(text, separator);
        (0..HEADINGS_WITHIN).map_while(move |_| Some((separator, records.next_record().ok()??)))
    });
    candidates.min_by_key(|(_, record)| {
        let places = guess(record, contents, &Sample::default());
        // "Skill" may head the names, but it is also a title, and a cell under Kind.
        let is_name = |(place, text): &(usize, String)| {
            places[*place] == Some(Column::Name) && heading_key(text) != "skill"
        };
        let (has_name, cells) = (record.cells.iter().any(is_name), record.cells.len());
        let likeness = (has_name, count(&places), cells > 1);
        (Reverse(likeness), record.number, Reverse(cells))
    })
}

/// What each place holds, going by its heading, its cells and its neighbours' headings.
fn guess(headings: &Record, contents: Contents, sample: &Sample) -> Vec<Option<Column>> {
    let mut places = vec![None; headings.width];
    for (place, heading) in &headings.cells {
        places[*place] = sample.judge(*place, heading, contents);
    }
    // Beside a plain "Skills", one with a remark is some other list. A form's grid has no plain one.
    for list in [Column::Skills, Column::Backgrounds] {
        let lists = Vec::from_iter(
            headings
                .cells
                .iter()
                .filter(|it| places[it.0] == Some(list)),
        );
        let plain = lists.iter().filter(|it| remark(&it.1).is_empty());
        let plain = BTreeSet::from_iter(plain.map(|it| heading_key(&it.1)));
        for (place, heading) in lists {
            let (remark, has_plain) = (remark(heading), plain.contains(&heading_key(heading)));
            if NOT_NOW.contains(&&*remark)
                || has_plain && !remark.is_empty() && !remark.starts_with("cont")
            {
                places[*place] = None;
            }
        }
    }
    // A vague heading gives way to an exact one, and takes its second meaning if that is free.
    let (vague, first, second): (&[&str], _, _) = match contents {
        Contents::Roster => (&PLAIN_NAMES, Column::Name, Column::Player),
        Contents::Catalogue => (&["description", "text"], Column::Mechanics, Column::Flavour),
    };
    let (vague, exact): (Vec<_>, Vec<_>) = (headings.cells.iter())
        .filter(|(place, _)| places[*place] == Some(first))
        .partition(|(_, heading)| vague.contains(&heading_key(heading).as_str()));
    for (place, _) in vague.into_iter().filter(|_| !exact.is_empty()) {
        places[*place] = (!places.contains(&Some(second))).then_some(second);
    }
    places
}

/// How many different things the places hold.
fn count(places: &[Option<Column>]) -> usize {
    let is_held = |column: &&Column| places.contains(&Some(**column));
    Column::ALL.iter().filter(is_held).count()
}

/// A heading one slip away from a known one must not lose its whole column quietly.
fn misspelt(heading: &str, contents: Contents) -> Option<Column> {
    let heading = name_key(&excerpt(heading));
    let is_near = |column: &Column| strsim::osa_distance(&heading, &name_key(column.word())) == 1;
    // Too many ordinary words are one slip from Then, Ward or Lasts.
    let mut known = (contents.template().iter().copied()).filter(|it| !it.is_for_additions());
    known.find(is_near).filter(|_| heading.len() > 3)
}

fn is_about_points(heading_key: &str) -> bool {
    let mut words = heading_key.split('-');
    words.any(|word| matches!(word, "xp" | "cp" | "point" | "pt"))
}
