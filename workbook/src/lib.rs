//! Reads each sheet of an .xlsx or .ods file as the CSV that saving it would give, so that there is
//! one importer. `www/workbook/worker.js` runs it in a Web Worker, where a file that crashes
//! `calamine` or keeps it busy costs only the worker.

mod cells;
mod grid;

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use grid::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    /// CSV, with each row where the sheet has it.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unread {
    #[error(
        "This workbook is damaged, or is not one. Save it again, as .xlsx, .ods or “CSV UTF-8”."
    )]
    Damaged,
    #[error("A formula in this workbook gives {0}. Mend it, or save the sheet as “CSV UTF-8”.")]
    Formula(String),
    #[error("This workbook has a password. Save a copy without one.")]
    Locked,
    #[error("This workbook has nothing in any sheet that is not hidden.")]
    Empty,
    #[error("An import can be at most {} MB, as a file or unpacked.", .0 >> 20)]
    TooLarge(usize),
}

type File<'a> = Cursor<&'a [u8]>;

/// Those that are in view and have anything in them.
///
/// # Errors
/// Among others, if the file, its parts once inflated, or its sheets as text pass `bytes_max`.
pub fn sheets(file: &[u8], bytes_max: usize) -> Result<Vec<Sheet>, Unread> {
    let file = Cursor::new(file);
    let Ok(mut archive) = ZipArchive::new(file.clone()) else {
        // Excel wraps a locked workbook in another format.
        return Err(Xlsx::new(file).err().map_or(Unread::Damaged, Unread::from));
    };
    check_inflated_size(&mut archive, bytes_max)?;
    let mut grid = Grid::within(bytes_max);
    let mut sheets = match archive.by_name("content.xml").map(is_whole) {
        Ok(true) => of_ods(file, &mut grid)?,
        Ok(false) => return Err(Unread::Damaged),
        Err(_) => of_xlsx(file, &mut grid)?,
    };
    sheets.retain(|it| !it.text.is_empty());
    match sheets.is_empty() {
        true => Err(Unread::Empty),
        false => Ok(sheets),
    }
}

/// It inflates each part, since the sizes that an archive states may be false.
fn check_inflated_size(archive: &mut ZipArchive<File>, bytes_max: usize) -> Result<(), Unread> {
    let mut room = bytes_max as u64;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(|_| Unread::Damaged)?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Unread::Damaged)?;
        room = room.checked_sub(size).ok_or(Unread::TooLarge(bytes_max))?;
    }
    Ok(())
}

/// `calamine` waits for ever for the end of an .ods table that has none.
fn is_whole(xml: impl Read) -> bool {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(xml));
    let (mut buffer, mut open) = (Vec::new(), 0);
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(_)) => open += 1,
            Ok(Event::End(_)) => open -= 1,
            Ok(Event::Eof) => return open == 0,
            Ok(_) => {}
            Err(_) => return false,
        }
        buffer.clear();
    }
}

fn names_in_view(sheets: &[calamine::Sheet]) -> Vec<String> {
    let in_view = sheets
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    in_view.map(|it| it.name.clone()).collect()
}

/// Cell by cell, since one stray cell far from the rest would make a whole range huge.
fn of_xlsx(file: File, grid: &mut Grid) -> Result<Vec<Sheet>, Unread> {
    let (mut book, mut sheets) = (Xlsx::new(file)?, Vec::new());
    for name in names_in_view(book.sheets_metadata()) {
        let merged = book.merge_cells_by_sheet_name(&name)?;
        let mut cells = book.worksheet_cells_reader(&name)?;
        while let Some(cell) = cells.next_cell()? {
            grid.put(
                cell.get_position(),
                cells::text_of(&Data::from(cell.get_value().clone())),
            )?;
        }
        for region in merged {
            grid.fill_down(region.start, region.end.0)?;
        }
        sheets.push(Sheet {
            name,
            text: grid.take_csv()?,
        });
    }
    Ok(sheets)
}

fn of_ods(file: File, grid: &mut Grid) -> Result<Vec<Sheet>, Unread> {
    let (mut book, mut sheets) = (Ods::new(file)?, Vec::new());
    for name in names_in_view(book.sheets_metadata()) {
        let range = book.worksheet_range(&name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(
                (top + row as u32, left + column as u32),
                cells::text_of(value),
            )?;
        }
        sheets.push(Sheet {
            name,
            text: grid.take_csv()?,
        });
    }
    Ok(sheets)
}

impl From<XlsxError> for Unread {
    fn from(error: XlsxError) -> Self {
        match error {
            XlsxError::Password => Self::Locked,
            XlsxError::CellError(shown) => Self::Formula(shown.chars().take(20).collect()),
            _ => Self::Damaged,
        }
    }
}

impl From<OdsError> for Unread {
    fn from(error: OdsError) -> Self {
        match error {
            OdsError::Password => Self::Locked,
            _ => Self::Damaged,
        }
    }
}

/// Each sheet's name and then its text. It throws the words of any refusal.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn read(file: &[u8], bytes_max: usize) -> Result<Vec<String>, String> {
    let sheets = sheets(file, bytes_max).map_err(|why| why.to_string())?;
    Ok(sheets
        .into_iter()
        .flat_map(|it| [it.name, it.text])
        .collect())
}
