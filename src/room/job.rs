//! What a room hands to its driver to be stored, and what it gets back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::book::Book;
use super::draws::{Drawn, Participants, Sealed};
use super::stored::format::{StoredBook, StoredSeats};
use super::stored::write_book;
use crate::event::{Fault, StorageTrouble};
use crate::game::{Draw, Secret};
use crate::input::RoomName;
use crate::record::{Plan, Record};

/// All of it is stored together, or none.
#[derive(Debug)]
pub struct Job {
    pub room: RoomName,
    pub errand: Option<Errand>,
    pub row: RowJob,
}

/// What becomes of the room's own row.
#[derive(Debug)]
pub enum RowJob {
    Leave,
    Save(Box<Save>),
    Delete,
}

/// A change to the history's draws, which an activity waits for.
#[derive(Debug)]
pub enum Errand {
    Draw(Box<NewDraw>),
    /// The secret draw joins the others, and stays hidden while it is revealed.
    Unseal(Box<Record>),
    Void(Voiding),
}

#[derive(Debug)]
pub struct Voiding {
    /// In order.
    pub draws: Vec<u64>,
    /// The room knows them as its own, even if the history has lost them.
    pub are_known: bool,
    /// The secret draw, if it is among them. A void draw is public.
    pub sealed: Option<Box<Record>>,
}

#[derive(Debug)]
pub struct NewDraw {
    pub plan: Plan,
    pub participants: Arc<Participants>,
    /// See [`Record::listed_as`].
    pub listed_as: BTreeMap<String, String>,
    /// Its results stay hidden for a while after it is stored.
    pub is_staged: bool,
}

/// A draw that has been made, and has no id yet.
pub struct MadeDraw {
    pub record: Record,
    pub is_staged: bool,
    draw: Arc<Draw>,
    participants: Arc<Participants>,
    secret: Secret,
}

/// What came of an errand.
#[derive(Clone, Debug)]
pub enum Done {
    Drawn(Drawn),
    Sealed(Sealed),
    Unsealed,
    Voided(Vec<u64>),
}

#[derive(Debug)]
pub struct Save {
    /// The room has no row yet.
    pub is_first: bool,
    /// `None` if it has not changed.
    pub book: Option<Book>,
    pub latest: Option<Drawn>,
    pub seats: StoredSeats,
    /// As `/rooms` counts them. `None` if it does not show the room.
    pub players: Option<usize>,
    /// A row that is the same and younger than this need not be written again.
    pub fresh_for: Duration,
}

#[derive(Debug)]
pub enum Outcome {
    /// `lacks_book`: the file had lost the book, which the job left out.
    Stored {
        done: Option<Done>,
        lacks_book: bool,
    },
    /// Nothing was stored, because the errand cannot be done.
    Refused(Fault),
    Failed(StorageTrouble),
    /// Nothing was stored, because another server has the room. It has to close.
    Stale,
}

impl Job {
    /// About how much the history grows by. A book that is stored again takes the old one's place.
    pub fn new_bytes(&self) -> usize {
        const BYTES_PER_PERSON: usize = 64;
        let people = match &self.row {
            RowJob::Save(save) if save.is_first => {
                save.book.as_ref().map_or(0, |book| book.people().totals().members)
            }
            _ => 0,
        };
        self.plan().map_or(0, Plan::stored_bytes) + BYTES_PER_PERSON * people
    }

    /// About how many hashes its draw takes.
    pub fn work(&self) -> usize {
        self.plan().map_or(0, Plan::work)
    }

    fn plan(&self) -> Option<&Plan> {
        match self.errand.as_ref()? {
            Errand::Draw(draw) => Some(&draw.plan),
            Errand::Unseal(_) | Errand::Void(_) => None,
        }
    }
}

impl NewDraw {
    /// This is the heavy work of a draw, so it is done away from the room's lock.
    pub fn make(self) -> Result<MadeDraw, Fault> {
        let Self { plan, participants, listed_as, is_staged } = self;
        let secret = plan.stamp.secret.clone();
        let (draw, record) = plan.draw().map_err(|_| Fault::CannotKeepApart)?;
        Ok(MadeDraw {
            record: Record { listed_as, ..record },
            is_staged,
            draw: Arc::new(draw),
            participants,
            secret,
        })
    }
}

impl MadeDraw {
    /// It is stored only in its room's book.
    pub fn is_secret(&self) -> bool {
        self.participants.purpose().is_secret()
    }

    /// The history has given it an id.
    pub fn sealed(self) -> Sealed {
        let record = self.record.clone();
        Sealed::new(self.stored(), record)
    }

    /// The history has given it an id.
    pub fn stored(self) -> Drawn {
        Drawn::new(self.record.id, self.draw, self.participants, self.secret)
    }
}

impl Save {
    /// Makes this the room as it will be once it has heard what came of its errand.
    pub fn include(&mut self, done: &Done) {
        let Some(book) = &mut self.book else { return };
        match done {
            Done::Drawn(drawn) => {
                book.record(drawn);
                self.latest = Some(drawn.clone());
            }
            Done::Sealed(sealed) => book.seal(sealed.clone()),
            Done::Unsealed => self.latest = book.unseal().map(|unsealed| unsealed.drawn),
            Done::Voided(draws) => {
                book.void(draws);
                self.latest.take_if(|latest| draws.contains(&latest.id()));
            }
        }
    }

    pub fn stored_book(&self) -> Option<StoredBook> {
        let latest_players = self.latest.as_ref().map(|drawn| drawn.participants().people());
        Some(write_book(self.book.as_ref()?, latest_players.unwrap_or_default()))
    }
}

impl Outcome {
    /// Why its errand was not done.
    pub fn fault(&self) -> Fault {
        match self {
            Self::Refused(fault) => fault.clone(),
            other => Fault::StorageFailed(other.trouble().unwrap_or(StorageTrouble::Disk)),
        }
    }

    pub fn trouble(&self) -> Option<StorageTrouble> {
        match self {
            Self::Stored { .. } | Self::Refused(_) => None,
            Self::Failed(trouble) => Some(*trouble),
            Self::Stale => Some(StorageTrouble::Disk),
        }
    }
}
