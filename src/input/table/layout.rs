//! Decides which columns hold the names, the groups and the tickets.

use std::collections::HashSet;

use super::grid::Row;
use super::vocabulary::{self, Topic};
use super::{Column, Columns, TableError, numbering, value};
use crate::input::number;

/// Columns are counted from 0.
pub struct Layout {
    pub name: usize,
    /// If there is one, `name` holds only first names.
    pub last_name: Option<usize>,
    pub group: Option<usize>,
    pub tickets: Option<usize>,
}

/// A table, parted at its heading.
pub struct Sheet<'a> {
    pub heading: Option<&'a Row>,
    pub body: &'a [Row],
}

impl Sheet<'_> {
    pub fn layout(&self, asked: &Columns) -> Result<Layout, TableError> {
        let (name, last_name) = match &asked.name {
            Some(choice) => (self.chosen(choice)?, None),
            None => match self.names_by_heading()? {
                Some(columns) => columns,
                None => (self.names_by_content()?, None),
            },
        };
        let optional = |choice: &Option<String>, topic| match choice {
            Some(choice) if number(choice.trim()) == Some(0) => Ok(None),
            Some(choice) => self.chosen(choice).map(Some),
            None => Ok(self.headed(topic).into_iter().find(|&column| column != name)),
        };
        let group = optional(&asked.group, Topic::Group)?;
        Ok(Layout { name, last_name, group, tickets: optional(&asked.tickets, Topic::Tickets)? })
    }

    /// Every column that has anything.
    pub fn columns(&self) -> Vec<Column> {
        self.glimpses(&self.used())
    }

    fn glimpses(&self, columns: &[usize]) -> Vec<Column> {
        columns.iter().map(|&column| Column::glimpse(column, self.heading, self.body)).collect()
    }

    fn used(&self) -> Vec<usize> {
        let rows = || self.heading.into_iter().chain(self.body);
        let width = rows().map(Row::width).max().unwrap_or(0);
        (0..width).filter(|&column| rows().any(|row| !row.cell(column).is_empty())).collect()
    }

    fn headings(&self) -> impl Iterator<Item = (usize, &str)> {
        self.heading.into_iter().flat_map(Row::filled)
    }

    fn headed(&self, topic: Topic) -> Vec<usize> {
        let matching = self.headings().filter(|(_, cell)| vocabulary::topic(cell) == Some(topic));
        matching.map(|(column, _)| column).collect()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn chosen(&self, choice: &str) -> Result<usize, TableError> {
        let column = match number(choice.trim()) {
            Some(number) => number.checked_sub(1).filter(|column| self.used().contains(column)),
            None => {
                let key = vocabulary::key(choice);
                self.headings().find(|(_, cell)| vocabulary::key(cell) == key).map(|(at, _)| at)
            }
        };
        column.ok_or_else(|| TableError::NoSuchColumn {
            asked: choice.to_owned(),
            columns: self.columns(),
        })
    }

    /// The column of names, and that of last names if they stand apart.
    fn names_by_heading(&self) -> Result<Option<(usize, Option<usize>)>, TableError> {
        let last = self.headed(Topic::LastName).first().copied();
        for topic in [Topic::Name, Topic::FirstName, Topic::Participant, Topic::Role] {
            let mut columns = self.headed(topic);
            columns.retain(|&column| self.cells(column).next().is_some());
            let Some(&name) = columns.first() else { continue };

            // Two lists side by side, of which the second must not be lost in silence.
            let key = |column| self.heading.map(|row| vocabulary::key(row.cell(column)));
            columns.retain(|&column| key(column) == key(name));
            if columns.len() > 1 {
                return Err(TableError::WhichColumn(self.glimpses(&columns)));
            }
            let last = match topic {
                Topic::FirstName => last,
                Topic::Name if self.headed(Topic::FirstName).is_empty() => {
                    last.filter(|&last| self.completes(name, last))
                }
                // As in `Nom, Prénom` and `Name, Vorname`, where the name is the last name.
                Topic::Name if last.is_none() => {
                    let first = self.headed(Topic::FirstName)[0];
                    if self.completes(name, first) {
                        return Ok(Some((first, Some(name))));
                    }
                    None
                }
                _ => None,
            };
            return Ok(Some((name, last)));
        }
        Ok(None)
    }

    /// Whether the column `part` holds a part of each name that the column `name` lacks.
    fn completes(&self, name: usize, part: usize) -> bool {
        let is_lacking = |row: &&Row| !row.cell(name).contains(row.cell(part));
        // `성` is both a family name and a gender.
        !self.cells(part).all(value::is_gender)
            && self.body.iter().filter(is_lacking).count() * 2 > self.body.len()
    }

    /// The only column that is mostly words, or failing that codes, and mostly distinct.
    fn names_by_content(&self) -> Result<usize, TableError> {
        let is_for_something_else = |column: &usize| {
            let topic = self.heading.and_then(|row| vocabulary::topic(row.cell(*column)));
            topic.is_some_and(|topic| topic != Topic::LastName)
        };
        let used = self.used();
        if let [only] = used[..] {
            return Ok(only);
        }
        let with = |is_name: fn(&str) -> bool| -> Vec<usize> {
            let free = used.iter().copied().filter(|column| !is_for_something_else(column));
            free.filter(|&column| self.is_mostly_distinct(column, is_name)).collect()
        };
        let mut candidates = with(value::is_word);
        if candidates.is_empty() {
            candidates = with(value::is_code);
        }
        match candidates[..] {
            [only] => Ok(only),
            [] => Err(TableError::WhichColumn(self.glimpses(&used))),
            _ => Err(TableError::WhichColumn(self.glimpses(&candidates))),
        }
    }

    fn is_mostly_distinct(&self, column: usize, is_name: fn(&str) -> bool) -> bool {
        let words = self.cells(column).map(numbering::without);
        let distinct: HashSet<&str> = words.filter(|cell| is_name(cell)).collect();
        distinct.len() * 2 > self.body.len()
    }
}
