//! Who a name is, also after its owner has left.

use std::collections::HashMap;
use std::sync::Arc;

use crate::game::Name;
use crate::room::ids::{Person, PersonId};

/// Those who have left after playing. Whoever enters under one of these names is that person.
#[derive(Debug, Default)]
pub struct Departed {
    by_name: HashMap<Arc<str>, PersonId>,
    names: HashMap<PersonId, Name>,
}

impl Departed {
    pub fn remember(&mut self, person: Person) {
        self.by_name.insert(Arc::clone(person.name.key()), person.id);
        self.names.insert(person.id, person.name);
    }

    /// `key` is a name's [key](Name::key).
    pub fn named(&self, key: &str) -> Option<PersonId> {
        self.by_name.get(key).copied()
    }

    pub fn name_of(&self, id: PersonId) -> Option<&Name> {
        self.names.get(&id)
    }

    /// Takes back whoever left under this name.
    pub fn take(&mut self, name: &Name) -> Option<PersonId> {
        let id = self.by_name.remove(name.key())?;
        self.names.remove(&id);
        Some(id)
    }

    pub fn retain(&mut self, is_needed: impl Fn(PersonId) -> bool) {
        self.names.retain(|&id, _| is_needed(id));
        self.by_name.retain(|_, id| self.names.contains_key(id));
    }
}
