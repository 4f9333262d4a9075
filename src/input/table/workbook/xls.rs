//! Excel's older format, whose sheets the library builds whole.

use calamine::{Reader, Xls, XlsError, XlsOptions};

use super::{
    Grid, TableError, choose_sheet, damaged, note_merged, text_of, visible_names, xls_guard,
};
use crate::input::table::{MOST_COLUMNS, MOST_ROWS};

pub fn read(bytes: &[u8]) -> Result<Grid, TableError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_ROWS * MOST_COLUMNS;
    let opened = Xls::new_with_options(xls_guard::safe_copy(bytes)?, options);
    let mut workbook = opened.map_err(|error| match error {
        XlsError::Password => TableError::HasPassword,
        XlsError::CellLimitExceeded { .. } => TableError::TooLarge,
        _ => TableError::NotATable,
    })?;
    let names = visible_names(workbook.sheets_metadata());
    choose_sheet(names.iter().map(|name| {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row + 1, left as usize + column, &text_of(value))?;
        }
        note_merged(&mut grid, &workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
        Ok(grid)
    }))
}
