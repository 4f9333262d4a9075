//! A room's last finished draws.

use std::collections::VecDeque;

use super::Shown;
use crate::room::ids::PersonId;

const REMEMBERED_DRAWS: usize = 10;

/// Oldest first, each with whether it is void. A void one stays until the next draw, for `/redo`.
#[derive(Debug, Default)]
pub struct Recent(VecDeque<(Shown, bool)>);

impl Recent {
    pub fn push(&mut self, shown: Shown) {
        self.0.retain(|(_, is_void)| !is_void);
        if self.0.len() == REMEMBERED_DRAWS {
            self.0.pop_front();
        }
        self.0.push_back((shown, false));
    }

    pub fn set_void(&mut self, draws: &[u64], are_void: bool) {
        for (_, is_void) in self.0.iter_mut().filter(|(shown, _)| draws.contains(&shown.id())) {
            *is_void = are_void;
        }
    }

    pub fn latest(&self) -> Option<&Shown> {
        self.standing().next_back()
    }

    pub fn standing(&self) -> impl DoubleEndedIterator<Item = &Shown> {
        self.all().filter(|(_, is_void)| !is_void).map(|(shown, _)| shown)
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = (&Shown, bool)> {
        self.0.iter().map(|(shown, is_void)| (shown, *is_void))
    }

    pub fn has(&self, person: PersonId) -> bool {
        self.all().any(|(shown, _)| shown.participants().column_of(person).is_some())
    }
}
