//! A draw that has been decided on, and is yet to be made.

use super::Stamp;
use crate::game::{Draw, Fair, Height, Lineup};

/// All that decides a draw. A room hands it over, so that the work is done away from its lock.
#[derive(Debug)]
pub struct Plan {
    lineup: Lineup,
    height: Height,
    stamp: Stamp,
    /// Its results stay hidden for a while after it is stored.
    pub is_staged: bool,
}

impl Plan {
    pub fn new(lineup: Lineup, height: Height, stamp: Stamp) -> Self {
        Self { lineup, height, stamp, is_staged: false }
    }

    pub fn draw(self) -> (Draw, Stamp) {
        (Draw::new(self.lineup, self.height, &self.stamp.secret, &Fair), self.stamp)
    }
}
