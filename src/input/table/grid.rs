//! Cleaned cells, within the bounds. Every kind of file is read into this, a cell at a time.

use std::collections::BTreeMap;
use std::ops::Range;

use super::bounds::{Allowance, MOST_COLUMNS, MOST_ROWS};
use super::error::TableError;
use super::printed;
use crate::text;

/// Stands for a formula whose result was never stored, in the way of a spreadsheet's own errors.
pub const NO_VALUE: &str = "#NO_VALUE!";

/// Longer than any name, so a cell that was cut is still refused as one.
const MOST_CELL_BYTES: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// In order, and without the empty ones.
    rows: Vec<Row>,
    /// The last row of each merged cell, by its column and its first row.
    merged: BTreeMap<(usize, usize), usize>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    /// How many cells were written, empty ones too, if the separator can also be part of a cell.
    pub separated_cells: Option<usize>,
    cells: Vec<Box<str>>,
}

impl Row {
    /// A row of one cell that is already clean.
    pub fn lone(number: usize, cell: &str) -> Self {
        Self { number, separated_cells: None, cells: vec![cell.into()] }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// Up to the last cell that has anything.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The cells that have anything, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(AsRef::as_ref).enumerate().filter(|(_, cell)| !str::is_empty(cell))
    }

    pub fn texts(&self) -> Vec<&str> {
        self.filled().map(|(_, cell)| cell).collect()
    }

    pub fn repeats(&self, other: &Row) -> bool {
        self.cells == other.cells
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
            merged: BTreeMap::new(),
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

    /// Sets a cell. The row is counted from 1, and the column from 0.
    pub fn put(&mut self, number: usize, column: usize, raw: &str) -> Result<(), TableError> {
        self.fill(number..number.saturating_add(1), column..column.saturating_add(1), raw)
    }

    /// Sets every cell of a block to the same text.
    pub fn fill(
        &mut self,
        numbers: Range<usize>,
        columns: Range<usize>,
        raw: &str,
    ) -> Result<(), TableError> {
        let bytes = raw.len().min(MOST_CELL_BYTES);
        let cell = clean(raw);
        if cell.is_empty() || columns.is_empty() {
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

    fn spend(&mut self, bytes: usize) -> Result<(), TableError> {
        let left = self.text_bytes_left.checked_sub(bytes);
        self.text_bytes_left = left.ok_or(TableError::TooLarge)?;
        Ok(())
    }

    fn fill_row(
        &mut self,
        number: usize,
        columns: Range<usize>,
        cell: &str,
    ) -> Result<(), TableError> {
        if number > MOST_ROWS {
            return Err(TableError::TooManyRows);
        }
        if columns.end > MOST_COLUMNS {
            return Err(TableError::TooManyColumns);
        }
        let at = self.position(number).unwrap_or_else(|at| {
            self.rows.insert(at, Row { number, separated_cells: None, cells: Vec::new() });
            at
        });
        let cells = &mut self.rows[at].cells;
        if cells.len() < columns.end {
            cells.resize(columns.end, Box::default());
        }
        cells[columns].fill(cell.into());
        Ok(())
    }

    pub fn set_separated_cells(&mut self, number: usize, count: usize) {
        if let Ok(at) = self.position(number) {
            self.rows[at].separated_cells = Some(count);
        }
    }

    /// Notes that a cell reaches down to the row `last`.
    pub fn merge(&mut self, column: usize, first: usize, last: usize) {
        if first < last && first <= MOST_ROWS && column < MOST_COLUMNS {
            self.merged.insert((column, first), last);
        }
    }

    /// What a reader sees in a cell, which may be covered by a merged one from above.
    pub fn shown<'a>(&'a self, row: &'a Row, column: usize) -> &'a str {
        let above = self.merged.range((column, 0)..(column, row.number)).next_back();
        let covering = above.filter(|(_, last)| **last >= row.number);
        covering.and_then(|((_, first), _)| self.row(*first)).unwrap_or(row).cell(column)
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
