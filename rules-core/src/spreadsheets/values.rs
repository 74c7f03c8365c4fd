//! How single values and lists are spelt in a cell.

use crate::aon::SkillId;
use crate::aon::skills::{Catalogue, Category};
use crate::aon::stored::{TimeHeld, Worn};

/// What may stand between the members of a list.
pub(super) const SEPARATORS: [char; 4] = [',', ';', '\n', '|'];

pub(super) fn pieces(cell: &str) -> impl Iterator<Item = &str> {
    (cell.split(SEPARATORS).map(str::trim)).filter(|piece| !is_nothing(piece))
}

/// The ways that people leave a cell empty.
pub(super) fn is_nothing(text: &str) -> bool {
    let same = |word: &&str| text.trim().eq_ignore_ascii_case(word);
    ["", "-", "–", "—", "none", "(none)", "n/a"]
        .iter()
        .any(same)
}

/// Spreadsheets may show 2 as `2.0` or `2,00`. `2,000` could be either number, and is not read.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    (whole.trim().parse().ok()).filter(|_| matches!(fraction, "" | "0" | "00"))
}

/// What is worn and the hits added to it: `full`, `2` or `partial + 2`.
pub(super) fn armour(text: &str) -> Option<(Worn, u32)> {
    if let Some(hits) = whole_number(text) {
        return Some((Worn::None, hits));
    }
    let (worn, hits) = text.split_once('+').unwrap_or((text, "0"));
    Some((Worn::from_word(worn)?, whole_number(hits)?))
}

pub(super) fn armour_text(worn: Worn, hits: u32) -> String {
    match hits {
        0 => worn.to_string(),
        _ => format!("{worn} + {hits}"),
    }
}

pub(super) fn skills_text(ids: &[SkillId], catalogue: &Catalogue, between: &str) -> String {
    let names: Vec<&str> = ids.iter().map(|id| catalogue.skill_name(id)).collect();
    names.join(between)
}

pub(super) fn times_text(times: &[TimeHeld], catalogue: &Catalogue) -> String {
    let timed = |time: &TimeHeld| {
        format!(
            "{}: {}",
            catalogue.skill_name(&time.skill),
            time.interactives
        )
    };
    times.iter().map(timed).collect::<Vec<_>>().join("; ")
}

/// `2`, `3 XP`, `10 points` or `5 gold`: what a skill costs in games that have points or money.
pub(super) fn is_points(text: &str) -> bool {
    let unit = text.trim_start_matches(|letter: char| !letter.is_alphabetic());
    let has_figure = text[..text.len() - unit.len()].contains(|it: char| it.is_ascii_digit());
    let unit = unit
        .split([' ', ',', '.'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    #[rustfmt::skip]
    let units = [
        "", "xp", "exp", "cp", "sp", "pt", "point", "g", "gp", "gold", "silver", "copper", "coin", "crown",
        "shilling", "pence", "groat", "mana", "mp",
    ];
    let is_unit =
        units.contains(&unit.trim_end_matches('s')) || text.to_lowercase().contains("skill point");
    has_figure && is_unit
}

/// The ways that people say that there are none, as against not knowing.
pub(super) fn is_none(text: &str) -> bool {
    text.split(SEPARATORS)
        .all(|it| is_one_of(it, &["none", "(none)"]))
}

pub(super) fn is_yes_or_no(text: &str) -> bool {
    is_one_of(
        text,
        &["yes", "no", "y", "n", "true", "false", "x", "✓", "✔"],
    )
}

/// Under Cost or Soul.
pub(super) fn is_free(text: &str) -> bool {
    is_none(text)
        || is_one_of(
            text,
            &["free", "nil", "nothing", "no", "n", "false", "no cost"],
        )
}

/// "The same as above".
pub(super) fn is_ditto(text: &str) -> bool {
    is_one_of(
        text,
        &[
            "\"",
            "''",
            "”",
            "“",
            "〃",
            "^",
            "↑",
            "ditto",
            "same",
            "as above",
            "same as above",
        ],
    )
}

fn is_one_of(text: &str, words: &[&str]) -> bool {
    let text = text.trim().trim_end_matches('.');
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// A kind of definition, by our word for it or a common other.
pub(super) fn category(text: &str) -> Option<Category> {
    let is = |words: &[&str]| {
        is_one_of(text, words) || is_one_of(text.trim_end_matches(['s', 'S']), words)
    };
    match Category::ALL.iter().find(|it| is(&[it.word()])) {
        None if is(&["artifact", "artefact", "magic item"]) => Some(Category::Item),
        None if is(&["creature"]) => Some(Category::Monster),
        None if is(&["condition"]) => Some(Category::Status),
        found => found.copied().or_else(|| Category::from_word(text)),
    }
}
