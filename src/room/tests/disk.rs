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
        let Job { errand, row, .. } = self.waiting.take()?;
        if let Err(trouble) = answer {
            return Some(Outcome::Failed(trouble));
        }
        let done = match errand.map(|errand| self.run(errand)).transpose() {
            Ok(done) => done,
            Err(fault) => return Some(Outcome::Refused(fault)),
        };
        match row {
            RowJob::Leave => {}
            RowJob::Delete => self.row = None,
            RowJob::Save(mut save) => {
                done.iter().for_each(|done| save.include(done));
                self.save(&save, now);
            }
        }
        Some(Outcome::Stored { done, lacks_book: false })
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
                Ok(if made.is_secret() {
                    Done::Sealed(made.sealed())
                } else {
                    Done::Drawn(made.stored())
                })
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

    fn save(&mut self, save: &Save, stored_at: Instant) {
        let book = match save.stored_book() {
            Some(book) => serde_json::to_string(&book).unwrap(),
            None => self.row.take().unwrap().book,
        };
        let seats = serde_json::to_string(&save.seats).unwrap();
        let latest_draw = save.latest.as_ref().map(|drawn| drawn.id());
        self.row = Some(SavedRow { book, seats, latest_draw, stored_at });
    }
}
