//! A history for one room, which answers when and as a test says.

use std::sync::Arc;

use super::*;
use crate::record::Record;

pub struct Disk {
    /// `None` keeps the room waiting.
    pub answer: Option<Result<(), StorageTrouble>>,
    pub waiting: Option<Job>,
    pub draws: Vec<Record>,
    pub open_draws: Vec<u64>,
    pub row: Option<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub revision: u64,
    pub kept: String,
    pub presence: String,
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
        let Job { draw, mut save, delete, .. } = self.waiting.take()?;
        if let Err(trouble) = answer {
            return Some(Outcome::Failed(trouble));
        }
        if delete {
            self.row = None;
        }
        if let (Some(save), Some(row)) = (&save, &self.row)
            && row.revision > save.revision
        {
            return Some(Outcome::Outdated(Box::new(self.load(now)?)));
        }
        let draw = draw.map(|NewDraw { plan, participants, .. }| {
            let secret = plan.stamp.secret.clone();
            let id = self.draws.len() as u64 + 1;
            if matches!(&plan.method, crate::game::Method::Terms(it) if it.is_open) {
                self.open_draws.push(id);
            }
            let (draw, mut record) = plan.draw().unwrap();
            record.id = id;
            self.draws.push(record);
            let drawn = Drawn::new(id, Arc::new(draw), participants, secret);
            if let Some(save) = &mut save {
                save.add_draw(&drawn);
            }
            drawn
        });
        let revision = save.map_or(0, |save| self.save(&save, now));
        Some(Outcome::Stored { draw, revision: Some(revision) })
    }

    pub fn load(&self, now: Instant) -> Option<SavedRoom> {
        let row = self.row.as_ref()?;
        Some(SavedRoom {
            name: RoomName::lobby(),
            revision: row.revision,
            kept: serde_json::from_str(&row.kept).unwrap(),
            presence: serde_json::from_str(&row.presence).unwrap(),
            latest_draw: row.latest_draw.map(|id| self.draws[id as usize - 1].clone()),
            age: now - row.stored_at,
        })
    }

    fn save(&mut self, save: &Save, stored_at: Instant) -> u64 {
        let (kept, revision) = match &save.kept {
            Some(kept) => (serde_json::to_string(kept).unwrap(), save.revision + 1),
            None => (self.row.take().unwrap().kept, save.revision),
        };
        let presence = serde_json::to_string(&save.presence).unwrap();
        self.row = Some(Row { revision, kept, presence, latest_draw: save.latest_draw, stored_at });
        revision
    }
}
