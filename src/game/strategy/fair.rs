//! Builds a ladder that leads to an outcome decided beforehand.
//!
//! Seeded games and receipts with `"layout": 1` depend on every coin flip made here. A different
//! algorithm needs a new layout number, beside this one.

use super::sketch::Sketch;
use super::{CoinFlip, Layout, Strategy};
use crate::game::{Dice, Height, Row};

/// Leads every player to the reward that the outcome gives them.
pub struct Fair;

impl Strategy for Fair {
    fn lay(&self, outcome: &[usize], height: Height, dice: &mut Dice) -> Layout {
        let players = outcome.len();
        if height.can_route(players) {
            let mut sketch = Sketch::spread(&sorting_rows(outcome), players, height);
            sketch.scribble(dice);
            return Layout::in_typed_order(sketch.finish(height));
        }
        // Too low to reach every order, so the rewards go to where their winners land.
        Layout::where_winners_land(CoinFlip::ladder(players, height, dice), outcome)
    }
}

/// The rows of an odd-even transposition sort, which never needs more than one row a player.
fn sorting_rows(outcome: &[usize]) -> Vec<Row> {
    let mut goals = outcome.to_vec();
    let next_row = |number: usize| {
        let row = Row::lay(goals.len(), |gap| gap % 2 == number % 2 && goals[gap] > goals[gap + 1]);
        row.cross_all(&mut goals);
        row
    };
    (0..outcome.len()).map(next_row).filter(|row| !row.is_bare()).collect()
}
