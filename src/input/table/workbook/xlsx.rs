//! Excel's format since 2007, whose cells can be read one by one.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};
use quick_xml::events::BytesStart;

use super::common::{Archive, attribute, damaged, for_each_tag, note_merged, part, text_of};
use super::sheets::Book;
use super::xlsx_guard::Contents;
use crate::input::number;
use crate::input::table::bounds::MOST_COLUMNS;
use crate::input::table::error::TableError;
use crate::input::table::grid::{Grid, NO_VALUE};

pub struct XlsxBook<'a> {
    archive: Archive<'a>,
    contents: Contents,
    copy: Xlsx<Cursor<Vec<u8>>>,
}

impl<'a> XlsxBook<'a> {
    pub fn open(mut archive: Archive<'a>) -> Result<Self, TableError> {
        let contents = Contents::of(&mut archive)?;
        let copy =
            Xlsx::new(contents.safe_copy(&mut archive).map_err(damaged)?).map_err(damaged)?;
        Ok(Self { archive, contents, copy })
    }

    fn read_cells(&mut self, sheet: &str, grid: &mut Grid) -> Result<(), TableError> {
        let mut cells = self.copy.worksheet_cells_reader(sheet).map_err(damaged)?;
        while !grid.has_enough()
            && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)?
        {
            let (row, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
            match cell.value {
                DataRef::Empty if cell.formula.is_some() => grid.put(row, column, NO_VALUE)?,
                // Not copied, since every cell may share one long text.
                DataRef::SharedString(text) => grid.put(row, column, text)?,
                other => grid.put(row, column, &text_of(&other.into()))?,
            }
        }
        Ok(())
    }
}

impl Book for XlsxBook<'_> {
    fn names(&self) -> Vec<String> {
        self.contents.sheets.iter().map(|(name, _)| name.clone()).collect()
    }

    fn read(&mut self, index: usize, grid: &mut Grid) -> Result<(), TableError> {
        let sheet = index.to_string();
        self.read_cells(&sheet, grid)?;
        if grid.has_enough() || grid.rows().is_empty() {
            return Ok(());
        }
        note_merged(grid, &self.copy.merge_cells_by_sheet_name(&sheet).map_err(damaged)?);
        // The library does not tell what is hidden.
        let xml = part(&mut self.archive, Some(self.contents.sheets[index].1))?;
        let mut row = 0_usize;
        for_each_tag(&xml, |tag| match tag.local_name().as_ref() {
            "row" => {
                row = place(tag, "r").unwrap_or(row.saturating_add(1));
                if is_hidden(tag) {
                    grid.hidden_rows.add(row..row.saturating_add(1));
                }
            }
            "col" if is_hidden(tag) => {
                if let (Some(first), Some(last)) = (place(tag, "min"), place(tag, "max")) {
                    grid.hidden_columns.add(first.saturating_sub(1)..last.min(MOST_COLUMNS));
                }
            }
            _ => {}
        })
    }
}

fn place(tag: &BytesStart, name: &str) -> Option<usize> {
    number(&attribute(tag, name)?)
}

fn is_hidden(tag: &BytesStart) -> bool {
    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
}
