//! Excel's older format, whose sheets the library builds whole.

use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};

use super::common::{damaged, note_merged, text_of};
use super::sheets::Book;
use super::xls_guard::{self, number, records};
use crate::input::table::bounds::{Allowance, MOST_COLUMNS, MOST_ROWS};
use crate::input::table::error::TableError;
use crate::input::table::grid::Grid;

const COLUMNS: u16 = 0x7d;
const ROW: u16 = 0x208;

pub struct XlsBook {
    records: Vec<u8>,
    workbook: Xls<Cursor<Vec<u8>>>,
    /// The name of each visible sheet, and where its records start.
    sheets: Vec<(String, usize)>,
}

impl XlsBook {
    pub fn open(bytes: &[u8], allowance: Allowance) -> Result<Self, TableError> {
        let records = xls_guard::safe_records(bytes, allowance)?;
        let mut options = XlsOptions::default();
        options.max_cells = (MOST_ROWS * MOST_COLUMNS).min(allowance.text_bytes);
        let opened = Xls::new_with_options(xls_guard::wrap(&records).map_err(damaged)?, options);
        let workbook = opened.map_err(|error| match error {
            XlsError::Password => TableError::HasPassword,
            XlsError::CellLimitExceeded { .. } => TableError::TooLarge,
            _ => TableError::NotATable,
        })?;
        let sheets = (workbook.sheets_metadata().iter().zip(xls_guard::sheet_starts(&records)?))
            .filter(|(it, _)| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible)
            .map(|(sheet, start)| (sheet.name.clone(), start))
            .collect();
        Ok(Self { records, workbook, sheets })
    }

    /// The library does not tell what is hidden.
    fn note_hidden(&self, start: usize, grid: &mut Grid) {
        for (kind, place) in records(&self.records, start) {
            let field = |at: usize| number(&self.records[place.clone()], at..at + 2).unwrap_or(0);
            match kind {
                ROW if field(12) & 0x20 != 0 => grid.hidden_rows.add(field(0) + 1..field(0) + 2),
                COLUMNS if field(8) & 1 != 0 => {
                    grid.hidden_columns.add(field(0)..(field(2) + 1).min(MOST_COLUMNS));
                }
                _ => {}
            }
        }
    }
}

impl Book for XlsBook {
    fn names(&self) -> Vec<String> {
        self.sheets.iter().map(|(name, _)| name.clone()).collect()
    }

    fn read(&mut self, index: usize, grid: &mut Grid) -> Result<(), TableError> {
        let (name, start) = &self.sheets[index];
        let range = self.workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row + 1, left as usize + column, &text_of(value))?;
            if grid.has_enough() {
                return Ok(());
            }
        }
        note_merged(grid, &self.workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
        self.note_hidden(*start, grid);
        Ok(())
    }
}
