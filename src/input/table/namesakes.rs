//! Finds who is listed twice, and gives other people of the same name a name each.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::account::Repeat;
use super::parts::Parts;
use super::person::Person;
use super::{contents, value};
use crate::game::{Entry, Name};
use crate::text;

/// Keeps the first row of each person. An id decides, or else a name that is in one merged cell.
pub fn remove_repeats(people: &mut Vec<Person>) -> Vec<Repeat> {
    let (mut by_id, mut by_row) = (HashMap::new(), HashMap::new());
    let mut repeats = Vec::new();
    people.retain(|person| {
        let row = person.row.number;
        let first_of_cell = *by_row.entry(person.name_row).or_insert(row);
        let first = person.entry.id.map_or(first_of_cell, |id| *by_id.entry(id).or_insert(row));
        repeats.extend((first != row).then_some(Repeat { row, first }));
        first == row
    });
    repeats
}

/// If some namesakes differ only by a number, the first of `columns` that would tell them apart
/// when it is joined to every name.
pub fn telling_column(
    parts: &Parts,
    people: &[Person],
    mut columns: impl Iterator<Item = usize>,
    name_characters: usize,
) -> Option<usize> {
    let is_numbered =
        |it: &Person| it.entry.name != it.own_name && !it.entry.name.as_ref().ends_with(')');
    if !people.iter().any(is_numbered) {
        return None;
    }
    columns.find(|&column| {
        let mut names = HashSet::new();
        people.iter().all(|person| {
            let cell = parts.shown(person.row, column);
            let name = format!("{} {cell}", person.own_name);
            text::characters(&name) <= name_characters
                && !cell.contains(':')
                && !value::is_several_things(&name, true)
                && names.insert(contents::key(&name))
        })
    })
}

/// By their groups where those differ, and otherwise by numbers.
pub fn tell_apart(people: &mut [Person], name_characters: usize) {
    let key_with_group = |entry: &Entry| (Arc::clone(entry.name.key()), text::fold(&entry.group));
    let mut of_name: HashMap<Arc<str>, usize> = HashMap::new();
    let mut of_name_in_group: HashMap<_, usize> = HashMap::new();
    for Person { entry, .. } in people.iter() {
        *of_name.entry(Arc::clone(entry.name.key())).or_default() += 1;
        *of_name_in_group.entry(key_with_group(entry)).or_default() += 1;
    }

    let taken = of_name.keys().cloned().collect();
    let mut names = FreeNames { taken, next_numbers: HashMap::new(), name_characters };
    let mut kept = HashSet::new();
    for person in people.iter_mut().filter(|person| of_name[person.entry.name.key()] > 1) {
        let entry = &person.entry;
        let group_tells = !entry.group.is_empty() && of_name_in_group[&key_with_group(entry)] == 1;
        let mut new_name = if group_tells { names.with_group(entry) } else { None };
        if new_name.is_none() && !kept.insert(Arc::clone(entry.name.key())) {
            new_name = names.with_number(&entry.name);
        }
        if let Some(name) = new_name {
            person.entry.name = name;
            person.is_changed = true;
        }
    }
}

/// Hands out names that nobody in the list has.
struct FreeNames {
    taken: HashSet<Arc<str>>,
    /// For each stem and count of digits. No number is tried twice, which keeps the time linear.
    next_numbers: HashMap<(String, u32), usize>,
    name_characters: usize,
}

impl FreeNames {
    fn with_group(&mut self, entry: &Entry) -> Option<Name> {
        self.take(&format!("{} ({})", entry.name, entry.group))
    }

    fn with_number(&mut self, name: &Name) -> Option<Name> {
        // A second ticket 7 must not pass for ticket 72.
        let dash = if name.as_ref().ends_with(char::is_numeric) { "-" } else { "" };
        for digits in 1..=5 {
            let room = self.name_characters.saturating_sub(digits as usize + dash.len());
            let stem = match text::first_characters(name.as_ref(), room) {
                "" => String::new(),
                start => format!("{start}{dash}"),
            };
            // A name that is heavy with marks can lack the bytes for a number.
            let longest = format!("{stem}{}", "9".repeat(digits as usize));
            let stem = if self.is_valid(&longest) { stem } else { String::new() };

            let key = (text::fold(&stem), digits);
            let first = self.next_numbers.get(&key).copied().unwrap_or(10_usize.pow(digits - 1));
            for number in first.max(2)..10_usize.pow(digits) {
                self.next_numbers.insert(key.clone(), number + 1);
                if let Some(free) = self.take(&format!("{stem}{number}")) {
                    return Some(free);
                }
            }
        }
        None
    }

    fn is_valid(&self, text: &str) -> bool {
        Name::within(text, self.name_characters).is_ok()
    }

    fn take(&mut self, text: &str) -> Option<Name> {
        let name = Name::within(text, self.name_characters).ok()?;
        self.taken.insert(Arc::clone(name.key())).then_some(name)
    }
}
