//! Finds the people whom a column of partners or households keeps apart.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::parts::Parts;
use super::person::Person;
use super::{contents, value};

/// People are given by their places among those that were read.
pub struct Partners<'a> {
    parts: &'a Parts<'a>,
    people: &'a [Person<'a>],
    /// A name that several people share stands for them all.
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Partners<'a> {
    pub fn new(parts: &'a Parts, people: &'a [Person]) -> Self {
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, person) in people.iter().enumerate() {
            for name in BTreeSet::from([person.own_name.key(), person.entry.name.key()]) {
                by_name.entry(name).or_default().push(index);
            }
        }
        Self { parts, people, by_name }
    }

    /// The sets of two or more, and the rows whose cell matches nobody or several namesakes.
    pub fn sets(&self, column: usize) -> (Vec<Vec<usize>>, Vec<usize>) {
        let mut by_cell: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        for (index, person) in self.people.iter().enumerate() {
            for key in self.keys(person, column) {
                by_cell.entry(key).or_default().insert(index);
            }
        }
        let (mut sets, mut unmatched) = (BTreeSet::new(), BTreeSet::new());
        for (key, mut set) in by_cell {
            let named = self.by_name.get(key.as_str()).map_or(&[][..], Vec::as_slice);
            let rows: Vec<usize> = set.iter().map(|&it| self.people[it].row.number).collect();
            set.extend(named);
            if set.len() == 1 || named.len() > 1 {
                unmatched.extend(rows);
            }
            if set.len() > 1 {
                sets.insert(Vec::from_iter(set));
            }
        }
        (sets.into_iter().collect(), unmatched.into_iter().collect())
    }

    /// Whether most of the column's cells name another person.
    pub fn are_in(&self, column: usize) -> bool {
        let (mut cells, mut others) = (0, 0);
        for person in self.people.iter().take(contents::SAMPLE_ROWS) {
            let Some(key) = self.keys(person, column).pop() else { continue };
            cells += 1;
            others += usize::from(self.is_name(&key) && key != **person.own_name.key());
        }
        others * 2 > cells
    }

    /// A cell is one thing, such as an address, unless a comma in it parts people's names.
    fn keys(&self, person: &Person, column: usize) -> Vec<String> {
        let cell = self.parts.shown(person.row, column);
        if value::is_nothing(cell) {
            return Vec::new();
        }
        let names: Vec<String> = value::items(cell).map(contents::key).collect();
        if names.iter().any(|name| self.is_name(name)) {
            return names;
        }
        vec![contents::key(&cell.replace(value::COMMAS, " "))]
    }

    fn is_name(&self, key: &str) -> bool {
        self.by_name.contains_key(key)
    }
}
