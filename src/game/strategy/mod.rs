//! The ways of laying rungs.

mod fair;
mod open;
mod pattern;
mod sketch;
#[cfg(test)]
mod tests;

pub use fair::Fair;
pub use open::{Open, placed_rows, placed_rows_on};
pub use pattern::RungPattern;

use super::{Dice, Height, Ladder, Row};

/// A ladder and the places of its rewards.
#[derive(Debug, PartialEq, Eq)]
pub struct Layout {
    pub ladder: Ladder,
    /// For each column, the index of the typed reward that stands under it.
    pub bottom: Vec<usize>,
}

impl Layout {
    fn in_typed_order(ladder: Ladder) -> Self {
        Self { bottom: (0..ladder.pillars()).collect(), ladder }
    }

    fn where_winners_land(ladder: Ladder, outcome: &[usize]) -> Self {
        let mut bottom = outcome.to_vec();
        ladder.cross_all(&mut bottom);
        Self { ladder, bottom }
    }
}

pub trait Strategy {
    /// Lays a ladder for players who are to win the rewards that `outcome` points to.
    fn lay(&self, outcome: &[usize], height: Height, dice: &mut Dice) -> Layout;
}

/// The classic rule: a coin flip for each rung. It ignores the outcome, and mostly drops a player
/// near the column where they started.
pub struct CoinFlip;

impl CoinFlip {
    pub fn ladder(pillars: usize, height: Height, dice: &mut Dice) -> Ladder {
        Ladder::build(height, |_| Self::row(pillars, dice))
    }

    fn row(pillars: usize, dice: &mut Dice) -> Row {
        Row::lay(pillars, |_| dice.flip())
    }
}

impl Strategy for CoinFlip {
    fn lay(&self, outcome: &[usize], height: Height, dice: &mut Dice) -> Layout {
        Layout::in_typed_order(Self::ladder(outcome.len(), height, dice))
    }
}
