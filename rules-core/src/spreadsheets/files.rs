//! Which files are read, and how.

use super::problem::{Cause, Problem};
use crate::limits::{IMPORT_BYTES_MAX, PastLimit};

/// The endings of those that the `workbook` crate reads. Any other file is text.
pub const WORKBOOKS: [&str; 3] = [".xlsx", ".xlsm", ".ods"];

pub fn is_a_workbook(file_name: &str) -> bool {
    let name = file_name.to_ascii_lowercase();
    WORKBOOKS.iter().any(|ending| name.ends_with(ending))
}

/// For a file that has been decoded as its byte order mark says, or else as UTF-8. A decoder puts
/// the replacement character wherever it is in some other encoding, which changes its length.
pub fn check_decoded(text: &str, file_bytes: usize) -> Result<(), Problem> {
    if text.len() > IMPORT_BYTES_MAX {
        return Err(Cause::Limit(PastLimit::Bytes).into());
    }
    let is_as_saved = [text.len(), text.len() + '\u{feff}'.len_utf8()].contains(&file_bytes);
    match text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER) && !is_as_saved {
        true => Err(Cause::NotUtf8.into()),
        false => Ok(()),
    }
}
