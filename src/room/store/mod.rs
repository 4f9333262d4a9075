//! A room as the history holds it, and the jobs that keep the two alike.

mod book;
pub mod format;
mod job;
mod numbering;
mod progress;
mod secret;

use std::time::Duration;

pub use book::read_book;
use format::{StoredBook, StoredSeats};
pub use job::{Amendment, Errand, Job, MadeDraw, NewDraw, Outcome, Played, RowJob, Save};
pub use progress::{GATHERING, Progress};

use crate::record::Record;

/// What the history has under a room's name.
#[derive(Debug)]
pub enum Found {
    Nothing,
    /// A row that cannot be read.
    Damaged,
    Room(Box<SavedRoom>),
}

#[derive(Debug)]
pub struct SavedRoom {
    pub book: StoredBook,
    pub seats: StoredSeats,
    pub latest_draw: Option<Record>,
    /// How long ago it was stored.
    pub age: Duration,
}
