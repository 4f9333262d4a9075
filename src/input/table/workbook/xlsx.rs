//! Excel's format since 2007, whose cells can be read one by one.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};

use super::{Grid, TableError, choose_sheet, damaged, note_merged, text_of, visible_names};

pub fn read(bytes: &[u8]) -> Result<Grid, TableError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    if workbook.sheets_metadata().is_empty() {
        return Err(TableError::NotATable);
    }
    let names = visible_names(workbook.sheets_metadata());
    choose_sheet(names.iter().map(|name| {
        let mut grid = cells(&mut workbook, name)?;
        if !grid.rows().is_empty() {
            note_merged(&mut grid, &workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
        }
        Ok(grid)
    }))
}

fn cells(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Grid, TableError> {
    let mut grid = Grid::default();
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let (row, column) = (row as usize + 1, column as usize);
        match cell.get_value() {
            // Not copied, since every cell may share one long text.
            DataRef::SharedString(text) => grid.put(row, column, text)?,
            other => grid.put(row, column, &text_of(&other.clone().into()))?,
        }
    }
    Ok(grid)
}
