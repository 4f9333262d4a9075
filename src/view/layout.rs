//! How a ladder fits a terminal: the width of its cells, and its pages.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use crate::event::{Fit, Picture};
use crate::input::Width;
use crate::text;

/// The narrowest and the widest cell, in terminal columns.
const CELL: RangeInclusive<usize> = 5..=10;

#[derive(Debug, PartialEq, Eq)]
pub struct Layout {
    pub cell: usize,
    /// The columns of each page. Each starts with the last pillar of the page before.
    pub pages: Vec<Range<usize>>,
}

impl Layout {
    pub fn of(picture: &Picture, width: Width) -> Self {
        let limit = width.limit().filter(|_| picture.fit == Fit::Room || width.is_chosen());
        let columns_that_fit = |cell: usize| limit.map_or(usize::MAX, |max| (max + 1) / (cell + 1));
        let for_names = cell_for(&picture.names(picture.columns.clone()), picture.fit);
        // Covered rewards have no say, since the width of a cell would tell on them.
        let bottom = picture.bottom(picture.columns.clone()).unwrap_or_default();
        let rewards: Vec<&str> = bottom.into_iter().flatten().collect();
        let roomy = for_names.max(cell_for(&rewards, picture.fit));
        let fits = picture.columns.len() <= columns_that_fit(roomy);
        let cell = if fits { roomy } else { narrowest(for_names..roomy, &rewards) };
        // A page needs two pillars, so in the narrowest terminal even names give way.
        let cell =
            if columns_that_fit(cell) < picture.columns.len().min(2) { cell - 1 } else { cell };

        let Range { start, end } = picture.columns;
        let page_length = columns_that_fit(cell).min(end - start).max(2);
        let firsts = (start..(end - 1).max(start + 1)).step_by(page_length - 1);
        Self { cell, pages: firsts.map(|first| first..end.min(first + page_length)).collect() }
    }
}

fn cell_for(labels: &[&str], fit: Fit) -> usize {
    let widest = match fit {
        Fit::Classic => None,
        Fit::Room | Fit::Solo => labels.iter().map(|label| text::columns(label)).max(),
    };
    widest.unwrap_or(0).clamp(*CELL.start(), *CELL.end())
}

/// Cells narrow from `cells.end`, but not so far that `team 1` and `team 2` both read `team~`.
fn narrowest(cells: Range<usize>, rewards: &[&str]) -> usize {
    let kinds = |cell| rewards.iter().map(|it| text::cut(it, cell)).collect::<HashSet<_>>().len();
    let most = kinds(cells.end);
    cells.clone().find(|&cell| kinds(cell) == most).unwrap_or(cells.end)
}
