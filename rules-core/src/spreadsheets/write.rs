//! Writing a spreadsheet that any spreadsheet opens as plain text.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

const IN_MEMORY: &str = "rows of any length can be written to memory";

pub(super) struct SpreadsheetWriter(Writer<Vec<u8>>);

impl SpreadsheetWriter {
    pub fn new(headings: &[&str]) -> Self {
        // Without a byte order mark, Excel does not read the file as UTF-8.
        let writer = WriterBuilder::new()
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .flexible(true)
            .from_writer(Vec::from("\u{feff}"));
        let mut spreadsheet = Self(writer);
        spreadsheet.row(headings);
        spreadsheet
    }

    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        let cells = cells.iter().map(|cell| guarded(cell.as_ref().trim()));
        self.0.write_record(cells).expect(IN_MEMORY);
    }

    pub fn finish(self) -> String {
        String::from_utf8_lossy(&self.0.into_inner().expect(IN_MEMORY)).into_owned()
    }
}

fn guarded(text: &str) -> String {
    let guard = if looks_like_formula(text) { "'" } else { "" };
    format!("{guard}{text}")
}

/// Apostrophes in front are looked past, so that text which starts with one also comes back.
fn looks_like_formula(text: &str) -> bool {
    (text.trim_start_matches('\'')).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Takes off the apostrophe that an export put in front.
pub(super) fn unguarded(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'');
    guarded
        .filter(|text| looks_like_formula(text))
        .unwrap_or(cell)
}
