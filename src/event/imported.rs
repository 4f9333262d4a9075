//! What came of a pasted table.

use crate::input::table::{Changed, Chosen, Reading, Skipped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// How many people the table has, and how many of those are new to the room.
    pub read: usize,
    pub added: usize,
    /// The room's players.
    pub count: usize,
    pub chosen: Chosen,
    pub changed: Vec<Changed>,
    pub skipped: Vec<Skipped>,
}

impl Imported {
    pub fn new(added: usize, count: usize, reading: Reading) -> Self {
        let Reading { people, chosen, changed, skipped, .. } = reading;
        Self { read: people.len(), added, count, chosen, changed, skipped }
    }
}
