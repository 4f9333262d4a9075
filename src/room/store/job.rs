//! What a room hands to its driver to be stored, and what it gets back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::book::write_book;
use super::format::{StoredBook, StoredSeats};
use crate::event::{Fault, StorageTrouble};
use crate::game::{Draw, IdHash, Secret};
use crate::input::{CodeDigest, RoomName};
use crate::record::{Plan, Record};
use crate::room::book::{Book, Done, Imprint, Results};
use crate::room::draws::{Drawn, Envelope, Participants, Sealed, Unsealed};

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

/// A change to the history's draws. The book follows only once it has been stored.
#[derive(Debug)]
pub enum Errand {
    Draw(Box<NewDraw>),
    /// With the record of the secret draw, if this makes that public.
    Amend(Amendment, Option<Box<Record>>),
}

/// A change to draws that have been made. Each list of draws is in order.
#[derive(Clone, Debug)]
pub enum Amendment {
    /// The secret draw joins the others, and stays hidden while it is revealed.
    Unseal(Unsealed),
    Void {
        draws: Vec<u64>,
        /// The room knows them as its own, even if the history has lost them.
        are_known: bool,
    },
    Reinstate(Vec<u64>, Results),
    Reset,
    /// With the [mark](Done::Reset) to go back to.
    Unreset(u64, Results),
}

#[derive(Debug)]
pub struct NewDraw {
    pub plan: Plan,
    pub participants: Arc<Participants>,
    /// See [`Record::listed_as`].
    pub listed_as: BTreeMap<String, String>,
    /// The id of each player who has one, by their name.
    pub ids: BTreeMap<String, IdHash>,
    /// Its results stay hidden for a while after it is stored.
    pub is_staged: bool,
    pub imprint: Imprint,
    /// For a secret draw, the seat of each player who has one.
    pub seats: Vec<Option<CodeDigest>>,
}

/// A draw that has been made, and has no id yet.
pub struct MadeDraw {
    pub record: Record,
    /// For an export to find the winners in a list. They are stored beside the receipt, not in it.
    pub winner_ids: BTreeMap<String, IdHash>,
    pub is_staged: bool,
    imprint: Imprint,
    envelopes: Vec<Envelope>,
    draw: Arc<Draw>,
    participants: Arc<Participants>,
    secret: Secret,
}

#[derive(Debug)]
pub struct Save {
    /// The room has no row yet.
    pub is_first: bool,
    /// `None` if it has not changed.
    pub book: Option<Book>,
    /// Oldest first. The latest that stands is shown again after a restart.
    pub recent: Vec<Played>,
    pub seats: StoredSeats,
    /// As `/rooms` counts them. `None` if it does not show the room.
    pub players: Option<usize>,
    /// A row that is the same and younger than this need not be written again.
    pub fresh_for: Duration,
}

#[derive(Debug)]
pub struct Played {
    pub id: u64,
    pub participants: Arc<Participants>,
    pub is_void: bool,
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
        let new_book = match &self.row {
            RowJob::Save(save) if save.is_first => save.book.as_ref(),
            _ => None,
        };
        let people = new_book.map_or(0, |book| book.people().totals().members);
        self.plan().map_or(0, Plan::stored_bytes) + BYTES_PER_PERSON * people
    }

    /// About how many hashes its draw takes.
    pub fn work(&self) -> usize {
        self.plan().map_or(0, Plan::work)
    }

    fn plan(&self) -> Option<&Plan> {
        match self.errand.as_ref()? {
            Errand::Draw(draw) => Some(&draw.plan),
            Errand::Amend(..) => None,
        }
    }
}

impl NewDraw {
    /// This is the heavy work of a draw, so it is done away from the room's lock.
    pub fn make(self) -> Result<MadeDraw, Fault> {
        let Self { plan, participants, listed_as, mut ids, is_staged, imprint, seats } = self;
        let secret = plan.stamp.secret.clone();
        let (draw, record) = plan.draw().map_err(|_| Fault::CannotKeepApart)?;
        let record = Record { listed_as, ..record };
        let wins = record
            .outcomes()
            .filter(|(_, reward)| participants.purpose().gives_wins() && !record.is_blank(reward));
        let winner_ids = wins.filter_map(|(name, _)| ids.remove_entry(name)).collect();
        Ok(MadeDraw {
            record,
            winner_ids,
            is_staged,
            imprint,
            envelopes: seats.into_iter().map(Envelope::new).collect(),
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

    /// To be called once the history has given the record its id.
    pub fn done(self) -> Done {
        let is_secret = self.is_secret();
        let drawn = Drawn::new(self.record.id, self.draw, self.participants, self.secret);
        if is_secret {
            Done::Sealed {
                sealed: Sealed::new(drawn, self.record, self.envelopes),
                imprint: self.imprint,
            }
        } else {
            Done::Drawn { drawn, imprint: self.imprint }
        }
    }
}

impl Save {
    /// Makes this the room as it will be once it has heard what came of its errand.
    pub fn include(&mut self, done: &Done) {
        if let Some(book) = &mut self.book {
            book.settle(done);
            book.publish();
        }
        match done {
            Done::Drawn { drawn, .. } | Done::Unsealed(Unsealed { drawn, .. }) => {
                let participants = Arc::clone(drawn.participants());
                self.recent.push(Played { id: drawn.id(), participants, is_void: false });
            }
            Done::Voided(draws) | Done::Reinstated(draws, _) => {
                for played in self.recent.iter_mut().filter(|it| draws.contains(&it.id)) {
                    played.is_void = matches!(done, Done::Voided(_));
                }
            }
            Done::Sealed { .. } | Done::Reset { .. } | Done::Unreset(_) => {}
        }
    }

    pub fn latest(&self) -> Option<&Played> {
        self.recent.iter().rfind(|played| !played.is_void)
    }

    pub fn stored_book(&self) -> Option<StoredBook> {
        let latest_players = self.latest().map(|played| played.participants.people());
        write_book(self.book.as_ref()?, latest_players.unwrap_or_default())
    }
}

impl Outcome {
    /// What came of the job's errand.
    pub fn into_done(self) -> Result<Done, Fault> {
        match self {
            Self::Stored { done, .. } => done.ok_or(Fault::Internal),
            Self::Refused(fault) => Err(fault),
            Self::Failed(trouble) => Err(Fault::StorageFailed(trouble)),
            Self::Stale => Err(Fault::RoomInUse),
        }
    }
}
