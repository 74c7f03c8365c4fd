//! Writing a sheet that any spreadsheet opens as plain text.

use csv_core::{QuoteStyle, Terminator, Writer, WriterBuilder};

pub(super) struct SheetWriter {
    writer: Writer,
    bytes: Vec<u8>,
}

impl SheetWriter {
    pub fn new(headings: &[&str]) -> Self {
        let mut writer = WriterBuilder::new();
        writer.quote_style(QuoteStyle::Always);
        let mut sheet = Self {
            writer: writer.terminator(Terminator::CRLF).build(),
            // Without a byte order mark, Excel does not read the file as UTF-8.
            bytes: "\u{feff}".into(),
        };
        sheet.row(headings);
        sheet
    }

    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        for (place, cell) in cells.iter().enumerate() {
            self.cell(place, cell.as_ref().trim());
        }
        self.put(4, &|writer, room| writer.terminator(room).1);
    }

    pub fn finish(self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    fn cell(&mut self, place: usize, text: &str) {
        if place > 0 {
            self.put(2, &|writer, room| writer.delimiter(room).1);
        }
        let guard = if looks_like_formula(text) { "'" } else { "" };
        let text = [guard, text].concat();
        let most = 2 * text.len() + 2;
        self.put(most, &|writer, room| writer.field(text.as_bytes(), room).2);
    }

    fn put(&mut self, most: usize, write: &dyn Fn(&mut Writer, &mut [u8]) -> usize) {
        let start = self.bytes.len();
        self.bytes.resize(start + most, 0);
        let written = write(&mut self.writer, &mut self.bytes[start..]);
        self.bytes.truncate(start + written);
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
