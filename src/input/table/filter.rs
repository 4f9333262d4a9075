//! The rows that `hidden` and `only` leave out.

use std::collections::{BTreeMap, HashSet};

use super::account::{Account, Quoted};
use super::bounds::MOST_ONLY;
use super::columns::Columns;
use super::contents;
use super::error::TableError;
use super::parts::Parts;
use super::row::Row;
use crate::text;

/// Rows are given by their numbers, in order.
pub struct Filter<'a> {
    parts: &'a Parts<'a>,
    asked: &'a Columns,
    hidden_rows: Vec<usize>,
    other_rows: Vec<usize>,
    /// Those that `only` names.
    columns: Vec<usize>,
}

impl<'a> Filter<'a> {
    /// Refuses a choice that leaves no row.
    pub fn new(parts: &'a Parts, asked: &'a Columns) -> Result<Self, TableError> {
        let skips_hidden = match asked.hidden.as_deref().map(text::keyword).as_deref() {
            Some("skip") => true,
            Some("read") | None => false,
            Some(_) => return Err(TableError::BadChoice { key: "hidden" }),
        };
        if asked.only.len() > MOST_ONLY {
            return Err(TableError::BadChoice { key: "only" });
        }
        let mut wanted: BTreeMap<usize, HashSet<String>> = BTreeMap::new();
        for choice in &asked.only {
            let (column, value) = column_and_value(parts, choice)?;
            wanted.entry(column).or_default().insert(contents::key(value));
        }
        let is_wanted = |row: &Row| {
            wanted.iter().all(|(&it, values)| values.contains(&contents::key(parts.shown(row, it))))
        };

        let (mut hidden_rows, mut other_rows) = (Vec::new(), Vec::new());
        for row in &parts.body {
            if skips_hidden && parts.grid.hidden_rows.has(row.number) {
                hidden_rows.push(row.number);
            } else if !is_wanted(row) {
                other_rows.push(row.number);
            }
        }
        let columns: Vec<usize> = wanted.into_keys().collect();
        if hidden_rows.len() + other_rows.len() == parts.body.len() {
            return Err(TableError::NoRowLeft(parts.samples(&columns)));
        }
        Ok(Self { parts, asked, hidden_rows, other_rows, columns })
    }

    pub fn keeps(&self, row: &Row) -> bool {
        let is_among = |rows: &[usize]| rows.binary_search(&row.number).is_ok();
        !is_among(&self.hidden_rows) && !is_among(&self.other_rows)
    }

    /// Takes the names that were read, each with its row. A row may be hidden because its person
    /// has left, or only because someone was looking at one department.
    pub fn check_hidden<'n>(
        &self,
        read: impl Iterator<Item = (usize, &'n str)>,
    ) -> Result<(), TableError> {
        let hidden = read.filter(|&(row, _)| self.parts.grid.hidden_rows.has(row));
        let names: Vec<Quoted> = hidden.map(|(row, name)| Quoted::new(row, name)).collect();
        if names.is_empty() || self.asked.hidden.is_some() {
            return Ok(());
        }
        let columns = self.parts.samples(&self.parts.filled_columns());
        Err(TableError::HiddenRows { names, columns })
    }

    pub fn add_to(self, mut account: Account) -> Account {
        let Self { asked, hidden_rows, other_rows, columns, .. } = self;
        // A column that chose the rows has been read.
        account.columns.retain(|it| it.holds.is_some() || !columns.contains(&(it.number - 1)));
        Account { skipped_hidden_rows: hidden_rows, other_rows, asked: asked.clone(), ..account }
    }
}

/// A heading can have a colon, and so can a value such as `18:30`.
fn column_and_value<'c>(parts: &Parts, choice: &'c str) -> Result<(usize, &'c str), TableError> {
    const MOST_TRIED: usize = 3;
    let mut refusal = TableError::BadChoice { key: "only" };
    for (at, colon) in choice.match_indices([':', '：']).take(MOST_TRIED) {
        let value = choice[at + colon.len()..].trim_matches([' ', '"', '“', '”']);
        match parts.column(&choice[..at]) {
            Ok(column) if !value.is_empty() => return Ok((column, value)),
            Ok(_) => {}
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}
