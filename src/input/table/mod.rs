//! The one reader of lists that come as tables: pasted rows, CSV and workbooks.
//!
//! Reading has two steps. A [`Table`] is only cells, whatever they came in. [`Table::read`] then
//! finds the people in it, and can be asked again with other [`Columns`]. Where it cannot tell what
//! was meant, it refuses the table or reports the row, because a wrong list looks like a right one.

mod columns;
mod delimited;
mod error;
mod grid;
mod heading;
mod layout;
mod namesakes;
mod numbering;
mod person;
mod printed;
mod reading;
#[cfg(test)]
mod tests;
mod value;
mod vocabulary;
mod workbook;

use std::io::{self, Read};

pub use columns::{Column, Columns};
pub use error::{SkipReason, TableError};
use grid::Grid;
pub use printed::print;
pub use reading::{Changed, Reading, Skipped};

use crate::text;

pub const MOST_BYTES: usize = 10 << 20;
pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 200;

/// The cells of a list, with at least one that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table(Grid);

impl Table {
    /// Reads a file of any supported kind, or pasted text.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TableError> {
        if bytes.len() > MOST_BYTES {
            return Err(TableError::TooLarge);
        }
        if workbook::is_workbook(bytes) {
            return Self::new(workbook::read(bytes)?);
        }
        let text = text::decode_saved(bytes).ok_or(TableError::NotATable)?;
        Self::new(delimited::read(&text)?)
    }

    /// As [`Table::from_bytes`], and reads no further than it takes to refuse a large file.
    pub fn from_reader(source: impl Read) -> io::Result<Result<Self, TableError>> {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::from_bytes(&bytes))
    }

    /// Reads rows that were pasted into a terminal. Empty ones keep the row numbers true.
    pub fn from_lines(lines: &[String]) -> Result<Self, TableError> {
        let text = lines.join("\n");
        if text.len() > MOST_BYTES {
            return Err(TableError::TooLarge);
        }
        Self::new(delimited::read(&text)?)
    }

    fn new(grid: Grid) -> Result<Self, TableError> {
        if grid.rows().is_empty() { Err(TableError::Empty) } else { Ok(Self(grid)) }
    }

    /// Finds the people, whose names have at most `name_characters`. There is at least one.
    pub fn read(&self, columns: &Columns, name_characters: usize) -> Result<Reading, TableError> {
        reading::read(&self.0, columns, name_characters)
    }
}

/// Whether a line is the first row of a table, rather than a typed list of names.
pub fn starts_a_table(first_line: &str) -> bool {
    let cells: Vec<&str> = first_line.split([',', ';']).map(str::trim).collect();
    let has_number_cell = matches!(cells[..], [first, second, ..]
        if super::number(first).is_some() && value::is_word(second));
    first_line.contains('\t')
        || has_number_cell
        || numbering::split(cells[0]).is_some_and(|(mark, _)| mark != numbering::Mark::Bullet)
        || heading::is_certain(&cells)
        || heading::is_spaced(first_line)
}
