//! From cells to people, with an account of every row.

use super::account::{Account, Column, Holds, Origin};
use super::columns::Columns;
use super::error::{Skipped, TableError};
use super::grid::Grid;
use super::layout::Layout;
use super::parts::Parts;
use super::person::RowReader;
use super::vocabulary::Subject;
use super::{heading, namesakes, typed};
use crate::game::{Entry, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// No two have the same name.
    pub people: Vec<Entry>,
    /// The row of each of the people.
    pub(super) rows: Vec<usize>,
    pub changed: Vec<Changed>,
    pub skipped: Vec<Skipped>,
    pub chosen: Chosen,
    /// Every column that has anything.
    pub columns: Vec<Column>,
    pub account: Account,
}

/// A person whose name is not the one in the table.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Changed {
    pub row: usize,
    pub name: Name,
}

/// The numbers of the columns that were read, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Chosen {
    /// That of the first names, if two columns were joined.
    pub name: usize,
    pub group: Option<usize>,
    /// That of the names, if the tickets stand after them as in `짱구*5`.
    pub tickets: Option<usize>,
}

pub fn read(
    grid: &Grid,
    origin: &Origin,
    asked: &Columns,
    name_characters: usize,
) -> Result<Reading, TableError> {
    if asked.name.is_none() && asked.heading.is_none() && is_prize_table(grid) {
        return Err(TableError::PrizeTable);
    }
    let parts = Parts::new(grid, asked, Subject::People)?;
    if parts.body.is_empty() {
        return Err(TableError::Empty);
    }
    // Names that stand side by side are read as the one column that they would make.
    let typed = typed::names(&parts, asked)?;
    let column = typed.as_ref().map(|it| Parts::without_heading(grid, &it.rows, Subject::People));
    let layout = match &column {
        Some(column) => Layout::find(column, &Columns { name: None, ..asked.clone() })?,
        None => Layout::find(&parts, asked)?,
    };
    let names = typed.as_ref().map_or_else(|| layout.name.all(), |it| it.columns.clone());

    let reader = RowReader::new(column.as_ref().unwrap_or(&parts), &layout, asked, name_characters);
    let (mut people, unusable) = reader.read_all();
    let skipped = [parts.doubtful_rows(names[0]), unusable].concat();
    if people.is_empty() {
        return Err(skipped.first().copied().map_or(TableError::Empty, TableError::NoUsableRow));
    }
    namesakes::tell_apart(&mut people, name_characters);

    let starred = people.iter().any(|person| person.is_starred).then_some(names[0]);
    let chosen = Chosen {
        name: names[0] + 1,
        group: layout.group.map(|column| column + 1),
        tickets: layout.tickets.or(starred).map(|column| column + 1),
    };
    let mut used: Vec<_> = names.iter().map(|&column| (column, Holds::Name)).collect();
    used.extend(layout.group.map(|column| (column, Holds::Group)));
    used.extend(layout.tickets.map(|column| (column, Holds::Tickets)));
    let rows: Vec<usize> = people.iter().map(|person| person.row).collect();
    let changed = people.iter().filter(|person| person.is_changed);
    Ok(Reading {
        changed: changed.map(|it| Changed { row: it.row, name: it.entry.name.clone() }).collect(),
        people: people.into_iter().map(|person| person.entry).collect(),
        skipped,
        chosen,
        columns: parts.samples(&parts.filled_columns()),
        account: parts.account(origin, &used, &rows, starred.is_some()),
        rows,
    })
}

/// A table of people may say what each of them won or ordered, so a sure word for names decides.
fn is_prize_table(grid: &Grid) -> bool {
    let rows = grid.rows();
    heading::has_sure_word(rows, Subject::Prizes)
        && !heading::has_sure_word(rows, Subject::People)
        && heading::best_strength(rows, Subject::Prizes)
            > heading::best_strength(rows, Subject::People)
}
