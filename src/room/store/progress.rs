//! How far the history is behind a room, and when the next job is due.
//!
//! One job is under way at a time. Whatever changes meanwhile goes into the next, so a busy room
//! writes no more often than the disk answers.

use std::time::{Duration, Instant};

use super::{Errand, Outcome};
use crate::room::book::Book;

/// How long a change that nobody waits for may gather with others.
pub const GATHERING: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Row {
    #[default]
    Missing,
    /// It is there, or may be after a job that failed.
    Present,
    /// It cannot be read, and stays as it is.
    Damaged,
}

#[derive(Debug, Default)]
pub struct Progress {
    row: Row,
    /// The version of the book that the history has.
    stored: Option<u64>,
    /// Nobody hears anything until this version has been stored, or that has failed.
    awaited: Option<u64>,
    errand: Option<Errand>,
    due: Option<Instant>,
    under_way: Option<Attempt>,
}

/// What a job is made of.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    version: u64,
    has_errand: bool,
    /// The room is saved only if its errand is done.
    is_on_trial: bool,
    pub is_first: bool,
    pub has_book: bool,
    pub saves: bool,
    pub deletes: bool,
}

impl Progress {
    pub fn of_a_saved_room() -> Self {
        Self { row: Row::Present, ..Self::default() }
    }

    pub fn of_a_damaged_room() -> Self {
        Self { row: Row::Damaged, ..Self::default() }
    }

    pub fn is_damaged(&self) -> bool {
        self.row == Row::Damaged
    }

    pub fn is_idle(&self) -> bool {
        self.due.is_none() && self.under_way.is_none()
    }

    /// Whether someone waits for a change to be confirmed.
    pub fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        if self.under_way.is_some() { None } else { self.due }
    }

    /// The next job replaces or deletes a row that cannot be read.
    pub fn give_up_damaged_row(&mut self) {
        if self.row == Row::Damaged {
            self.row = Row::Present;
        }
    }

    /// Has the room wait until the history has this book, unless it has, or has no need to.
    pub fn await_book(&mut self, book: &Book, now: Instant) {
        let may_have_row = self.row == Row::Present
            || self.under_way.is_some_and(|it| it.saves && !it.is_on_trial);
        let is_behind =
            if book.is_saved() { self.stored != Some(book.version()) } else { may_have_row };
        if is_behind {
            self.awaited = Some(book.version());
            self.store_by(now);
        }
    }

    pub fn send_on(&mut self, errand: Errand, now: Instant) {
        self.errand = Some(errand);
        self.store_by(now);
    }

    pub fn store_by(&mut self, time: Instant) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    /// What the next job is made of, if it is due.
    pub fn begin(&mut self, book: &Book, now: Instant) -> Option<(Attempt, Option<Errand>)> {
        self.deadline().filter(|&due| due <= now)?;
        let is_on_trial = !book.is_saved()
            && matches!(&self.errand, Some(Errand::Draw(draw)) if draw.imprint.founder.is_some());
        let saves = book.is_saved() || is_on_trial;
        let attempt = Attempt {
            version: book.version(),
            has_errand: self.errand.is_some(),
            is_on_trial,
            is_first: self.row == Row::Missing,
            has_book: self.errand.is_some() || self.stored != Some(book.version()),
            saves,
            deletes: !saves && self.row == Row::Present,
        };
        self.due = None;
        self.under_way = Some(attempt);
        Some((attempt, self.errand.take()))
    }

    /// Takes note of what came of the job, and gives whether it had an errand. The room's row is
    /// tried again if it was not stored, but the errand never is.
    pub fn end(&mut self, outcome: &Outcome, now: Instant) -> bool {
        let Some(attempt) = self.under_way.take() else { return false };
        let is_for_the_row = attempt.deletes || attempt.saves;
        match outcome {
            Outcome::Stored { lacks_book: true, .. } => {
                self.stored = None;
                self.store_by(now);
            }
            Outcome::Stored { done, .. } if attempt.saves => {
                self.row = Row::Present;
                // Settling an errand raises the version by one, in the stored book as in the room's.
                self.stored = Some(attempt.version + u64::from(done.is_some()));
            }
            Outcome::Stored { .. } if attempt.deletes => self.row = Row::Missing,
            Outcome::Refused(_) if is_for_the_row && !(attempt.is_on_trial && attempt.is_first) => {
                self.store_by(now);
                return attempt.has_errand;
            }
            Outcome::Failed(_) if is_for_the_row => {
                self.row = Row::Present;
                self.stored = None;
                // The row may hold a draw that the history is about to take back.
                self.store_by(now + if attempt.has_errand { GATHERING } else { RETRY });
            }
            Outcome::Stored { .. } | Outcome::Refused(_) | Outcome::Failed(_) | Outcome::Stale => {}
        }
        self.awaited = self.awaited.filter(|&awaited| awaited > attempt.version);
        attempt.has_errand
    }

    /// Everyone has been told that storing failed, also of what changed since the job began.
    pub fn stop_waiting(&mut self) {
        self.awaited = None;
    }
}
