//! The people whom a command is about.

use std::collections::HashSet;
use std::slice;

use crate::event::Fault;
use crate::input::Whom;
use crate::room::book::{People, Person};
use crate::room::ids::PersonId;

/// Each person once, or else the first name that is nobody's. `all` is the members who are `in_all`.
pub fn resolve<'a>(
    whom: &Whom,
    find: impl Fn(&'a People, &[String]) -> Result<Vec<&'a Person>, Fault>,
    in_all: impl Fn(&Person) -> bool,
    people: &'a People,
) -> Result<Vec<PersonId>, Fault> {
    let found = match whom {
        Whom::All => people.members().into_iter().filter(|member| in_all(member)).collect(),
        Whom::Named { whole, items } => match find(people, slice::from_ref(whole)) {
            Err(_) if !items.is_empty() => find(people, items)?,
            found => found?,
        },
    };
    let mut seen = HashSet::new();
    Ok(found.into_iter().map(|person| person.id).filter(|&id| seen.insert(id)).collect())
}
