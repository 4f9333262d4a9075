//! From cells to people, with an account of every row that was changed or left out.

use super::grid::{Grid, Row};
use super::heading::{self, Heading};
use super::layout::Sheet;
use super::person::RowReader;
use super::vocabulary::{self, Topic};
use super::{Column, Columns, SkipReason, TableError, namesakes, value};
use crate::game::{Entry, Name};
use crate::input::number;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// No two have the same name.
    pub people: Vec<Entry>,
    pub changed: Vec<Changed>,
    pub skipped: Vec<Skipped>,
    pub chosen: Chosen,
    /// Every column that has anything.
    pub columns: Vec<Column>,
}

/// A person whose name is not the one in the table.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Changed {
    pub row: usize,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub row: usize,
    pub reason: SkipReason,
}

/// The numbers of the columns that were read, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Chosen {
    /// That of the first names, if two columns were joined.
    pub name: usize,
    pub group: Option<usize>,
    pub tickets: Option<usize>,
}

pub fn read(grid: &Grid, asked: &Columns, name_characters: usize) -> Result<Reading, TableError> {
    let turned = turn_single_row(grid.rows(), asked);
    let rows = turned.as_deref().unwrap_or(grid.rows());
    let heading = heading::find(rows, &asked_headings(asked));
    let sheet = match heading {
        Some(Heading { index, .. }) => {
            Sheet { heading: Some(&rows[index]), body: &rows[index + 1..] }
        }
        None => Sheet { heading: None, body: rows },
    };
    if sheet.body.is_empty() {
        return Err(TableError::Empty);
    }
    let layout = sheet.layout(asked)?;

    let reader = RowReader::new(grid, &sheet, &layout, name_characters);
    let mut people = Vec::new();
    let mut skipped = heading.map_or(Vec::new(), |it| doubtful_top(rows, it, layout.name));
    // A list that was laid out for printing has its heading on every page.
    for row in sheet.body.iter().filter(|row| !sheet.heading.is_some_and(|it| it.repeats(row))) {
        match reader.read(row) {
            Ok(person) => people.push(person),
            Err(reason) => skipped.push(Skipped { row: row.number, reason }),
        }
    }
    if people.is_empty() {
        return Err(skipped.first().copied().map_or(TableError::Empty, TableError::NoUsableRow));
    }
    namesakes::tell_apart(&mut people, name_characters);

    let changed = people.iter().filter(|person| person.is_changed);
    let changed = changed.map(|it| Changed { row: it.row, name: it.entry.name.clone() }).collect();
    Ok(Reading {
        people: people.into_iter().map(|person| person.entry).collect(),
        changed,
        skipped,
        chosen: Chosen {
            name: layout.name + 1,
            group: layout.group.map(|column| column + 1),
            tickets: layout.tickets.map(|column| column + 1),
        },
        columns: sheet.columns(),
    })
}

fn asked_headings(asked: &Columns) -> Vec<String> {
    let choices = [&asked.name, &asked.group, &asked.tickets].into_iter().flatten();
    choices.filter(|it| number(it.trim()).is_none()).map(|it| vocabulary::key(it)).collect()
}

/// A single row is a row of names, unless it is a heading or, like `1, 김가람`, one person's record.
fn turn_single_row(rows: &[Row], asked: &Columns) -> Option<Vec<Row>> {
    let [row] = rows else { return None };
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
    let with_letters = cells.iter().filter(|cell| value::has_letter(cell)).count();
    let has_number = cells.iter().any(|it| it.contains(char::is_numeric) && !value::has_letter(it));
    let is_record = with_letters > 0 && has_number;
    if asked.name.is_some() || is_record || heading::strength(&cells) > 1 {
        return None;
    }
    Some(cells.into_iter().map(|cell| Row::lone(row.number, cell)).collect())
}

/// The rows down to the heading that may be people after all, and so must not vanish unreported.
fn doubtful_top(rows: &[Row], heading: Heading, name_column: usize) -> Vec<Skipped> {
    let row = &rows[heading.index];
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
    let above = &rows[..heading.index];
    // One word is thin evidence if it is a role such as `Guest`, or the rows above look like it.
    let is_role = vocabulary::topic(row.cell(name_column)) == Some(Topic::Role);
    let is_like_above =
        cells.len() > 1 && above.iter().any(|it| it.filled().count() >= cells.len());
    let is_thin = heading::strength(&cells) < 2 && (is_role || is_like_above);
    let is_among_names = above.first().is_some_and(|first| is_thin || first.number == row.number);
    let doubtful = match (is_among_names, heading.is_guess) {
        (true, _) => &rows[..=heading.index],
        (false, true) => &rows[heading.index..=heading.index],
        (false, false) => &[],
    };
    doubtful.iter().map(|row| Skipped { row: row.number, reason: SkipReason::NotAName }).collect()
}
