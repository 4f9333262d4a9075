//! Excel's format since 2007, whose cells can be read one by one.

use std::io::{Cursor, Write};

use calamine::{DataRef, Reader, Xlsx};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{
    Archive, Grid, MOST_UNPACKED_BYTES, TableError, choose_sheet, damaged, note_merged, text_of,
    visible_names,
};

/// Takes the place of the file's own, so that the part which was measured is the one that is read.
const ROOT: &str = "<Relationships><Relationship Id=\"book\" Target=\"xl/workbook.xml\" \
    Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument\"/>\
    </Relationships>";

pub fn read(archive: &mut Archive) -> Result<Grid, TableError> {
    let mut workbook = Xlsx::new(safe_copy(archive)?).map_err(damaged)?;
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

/// The library copies a font into every style and a path into every sheet that names it, so a few
/// kilobytes could grow to gigabytes. The styles are left out, and a date then reads as its number.
fn safe_copy(archive: &mut Archive) -> Result<Cursor<Vec<u8>>, TableError> {
    const LEAST_BYTES_OF_A_SHEET: u64 = 16;
    let (mut sheets, mut path_bytes) = (0, 0);
    let mut copy = ZipWriter::new(Cursor::default());
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        let name = part.name_raw().to_ascii_lowercase();
        if name.ends_with(b"workbook.xml") {
            sheets += part.size() / LEAST_BYTES_OF_A_SHEET;
        } else if name.ends_with(b"workbook.xml.rels") {
            path_bytes += part.size();
        }
        let is_root = name.ends_with(b"/.rels") || name.ends_with(br"\.rels");
        if !is_root && !name.ends_with(b"styles.xml") {
            copy.raw_copy_file(part).map_err(damaged)?;
        }
    }
    if sheets * path_bytes > 4 * MOST_UNPACKED_BYTES {
        return Err(TableError::TooLarge);
    }
    copy.start_file("_rels/.rels", SimpleFileOptions::default()).map_err(damaged)?;
    copy.write_all(ROOT.as_bytes()).map_err(damaged)?;
    copy.finish().map_err(damaged)
}

fn cells(workbook: &mut Xlsx<Cursor<Vec<u8>>>, sheet: &str) -> Result<Grid, TableError> {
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
