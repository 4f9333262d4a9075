//! Excel's older format, whose sheets the library builds whole.

use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};

use super::common::{damaged, note_merged, plain, stored};
use super::sheets::Book;
use super::xls_guard::{self, FORMULA, number, records};
use crate::input::table::bounds::{Allowance, MOST_COLUMNS, MOST_ROWS};
use crate::input::table::error::TableError;
use crate::input::table::grid::Grid;
use crate::input::table::row::Stored;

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

    /// The library does not tell what is hidden, or which zeros are those of formulas.
    fn read_records(&self, start: usize, grid: &mut Grid) -> Result<(), TableError> {
        for (kind, place) in records(&self.records, start) {
            let field = |at: usize| number(&self.records[place.clone()], at..at + 2).unwrap_or(0);
            match kind {
                ROW if field(12) & 0x20 != 0 => grid.hidden_rows.add(field(0) + 1..field(0) + 2),
                COLUMNS if field(8) & 1 != 0 => {
                    grid.hidden_columns.add(field(0)..(field(2) + 1).min(MOST_COLUMNS));
                }
                FORMULA if [6, 8, 10, 12].map(field) == [0; 4] => {
                    grid.put_stored(field(0) + 1, field(2), "0", Stored::FormulaZero)?;
                }
                _ => {}
            }
        }
        Ok(())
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
            let (text, stored) = match *value {
                Data::Int(number) => (number.to_string(), stored(number as f64, false)),
                Data::Float(number) => (plain(number), stored(number, false)),
                Data::DateTime(time) => (date_or_time(time), stored(time.as_f64(), false)),
                _ => (value.to_string(), Stored::Text),
            };
            grid.put_stored(top as usize + row + 1, left as usize + column, &text, stored)?;
            if grid.has_enough() {
                return Ok(());
            }
        }
        note_merged(grid, &self.workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
        self.read_records(*start, grid)
    }
}

/// The library keeps no format's code, so the value says whether it has a day and a time.
fn date_or_time(time: ExcelDateTime) -> String {
    let (year, month, day, ..) = time.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let days = time.as_f64();
    let clock = |code| ssfmt::format_default(days, code).unwrap_or_default();
    if time.is_duration() || days < 1.0 {
        clock("[h]:mm")
    } else if days.fract() == 0.0 {
        date
    } else {
        format!("{date} {}", clock("h:mm"))
    }
}
