//! One sheet's cells on their way to CSV, within a limit on all that a workbook gives.

use std::collections::BTreeMap;

use crate::Unread;

/// What holding a cell takes besides its text.
const BYTES_A_CELL: usize = 32;

pub struct Grid {
    /// By row and then column, with none that is blank.
    rows: BTreeMap<u32, BTreeMap<u32, String>>,
    room: usize,
    bytes_max: usize,
}

impl Grid {
    pub fn within(bytes_max: usize) -> Self {
        Self {
            rows: BTreeMap::new(),
            room: bytes_max,
            bytes_max,
        }
    }

    pub fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<(), Unread> {
        if !text.trim().is_empty() {
            self.spend(text.len() + BYTES_A_CELL)?;
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    /// A cell that is merged down several rows belongs to each of them that has anything else.
    pub fn fill_down(&mut self, (top, column): (u32, u32), bottom: u32) -> Result<(), Unread> {
        let Some(text) = self
            .rows
            .get(&top)
            .and_then(|it| it.get(&column))
            .filter(|_| top < bottom)
        else {
            return Ok(());
        };
        let (text, below) = (
            text.clone(),
            Vec::from_iter(self.rows.range(top + 1..=bottom).map(|it| *it.0)),
        );
        below
            .into_iter()
            .try_for_each(|row| self.put((row, column), text.clone()))
    }

    /// Leaves it empty for the next sheet.
    pub fn take_csv(&mut self) -> Result<String, Unread> {
        let mut csv = csv::WriterBuilder::new()
            .flexible(true)
            .quote_style(csv::QuoteStyle::Always)
            .from_writer(Vec::new());
        let width = self
            .rows
            .values()
            .filter_map(|it| it.keys().next_back())
            .max()
            .copied()
            .unwrap_or(0);
        let mut next = 0;
        for (row, cells) in std::mem::take(&mut self.rows) {
            // Each blank cell or row is written as two quotation marks and what follows them.
            self.spend(
                (width as usize)
                    .saturating_add((row - next) as usize)
                    .saturating_mul(3),
            )?;
            let blank_rows = (next..row).try_for_each(|_| csv.write_record([""]));
            let cells = (0..=width).map(|column| cells.get(&column).map_or("", String::as_str));
            blank_rows
                .and_then(|()| csv.write_record(cells))
                .map_err(|_| Unread::Damaged)?;
            next = row.saturating_add(1);
        }
        let bytes = csv.into_inner().map_err(|_| Unread::Damaged)?;
        String::from_utf8(bytes).map_err(|_| Unread::Damaged)
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Unread> {
        self.room = self
            .room
            .checked_sub(bytes)
            .ok_or(Unread::TooLarge(self.bytes_max))?;
        Ok(())
    }
}
