//! The columns of a list other than its names, for an export of the winners.

use std::collections::HashMap;
use std::sync::Arc;

use super::account::Holds;
use super::grid::Grid;
use super::reading::Reading;
use super::value;
use crate::text;

pub struct Details {
    grid: Grid,
    columns: Vec<usize>,
    headings: Vec<String>,
    /// The number of each person's row, by the key of their listed name.
    rows: HashMap<Arc<str>, usize>,
}

impl Details {
    pub(super) fn new(grid: Grid, reading: &Reading) -> Self {
        let others = reading.account.columns.iter().filter(|it| it.holds != Some(Holds::Name));
        let columns: Vec<usize> = others.map(|column| column.number - 1).collect();
        let heading_row = reading.account.heading.and_then(|number| grid.row(number));
        let heading = |&column: &usize| match heading_row.map_or("", |row| row.cell(column)) {
            "" => format!("column {}", column + 1),
            heading => value::one_line(heading),
        };
        let headings = columns.iter().map(heading).collect();
        let keys = reading.people.iter().map(|person| Arc::clone(person.name.key()));
        Self { grid, columns, headings, rows: keys.zip(reading.rows.iter().copied()).collect() }
    }

    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    /// A cell for each heading. `None` if nobody is listed under that name.
    pub fn of(&self, listed_name: &str) -> Option<Vec<String>> {
        let row = self.grid.row(*self.rows.get(text::fold(listed_name).as_str())?)?;
        let cell = |&column: &usize| {
            let (row, column) = self.grid.source(row, column);
            value::one_line(row.cell(column))
        };
        Some(self.columns.iter().map(cell).collect())
    }
}
