//! What a picture of a ladder shows, and how it is cut into pages.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::{BIG_ROOM, Fault, Width};
use crate::game::{Draw, Ladder, Name, Players, Reward};
use crate::text;

/// The narrowest and the widest cell, in terminal columns.
const CELL: RangeInclusive<usize> = 5..=10;

/// The columns in a page of a big room's ladder, and the fewest in anyone's part of it.
const PART: usize = 10;

/// Parts start and end on multiples of this, so that neighbours share one rendering.
const PART_STEP: usize = 5;

/// Whose rules size the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Folds to the connection's width.
    Room,
    /// Folds only after `/width`.
    Solo,
    /// As `Solo`, with the cells and labels of the original exercise.
    Classic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Shape(Arc<(Players, Ladder)>),
    Draw(Arc<Draw>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    subject: Subject,
    pub fit: Fit,
    /// The columns shown: all of them, except in a big room.
    pub columns: Range<usize>,
    /// The one page that was asked for, counted from 0.
    pub page: Option<usize>,
    /// The column whose path is drawn.
    pub traced: Option<usize>,
}

/// The cell width, and the columns of each page.
#[derive(Debug, PartialEq, Eq)]
pub struct Pages {
    pub cell: usize,
    pub columns: Vec<Range<usize>>,
}

impl Picture {
    pub fn of_shape(players: Players, ladder: Ladder, fit: Fit) -> Self {
        Self::new(0..players.len(), Subject::Shape(Arc::new((players, ladder))), fit)
    }

    pub fn of_draw(draw: &Arc<Draw>, fit: Fit) -> Self {
        Self::new(0..draw.players().len(), Subject::Draw(Arc::clone(draw)), fit)
    }

    pub fn of_part(draw: &Arc<Draw>, columns: Range<usize>) -> Self {
        Self { columns, ..Self::of_draw(draw, Fit::Room) }
    }

    fn new(columns: Range<usize>, subject: Subject, fit: Fit) -> Self {
        Self { subject, fit, columns, page: None, traced: None }
    }

    /// The columns that a room shows to the player at `column`, or to a watcher.
    pub fn part_for(draw: &Draw, column: Option<usize>) -> Range<usize> {
        let total = draw.players().len();
        let start = match column {
            _ if total <= BIG_ROOM => return 0..total,
            None => return 0..PART,
            Some(start) => start,
        };
        let widen = |(low, high): (usize, usize), column| (low.min(column), high.max(column));
        let (low, high) = draw.ladder().path(start).fold((start, start), widen);
        let first = low - low % PART_STEP;
        let end = (high + 1).next_multiple_of(PART_STEP).max(first + PART).min(total);
        first.min(end - PART)..end
    }

    /// Page `number` of a room's ladder, counted from 1.
    pub fn of_page(draw: &Arc<Draw>, number: usize, width: Width) -> Result<Self, Fault> {
        let whole = Self::of_draw(draw, Fit::Room);
        let total = whole.total();
        let is_big = total > BIG_ROOM;
        let pages = if is_big { whole.big_pages() } else { whole.pages(width).columns.len() };
        let page = number.checked_sub(1).filter(|&page| page < pages);
        let page = page.ok_or(Fault::BadPage { pages })?;
        Ok(if is_big {
            // With the next page's first pillar, or the rungs between two pages would be on neither.
            Self::of_part(draw, page * PART..total.min((page + 1) * PART + 1))
        } else {
            Self { page: Some(page), ..whole }
        })
    }

    /// How many pages `/ladder PAGE` counts in a big room.
    pub fn big_pages(&self) -> usize {
        self.total().div_ceil(PART)
    }

    pub fn pages(&self, width: Width) -> Pages {
        let limit = width.limit().filter(|_| self.fit == Fit::Room || width.is_chosen());
        let columns_that_fit = |cell: usize| limit.map_or(usize::MAX, |max| (max + 1) / (cell + 1));
        let for_names = self.cell_for(&self.names()[self.columns.clone()]);
        let for_rewards = self.bottom().map_or(0, |all| self.cell_for(&all[self.columns.clone()]));
        let roomy = for_names.max(for_rewards);
        let cell = if self.columns.len() <= columns_that_fit(roomy) { roomy } else { for_names };

        let Range { start, end } = self.columns;
        let page_length = columns_that_fit(cell).min(end - start).max(2);
        // Each page starts with the last pillar of the page before.
        let firsts = (start..(end - 1).max(start + 1)).step_by(page_length - 1);
        Pages { cell, columns: firsts.map(|first| first..end.min(first + page_length)).collect() }
    }

    fn cell_for(&self, labels: &[impl AsRef<str>]) -> usize {
        let widest = match self.fit {
            Fit::Classic => None,
            _ => labels.iter().map(|label| text::columns(label.as_ref())).max(),
        };
        widest.unwrap_or(0).clamp(*CELL.start(), *CELL.end())
    }

    /// Every player, shown or not.
    pub fn names(&self) -> &[Name] {
        match &self.subject {
            Subject::Shape(shape) => &shape.0,
            Subject::Draw(draw) => draw.players(),
        }
    }

    pub fn ladder(&self) -> &Ladder {
        match &self.subject {
            Subject::Shape(shape) => &shape.1,
            Subject::Draw(draw) => draw.ladder(),
        }
    }

    /// `None` for the shape game, which has no rewards.
    pub fn bottom(&self) -> Option<&[Reward]> {
        match &self.subject {
            Subject::Shape(_) => None,
            Subject::Draw(draw) => Some(draw.bottom()),
        }
    }

    pub fn total(&self) -> usize {
        self.names().len()
    }
}
