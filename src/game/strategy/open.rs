//! The ladder of an open round, which starts with the rungs that the players placed.
//!
//! Receipts with `"layout": 2` depend on every coin flip made here.

use std::collections::HashSet;

use super::{CoinFlip, Layout, Strategy};
use crate::game::{Dice, Height, Ladder, Row};

/// These rows, and then as many coin-flip rows as the height says. Each reward stands where its
/// winner lands, so the order in which they were typed gives nothing away.
pub struct Open<'a>(pub &'a [Row]);

impl Strategy for Open<'_> {
    fn lay(&self, outcome: &[usize], height: Height, dice: &mut Dice) -> Layout {
        let ladder = CoinFlip::ladder(outcome.len(), height, dice).under(self.0);
        Layout::where_winners_land(ladder, outcome)
    }
}

/// The rows that hold rungs placed in these gaps, which are counted from 1.
pub fn placed_rows(pillars: usize, gaps: impl IntoIterator<Item = usize>) -> Vec<Row> {
    Placing::of(pillars, gaps).rows().collect()
}

/// How many rows the rungs placed in these gaps take. `None` if the ladder does not start with
/// exactly those rows.
pub fn placed_rows_on(ladder: &Ladder, gaps: impl IntoIterator<Item = usize>) -> Option<usize> {
    let placing = Placing::of(ladder.pillars(), gaps);
    let top = ladder.rows().get(..placing.height)?;
    placing.rows().eq(top.iter().cloned()).then_some(placing.height)
}

struct Placing {
    pillars: usize,
    height: usize,
    /// The row and the gap of each rung.
    rungs: HashSet<(usize, usize)>,
}

impl Placing {
    /// Each rung goes in the highest row that is below every earlier rung on either of its pillars,
    /// so no two touch. A gap that the ladder does not have gets no rung.
    fn of(pillars: usize, gaps: impl IntoIterator<Item = usize>) -> Self {
        let mut first_free_row = vec![0; pillars];
        let mut rungs = HashSet::new();
        for gap in gaps.into_iter().filter(|gap| (1..pillars).contains(gap)) {
            let row = first_free_row[gap - 1].max(first_free_row[gap]);
            first_free_row[gap - 1..=gap].fill(row + 1);
            rungs.insert((row, gap));
        }
        Self { pillars, height: first_free_row.into_iter().max().unwrap_or(0), rungs }
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let lay = |row| Row::lay(self.pillars, |index| self.rungs.contains(&(row, index + 1)));
        (0..self.height).map(lay)
    }
}
