//! What the history has done for a room, and the book has to follow.

use super::{Owner, Results};
use crate::event::Habits;
use crate::room::draws::{Drawn, Sealed, Unsealed};

/// Each list of draws is in order.
#[derive(Clone, Debug)]
pub enum Done {
    Drawn {
        drawn: Drawn,
        imprint: Imprint,
    },
    Sealed {
        sealed: Sealed,
        imprint: Imprint,
    },
    Unsealed(Unsealed),
    Voided(Vec<u64>),
    /// These void draws stand again, and the results are as they were before.
    Reinstated(Vec<u64>, Results),
    /// A **mark** is the id of the room's last draw before its latest reset, or 0.
    Reset {
        mark_before: u64,
        mark: u64,
    },
    /// The latest reset was taken back, and the results are as they were before.
    Unreset(Results),
}

/// What a draw leaves in the book besides its results.
#[derive(Clone, Debug)]
pub struct Imprint {
    /// Its owner, if the draw saves the room.
    pub founder: Option<Owner>,
    pub habits: Habits,
}
