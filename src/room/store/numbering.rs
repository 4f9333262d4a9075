//! The numbers by which a stored book refers to its people.

use std::collections::HashMap;

use super::format::{StoredId, StoredListing, StoredPerson};
use crate::room::book::{People, Person};
use crate::room::ids::PersonId;

/// Gives each person a stored id when they are first mentioned, so that equal books are stored
/// alike and nobody is stored without need.
pub struct Numbering<'a> {
    people: &'a People,
    ids: HashMap<PersonId, StoredId>,
    stored: Vec<StoredPerson>,
}

/// Who each stored id is in this room.
pub struct Lookup(pub Vec<PersonId>);

impl<'a> Numbering<'a> {
    pub fn new(people: &'a People) -> Self {
        Self { people, ids: HashMap::new(), stored: Vec::new() }
    }

    /// `None` for someone who has been forgotten.
    pub fn id(&mut self, person: PersonId) -> Option<StoredId> {
        if !self.ids.contains_key(&person) {
            self.stored.push(write_person(self.people.get(person)?));
            self.ids.insert(person, self.stored.len() - 1);
        }
        self.ids.get(&person).copied()
    }

    pub fn all(&mut self, people: &[PersonId]) -> Vec<StoredId> {
        people.iter().filter_map(|&person| self.id(person)).collect()
    }

    pub fn sets(&mut self, sets: &[Vec<PersonId>]) -> Vec<Vec<StoredId>> {
        sets.iter().map(|set| self.all(set)).collect()
    }

    pub fn into_people(self) -> Vec<StoredPerson> {
        self.stored
    }
}

impl Lookup {
    pub fn person(&self, id: StoredId) -> Option<PersonId> {
        self.0.get(id).copied()
    }

    pub fn all(&self, ids: &[StoredId]) -> Option<Vec<PersonId>> {
        ids.iter().map(|&id| self.person(id)).collect()
    }

    pub fn sets(&self, sets: &[Vec<StoredId>]) -> Option<Vec<Vec<PersonId>>> {
        sets.iter().map(|set| self.all(set)).collect()
    }
}

fn write_person(person: &Person) -> StoredPerson {
    let listing = StoredListing {
        listed_as: person.other_name().cloned(),
        group: person.entry.group.to_string(),
        tickets: person.entry.tickets,
        absent: person.is_absent,
        id: person.entry.id,
    };
    StoredPerson { name: person.name().clone(), listing: person.is_listed().then_some(listing) }
}
