//! Blanks and numbers, as people and spreadsheets write them.

/// The ways that people leave a cell empty.
pub(super) fn is_nothing(text: &str) -> bool {
    let same = |word: &&str| text.trim().eq_ignore_ascii_case(word);
    ["", "-", "–", "—", "none", "n/a"].iter().any(same)
}

/// Spreadsheets may show 2 as `2.0` or `2,00`. `2,000` could be either number, and is not read.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    (whole.trim().parse().ok()).filter(|_| matches!(fraction, "" | "0" | "00"))
}
