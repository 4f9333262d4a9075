//! Who has been together before.

use super::push_bounded;
use crate::game::{Seating, Shape};
use crate::room::ids::PersonId;

/// A few more are kept than count, since the older ones count again when later ones are voided.
const SPARE: usize = 3;

pub type Set = Vec<PersonId>;

#[derive(Clone, Debug, Default)]
pub struct Pairings {
    /// Oldest first.
    pub teams: Vec<Grouping>,
    pub rings: Vec<Grouping>,
}

/// The teams of one draw, or the pairs of one ring.
#[derive(Clone, Debug)]
pub struct Grouping {
    pub draw: u64,
    pub sets: Vec<Set>,
    /// Teams that were drawn with `new`.
    pub is_new: bool,
}

impl Pairings {
    /// The sets that a draw of this shape avoids, oldest first.
    pub fn earlier(&self, shape: Shape) -> impl Iterator<Item = &Set> {
        let all = match shape {
            Shape::Teams => &self.teams,
            Shape::Ring => &self.rings,
        };
        let counting = &all[all.len().saturating_sub(draws_that_count(shape))..];
        counting.iter().flat_map(|grouping| &grouping.sets)
    }

    /// Everyone whom it refers to.
    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        let past = self.teams.iter().chain(&self.rings).flat_map(|grouping| &grouping.sets);
        past.flatten().copied()
    }

    /// A draw that is too big for rules takes its turn, but leaves no sets.
    pub(super) fn record(&mut self, shape: Shape, mut grouping: Grouping) {
        let (all, mentions_of_each) = match shape {
            Shape::Teams => (&mut self.teams, 1),
            Shape::Ring => (&mut self.rings, 2),
        };
        if grouping.sets.iter().map(Vec::len).sum::<usize>()
            > mentions_of_each * Seating::MOST_PLAYERS
        {
            grouping.sets = Vec::new();
        }
        push_bounded(all, grouping, draws_that_count(shape) + SPARE);
    }

    pub(super) fn void(&mut self, draws: &[u64]) {
        self.teams.retain(|grouping| !draws.contains(&grouping.draw));
        self.rings.retain(|grouping| !draws.contains(&grouping.draw));
    }
}

fn draws_that_count(shape: Shape) -> usize {
    match shape {
        Shape::Teams => Seating::MOST_EARLIER_DRAWS,
        Shape::Ring => 1,
    }
}
