//! Decides which columns hold the names, the groups, the tickets and the rest.

use std::collections::HashSet;

use super::columns::Columns;
use super::error::TableError;
use super::parts::Parts;
use super::vocabulary::{self, Topic};
use super::{contents, numbering, value};
use crate::input::number;

/// Columns are counted from 0.
pub struct Layout {
    pub name: NameColumns,
    pub group: Option<usize>,
    pub tickets: Option<usize>,
    pub id: Option<usize>,
    pub apart: Option<usize>,
    pub prize_for: Option<usize>,
}

pub enum NameColumns {
    /// At least one, in the order in which they are joined.
    InOrder(Vec<usize>),
    /// The script of each name decides which comes first.
    FirstAndLast(usize, usize),
}

impl NameColumns {
    pub fn one(column: usize) -> Self {
        Self::InOrder(vec![column])
    }

    pub fn all(&self) -> Vec<usize> {
        match self {
            Self::InOrder(columns) => columns.clone(),
            Self::FirstAndLast(first, last) => vec![*first, *last],
        }
    }

    pub fn first(&self) -> usize {
        match self {
            Self::InOrder(columns) => columns[0],
            Self::FirstAndLast(first, _) => *first,
        }
    }

    /// A row's name as it is written. An East Asian name has no space between its parts.
    pub fn joined<'c>(&self, cell: impl Fn(usize) -> &'c str) -> String {
        let mut cells: Vec<&str> = self.all().into_iter().map(&cell).collect();
        cells.retain(|cell| !value::is_placeholder(cell));
        if cells.is_empty() {
            return cell(self.first()).to_owned();
        }
        if !cells.iter().all(|cell| value::is_east_asian(cell)) {
            return cells.join(" ");
        }
        if matches!(self, Self::FirstAndLast(..)) {
            cells.reverse();
        }
        cells.concat()
    }
}

impl Layout {
    pub fn find(parts: &Parts, asked: &Columns) -> Result<Self, TableError> {
        let name = match &asked.name {
            Some(choice) => NameColumns::InOrder(chosen_names(parts, choice)?),
            None => match names_by_heading(parts)? {
                Some(columns) => columns,
                None => NameColumns::one(names_by_content(parts)?),
            },
        };
        let free = |topic| {
            let mut columns = parts.headed(topic);
            columns.retain(|column| !name.all().contains(column));
            columns
        };
        let optional = |choice: &Option<Box<str>>, found: Option<&usize>| match choice {
            Some(choice) if number(choice.trim()) == Some(0) => Ok(None),
            Some(choice) => parts.column(choice).map(Some),
            None => Ok(found.copied()),
        };
        // In the list of one class, the class tells nobody apart.
        let groups = free(Topic::Group);
        let group = groups.iter().find(|&&column| has_several_values(parts, column));
        let group = optional(&asked.group, group.or(groups.first()))?;
        let tickets = optional(&asked.tickets, free(Topic::Tickets).first())?;
        let ids = parts.headed(Topic::Id);
        let id = ids.iter().find(|&&column| contents::identifies(parts, column, name.first()));
        let id = optional(&asked.id, id)?;
        let apart = optional(&asked.apart, None)?;
        let prize_for = optional(&asked.prize_for, free(Topic::For).first())?;
        Ok(Self { name, group, tickets, id, apart, prize_for })
    }

    /// For names that stood side by side, and were put in one column.
    pub fn names_only() -> Self {
        let name = NameColumns::one(0);
        Self { name, group: None, tickets: None, id: None, apart: None, prize_for: None }
    }

    /// The columns without which a row cannot be read.
    pub fn needed(&self) -> Vec<usize> {
        let others = [self.group, self.tickets, self.prize_for];
        self.name.all().into_iter().chain(others.into_iter().flatten()).collect()
    }
}

/// A heading may have a `+` of its own, so the whole is tried first.
fn chosen_names(parts: &Parts, choice: &str) -> Result<Vec<usize>, TableError> {
    const MOST_JOINED: usize = 5;
    match parts.column(choice) {
        Ok(column) => Ok(vec![column]),
        Err(_) => choice.splitn(MOST_JOINED, '+').map(|part| parts.column(part)).collect(),
    }
}

fn has_several_values(parts: &Parts, column: usize) -> bool {
    let is_value = |cell: &&str| !value::is_placeholder(cell) && !value::is_remark(cell);
    let mut values = parts.cells(column).filter(is_value);
    let first = values.next();
    values.any(|other| Some(other) != first)
}

fn names_by_heading(parts: &Parts) -> Result<Option<NameColumns>, TableError> {
    for topic in [Topic::Name, Topic::FirstName, Topic::Participant, Topic::Role] {
        let mut columns = parts.headed(topic);
        columns.retain(|&it| parts.body.iter().any(|row| !parts.shown(row, it).is_empty()));
        let Some(&name) = columns.first() else { continue };

        // Two lists side by side, of which the second must not be lost in silence.
        let key = |column| vocabulary::key(parts.heading_of(column));
        columns.retain(|&column| key(column) == key(name));
        if columns.len() > 1 {
            return Err(TableError::WhichColumn(parts.samples(&columns)));
        }
        return Ok(Some(with_other_part(parts, name, topic)));
    }
    Ok(None)
}

/// The column of names, with that of their other parts if those stand apart.
fn with_other_part(parts: &Parts, name: usize, topic: Topic) -> NameColumns {
    let first = parts.headed(Topic::FirstName).first().copied();
    let last = parts.headed(Topic::LastName).first().copied();
    match (topic, first, last) {
        (Topic::FirstName, _, Some(last)) => NameColumns::FirstAndLast(name, last),
        (Topic::Name, None, Some(last)) if completes(parts, name, last) => {
            NameColumns::FirstAndLast(name, last)
        }
        // As in `Nom, Prénom` and `Name, Vorname`, where the name is the last name.
        (Topic::Name, Some(first), None) if completes(parts, name, first) => {
            NameColumns::FirstAndLast(first, name)
        }
        _ => NameColumns::one(name),
    }
}

/// Whether the column `part` holds a part of each name that the column `name` lacks.
fn completes(parts: &Parts, name: usize, part: usize) -> bool {
    let lacking = parts.body.iter().filter(|row| !row.cell(name).contains(row.cell(part)));
    // `성` is both a family name and a gender.
    !parts.cells(part).all(value::is_gender) && lacking.count() * 2 > parts.body.len()
}

/// The only column that is mostly words, or failing that codes, and mostly distinct.
fn names_by_content(parts: &Parts) -> Result<usize, TableError> {
    let filled = parts.filled_columns();
    if let [only] = filled[..] {
        return Ok(only);
    }
    let is_free = |&column: &usize| parts.topic_of(column).is_none_or(|it| it == Topic::LastName);
    let with = |is_name: fn(&str) -> bool| -> Vec<usize> {
        let free = filled.iter().copied().filter(is_free);
        free.filter(|&column| is_mostly_distinct(parts, column, is_name)).collect()
    };
    let mut candidates = with(value::is_word);
    if candidates.is_empty() {
        candidates = with(value::is_code);
    }
    match candidates[..] {
        [only] => Ok(only),
        [] => Err(TableError::WhichColumn(parts.samples(&filled))),
        _ => Err(TableError::WhichColumn(parts.samples(&candidates))),
    }
}

fn is_mostly_distinct(parts: &Parts, column: usize, is_name: fn(&str) -> bool) -> bool {
    let distinct: HashSet<&str> = parts.cells(column).map(numbering::without).collect();
    distinct.into_iter().filter(|cell| is_name(cell)).count() * 2 > parts.body.len()
}
