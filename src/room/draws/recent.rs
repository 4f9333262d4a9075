//! A room's last finished draws.

use std::collections::VecDeque;

use super::Shown;
use crate::room::ids::PersonId;

const REMEMBERED_DRAWS: usize = 10;

#[derive(Debug, Default)]
pub struct Recent(VecDeque<Shown>);

impl Recent {
    pub fn push(&mut self, shown: Shown) {
        if self.0.len() == REMEMBERED_DRAWS {
            self.0.pop_front();
        }
        self.0.push_back(shown);
    }

    pub fn forget(&mut self, draws: &[u64]) {
        self.0.retain(|shown| !draws.contains(&shown.drawn().id()));
    }

    pub fn latest(&self) -> Option<&Shown> {
        self.0.back()
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Shown> {
        self.0.iter()
    }

    pub fn has(&self, person: PersonId) -> bool {
        self.iter().any(|shown| shown.result_of(person).is_some())
    }
}
