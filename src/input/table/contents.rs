//! What kind of thing a column holds, going by its cells.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::account::{self, Look, Value};
use super::parts::Parts;
use super::value;
use super::vocabulary::Topic;
use crate::input::number;
use crate::text;

/// So many rows are enough to suggest a choice by.
pub const SAMPLE_ROWS: usize = 1000;

/// The column's values, or none if they are too many or too long to choose from.
pub fn few_values(parts: &Parts, column: usize) -> Vec<Value> {
    const MOST: usize = 20;
    let mut values: Vec<(String, Value)> = Vec::new();
    for cell in parts.body.iter().map(|row| parts.shown(row, column)).filter(|it| !it.is_empty()) {
        // Most cells are spelt as before, and then need no key.
        if let Some((_, value)) = values.iter_mut().find(|(_, known)| known.text == cell) {
            value.rows += 1;
            continue;
        }
        let key = key(cell);
        if let Some((_, value)) = values.iter_mut().find(|(known, _)| *known == key) {
            value.rows += 1;
        } else if values.len() < MOST && account::start_of(cell) == value::one_line(cell) {
            values.push((key, Value { text: value::one_line(cell), rows: 1 }));
        } else {
            return Vec::new();
        }
    }
    values.sort_by_key(|(_, value)| Reverse(value.rows));
    values.into_iter().map(|(_, value)| value).collect()
}

/// It is equal for cells that say the same.
pub fn key(cell: &str) -> String {
    text::fold(&value::one_line(cell))
}

pub fn look(parts: &Parts, column: usize) -> Option<Look> {
    if has_small_numbers(parts, column) {
        return Some(Look::SmallNumbers);
    }
    let values = few_values(parts, column);
    let is_repeated = values.first().is_some_and(|most| most.rows > 1);
    (is_repeated && !values.iter().all(|it| value::is_number(&it.text))).then_some(Look::FewWords)
}

/// Whether most cells could be tickets or counts, and no heading such as `Price` says otherwise.
pub fn has_small_numbers(parts: &Parts, column: usize) -> bool {
    const LARGEST: usize = 1000;
    let rows = parts.body.iter().take(SAMPLE_ROWS);
    let filled = rows.filter(|row| !value::is_placeholder(row.cell(column)));
    let counts: Vec<Option<usize>> = filled.map(|row| parts.count(row, column)).collect();
    let small: Vec<usize> = counts.iter().flatten().copied().filter(|&it| it <= LARGEST).collect();
    let numbers_the_rows = small.iter().copied().eq(1..=small.len());
    matches!(parts.topic_of(column), None | Some(Topic::Tickets | Topic::Note))
        && small.len() * 2 > counts.len()
        && !numbers_the_rows
}

/// Whether a column that is headed like an id tells people apart.
///
/// A running number changes when rows are sorted or deleted, and an anonymous form gives everyone
/// the same address.
pub fn identifies(parts: &Parts, column: usize, name_column: usize) -> bool {
    let rows = || parts.body.iter().filter(|row| !value::is_nothing(row.cell(column)));
    let ids: HashSet<&str> = rows().map(|row| row.cell(column)).collect();
    let names: HashSet<&str> = rows().map(|row| row.cell(name_column)).collect();
    let is_low = |id: &&str| !value::is_number(id) || number(id) <= Some(2 * parts.body.len());
    let is_running = ids.contains("1") && ids.len() == rows().count() && ids.iter().all(is_low);
    !is_running && ids.len() * 2 > names.len()
}
