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
                    self.try_toggle(row, gap, dice);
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
        self.0[row..row + 2].iter().all(|rungs| !rungs[gap - 1] && !rungs[gap + 1])
    }

    /// A toggle that looks worse is kept now and then, as it may open the way to a better one.
    fn try_toggle(&mut self, row: usize, gap: usize, dice: &mut Dice) {
        let before = self.ugliness(row, gap);
        self.toggle(row, gap);
        if !(before..self.ugliness(row, gap)).all(|_| dice.flip()) {
            self.toggle(row, gap);
        }
    }

    fn toggle(&mut self, row: usize, gap: usize) {
        self.0[row..row + 2].iter_mut().for_each(|rungs| rungs[gap] ^= true);
    }

    /// What a person would not draw around here: a rung right under another, a bare row, or a bare
    /// gap that cuts the ladder in two. Each point halves the odds of a toggle being kept.
    fn ugliness(&self, row: usize, gap: usize) -> usize {
        let near = &self.0[row.saturating_sub(1)..self.0.len().min(row + 3)];
        let stacked = near.windows(2).filter(|pair| pair[0][gap] && pair[1][gap]).count();
        let bare_rows = self.0[row..row + 2].iter().filter(|rungs| !rungs.contains(&true)).count();
        let is_bare_gap = !self.0.iter().any(|rungs| rungs[gap]);
        2 * stacked + 3 * bare_rows + 6 * usize::from(is_bare_gap)
    }

    fn can_braid(&self, row: usize, gap: usize) -> bool {
        const LEFT: Option<&[bool]> = Some(&[false, true, false, false]);
        const RIGHT: Option<&[bool]> = Some(&[false, false, true, false]);
        let window = |below: usize| self.0.get(row + below)?.get(gap - 1..gap + 3);
        matches!([0, 1, 2].map(window), [LEFT, RIGHT, LEFT] | [RIGHT, LEFT, RIGHT])
    }
}
