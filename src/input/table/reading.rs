//! From cells to people, with an account of every row.

use super::account::{Account, Column, Holds, Look, Origin};
use super::apart::Partners;
use super::columns::Columns;
use super::error::{Skipped, TableError};
use super::filter::Filter;
use super::grid::Grid;
use super::layout::{Layout, NameColumns};
use super::parts::Parts;
use super::person::{Person, RowReader};
use super::vocabulary::Subject;
use super::{heading, namesakes, typed};
use crate::game::{Entry, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// No two have the same name.
    pub people: Vec<Entry>,
    /// The row of each of the people.
    pub(super) rows: Vec<usize>,
    /// The name of each of the people, before namesakes were told apart.
    pub(super) own_names: Vec<Name>,
    /// Those who are to be kept apart, as sets of two or more places in `people`.
    pub apart: Vec<Vec<usize>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apart: Option<usize>,
}

pub fn read(
    grid: &Grid,
    origin: &Origin,
    asked: &Columns,
    name_characters: usize,
) -> Result<Reading, TableError> {
    if asked.prize_for.is_some() {
        return Err(TableError::BadChoice { key: "for" });
    }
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

    let filter = Filter::new(&parts, asked)?;
    let reader = RowReader::new(column.as_ref().unwrap_or(&parts), &layout, asked, name_characters);
    let (mut people, unusable) = reader.read_all(&filter);
    filter.check_hidden(people.iter().map(|it| (it.row.number, it.own_name.as_ref())))?;
    let skipped = [parts.doubtful_rows(names[0]), unusable].concat();
    if people.is_empty() {
        return Err(skipped.first().copied().map_or(TableError::Empty, TableError::NoUsableRow));
    }
    let repeated_rows = namesakes::remove_repeats(&mut people);
    namesakes::tell_apart(&mut people, name_characters);
    let partners = Partners::new(&parts, &people);
    let (apart, unmatched_apart) = layout.apart.map(|it| partners.sets(it)).unwrap_or_default();

    let starred = people.iter().any(|person| person.is_starred).then_some(names[0]);
    let rows: Vec<usize> = people.iter().map(|person| person.row.number).collect();
    let mut account = filter.add_to(Account {
        starred: starred.is_some(),
        repeated_rows,
        unmatched_apart,
        ..parts.account(origin, &used_columns(&layout, &names), &rows)
    });
    for column in account.columns.iter_mut().filter(|column| column.holds.is_none()) {
        if partners.are_in(column.number - 1) {
            column.looks_like = Some(Look::Names);
        }
    }
    if typed.is_none() && matches!(layout.name, NameColumns::InOrder(_)) {
        let others = layout.id.into_iter().chain(parts.filled_columns());
        if let Some(other) = namesakes::telling_column(&parts, &people, others, name_characters) {
            account.telling_columns = names.iter().chain([&other]).map(|it| it + 1).collect();
        }
    }

    let from_one = |column: Option<usize>| column.map(|column| column + 1);
    let changed = |it: &Person| Changed { row: it.row.number, name: it.entry.name.clone() };
    Ok(Reading {
        changed: people.iter().filter(|person| person.is_changed).map(changed).collect(),
        own_names: people.iter().map(|person| person.own_name.clone()).collect(),
        people: people.into_iter().map(|person| person.entry).collect(),
        chosen: Chosen {
            name: names[0] + 1,
            group: from_one(layout.group),
            tickets: from_one(layout.tickets.or(starred)),
            id: from_one(layout.id),
            apart: from_one(layout.apart),
        },
        columns: parts.samples(&parts.filled_columns()),
        rows,
        apart,
        skipped,
        account,
    })
}

fn used_columns(layout: &Layout, names: &[usize]) -> Vec<(usize, Holds)> {
    let mut used: Vec<_> = names.iter().map(|&column| (column, Holds::Name)).collect();
    used.extend(layout.group.map(|column| (column, Holds::Group)));
    used.extend(layout.tickets.map(|column| (column, Holds::Tickets)));
    used.extend(layout.id.map(|column| (column, Holds::Id)));
    used.extend(layout.apart.map(|column| (column, Holds::Apart)));
    used
}

/// A table of people may say what each of them won or ordered, so a sure word for names decides.
fn is_prize_table(grid: &Grid) -> bool {
    let rows = grid.rows();
    heading::has_sure_word(rows, Subject::Prizes)
        && !heading::has_sure_word(rows, Subject::People)
        && heading::best_strength(rows, Subject::Prizes)
            > heading::best_strength(rows, Subject::People)
}
