//! A table, parted at its heading.

use super::account::{self, Account, Column, ColumnUse, Holds, Origin, Quoted};
use super::columns::Columns;
use super::error::{SkipReason, Skipped, TableError};
use super::grid::{Grid, NO_VALUE};
use super::heading::{self, Evidence};
use super::row::{Row, Stored};
use super::value;
use super::vocabulary::{Subject, Topic};

/// Each row of the grid is in one of the parts. Columns are counted from 0.
pub struct Parts<'a> {
    pub grid: &'a Grid,
    pub subject: Subject,
    titles: &'a [Row],
    pub heading: Option<&'a Row>,
    evidence: Option<Evidence>,
    repeated_headings: Vec<&'a Row>,
    pub body: Vec<&'a Row>,
}

impl<'a> Parts<'a> {
    pub fn new(grid: &'a Grid, asked: &Columns, subject: Subject) -> Result<Self, TableError> {
        let rows = grid.rows();
        let mut parts = Self::without_heading(grid, rows, subject);
        if let Some(found) = heading::find(rows, asked, subject)? {
            let heading = &rows[found.index];
            parts.titles = &rows[..found.index];
            parts.heading = Some(heading);
            parts.evidence = Some(found.evidence);
            (parts.repeated_headings, parts.body) =
                rows[found.index + 1..].iter().partition(|row| heading.repeats(row));
        }
        Ok(parts)
    }

    pub fn without_heading(grid: &'a Grid, rows: &'a [Row], subject: Subject) -> Self {
        Self {
            grid,
            subject,
            titles: &[],
            heading: None,
            evidence: None,
            repeated_headings: Vec::new(),
            body: rows.iter().collect(),
        }
    }

    /// Every column that has anything.
    pub fn filled_columns(&self) -> Vec<usize> {
        let rows = || self.heading.iter().chain(&self.body);
        let width = rows().map(|row| row.width()).max().unwrap_or(0);
        (0..width).filter(|&column| rows().any(|row| !row.cell(column).is_empty())).collect()
    }

    /// Empty if there is none.
    pub fn heading_of(&self, column: usize) -> &'a str {
        self.heading.map_or("", |row| row.cell(column))
    }

    pub fn topic_of(&self, column: usize) -> Option<Topic> {
        self.subject.topic(self.heading_of(column))
    }

    /// The columns whose headings are of this topic.
    pub fn headed(&self, topic: Topic) -> Vec<usize> {
        let width = self.heading.map_or(0, Row::width);
        (0..width).filter(|&column| self.topic_of(column) == Some(topic)).collect()
    }

    /// Those of the body that have anything.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Where the text comes from that a cell shows. The heading lends none to the body.
    pub fn source(&self, row: &'a Row, column: usize) -> (&'a Row, usize) {
        let source = self.grid.source(row, column);
        let is_of_heading = self.heading.is_some_and(|it| source.0.number <= it.number);
        if is_of_heading { (row, column) } else { source }
    }

    /// What a reader sees in a cell, which may be merged or have a ditto mark.
    pub fn shown(&self, row: &'a Row, column: usize) -> &'a str {
        let (row, column) = self.source(row, column);
        row.cell(column)
    }

    /// A cell as tickets or a count, whatever format its number has.
    pub fn count(&self, row: &'a Row, column: usize) -> Option<usize> {
        let (row, column) = self.source(row, column);
        match row.cells.get(column).map_or(Stored::Text, |cell| cell.stored) {
            Stored::Text => value::count(row.cell(column)),
            Stored::Count(count) => Some(count.into()),
            Stored::FormulaZero => Some(0),
            Stored::OtherNumber => None,
        }
    }

    pub fn samples(&self, columns: &[usize]) -> Vec<Column> {
        const SAMPLE_CELLS: usize = 3;
        let sample = |&column: &usize| Column {
            number: column + 1,
            heading: account::start_of(self.heading_of(column)),
            sample: self.cells(column).take(SAMPLE_CELLS).map(account::start_of).collect(),
        };
        columns.iter().map(sample).collect()
    }

    /// Refuses a row whose cells in the `used` columns cannot be trusted.
    pub fn check_cells(&self, row: &Row, used: &[usize]) -> Result<(), SkipReason> {
        let heading_cells = self.heading.and_then(|heading| heading.separated_cells);
        if heading_cells.is_some_and(|cells| row.width() > cells) {
            Err(SkipReason::ExtraCells)
        } else if used.iter().any(|&column| self.shown(row, column) == NO_VALUE) {
            Err(SkipReason::NoValue)
        } else {
            Ok(())
        }
    }

    /// The rows down to the heading that may be names after all, and so count as skipped.
    pub fn doubtful_rows(&self, name_column: usize) -> Vec<Skipped> {
        let Some(heading) = self.heading else { return Vec::new() };
        let mut doubtful = Vec::new();
        if !self.titles.is_empty() && self.is_heading_thin(heading, name_column) {
            doubtful.extend(self.titles);
            doubtful.push(heading);
        } else if self.evidence == Some(Evidence::Shape) {
            doubtful.push(heading);
        }
        let skipped = |row: &Row| Skipped { row: row.number, reason: SkipReason::NotAName };
        doubtful.into_iter().map(skipped).collect()
    }

    /// One usual word is thin evidence if it is a role such as `Guest`, or the titles have as many
    /// cells as its row.
    fn is_heading_thin(&self, heading: &Row, name_column: usize) -> bool {
        let cells = heading.texts();
        if self.evidence == Some(Evidence::Chosen) || heading::strength(&cells, self.subject) > 1 {
            return false;
        }
        let is_as_wide = |title: &Row| cells.len() > 1 && title.filled().count() >= cells.len();
        self.topic_of(name_column) == Some(Topic::Role) || self.titles.iter().any(is_as_wide)
    }

    /// `used` are the columns that were read, with the names first, and `read` the rows.
    pub fn account(
        &self,
        origin: &Origin,
        used: &[(usize, Holds)],
        read: &[usize],
        starred: bool,
    ) -> Account {
        let column_use = |column: usize| ColumnUse {
            number: column + 1,
            heading: account::start_of(self.heading_of(column)),
            holds: used.iter().find(|(it, _)| *it == column).map(|(_, holds)| *holds),
        };
        let columns: Vec<ColumnUse> = self.filled_columns().into_iter().map(column_use).collect();
        let used_numbers = columns.iter().filter(|it| it.holds.is_some()).map(|it| it.number);
        let is_hidden = |number: &usize| self.grid.hidden_columns.has(number - 1);
        let mut hidden_rows = read.to_vec();
        hidden_rows.dedup();
        hidden_rows.retain(|&row| self.grid.hidden_rows.has(row));

        // A title may be a person, whose other cells are private.
        let title = |row: &Row| {
            let name = used.first().map_or("", |&(column, _)| row.cell(column));
            let first = row.filled().next().map_or("", |(_, cell)| cell);
            Quoted::new(row.number, if name.is_empty() { first } else { name })
        };
        Account {
            origin: origin.clone(),
            heading: self.heading.map(|row| row.number),
            titles: self.titles.iter().map(title).collect(),
            repeated_headings: self.repeated_headings.iter().map(|row| row.number).collect(),
            hidden_rows,
            hidden_columns: used_numbers.filter(is_hidden).collect(),
            columns,
            every_cell: read.windows(2).any(|pair| pair[0] == pair[1]),
            starred,
        }
    }
}
