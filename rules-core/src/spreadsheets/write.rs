//! Writing a spreadsheet that any spreadsheet opens as plain text.

/// Every cell is quoted. `csv`'s own writer would bring a parser of floats, to decide on that.
pub(super) struct SpreadsheetWriter(String);

impl SpreadsheetWriter {
    pub fn new(headings: &[&str]) -> Self {
        // Without a byte order mark, Excel does not read the file as UTF-8.
        let mut spreadsheet = Self("\u{feff}".into());
        spreadsheet.row(headings);
        spreadsheet
    }

    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        let cells = cells
            .iter()
            .map(|cell| quoted(&guarded(cell.as_ref().trim())));
        self.0 += &(Vec::from_iter(cells).join(",") + "\r\n");
    }

    pub fn finish(self) -> String {
        self.0
    }
}

fn quoted(text: &str) -> String {
    let mut escaped = vec![0; 2 * text.len()];
    let (_, _, length) = csv_core::quote(text.as_bytes(), &mut escaped, b'"', b'"', true);
    format!("\"{}\"", String::from_utf8_lossy(&escaped[..length]))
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
