//! Builds an answer from the history. All calls here block.

use std::sync::Arc;

use jiff::tz::TimeZone;
use tokio::sync::Mutex;

use super::Answer;
use super::built::{Built, Subject};
use crate::event::{Event, Fault, PastDraw, PastDraws, ReceiptJson, Winners};
use crate::history::{DrawRow, Generation, History, HistoryError};
use crate::input::Lookup;

const LISTED_DRAWS: usize = 10;
/// An unreadable row takes no draw's place in the list, unless there are very many.
const SCANNED_ROWS: usize = 2 * LISTED_DRAWS;

type Result<T> = std::result::Result<T, HistoryError>;

/// It holds the history for one query at a time, so a draw never waits for more than that.
pub struct Reader {
    history: Arc<Mutex<History>>,
    built: Built,
    /// Of the history from which `built` came.
    generation: Option<Generation>,
}

impl Reader {
    pub fn new(history: Arc<Mutex<History>>) -> Self {
        Self { history, built: Built::default(), generation: None }
    }

    pub fn answer(&mut self, room: &str, lookup: Lookup) -> Answer {
        self.read(room, lookup).unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot read the history");
            Err(Fault::HistoryUnavailable)
        })
    }

    fn read(&mut self, room: &str, lookup: Lookup) -> Result<Answer> {
        if lookup == Lookup::Winners {
            let has_lost_some = self.subject(room, lookup).is_ok_and(|latest| latest.is_some());
            return Ok(Ok(Event::Winners(Arc::new(Winners {
                has_lost_some,
                ..Winners::default()
            }))));
        }
        // The history is asked every time which draws may be shown. That takes only their ids.
        let Some(subject) = self.subject(room, lookup)? else { return Ok(Err(Fault::UnknownDraw)) };
        if let Some(answer) = self.built.get(&subject) {
            return Ok(answer);
        }
        let answer = match &subject {
            Subject::Receipt(id) => self.receipt(room, *id)?,
            Subject::List(ids) => Ok(Event::History(Arc::new(self.list(room, ids)?))),
        };
        self.built.keep(subject, answer.clone());
        Ok(answer)
    }

    fn subject(&mut self, room: &str, lookup: Lookup) -> Result<Option<Subject>> {
        let history = self.history.blocking_lock();
        let generation = Some(history.generation()?);
        if generation != self.generation {
            self.generation = generation;
            self.built = Built::default();
        }
        let draws = history.draws(Some(room));
        Ok(match lookup {
            // The id after the last that is scanned tells that there are more.
            Lookup::History => Some(Subject::List(draws.latest_ids(SCANNED_ROWS + 1)?)),
            Lookup::Receipt(None) | Lookup::Winners => {
                draws.latest_ids(1)?.pop().map(Subject::Receipt)
            }
            Lookup::Receipt(Some(id)) => draws.contains(id)?.then_some(Subject::Receipt(id)),
        })
    }

    fn receipt(&self, room: &str, id: u64) -> Result<Answer> {
        let stored = self.row(room, id)?.and_then(DrawRow::read_or_report);
        let json = stored.and_then(|stored| ReceiptJson::new(stored.json));
        Ok(json.map(Event::Receipt).ok_or(Fault::HistoryUnavailable))
    }

    fn list(&self, room: &str, ids: &[u64]) -> Result<PastDraws> {
        let (mut past, zone) = (PastDraws::default(), TimeZone::system());
        // A redraw is newer than the win that it replaces, so it is read first.
        let mut replaced = Vec::new();
        for (scanned, &id) in ids.iter().enumerate() {
            if past.draws.len() == LISTED_DRAWS || scanned == SCANNED_ROWS {
                past.more = true;
                break;
            }
            let Some(stored) = self.row(room, id)?.and_then(DrawRow::read_or_report) else {
                past.unreadable.insert(0, id);
                continue;
            };
            let mut record = stored.record;
            record.time = stored.revealed_at.unwrap_or(record.time);
            let mut draw = PastDraw::of(&record, &zone);
            draw.mark_forfeits(&record, &replaced);
            past.draws.insert(0, draw);
            replaced.extend(record.replaces.filter(|_| !record.void));
        }
        Ok(past)
    }

    fn row(&self, room: &str, id: u64) -> Result<Option<DrawRow>> {
        self.history.blocking_lock().draws(Some(room)).find(id)
    }
}
