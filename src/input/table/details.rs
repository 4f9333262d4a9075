//! The columns of a list other than its names, for an export of the winners.

use std::collections::HashMap;

use super::account::Holds;
use super::grid::Grid;
use super::reading::Reading;
use super::value;
use crate::game::IdHash;
use crate::text;

pub struct Details {
    grid: Grid,
    columns: Vec<usize>,
    headings: Vec<String>,
    rows_by_id: HashMap<IdHash, usize>,
    /// The row and the id of whoever a listed name means, or `None` if it could mean several.
    by_name: HashMap<String, Option<(usize, Option<IdHash>)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotFound {
    NotInList,
    /// The list has the name, but for several people, or for someone with another id.
    Namesakes,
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

        let (mut rows_by_id, mut by_name) = (HashMap::new(), HashMap::new());
        for ((person, own_name), &row) in
            reading.people.iter().zip(&reading.own_names).zip(&reading.rows)
        {
            rows_by_id.extend(person.id.map(|id| (id, row)));
            for name in [own_name.to_string(), format!("{own_name} ({})", person.group)] {
                let meant = by_name.entry(text::fold(&name)).and_modify(|meant| *meant = None);
                meant.or_insert(Some((row, person.id)));
            }
        }
        // The number after a namesake's name depends on the order of the rows.
        for person in &reading.people {
            by_name.entry(person.name.key().to_string()).or_insert(None);
        }
        Self { grid, columns, headings, rows_by_id, by_name }
    }

    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    /// A cell for each heading, whatever the order of the rows.
    pub fn find(&self, listed_name: &str, id: Option<IdHash>) -> Result<Vec<String>, NotFound> {
        let number = match id.and_then(|id| self.rows_by_id.get(&id)) {
            Some(&number) => number,
            None => match self.by_name.get(&text::fold(listed_name)) {
                Some(&Some((number, their_id))) if id.is_none() || their_id.is_none() => number,
                Some(_) => return Err(NotFound::Namesakes),
                None => return Err(NotFound::NotInList),
            },
        };
        self.cells(number).ok_or(NotFound::NotInList)
    }

    fn cells(&self, number: usize) -> Option<Vec<String>> {
        let row = self.grid.row(number)?;
        let cell = |&column: &usize| {
            let (row, column) = self.grid.source(row, column);
            value::one_line(row.cell(column))
        };
        Some(self.columns.iter().map(cell).collect())
    }
}
