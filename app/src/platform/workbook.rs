//! Reading a workbook's sheets, in a worker of their own.

use js_sys::Array;
use rules_core::limits::IMPORT_BYTES_MAX;
use web_sys::File;

use super::{files, worker};

/// Time enough to fetch the reader on a weak signal, and read the largest file.
const ANSWER_WITHIN_MS: u32 = 90_000;
const NOT_FETCHED: &str = "Opening a workbook needs a signal, and the app's latest version. Without \
    those, save the sheet as “CSV UTF-8”, or copy its cells and paste them.";
const STOPPED: &str = "This workbook could not be read: it is damaged, too large, or the signal is too weak. \
    Save the sheet as “CSV UTF-8”, or copy its cells and paste them.";

/// Each sheet's name and its cells as CSV, or why not.
pub async fn sheets(file: &File) -> Result<Vec<(String, String)>, String> {
    files::check_size(file)?;
    let reader = worker::start("workbook").map_err(|_| NOT_FETCHED)?;
    let asked = reader.post_message(&Array::of2(file, &IMPORT_BYTES_MAX.into()));
    let answer = match asked {
        Ok(()) => worker::answer(&reader, ANSWER_WITHIN_MS).await,
        Err(error) => Err(error),
    };
    reader.terminate();
    let answer = answer.map_err(|_| NOT_FETCHED)?;
    if !Array::is_array(&answer) {
        return Err(answer.as_string().unwrap_or(STOPPED.into()));
    }
    let mut texts = Array::from(&answer)
        .into_iter()
        .filter_map(|it| it.as_string());
    Ok(std::iter::from_fn(|| texts.next().zip(texts.next())).collect())
}
