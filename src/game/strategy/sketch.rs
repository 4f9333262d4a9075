//! Makes a ladder look hand-drawn without changing where it leads.
//!
//! A sorting network looks like brickwork. Two small moves break that up, and neither changes
//! anybody's landing, so any number of them in any order is safe:
//!
//! ```text
//!  toggle: |--|    |  |    |  |    |--|      braid: |--|  |    |  |--|
//!          |  | to |--| or |  | to |--|             |  |--| to |--|  |
//!                                                   |--|  |    |  |--|
//! ```

use crate::game::{Dice, Height, Ladder, Row};

/// How often each spot gets a chance to move. More than this makes no visible difference.
const SWEEPS: usize = 24;

/// Rows of rungs with an empty gap on either side, so that every real gap has two neighbours.
pub struct Sketch(Vec<Vec<bool>>);

impl Sketch {
    /// Spaces `rows` evenly over `height`, which must be at least their number.
    pub fn spread(rows: &[Row], pillars: usize, height: Height) -> Self {
        let mut grid = vec![vec![false; pillars + 1]; height.rows()];
        for (number, row) in rows.iter().enumerate() {
            let place = (2 * number + 1) * height.rows() / (2 * rows.len());
            grid[place][1..pillars].copy_from_slice(row.between(0..pillars));
        }
        Self(grid)
    }

    pub fn scribble(&mut self, dice: &mut Dice) {
        let (rows, pillars) = (self.0.len(), self.pillars());
        for row in (0..SWEEPS).flat_map(|_| 0..rows - 1) {
            for gap in 1..pillars {
                if self.can_toggle(row, gap) && dice.flip() {
                    self.0[row..row + 2].iter_mut().for_each(|rungs| rungs[gap] ^= true);
                } else if self.can_braid(row, gap) && dice.flip() {
                    self.0[row..row + 3].iter_mut().for_each(|rungs| rungs.swap(gap, gap + 1));
                }
            }
        }
    }

    pub fn finish(self, height: Height) -> Ladder {
        Ladder::build(height, |row| Row::lay(self.pillars(), |gap| self.0[row][gap + 1]))
    }

    fn pillars(&self) -> usize {
        self.0[0].len() - 1
    }

    fn can_toggle(&self, row: usize, gap: usize) -> bool {
        let pair = &self.0[row..row + 2];
        let is_free = |rungs: &Vec<bool>| !rungs[gap - 1] && !rungs[gap + 1];
        // A bare row looks like a mistake, but two players' ladders would all be alike without.
        let bares_row = |rungs: &Vec<bool>| {
            self.pillars() > 2 && rungs[gap] && rungs.iter().filter(|&&rung| rung).nth(1).is_none()
        };
        // A bare gap cuts the ladder in two, and someone who runs straight down feels cheated.
        let bares_gap = || {
            pair.iter().all(|rungs| rungs[gap])
                && self.0.iter().filter(|rungs| rungs[gap]).nth(2).is_none()
        };
        pair.iter().all(is_free) && !pair.iter().any(bares_row) && !bares_gap()
    }

    fn can_braid(&self, row: usize, gap: usize) -> bool {
        const LEFT: Option<&[bool]> = Some(&[false, true, false, false]);
        const RIGHT: Option<&[bool]> = Some(&[false, false, true, false]);
        let window = |below: usize| self.0.get(row + below)?.get(gap - 1..gap + 3);
        matches!([0, 1, 2].map(window), [LEFT, RIGHT, LEFT] | [RIGHT, LEFT, RIGHT])
    }
}
