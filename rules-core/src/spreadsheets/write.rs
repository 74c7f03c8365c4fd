//! Writing a spreadsheet that any spreadsheet opens as plain text.

pub(super) struct SpreadsheetWriter {
    bytes: Vec<u8>,
}

impl SpreadsheetWriter {
    pub fn new(headings: &[&str]) -> Self {
        let mut spreadsheet = Self {
            // Without a byte order mark, Excel does not read the file as UTF-8.
            bytes: "\u{feff}".into(),
        };
        spreadsheet.row(headings);
        spreadsheet
    }

    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        for (place, cell) in cells.iter().enumerate() {
            self.cell(place, cell.as_ref().trim());
        }
        self.bytes.extend(b"\r\n");
    }

    pub fn finish(self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Every cell is quoted. `csv_core::Writer` would bring in a float parser, 15 KB of download.
    fn cell(&mut self, place: usize, text: &str) {
        let comma = if place > 0 { "," } else { "" };
        let guard = if looks_like_formula(text) { "'" } else { "" };
        let mut quoted = vec![0; 2 * text.len()];
        let (_, _, written) = csv_core::quote(text.as_bytes(), &mut quoted, b'"', b'"', true);
        for part in [
            comma.as_bytes(),
            b"\"",
            guard.as_bytes(),
            &quoted[..written],
            b"\"",
        ] {
            self.bytes.extend(part);
        }
    }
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
