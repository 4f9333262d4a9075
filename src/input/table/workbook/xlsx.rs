//! Excel's format since 2007, whose cells can be read one by one.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Xlsx};
use quick_xml::events::BytesStart;

use super::common::{
    Archive, attribute, damaged, for_each_tag, is_set, note_merged, part, plain, stored,
};
use super::formats::Formats;
use super::sheets::Book;
use super::xlsx_guard::Contents;
use crate::input::number;
use crate::input::table::bounds::MOST_COLUMNS;
use crate::input::table::error::TableError;
use crate::input::table::grid::{Grid, NO_VALUE};

pub struct XlsxBook<'a> {
    archive: Archive<'a>,
    contents: Contents,
    formats: Formats,
    copy: Xlsx<Cursor<Vec<u8>>>,
}

impl<'a> XlsxBook<'a> {
    pub fn open(mut archive: Archive<'a>) -> Result<Self, TableError> {
        let contents = Contents::of(&mut archive)?;
        let formats = match contents.styles {
            None => Formats::default(),
            styles => Formats::new(&part(&mut archive, styles)?, contents.date_system)?,
        };
        let copy =
            Xlsx::new(contents.safe_copy(&mut archive).map_err(damaged)?).map_err(damaged)?;
        Ok(Self { archive, contents, formats, copy })
    }

    /// Gives whether any of the cells is a number.
    fn read_cells(&mut self, sheet: &str, grid: &mut Grid) -> Result<bool, TableError> {
        let mut has_numbers = false;
        let mut cells = self.copy.worksheet_cells_reader(sheet).map_err(damaged)?;
        while !grid.has_enough()
            && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)?
        {
            let (row, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
            match cell.value {
                DataRef::Empty if cell.formula.is_some() => grid.put(row, column, NO_VALUE)?,
                // Not copied, since every cell may share one long text.
                DataRef::SharedString(text) => grid.put(row, column, text)?,
                DataRef::Float(number) => {
                    let stored = stored(number, cell.formula.is_some());
                    grid.put_stored(row, column, &plain(number), stored)?;
                    has_numbers = true;
                }
                other => grid.put(row, column, &Data::from(other).to_string())?,
            }
        }
        Ok(has_numbers)
    }

    /// The library gives a cell's formula or its style, but not both in one pass.
    fn format_numbers(&mut self, sheet: &str, grid: &mut Grid) -> Result<(), TableError> {
        let mut cells = self.copy.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if let DataRef::Float(number) = *cell.get_value()
                && let Some(shown) = self.formats.apply(style, number)?
            {
                grid.format(row as usize + 1, column as usize, &shown)?;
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
        let has_numbers = self.read_cells(&sheet, grid)?;
        if grid.has_enough() || grid.rows().is_empty() {
            return Ok(());
        }
        if has_numbers {
            self.format_numbers(&sheet, grid)?;
        }
        note_merged(grid, &self.copy.merge_cells_by_sheet_name(&sheet).map_err(damaged)?);
        // The library does not tell what is hidden.
        let xml = part(&mut self.archive, Some(self.contents.sheets[index].1))?;
        let mut row = 0_usize;
        for_each_tag(&xml, |tag| match tag.local_name().as_ref() {
            "row" => {
                row = place(tag, "r").unwrap_or(row.saturating_add(1));
                if is_set(tag, "hidden") {
                    grid.hidden_rows.add(row..row.saturating_add(1));
                }
            }
            "col" if is_set(tag, "hidden") => {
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
