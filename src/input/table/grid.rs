//! Cleaned cells, within the bounds. Every kind of file is read into this, a cell at a time.

use std::ops::Range;

use super::bounds::{Allowance, MOST_COLUMNS, MOST_ROWS};
use super::error::TableError;
use super::row::{Cell, Row, Stored};
use super::{printed, value};
use crate::text;

/// Stands for a formula whose result was never stored, in the way of a spreadsheet's own errors.
pub const NO_VALUE: &str = "#NO_VALUE!";

/// Longer than any name, so a cell that was cut is still refused as one.
const MOST_CELL_BYTES: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// In order, and without the empty ones.
    rows: Vec<Row>,
    /// The rows and the columns of each merged cell, until the grid is finished.
    merged: Vec<(Range<usize>, Range<usize>)>,
    pub hidden_rows: Hidden,
    pub hidden_columns: Hidden,
    pub separator: Separation,
    text_bytes_left: usize,
    /// A reader may stop once there are this many rows.
    enough_rows: usize,
}

/// What stood between the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separation {
    Comma,
    /// As people type it, and programs do not.
    CommaAndSpace,
    Other,
}

/// The rows or the columns that a spreadsheet does not show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hidden(Vec<bool>);

impl Hidden {
    pub fn add(&mut self, places: Range<usize>) {
        let end = places.end.min(MOST_ROWS + 1);
        self.0.resize(end.max(self.0.len()), false);
        self.0[places.start.min(end)..end].fill(true);
    }

    pub fn has(&self, place: usize) -> bool {
        self.0.get(place) == Some(&true)
    }
}

impl Grid {
    pub fn new(allowance: Allowance) -> Self {
        Self::for_top(usize::MAX, allowance)
    }

    /// For a look at the first `rows` of a sheet, of which the last may lack cells.
    pub fn for_top(rows: usize, allowance: Allowance) -> Self {
        Self {
            rows: Vec::new(),
            merged: Vec::new(),
            hidden_rows: Hidden::default(),
            hidden_columns: Hidden::default(),
            separator: Separation::Other,
            text_bytes_left: allowance.text_bytes,
            enough_rows: rows,
        }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn row(&self, number: usize) -> Option<&Row> {
        self.position(number).ok().map(|at| &self.rows[at])
    }

    pub fn has_enough(&self) -> bool {
        self.rows.len() >= self.enough_rows
    }

    /// Sets a cell to a text. The row is counted from 1, and the column from 0.
    pub fn put(&mut self, number: usize, column: usize, raw: &str) -> Result<(), TableError> {
        self.put_stored(number, column, raw, Stored::Text)
    }

    pub fn put_stored(
        &mut self,
        number: usize,
        column: usize,
        raw: &str,
        stored: Stored,
    ) -> Result<(), TableError> {
        self.fill(number..number.saturating_add(1), column..column.saturating_add(1), raw, stored)
    }

    /// Sets every cell of a block to the same value.
    pub fn fill(
        &mut self,
        numbers: Range<usize>,
        columns: Range<usize>,
        raw: &str,
        stored: Stored,
    ) -> Result<(), TableError> {
        let bytes = raw.len().min(MOST_CELL_BYTES);
        let cell = Cell { text: clean(raw).into(), stored, ..Cell::default() };
        if cell.text.is_empty() || columns.is_empty() {
            return self.spend(bytes);
        }
        for number in numbers {
            self.fill_row(number, columns.clone(), &cell)?;
            self.spend(bytes * columns.len())?;
            if self.has_enough() {
                break;
            }
        }
        Ok(())
    }

    /// Changes the text of a number, which stays what it is.
    pub fn format(&mut self, number: usize, column: usize, raw: &str) -> Result<(), TableError> {
        let at = self.position(number).ok();
        if let Some(cell) = at.and_then(|at| self.rows[at].cells.get_mut(column)) {
            cell.text = clean(raw).into();
        }
        self.spend(raw.len())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), TableError> {
        let left = self.text_bytes_left.checked_sub(bytes);
        self.text_bytes_left = left.ok_or(TableError::TooLarge)?;
        Ok(())
    }

    fn fill_row(
        &mut self,
        number: usize,
        columns: Range<usize>,
        cell: &Cell,
    ) -> Result<(), TableError> {
        if number > MOST_ROWS {
            return Err(TableError::TooManyRows);
        }
        if columns.end > MOST_COLUMNS {
            return Err(TableError::TooManyColumns);
        }
        let at = self.position(number).unwrap_or_else(|at| {
            self.rows.insert(at, Row::new(number));
            at
        });
        self.rows[at].cells_mut(columns).fill(cell.clone());
        Ok(())
    }

    pub fn set_separated_cells(&mut self, number: usize, count: usize) {
        if let Ok(at) = self.position(number) {
            self.rows[at].separated_cells = Some(count);
        }
    }

    /// Notes that the first cell of a block covers the others.
    pub fn merge(&mut self, numbers: Range<usize>, columns: Range<usize>) {
        let columns = columns.start..columns.end.min(MOST_COLUMNS);
        let has_text = self.row(numbers.start).is_some_and(|it| !it.cell(columns.start).is_empty());
        if has_text && numbers.len().saturating_mul(columns.len()) > 1 {
            self.merged.push((numbers, columns));
        }
    }

    /// Works out the cells that depend on others, once all of them are there.
    pub fn finish(&mut self) -> Result<(), TableError> {
        self.empty_zeros_among_words();
        self.rows.retain(|row| row.width() > 0);
        self.cover_merged_cells()?;
        self.follow_ditto_marks();
        Ok(())
    }

    fn empty_zeros_among_words(&mut self) {
        let mut surplus_of_words = [0_isize; MOST_COLUMNS];
        for (column, cell) in self.rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            match cell.stored {
                Stored::Text if !cell.text.is_empty() => surplus_of_words[column] += 1,
                Stored::Count(_) | Stored::OtherNumber => surplus_of_words[column] -= 1,
                Stored::Text | Stored::FormulaZero => {}
            }
        }
        for (column, cell) in self.rows.iter_mut().flat_map(|it| it.cells.iter_mut().enumerate()) {
            if cell.stored == Stored::FormulaZero && surplus_of_words[column] > 0 {
                cell.text = Box::default();
            }
        }
    }

