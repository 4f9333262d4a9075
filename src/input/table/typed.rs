//! Names that were typed side by side, as they are after `/add`, and not one to a row.

use std::collections::HashSet;

use super::bounds::MOST_ROWS;
use super::columns::Columns;
use super::error::TableError;
use super::grid::Separation;
use super::parts::Parts;
use super::row::Row;
use super::value;
use super::vocabulary::Topic;
use crate::input::additions;

/// The names, each as a row of its own that keeps its number.
pub struct Typed {
    pub rows: Vec<Row>,
    /// Where they stood.
    pub columns: Vec<usize>,
}

/// `None` if the table has a row for each person.
pub fn names(parts: &Parts, asked: &Columns) -> Result<Option<Typed>, TableError> {
    let mut columns = parts.filled_columns();
    let mut names = Vec::new();
    if asked.wants_every_cell() {
        // Lists that are printed side by side have their numbers between them.
        if !parts.headed(Topic::Name).is_empty() {
            columns = parts.headed(Topic::Name);
        }
        names = cells(parts, &columns).take(MOST_ROWS + 1).collect();
    } else if parts.heading.is_some() || asked.name.is_some() {
        return Ok(None);
    } else if let [row] = parts.body[..] {
        let Some(side_by_side) = in_one_row(row) else { return Ok(None) };
        names.extend(side_by_side.into_iter().map(|name| (row.number, name)));
    } else if let Some(between_commas) = between_commas(parts, &columns) {
        names = between_commas;
    } else if columns.len() == 1 && parts.cells(columns[0]).any(|it| numbers(it).is_some()) {
        names = cells(parts, &columns).collect();
    } else {
        return Ok(None);
    }
    if names.is_empty() {
        return Err(TableError::Empty);
    }
    Ok(Some(Typed { rows: with_ranges_spelt_out(&names)?, columns }))
}

fn cells<'a>(parts: &Parts<'a>, columns: &[usize]) -> impl Iterator<Item = (usize, &'a str)> {
    let of_row = |&row: &&'a Row| columns.iter().map(move |&column| (row.number, row.cell(column)));
    parts.body.iter().flat_map(of_row).filter(|(_, cell)| !cell.is_empty())
}

/// `None` for one person's record, such as `1, 김가람`.
fn in_one_row(row: &Row) -> Option<Vec<&str>> {
    let cells = row.texts();
    if let [only] = cells[..] {
        // Two words may be one name, as `남궁 민수` and `山田 太郎` are.
        let words: Vec<&str> = only.split(' ').collect();
        let is_several = words.len() > 2 || value::is_several_things(only, false);
        let is_names = words.iter().all(|word| value::is_short_name(without_tickets(word)));
        return Some(if is_several && is_names { words } else { cells });
    }
    let is_number = |cell: &&str| value::is_number(cell) && numbers(cell).is_none();
    let is_record = cells.iter().any(is_number) && cells.iter().any(|it| value::has_letter(it));
    (!is_record).then_some(cells)
}

/// A few lines of distinct words, where a table would have more rows than columns.
fn between_commas<'a>(parts: &Parts<'a>, columns: &[usize]) -> Option<Vec<(usize, &'a str)>> {
    const MOST_LINES: usize = 50;
    let lines = parts.body.len();
    let separator = parts.grid.separator;
    // Where most lines have one name, the commas of the others are still inside their cells.
    if lines > MOST_LINES || (separator == Separation::Other && columns.len() > 1) {
        return None;
    }
    let split = |(row, cell): (usize, &'a str)| cell.split(',').map(move |it| (row, it.trim()));
    let mut names: Vec<(usize, &str)> = cells(parts, columns).flat_map(split).collect();
    names.retain(|(_, name)| !name.is_empty());

    let widest = names.chunk_by(|one, next| one.0 == next.0).map(<[_]>::len).max()?;
    let is_two_pairs = lines == 2 && names.len() == 4 && separator == Separation::CommaAndSpace;
    let mut seen = HashSet::new();
    let is_new_name =
        |&(_, name): &(usize, &'a str)| value::is_word(without_tickets(name)) && seen.insert(name);
    ((widest > lines || is_two_pairs) && names.iter().all(is_new_name)).then_some(names)
}

fn with_ranges_spelt_out(names: &[(usize, &str)]) -> Result<Vec<Row>, TableError> {
    let mut rows = Vec::new();
    for &(row, name) in names {
        match numbers(name) {
            Some(numbers) => {
                let tickets = &name[without_tickets(name).len()..];
                let numbered = |number| Row::lone(row, &format!("{number}{tickets}"));
                rows.extend(numbers.take(MOST_ROWS + 1).map(numbered));
            }
            None => rows.push(Row::lone(row, name)),
        }
        if rows.len() > MOST_ROWS {
            return Err(TableError::TooManyRows);
        }
    }
    Ok(rows)
}

fn numbers(cell: &str) -> Option<impl Iterator<Item = String>> {
    additions::range(without_tickets(cell)).ok()?
}

fn without_tickets(cell: &str) -> &str {
    value::starred(cell).map_or(cell, |(name, _)| name)
}
