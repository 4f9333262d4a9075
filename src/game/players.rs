//! Who plays, in the order of their columns.

use std::collections::{HashMap, HashSet};
use std::ops::Deref;
use std::sync::Arc;

use super::{Invalid, Name};
use crate::text;

/// At least one name, and none twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    names: Vec<Name>,
    columns: HashMap<Arc<str>, usize>,
}

impl Players {
    pub fn new(names: Vec<Name>) -> Result<Self, Invalid> {
        if names.is_empty() {
            return Err(Invalid::NoNames);
        }
        Self::ensure_distinct(&names, Name::SHORT, |_| false)?;
        let columns = names.iter().map(|name| Arc::clone(name.key())).zip(0..).collect();
        Ok(Self { names, columns })
    }

    /// Checks that `names` differ from each other and from those for which `is_taken` holds.
    /// The name that an error suggests has at most `limit` characters.
    pub fn ensure_distinct(
        names: &[Name],
        limit: usize,
        is_taken: impl Fn(&Name) -> bool,
    ) -> Result<(), Invalid> {
        let mut seen = HashSet::with_capacity(names.len());
        let Some(name) = names.iter().find(|name| is_taken(name) || !seen.insert(name.key()))
        else {
            return Ok(());
        };
        seen.extend(names.iter().map(Name::key));
        let free = name.free_variant(limit, |other| is_taken(other) || seen.contains(other.key()));
        Err(Invalid::NameTaken { name: name.clone(), free })
    }

    pub fn column_of(&self, name: &Name) -> Option<usize> {
        self.columns.get(name.key()).copied()
    }

    /// The column of a name typed in any letter case.
    pub fn find(&self, typed: &str) -> Option<usize> {
        self.columns.get(text::fold(typed).as_str()).copied()
    }
}

impl Deref for Players {
    type Target = [Name];

    fn deref(&self) -> &[Name] {
        &self.names
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{name, players};

    #[test]
    fn nobody_is_not_a_game() {
        assert_eq!(Players::new(vec![]), Err(Invalid::NoNames));
    }

    #[test]
    fn a_name_is_found_in_any_case() {
        let players = players(["pobi", "Honux"]);
        assert_eq!(players.find("HONUX"), Some(1));
        assert_eq!(players.find("crong"), None);
    }

    #[test]
    fn a_repeat_suggests_a_name_that_is_nowhere_in_the_list() {
        let names = ["Kim", "kim", "kim2"].map(name).to_vec();
        let repeated = Invalid::NameTaken { name: name("kim"), free: name("kim3") };
        assert_eq!(Players::new(names), Err(repeated));
    }
}
