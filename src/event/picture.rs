//! What a picture of a ladder shows.

use std::ops::Range;
use std::sync::Arc;

use super::{BIG_ROOM, Cover, Fault};
use crate::game::{Draw, Ladder, Players};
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

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Draw(Arc<Draw>),
    /// The shape game, which has no rewards, or a stored draw, whose labels obey no rules.
    Plain {
        names: Vec<String>,
        ladder: Ladder,
        bottom: Option<Vec<String>>,
    },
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
    /// Results follow it at once, so a view that draws their path can leave it out.
    pub precedes_results: bool,
    cover: Cover,
}

impl Picture {
    pub fn of_shape(players: &Players, ladder: Ladder, fit: Fit) -> Self {
        let names = players.iter().map(ToString::to_string).collect();
        Self::new(0..players.len(), Subject::Plain { names, ladder, bottom: None }, fit)
    }

    /// Pillars with no rungs.
    pub fn of_pillars(players: &Players) -> Option<Self> {
        let bare_row = "0".repeat(players.len() - 1);
        let ladder = Ladder::from_digits(players.len(), &[bare_row]).ok()?;
        Some(Self::of_shape(players, ladder, Fit::Room))
    }

    /// A stored draw, whose labels obey no rules. `None` if they do not fit the rungs.
    pub fn of_stored(names: &[String], rungs: &[String], bottom: &[String]) -> Option<Self> {
        let total = names.len();
        let ladder = Ladder::from_digits(total, rungs).ok().filter(|_| bottom.len() == total)?;
        let printable = |labels: &[String]| labels.iter().map(|it| text::printable(it)).collect();
        let subject =
            Subject::Plain { names: printable(names), ladder, bottom: Some(printable(bottom)) };
        Some(Self::new(0..total, subject, Fit::Room))
    }

    pub fn of_draw(draw: &Arc<Draw>, fit: Fit) -> Self {
        Self::new(0..draw.players().len(), Subject::Draw(Arc::clone(draw)), fit)
    }

    pub fn of_part(draw: &Arc<Draw>, columns: Range<usize>) -> Self {
        Self { columns, ..Self::of_draw(draw, Fit::Room) }
    }

    fn new(columns: Range<usize>, subject: Subject, fit: Fit) -> Self {
        Self {
            subject,
            fit,
            columns,
            page: None,
            traced: None,
            precedes_results: false,
            cover: Cover::default(),
        }
    }

    pub fn under(self, cover: &Cover) -> Self {
        Self { cover: cover.clone(), ..self }
    }

    pub fn showing(&self, columns: Range<usize>) -> Self {
        Self { columns, ..self.clone() }
    }

    pub fn columns_visited(&self, start: usize) -> Range<usize> {
        visited(self.ladder(), start)
    }

    pub fn tracing(self, column: usize) -> Self {
        Self { traced: Some(column), ..self }
    }

    /// The columns that a room shows to the player at `column`, or to a watcher.
    pub fn part_for(draw: &Draw, column: Option<usize>) -> Range<usize> {
        let total = draw.players().len();
        let start = match column {
            _ if total <= BIG_ROOM => return 0..total,
            None => return 0..PART,
            Some(start) => start,
        };
        let Range { start: low, end: past_high } = visited(draw.ladder(), start);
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
        match &self.subject {
            Subject::Draw(draw) => labels(&draw.players()[columns]),
            Subject::Plain { names, .. } => labels(&names[columns]),
        }
    }

    /// `None` for the shape game, and in the list for a reward that is covered.
    pub fn bottom(&self, columns: Range<usize>) -> Option<Vec<Option<&str>>> {
        let rewards = match &self.subject {
            Subject::Draw(draw) => labels(&draw.bottom()[columns.clone()]),
            Subject::Plain { bottom, .. } => labels(&bottom.as_ref()?[columns.clone()]),
        };
        let unless_covered =
            |(column, reward)| if self.cover.hides(column) { None } else { Some(reward) };
        Some(columns.zip(rewards).map(unless_covered).collect())
    }

    /// In an open round, how many rows hold placed rungs.
    pub fn placed_rows(&self) -> Option<usize> {
        match &self.subject {
            Subject::Draw(draw) if self.cover.is_in_use() => Some(draw.placed_rows()),
            _ => None,
        }
    }

    pub fn ladder(&self) -> &Ladder {
        match &self.subject {
            Subject::Draw(draw) => draw.ladder(),
            Subject::Plain { ladder, .. } => ladder,
        }
    }

    /// Every player, shown or not.
    pub fn total(&self) -> usize {
        self.ladder().pillars()
    }
}

/// From the leftmost to the rightmost column of a path.
fn visited(ladder: &Ladder, start: usize) -> Range<usize> {
    let widen =
        |range: Range<usize>, column: usize| range.start.min(column)..range.end.max(column + 1);
    ladder.path(start).fold(start..start + 1, widen)
}

fn labels(items: &[impl AsRef<str>]) -> Vec<&str> {
    items.iter().map(AsRef::as_ref).collect()
}
