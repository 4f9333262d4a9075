//! Excel's older format, whose sheets the library builds whole.

use std::io::Cursor;

use calamine::{Reader, Xls, XlsError, XlsOptions};

use super::{Grid, TableError, damaged, first_filled_sheet, note_merged, text_of};
use crate::input::table::{MOST_COLUMNS, MOST_ROWS};

pub fn read(bytes: &[u8]) -> Result<Grid, TableError> {
    let file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx with a password is wrapped in the container of the older format.
    if file.exists("EncryptedPackage") {
        return Err(TableError::HasPassword);
    }

    let mut options = XlsOptions::default();
    options.max_cells = MOST_ROWS * MOST_COLUMNS;
    let opened = Xls::new_with_options(Cursor::new(bytes), options);
    let mut workbook = opened.map_err(|error| match error {
        XlsError::Password => TableError::HasPassword,
        XlsError::CellLimitExceeded { .. } => TableError::TooLarge,
        _ => TableError::NotATable,
    })?;
    first_filled_sheet(workbook.sheets_metadata().to_vec(), |name| {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row + 1, left as usize + column, &text_of(value))?;
        }
        note_merged(&mut grid, &workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
        Ok(grid)
    })
}
