//! The ways of pairing players with rewards. A [`Strategy`](super::Strategy) then lays the rungs.

use super::{Conditions, Seating};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The secret alone decides.
    #[default]
    Secret,
    /// Tickets, groups, placed rungs or a last word count too.
    Terms(Conditions),
    /// Who ends up beside whom matters. Only this method can refuse.
    Seating(Seating),
}

impl Method {
    /// About how many hashes it takes to pair so many players, or as much other work.
    pub fn work(&self, players: usize) -> usize {
        match self {
            Self::Secret => players,
            Self::Terms(conditions) => conditions.total_tickets().unwrap_or(players),
            Self::Seating(seating) => seating.work(players),
        }
    }
}
