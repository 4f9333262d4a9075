//! A history for one room, which answers when and as a test says.

use super::*;
use crate::game::Method;
use crate::record::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    #[default]
    Stores,
    /// It keeps the room waiting.
    Silent,
    Fails(StorageTrouble),
    /// It stores the job and reports a failure. Its next write takes the job's draws back.
    FailsAfterCommit,
}

#[derive(Default)]
pub struct Disk {
    pub answer: Answer,
    pub waiting: Option<Job>,
    /// A secret draw is among them from when it is sealed.
    pub draws: Vec<Record>,
    pub open_draws: Vec<u64>,
    pub reset_mark: u64,
    pub row: Option<SavedRow>,
    /// Of every draw that ever reached the disk.
    pub secrets: Vec<String>,
    /// The draws and the mark from before a write that is to be taken back.
    pub doubt: Option<(Vec<Record>, u64)>,
    /// Whether the room was last told of a failure.
    pub has_failed: bool,
}

#[derive(Clone)]
pub struct SavedRow {
    pub book: String,
    pub seats: String,
    latest_draw: Option<u64>,
    stored_at: Instant,
}

impl Disk {
    pub fn work(&mut self, now: Instant) -> Option<Outcome> {
        if self.answer == Answer::Stores
            || self.answer == Answer::FailsAfterCommit && self.waiting.is_some()
        {
            self.retract();
        }
        let job = self.waiting.take_if(|_| self.answer != Answer::Silent)?;
        let before = (self.draws.clone(), self.reset_mark);
        let outcome = match self.answer {
            Answer::Fails(trouble) => Outcome::Failed(trouble),
            _ => self.write(job, now),
        };
        if matches!(outcome, Outcome::Refused(_)) {
            return Some(outcome);
        }
        self.has_failed = self.answer != Answer::Stores;
        if self.answer == Answer::FailsAfterCommit {
            self.doubt = Some(before);
            return Some(Outcome::Failed(StorageTrouble::Disk));
        }
        Some(outcome)
    }

    pub fn load(&self, now: Instant) -> Found {
        let Some(row) = &self.row else { return Found::Nothing };
        let Ok(book) = serde_json::from_str(&row.book) else { return Found::Damaged };
        Found::Room(Box::new(SavedRoom {
            book,
            seats: serde_json::from_str(&row.seats).unwrap(),
            latest_draw: row.latest_draw.map(|id| self.draws[id as usize - 1].clone()),
            age: now - row.stored_at,
        }))
    }

    /// A saved room's draws are taken back in the write that puts its row right.
    fn retract(&mut self) {
        if let Some(before) = self.doubt.take_if(|_| self.waiting.is_some() || self.row.is_none()) {
            (self.draws, self.reset_mark) = before;
            self.open_draws.retain(|&id| id <= self.draws.len() as u64);
        }
    }

    fn write(&mut self, Job { errand, row, .. }: Job, now: Instant) -> Outcome {
        let done = match errand.map(|errand| self.run(errand)).transpose() {
            Ok(done) => done,
            Err(fault) => return Outcome::Refused(fault),
        };
        match row {
            RowJob::Leave => {}
            RowJob::Delete => self.row = None,
            RowJob::Save(mut save) => {
                done.iter().for_each(|done| save.include(done));
                self.save(&save, now);
            }
        }
        Outcome::Stored { done, lacks_book: false }
    }

    fn run(&mut self, errand: Errand) -> Result<Done, Fault> {
        match errand {
            Errand::Draw(draw) => {
                let id = self.draws.len() as u64 + 1;
                if matches!(&draw.plan.method, Method::Terms(it) if it.is_open) {
                    self.open_draws.push(id);
                }
                let mut made = draw.make()?;
                made.record.id = id;
                self.draws.push(made.record.clone());
                self.secrets.push(made.record.secret.clone());
                Ok(made.done())
            }
            Errand::Amend(amendment, sealed) => {
                if let Some(record) = sealed {
                    self.draws[record.id as usize - 1].removed = record.removed;
                }
                self.amend(amendment)
            }
        }
    }

    fn amend(&mut self, amendment: Amendment) -> Result<Done, Fault> {
        Ok(match amendment {
            Amendment::Unseal(unsealed) => Done::Unsealed(unsealed),
            Amendment::Void { mut draws, .. } => {
                let first =
                    self.draws.iter().find(|it| it.id == draws[0]).ok_or(Fault::UnknownDraw)?;
                if first.void {
                    return Err(Fault::AlreadyVoid);
                }
                for record in self.draws.iter_mut().filter(|it| !it.void) {
                    let is_redraw =
                        record.replaces.as_ref().is_some_and(|it| draws.contains(&it.id));
                    if is_redraw && !draws.contains(&record.id) {
                        draws.push(record.id);
                    }
                    record.void = draws.contains(&record.id);
                }
                draws.sort_unstable();
                Done::Voided(draws)
            }
            Amendment::Reinstate(draws, results) => {
                draws.iter().for_each(|&id| self.draws[id as usize - 1].void = false);
                Done::Reinstated(draws, results)
            }
            Amendment::Reset => {
                let mark = self.draws.len() as u64;
                Done::Reset { mark_before: mem::replace(&mut self.reset_mark, mark), mark }
            }
            Amendment::Unreset(mark, results) => {
                self.reset_mark = mark;
                Done::Unreset(results)
            }
        })
    }

    fn save(&mut self, save: &Save, stored_at: Instant) {
        let book = match save.stored_book() {
            Some(book) => serde_json::to_string(&book).unwrap(),
            None => self.row.take().unwrap().book,
        };
        let seats = serde_json::to_string(&save.seats).unwrap();
        let latest_draw = save.latest().map(|played| played.id);
        self.row = Some(SavedRow { book, seats, latest_draw, stored_at });
    }
}
