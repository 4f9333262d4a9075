//! The start of an open round.

use super::{Few, Picture};
use crate::game::{Name, Reward, Tickets};

/// With the placed rungs, this is all that the terms are made of, so a doubter can work them out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub players: Few,
    /// In the typed order, with each run of equal rewards as one item.
    pub rewards: Vec<(Reward, usize)>,
    /// Those of the named players who have more than one.
    pub tickets: Vec<(Name, Tickets)>,
    /// The bare pillars, if rungs are taken.
    pub board: Option<Picture>,
}

impl Opened {
    pub fn gaps(&self) -> usize {
        self.board.as_ref().map_or(0, |board| board.total() - 1)
    }
}
