//! Rungs that a script chose, so that a test can state its results.

use std::str::FromStr;
use std::sync::Arc;

use super::{Layout, Strategy};
use crate::game::{Dice, Height, Ladder, Row};

/// At least one row of at least one gap. The rewards stay in the typed order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RungPattern(Arc<[Vec<bool>]>);

impl RungPattern {
    /// Repeats or cuts the rows and their gaps to fit, and leaves out a rung that would touch the
    /// one on its left.
    pub fn ladder(&self, pillars: usize, height: Height) -> Ladder {
        Ladder::build(height, |row| {
            let rungs = &self.0[row % self.0.len()];
            Row::lay(pillars, |gap| rungs[gap % rungs.len()])
        })
    }
}

impl Strategy for RungPattern {
    fn lay(&self, outcome: &[usize], height: Height, _: &mut Dice) -> Layout {
        Layout::in_typed_order(self.ladder(outcome.len(), height))
    }
}

impl FromStr for RungPattern {
    type Err = &'static str;

    fn from_str(rows: &str) -> Result<Self, Self::Err> {
        let rows: Option<_> = rows.split(',').map(|digits| read_row(digits.trim())).collect();
        rows.map(Self).ok_or("rows of the digits 1 and 0 between commas, such as 101,010,100")
    }
}

fn read_row(digits: &str) -> Option<Vec<bool>> {
    let is_row = !digits.is_empty() && digits.chars().all(|digit| matches!(digit, '0' | '1'));
    is_row.then(|| digits.chars().map(|digit| digit == '1').collect())
}
