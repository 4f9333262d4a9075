//! A room's last finished draws, for `/mine`.

use std::collections::VecDeque;

use super::drawn::Drawn;
use super::ids::PersonId;

const REMEMBERED_DRAWS: usize = 10;

#[derive(Debug, Default)]
pub struct Recent(VecDeque<Drawn>);

impl Recent {
    pub fn push(&mut self, drawn: Drawn) {
        if self.0.len() == REMEMBERED_DRAWS {
            self.0.pop_front();
        }
        self.0.push_back(drawn);
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Drawn> {
        self.0.iter()
    }

    pub fn has(&self, person: PersonId) -> bool {
        self.iter().any(|drawn| drawn.result_of(person).is_some())
    }
}
