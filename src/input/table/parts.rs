//! A table, parted at its heading.

use super::account::{self, Account, Column, ColumnUse, Holds, Origin, Quoted, Section};
use super::columns::Columns;
use super::contents;
use super::error::{SkipReason, Skipped, TableError};
use super::grid::{Grid, NO_VALUE};
use super::heading::{self, Evidence};
use super::row::{Row, Stored};
use super::value;
use super::vocabulary::{Subject, Topic};
use crate::input::number;

/// Each row of the grid is in one of the parts. Columns are counted from 0.
pub struct Parts<'a> {
    pub grid: &'a Grid,
    pub subject: Subject,
    titles: &'a [Row],
    pub heading: Option<&'a Row>,
    evidence: Option<Evidence>,
    repeated_headings: Vec<&'a Row>,
    pub body: Vec<&'a Row>,
    /// From the title of another section on.
    unread: &'a [Row],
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
            let end = heading::next_section(rows, found.index).unwrap_or(rows.len());
            parts.unread = &rows[end..];
            (parts.repeated_headings, parts.body) =
                rows[found.index + 1..end].iter().partition(|row| heading.repeats(row));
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
            unread: &[],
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

    /// The column that someone means by its heading or its number.
    pub fn column(&self, choice: &str) -> Result<usize, TableError> {
        let filled = self.filled_columns();
        let column = match number(choice.trim()) {
            Some(number) => number.checked_sub(1).filter(|column| filled.contains(column)),
            None => self.heading.and_then(|row| heading::column_of(row, choice)),
        };
        column.ok_or_else(|| TableError::NoSuchColumn {
            asked: choice.to_owned(),
            columns: self.samples(&filled),
        })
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
            values: contents::few_values(self, column),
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

    /// The titles, if they may be names after all, and so count as skipped.
    pub fn doubtful_rows(&self, name_column: usize) -> Vec<Skipped> {
        let is_doubtful = self.heading.is_some_and(|it| self.is_heading_thin(it, name_column));
        let skipped = |row: &Row| Skipped { row: row.number, reason: SkipReason::NotAName };
        self.titles.iter().filter(|_| is_doubtful).map(skipped).collect()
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
    pub fn account(&self, origin: &Origin, used: &[(usize, Holds)], read: &[usize]) -> Account {
        let column_use = |column: usize| {
            let holds = used.iter().find(|(it, _)| *it == column).map(|(_, holds)| *holds);
            ColumnUse {
                number: column + 1,
                heading: account::start_of(self.heading_of(column)),
                holds,
                looks_like: holds.is_none().then(|| contents::look(self, column)).flatten(),
            }
        };
        let columns: Vec<ColumnUse> = self.filled_columns().into_iter().map(column_use).collect();
        let used_numbers = columns.iter().filter(|it| it.holds.is_some()).map(|it| it.number);
        let is_hidden = |number: &usize| self.grid.hidden_columns.has(number - 1);
        let mut hidden_rows = read.to_vec();
        hidden_rows.dedup();
        hidden_rows.retain(|&row| self.grid.hidden_rows.has(row));
        let counts = used.iter().find(|(_, holds)| matches!(holds, Holds::Tickets | Holds::Count));
        let has_merged_count = |number: &usize| {
            self.grid.row(*number).zip(counts).is_some_and(|(row, &(column, _))| {
                self.source(row, column).0.number != row.number && row.cell(column).is_empty()
            })
        };

        // A title may be a person, whose other cells are private.
        let title = |row: &Row| {
            let name = used.first().map_or("", |&(column, _)| row.cell(column));
            let first = row.filled().next().map_or("", |(_, cell)| cell);
            Quoted::new(row.number, if name.is_empty() { first } else { name })
        };
        Account {
            origin: origin.clone(),
            heading: self.heading.map(|row| row.number),
            heading_guessed: self.evidence == Some(Evidence::Shape),
            titles: self.titles.iter().map(title).collect(),
            repeated_headings: self.repeated_headings.iter().map(|row| row.number).collect(),
            hidden_rows,
            hidden_columns: used_numbers.filter(is_hidden).collect(),
            columns,
            every_cell: read.windows(2).any(|pair| pair[0] == pair[1]),
            merged_counts: read.iter().copied().filter(has_merged_count).collect(),
            next_section: match self.unread {
                [first, next, ..] => Some(Section { title: title(first), heading: next.number }),
                _ => None,
            },
            ..Account::default()
        }
    }
}
