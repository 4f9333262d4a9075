//! The one reader of lists that come as tables: pasted rows, CSV and workbooks.
//!
//! Reading has two steps. A [`Table`] is only cells, whatever they came in. [`Table::read`] then
//! finds the people in it, or [`Table::read_prizes`] the prizes, and either can be asked again with
//! other [`Columns`]. A wrong list looks like a right one, so a reading comes with an [`Account`]
//! of what was guessed, and a table is refused where there is too little to guess from.

mod account;
mod apart;
mod bounds;
mod columns;
mod contents;
mod delimited;
mod details;
mod error;
mod filter;
mod grid;
mod heading;
mod layout;
mod namesakes;
mod numbering;
mod parts;
mod person;
mod printed;
mod prizes;
mod reading;
mod row;
#[cfg(test)]
mod tests;
mod typed;
mod value;
mod vocabulary;
mod workbook;

use std::io::{self, Read};

pub use account::{Account, Column, ColumnUse, Holds, Look, Origin, Quoted, Sheet};
pub use bounds::{
    Allowance, MOST_BYTES, MOST_COLUMNS, MOST_OF_A_PRIZE, MOST_ONLY, MOST_PRIZES, MOST_ROWS,
};
pub use columns::Columns;
pub use details::{Details, NotFound};
pub use error::{SkipReason, Skipped, TableError};
use grid::Grid;
pub use printed::print;
pub use prizes::{PrizeReading, starts_with_the_first_prize};
pub use reading::{Changed, Reading};

use crate::text;

/// The cells of a list, with at least one that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    grid: Grid,
    origin: Origin,
}

impl Table {
    /// Reads a file of any supported kind. Of `asked`, the sheet and the encoding count here.
    pub fn from_bytes(
        bytes: &[u8],
        asked: &Columns,
        allowance: Allowance,
    ) -> Result<Self, TableError> {
        if bytes.len() > allowance.file_bytes {
            return Err(TableError::TooLarge);
        }
        if workbook::is_workbook(bytes) {
            let (grid, origin) = workbook::read(bytes, asked.sheet.as_deref(), allowance)?;
            return Self::new(grid, origin);
        }
        let decoded = match &asked.encoding {
            Some(label) => text::decode_labelled(bytes, label)
                .ok_or_else(|| TableError::WrongEncoding { asked: label.to_string() })?,
            None => text::decode_list(bytes).ok_or(TableError::NotATable)?,
        };
        let origin = Origin {
            encoding: Some(decoded.encoding),
            encoding_guessed: decoded.is_guess,
            ..Origin::default()
        };
        Self::new(delimited::read(&decoded.text, allowance)?, origin)
    }

    /// As [`Table::from_bytes`], and reads no further than it takes to refuse a large file.
    pub fn from_reader(source: impl Read, asked: &Columns) -> io::Result<Result<Self, TableError>> {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::from_bytes(&bytes, asked, Allowance::FULL))
    }

    /// Reads rows that were pasted into a terminal. Empty ones keep the row numbers true.
    pub fn from_lines(lines: &[String]) -> Result<Self, TableError> {
        let text = lines.join("\n");
        if text.len() > MOST_BYTES {
            return Err(TableError::TooLarge);
        }
        Self::new(delimited::read(&text, Allowance::FULL)?, Origin::default())
    }

    fn new(mut grid: Grid, origin: Origin) -> Result<Self, TableError> {
        grid.finish()?;
        if grid.rows().is_empty() { Err(TableError::Empty) } else { Ok(Self { grid, origin }) }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The rows among which a heading is usually found, for someone to choose from.
    pub fn top_rows(&self) -> Vec<Quoted> {
        let quoted = |row: &row::Row| Quoted::new(row.number, &row.texts().join(", "));
        self.grid.rows().iter().take(heading::TOP_ROWS).map(quoted).collect()
    }

    /// Finds the people, whose names have at most `name_characters`. There is at least one.
    pub fn read(&self, asked: &Columns, name_characters: usize) -> Result<Reading, TableError> {
        self.check_choices(asked)?;
        reading::read(&self.grid, &self.origin, asked, name_characters)
    }

    /// Finds the prizes, in the table's order. There is at least one.
    pub fn read_prizes(&self, asked: &Columns) -> Result<PrizeReading, TableError> {
        self.check_choices(asked)?;
        prizes::read(&self.grid, &self.origin, asked)
    }

    /// What else the table says of the people of `reading`, which must have been read from it.
    pub fn details(self, reading: &Reading) -> Details {
        Details::new(self.grid, reading)
    }

    /// A choice that means nothing for this kind of table must not seem to have been followed.
    fn check_choices(&self, asked: &Columns) -> Result<(), TableError> {
        if let (Some(sheet), None) = (&asked.sheet, &self.origin.sheet) {
            return Err(TableError::NoSuchSheet { asked: sheet.to_string(), sheets: Vec::new() });
        }
        if asked.encoding.is_some() && self.origin.encoding.is_none() {
            return Err(TableError::NoEncoding);
        }
        Ok(())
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
        || heading::is_certain(&cells, vocabulary::Subject::People)
        || heading::is_spaced(first_line)
}

/// Whether a line may be any row of a table. A sentence has a space after each comma, and no cell
/// that is a number or an address.
pub fn looks_like_a_row(line: &str) -> bool {
    let cells: Vec<&str> = line.split([',', ';']).collect();
    let is_sentence = cells[1..].iter().all(|cell| cell.starts_with(' '))
        && cells.iter().all(|cell| value::is_word(cell));
    starts_a_table(line) || (cells.len() > 2 && !is_sentence)
}
