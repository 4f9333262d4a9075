//! Cleaned cells, within the bounds. Every kind of file is read into this, a cell at a time.

use std::collections::BTreeMap;

use super::{MOST_COLUMNS, MOST_ROWS, TableError, printed};
use crate::text;

/// Longer than any name, so a cell that was cut is still refused as one.
const MOST_CELL_BYTES: usize = 2048;

/// A workbook can repeat one long text in every cell at almost no cost to itself.
const MOST_TEXT_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// In order, and without the empty ones.
    rows: Vec<Row>,
    /// The last row of each merged cell, by its column and its first row.
    merged: BTreeMap<(usize, usize), usize>,
    text_bytes: usize,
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

    pub fn repeats(&self, other: &Row) -> bool {
        self.cells == other.cells
    }
}

impl Grid {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Sets a cell. The row is counted from 1, and the column from 0.
    pub fn put(&mut self, number: usize, column: usize, raw: &str) -> Result<(), TableError> {
        self.text_bytes += raw.len().min(MOST_CELL_BYTES);
        if self.text_bytes > MOST_TEXT_BYTES {
            return Err(TableError::TooLarge);
        }
        let cell = clean(raw);
        if cell.is_empty() {
            return Ok(());
        }
        if number > MOST_ROWS {
            return Err(TableError::TooManyRows);
        }
        if column >= MOST_COLUMNS {
            return Err(TableError::TooManyColumns);
        }
        let at = self.position(number).unwrap_or_else(|at| {
            self.rows.insert(at, Row { number, separated_cells: None, cells: Vec::new() });
            at
        });
        let cells = &mut self.rows[at].cells;
        if cells.len() <= column {
            cells.resize(column + 1, Box::default());
        }
        cells[column] = cell.into();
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
        match covering.and_then(|((_, first), _)| self.position(*first).ok()) {
            Some(at) => self.rows[at].cell(column),
            None => row.cell(column),
        }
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
