//! What a room has yet to store, and the job that hands it to the driver.
//!
//! One job is under way at a time. Whatever changes meanwhile goes into the next, so a busy room
//! writes no more often than the disk answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::draws::{Drawn, Participants};
use super::saved::{Kept, Presence, SavedRoom};
use crate::event::StorageTrouble;
use crate::input::RoomName;
use crate::record::Plan;

/// How long a change that nobody waits for may gather with others.
const GATHERING: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(5);

/// All of it is stored together, or none.
#[derive(Debug)]
pub struct Job {
    pub room: RoomName,
    pub draw: Option<NewDraw>,
    pub save: Option<Save>,
    /// The room is no longer saved.
    pub delete: bool,
}

#[derive(Debug)]
pub struct NewDraw {
    pub plan: Plan,
    pub participants: Arc<Participants>,
    /// Its results stay hidden for a while after it is stored.
    pub is_staged: bool,
}

#[derive(Debug)]
pub struct Save {
    /// The revision that this room last saw.
    pub revision: u64,
    /// `None` if it has not changed. It does not yet have the wins of the job's draw.
    pub kept: Option<Kept>,
    pub presence: Presence,
    pub latest_draw: Option<u64>,
}

impl Save {
    /// Adds the job's draw, once it has been made and has its id.
    pub fn add_draw(&mut self, drawn: &Drawn) {
        self.latest_draw = Some(drawn.id());
        if let Some(kept) = &mut self.kept {
            kept.ledger.record(drawn, drawn.participants().players());
        }
    }
}

#[derive(Debug)]
pub enum Outcome {
    /// With the draw and its id, if the job had one. `revision` is `None` if the file had lost
    /// the part of the room that the job left out.
    Stored {
        draw: Option<Drawn>,
        revision: Option<u64>,
    },
    Failed(StorageTrouble),
    /// Nothing was stored, because another server has changed the room, to this.
    Outdated(Box<SavedRoom>),
}

impl Outcome {
    pub fn trouble(&self) -> Option<StorageTrouble> {
        match self {
            Self::Stored { .. } => None,
            Self::Failed(trouble) => Some(*trouble),
            Self::Outdated(_) => Some(StorageTrouble::OtherServer),
        }
    }
}

/// The parts of a job that the room must fill in, and remember until it is done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    pub draw: bool,
    pub kept: bool,
    pub delete: bool,
    /// Someone waits for it to be confirmed.
    pub awaited: bool,
}

#[derive(Debug)]
pub struct Storage {
    is_saved: bool,
    /// Whether the history is a file.
    is_durable: bool,
    revision: u64,
    plan: Option<NewDraw>,
    pending: Parts,
    due: Option<Instant>,
    under_way: Option<Parts>,
}

impl Storage {
    pub fn new(is_durable: bool) -> Self {
        Self {
            is_saved: false,
            is_durable,
            revision: 0,
            plan: None,
            pending: Parts::default(),
            due: None,
            under_way: None,
        }
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn is_durable(&self) -> bool {
        self.is_durable
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether there is nothing that a room must stay open for.
    pub fn is_finished(&self) -> bool {
        !self.is_saved && self.due.is_none() && self.under_way.is_none()
    }

    /// Whether someone waits for a change to be confirmed.
    pub fn is_awaited(&self) -> bool {
        self.pending.awaited || self.under_way.is_some_and(|parts| parts.awaited)
    }

    pub fn deadline(&self) -> Option<Instant> {
        if self.under_way.is_some() { None } else { self.due }
    }

    /// The room is now what the history has at this revision.
    pub fn adopt(&mut self, revision: u64) {
        self.is_saved = true;
        self.revision = revision;
        self.pending.kept = false;
        self.pending.delete = false;
    }

    pub fn set_saved(&mut self, is_saved: bool, now: Instant) {
        self.is_saved = is_saved;
        self.pending.kept = is_saved;
        // Even a room that was not saved may have a row, which could not be read.
        self.pending.delete = !is_saved;
        self.pending.awaited = true;
        self.store_by(now);
    }

    pub fn add_draw(&mut self, draw: NewDraw, now: Instant) {
        self.pending.draw = true;
        // A win is stored with its draw.
        self.pending.kept |= self.is_saved && draw.participants.purpose().gives_wins();
        self.plan = Some(draw);
        self.store_by(now);
    }

    /// The list, the rules or the ledger changed, and nobody may hear of it until it is stored.
    pub fn note_change(&mut self, now: Instant) {
        if self.is_saved {
            self.pending.kept = true;
            self.pending.awaited = true;
            self.store_by(now);
        }
    }

    /// As [`Storage::note_change`], for a part of a change that is confirmed later.
    pub fn note_partial_change(&mut self, now: Instant) {
        self.pending.kept |= self.is_saved;
        self.note_presence(now);
    }

    pub fn note_presence(&mut self, now: Instant) {
        self.refresh_by(now + GATHERING);
    }

    /// Stores a saved room by then, even if nothing changes.
    pub fn refresh_by(&mut self, time: Instant) {
        if self.is_saved {
            self.store_by(time);
        }
    }

    /// What the next job is made of, if it is due.
    pub fn begin(&mut self, now: Instant) -> Option<(Parts, Option<NewDraw>)> {
        self.deadline().filter(|&due| due <= now)?;
        let parts = std::mem::take(&mut self.pending);
        self.due = None;
        self.under_way = Some(parts);
        Some((parts, self.plan.take()))
    }

    /// Gives what the job was made of. All that it failed to store is tried again, except a draw.
    pub fn end(&mut self, outcome: &Outcome, now: Instant) -> Parts {
        let parts = self.under_way.take().unwrap_or_default();
        match outcome {
            Outcome::Stored { revision: Some(revision), .. } => self.revision = *revision,
            Outcome::Stored { revision: None, .. } => self.note_partial_change(now),
            Outcome::Failed(_) => {
                self.pending.kept |= parts.kept && self.is_saved;
                self.pending.delete |= parts.delete && !self.is_saved;
                if self.is_saved || self.pending.delete {
                    self.store_by(now + RETRY);
                }
            }
            Outcome::Outdated(_) => {}
        }
        parts
    }

    /// Nothing more will be stored. Gives whether anyone was still waiting.
    pub fn give_up(&mut self) -> bool {
        let was_awaited = self.is_awaited();
        self.pending.awaited = false;
        self.under_way = None;
        was_awaited
    }

    fn store_by(&mut self, time: Instant) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }
}
