//! How far the history is behind a room, and when the next job is due.
//!
//! One job is under way at a time. Whatever changes meanwhile goes into the next, so a busy room
//! writes no more often than the disk answers.

use std::time::{Duration, Instant};

use super::book::Book;
use super::job::{Errand, Outcome};

/// How long a change that nobody waits for may gather with others.
pub const GATHERING: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    None,
    /// There is one, or may be after a job that failed.
    Some,
    /// It cannot be read, and stays as it is.
    Damaged,
}

#[derive(Debug)]
pub struct Storage {
    /// Whether the history is a file.
    is_durable: bool,
    row: Row,
    /// The version of the book that the history has.
    stored: Option<u64>,
    /// The latest version that needs no new job, because it is stored, under way or to be retried.
    noticed: u64,
    /// Nobody hears anything until this version has been stored, or that has failed.
    awaited: Option<u64>,
    errand: Option<Errand>,
    due: Option<Instant>,
    under_way: Option<Parts>,
}

/// What a job is made of.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    version: u64,
    pub has_errand: bool,
    pub has_book: bool,
    pub deletes: bool,
    pub saves: bool,
    pub is_first: bool,
}

impl Storage {
    pub fn new(is_durable: bool) -> Self {
        Self {
            is_durable,
            row: Row::None,
            stored: None,
            noticed: 0,
            awaited: None,
            errand: None,
            due: None,
            under_way: None,
        }
    }

    pub fn is_durable(&self) -> bool {
        self.is_durable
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

    pub fn has_row(&mut self) {
        self.row = Row::Some;
    }

    pub fn start_anew(&mut self, is_damaged: bool) {
        self.row = if is_damaged { Row::Damaged } else { Row::None };
    }

    pub fn give_up_damaged_row(&mut self) {
        if self.row == Row::Damaged {
            self.row = Row::Some;
        }
    }

    /// Nobody waits for this version of the book, such as what a long stop has left of it.
    pub fn leave_for_the_next_job(&mut self, version: u64) {
        self.noticed = version;
    }

    /// Has a book that changed stored. While changes gather, nobody waits for them.
    pub fn watch(&mut self, book: &Book, is_gathering: bool, now: Instant) {
        let version = book.version();
        if version == self.noticed {
            return;
        }
        if !book.rules().save && !self.has_row_to_delete() {
            self.noticed = version;
        } else if is_gathering {
            self.store_by(now + GATHERING);
        } else {
            self.noticed = version;
            self.awaited = Some(version);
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
    pub fn begin(&mut self, book: &Book, now: Instant) -> Option<(Parts, Option<Errand>)> {
        self.deadline().filter(|&due| due <= now)?;
        let (version, is_saved) = (book.version(), book.rules().save);
        let parts = Parts {
            version,
            has_errand: self.errand.is_some(),
            has_book: self.errand.is_some() || self.stored != Some(version),
            deletes: !is_saved && self.has_row_to_delete(),
            saves: is_saved,
            is_first: self.row == Row::None,
        };
        if is_saved && self.row == Row::None {
            self.row = Row::Some;
        }
        self.due = None;
        self.under_way = Some(parts);
        Some((parts, self.errand.take()))
    }

    /// Gives whether the job had an errand. All that it failed to store is tried again, except that.
    pub fn end(&mut self, outcome: &Outcome, now: Instant) -> bool {
        let Some(parts) = self.under_way.take() else { return false };
        let is_for_a_row = parts.deletes || parts.saves;
        match outcome {
            Outcome::Stored { lacks_book: false, .. } if parts.saves => {
                self.stored = Some(parts.version)
            }
            Outcome::Stored { lacks_book: true, .. } => {
                self.stored = None;
                self.store_by(now);
            }
            Outcome::Stored { .. } if parts.deletes => self.row = Row::None,
            Outcome::Refused(_) if is_for_a_row => {
                self.store_by(now);
                return parts.has_errand;
            }
            Outcome::Failed(_) if is_for_a_row => self.store_by(now + RETRY),
            Outcome::Stored { .. } | Outcome::Refused(_) | Outcome::Failed(_) | Outcome::Stale => {}
        }
        self.awaited = self.awaited.filter(|&awaited| awaited > parts.version);
        parts.has_errand
    }

    /// Nothing more will be stored. Gives whether anyone was still waiting.
    pub fn give_up(&mut self) -> bool {
        self.under_way = None;
        self.awaited.take().is_some()
    }

    fn has_row_to_delete(&self) -> bool {
        self.row == Row::Some
    }
}