    fn cover_merged_cells(&mut self) -> Result<(), TableError> {
        for (numbers, columns) in std::mem::take(&mut self.merged) {
            let Ok(first) = self.position(numbers.start) else { continue };
            let end = self.rows.partition_point(|row| row.number < numbers.end);
            self.spend((end - first) * columns.len())?;
            for row in &mut self.rows[first..end] {
                let rows_up = (row.number - numbers.start) as u16;
                for (left, cell) in row.cells_mut(columns.clone()).iter_mut().enumerate() {
                    (cell.rows_up, cell.columns_left) = (rows_up, left as u8);
                }
            }
        }
        Ok(())
    }

    fn follow_ditto_marks(&mut self) {
        for at in 1..self.rows.len() {
            let [above, row] = &mut self.rows[at - 1..=at] else { continue };
            let distance = (row.number - above.number) as u16;
            for (cell, above) in row.cells.iter_mut().zip(&above.cells) {
                if value::is_ditto(&cell.text) {
                    cell.rows_up = above.rows_up + distance;
                    cell.columns_left = above.columns_left;
                }
            }
        }
    }

    /// The row and the column of what a reader sees in a cell.
    pub fn source<'a>(&'a self, row: &'a Row, column: usize) -> (&'a Row, usize) {
        let Some(cell) = row.cells.get(column) else { return (row, column) };
        let source = match cell.rows_up {
            0 => row,
            up => self.row(row.number - usize::from(up)).unwrap_or(row),
        };
        (source, column - usize::from(cell.columns_left))
    }

    fn position(&self, number: usize) -> Result<usize, usize> {
        self.rows.binary_search_by_key(&number, |row| row.number)
    }
}

/// Safe to show, with single spaces. Line breaks stay, since they may part two names.
fn clean(raw: &str) -> String {
    let end = raw.char_indices().map(|(at, _)| at).find(|&at| at >= MOST_CELL_BYTES);
    let mut cell = String::new();
    for line in raw[..end.unwrap_or(raw.len())].split(['\n', '\r']) {
        let mut gap = '\n';
        for word in text::clean(line).split_whitespace() {
            if !cell.is_empty() {
                cell.push(gap);
            }
            cell.push_str(word);
            gap = ' ';
        }
    }
    if is_rule(&cell) { String::new() } else { printed::unguard(&cell).to_owned() }
}

/// A line that was drawn under a heading, such as `-----`, or the fence of a code block.
fn is_rule(cell: &str) -> bool {
    cell.starts_with("```") || (cell.len() >= 3 && cell.chars().all(|c| "-=_:+| ─━".contains(c)))
}
