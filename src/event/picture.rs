//! What a picture of a ladder shows. A covered reward is not in it, so no view can give one away.

use std::ops::Range;
use std::sync::Arc;

use super::{BIG_ROOM, Fault};
use crate::game::{Draw, Ladder, PlacedRung, Players, Reward, placed_rows};
use crate::text;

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

/// What all pictures of one ladder share.
#[derive(Debug, PartialEq, Eq)]
struct Board {
    names: Vec<String>,
    ladder: Ladder,
}

/// Cheap to clone. A clone stays as it was when more is uncovered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    board: Arc<Board>,
    /// `None` for the shape game, and in the list for a reward that is covered.
    bottom: Option<Arc<Vec<Option<Reward>>>>,
    /// In an open round, how many rows hold placed rungs.
    pub placed_rows: Option<usize>,
    /// In a room, the first few rewards that can be won, with how many there are of each.
    pub prizes: Arc<[(Reward, usize)]>,
    pub fit: Fit,
    /// The columns shown: all of them, except in a big room.
    pub columns: Range<usize>,
    /// The one page that was asked for, counted from 0.
    pub page: Option<usize>,
    /// The column whose path is drawn.
    pub traced: Option<usize>,
    /// Results follow it at once, so a view that draws their path can leave it out.
    pub precedes_results: bool,
}

impl Picture {
    pub fn of_shape(players: &Players, ladder: Ladder, fit: Fit) -> Self {
        let names = players.iter().map(ToString::to_string).collect();
        Self::new(Board { names, ladder }, fit)
    }

    /// Pillars with no rungs.
    pub fn of_pillars(players: &Players, placed: &[PlacedRung]) -> Option<Self> {
        let pillars = players.len();
        let mut rows: Vec<_> = placed_rows(pillars, placed.iter().map(|it| it.gap))
            .iter()
            .map(|row| row.digits(0..pillars))
            .collect();
        // A ladder needs a row, also before the first rung.
        rows.push("0".repeat(pillars - 1));
        let ladder = Ladder::from_digits(pillars, &rows).ok()?;
        Some(Self::of_shape(players, ladder, Fit::Room))
    }

    /// A stored draw, whose labels obey no rules. `None` if they do not fit the rungs.
    pub fn of_stored(names: &[String], rungs: &[String], bottom: &[String]) -> Option<Self> {
        let total = names.len();
        let ladder = Ladder::from_digits(total, rungs).ok().filter(|_| bottom.len() == total)?;
        let names = names.iter().map(|name| text::printable(name)).collect();
        let bottom = bottom.iter().map(|label| Some(Reward::Named(text::printable(label).into())));
        Some(Self::new(Board { names, ladder }, Fit::Room).with_bottom(bottom.collect()))
    }

    pub fn of_draw(draw: &Draw, fit: Fit) -> Self {
        let bottom = draw.bottom().iter().cloned().map(Some).collect();
        Self::of_shape(draw.players(), draw.ladder().clone(), fit).with_bottom(bottom)
    }

    /// The draw of an open round, with every reward covered.
    pub fn of_covered(draw: &Draw) -> Self {
        let shape = Self::of_shape(draw.players(), draw.ladder().clone(), Fit::Room);
        let covered = shape.with_bottom(vec![None; draw.players().len()]);
        Self { placed_rows: Some(draw.placed_rows()), ..covered }
    }

    fn new(board: Board, fit: Fit) -> Self {
        Self {
            columns: 0..board.names.len(),
            board: Arc::new(board),
            bottom: None,
            placed_rows: None,
            prizes: Arc::default(),
            fit,
            page: None,
            traced: None,
            precedes_results: false,
        }
    }

    fn with_bottom(self, bottom: Vec<Option<Reward>>) -> Self {
        Self { bottom: Some(Arc::new(bottom)), ..self }
    }

    pub fn uncover(&mut self, column: usize, reward: &Reward) {
        if let Some(bottom) = self.bottom.as_mut().filter(|bottom| bottom[column].is_none()) {
            Arc::make_mut(bottom)[column] = Some(reward.clone());
        }
    }

    pub fn showing(&self, columns: Range<usize>) -> Self {
        Self { columns, ..self.clone() }
    }

    /// From the leftmost to the rightmost column of a path.
    pub fn columns_visited(&self, start: usize) -> Range<usize> {
        let mut visited = start..start + 1;
        for column in self.ladder().path(start) {
            visited = visited.start.min(column)..visited.end.max(column + 1);
        }
        visited
    }

    /// The part of this whole ladder that a room shows with the path from `column`.
    pub fn tracing(&self, column: usize) -> Self {
        Self { traced: Some(column), ..self.showing(self.part_for(Some(column))) }
    }

    /// The columns that a room shows to the player at `column`, or to a watcher.
    pub fn part_for(&self, column: Option<usize>) -> Range<usize> {
        let total = self.total();
        let start = match column {
            _ if total <= BIG_ROOM || self.fit != Fit::Room => return 0..total,
            None => return 0..PART,
            Some(start) => start,
        };
        let Range { start: low, end: past_high } = self.columns_visited(start);
        let first = low - low % PART_STEP;
        let end = past_high.next_multiple_of(PART_STEP).max(first + PART).min(total);
        first.min(end - PART)..end
    }

    /// Page `number` of this whole ladder, counted from 1. `folded_pages` says how many pages a
    /// small room's ladder takes in the reader's terminal.
    pub fn page(
        self,
        number: usize,
        folded_pages: impl FnOnce(&Self) -> usize,
    ) -> Result<Self, Fault> {
        let total = self.total();
        let is_big = total > BIG_ROOM;
        let pages = if is_big { self.big_pages() } else { folded_pages(&self) };
        let page = number.checked_sub(1).filter(|&page| page < pages);
        let page = page.ok_or(Fault::BadPage { pages })?;
        Ok(if is_big {
            // With the next page's first pillar, or the rungs between two pages would be on neither.
            Self { columns: page * PART..total.min((page + 1) * PART + 1), ..self }
        } else {
            Self { page: Some(page), ..self }
        })
    }

    /// How many pages `/ladder PAGE` counts in a big room.
    pub fn big_pages(&self) -> usize {
        self.total().div_ceil(PART)
    }

    pub fn names(&self, columns: Range<usize>) -> Vec<&str> {
        self.board.names[columns].iter().map(String::as_str).collect()
    }

    /// `None` for the shape game, and in the list for a reward that is covered.
    pub fn bottom(&self, columns: Range<usize>) -> Option<Vec<Option<&str>>> {
        let rewards = &self.bottom.as_ref()?[columns];
        Some(rewards.iter().map(|reward| reward.as_ref().map(AsRef::as_ref)).collect())
    }

    pub fn ladder(&self) -> &Ladder {
        &self.board.ladder
    }

    /// Every player, shown or not.
    pub fn total(&self) -> usize {
        self.ladder().pillars()
    }
}
