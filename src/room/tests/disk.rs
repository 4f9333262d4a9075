//! A history for one room, which answers when and as a test says.

use super::*;
use crate::game::Method;
use crate::record::Record;

pub struct Disk {
    /// `None` keeps the room waiting.
    pub answer: Option<Result<(), StorageTrouble>>,
    pub waiting: Option<Job>,
    pub draws: Vec<Record>,
    pub open_draws: Vec<u64>,
    pub row: Option<SavedRow>,
}

#[derive(Clone)]
pub struct SavedRow {
    pub revision: u64,
    pub book: String,
    pub seats: String,
    latest_draw: Option<u64>,
    stored_at: Instant,
}

impl Default for Disk {
    fn default() -> Self {
        Self {
            answer: Some(Ok(())),
            waiting: None,
            draws: Vec::new(),
            open_draws: Vec::new(),
            row: None,
        }
    }
}

impl Disk {
    pub fn work(&mut self, now: Instant) -> Option<Outcome> {
        let answer = self.answer?;
        let Job { errand, mut save, delete, .. } = self.waiting.take()?;
        if let Err(trouble) = answer {
            return Some(Outcome::Failed(trouble));
        }
        if delete {
            self.row = None;
        }
        if let (Some(save), Some(row)) = (&save, &self.row)
            && row.revision > save.revision
        {
            return Some(Outcome::Outdated(self.load(now)));
        }
        let done = match errand.map(|errand| self.run(errand)).transpose() {
            Ok(done) => done,
            Err(fault) => return Some(Outcome::Refused(fault)),
        };
        if let (Some(save), Some(done)) = (&mut save, &done) {
            save.include(done);
        }
        let revision = save.map_or(0, |save| self.save(&save, now));
        Some(Outcome::Stored { done, revision: Some(revision) })
    }

    pub fn load(&self, now: Instant) -> Found {
        let Some(row) = &self.row else { return Found::Nothing };
        let Ok(book) = serde_json::from_str(&row.book) else { return Found::Damaged };
        Found::Room(Box::new(SavedRoom {
            revision: row.revision,
            book,
            seats: serde_json::from_str(&row.seats).unwrap(),
            latest_draw: row.latest_draw.map(|id| self.draws[id as usize - 1].clone()),
            hidden_draw: None,
            age: now - row.stored_at,
        }))
    }

    fn run(&mut self, errand: Errand) -> Result<Done, Fault> {
        match errand {
            Errand::Draw(draw) => {
                let id = self.draws.len() as u64 + 1;
                if matches!(&draw.plan.method, Method::Terms(it) if it.is_open) {
                    self.open_draws.push(id);
                }
                let made = draw.make()?;
                self.draws.push(Record { id, ..made.record.clone() });
                if made.is_secret() {
                    let receipt = serde_json::to_string(&self.draws.last()).unwrap();
                    return Ok(Done::Sealed(made.sealed_as(id, receipt)));
                }
                Ok(Done::Drawn(made.stored_as(id)))
            }
            Errand::Unseal(_) => Ok(Done::Unsealed),
            Errand::Void(Voiding { draws, .. }) => {
                for id in &draws {
                    let record =
                        self.draws.iter_mut().find(|it| it.id == *id).ok_or(Fault::UnknownDraw)?;
                    if std::mem::replace(&mut record.void, true) {
                        return Err(Fault::AlreadyVoid);
                    }
                }
                Ok(Done::Voided(draws))
            }
        }
    }

    fn save(&mut self, save: &Save, stored_at: Instant) -> u64 {
        let (book, revision) = match save.stored_book() {
            Some(book) => (serde_json::to_string(&book).unwrap(), save.revision + 1),
            None => (self.row.take().unwrap().book, save.revision),
        };
        let seats = serde_json::to_string(&save.seats).unwrap();
        let latest_draw = save.latest.as_ref().map(|drawn| drawn.id());
        self.row = Some(SavedRow { revision, book, seats, latest_draw, stored_at });
        revision
    }
}
