//! Answers `/history` and `/receipt`.

use std::sync::Arc;
use std::time::Duration;

use jiff::tz::TimeZone;
use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::event::{Event, Fault, PastDraw, PastDraws};
use crate::history::{DrawRow, History, HistoryError};
use crate::input::{Lookup, RoomName};

/// A disk that hangs must not leave an asker waiting for ever.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);

const LISTED_DRAWS: usize = 10;
/// An unreadable row takes no draw's place in the list, unless there are very many.
const SCANNED_ROWS: usize = 2 * LISTED_DRAWS;

pub struct Lookups {
    history: Arc<Mutex<History>>,
    /// Askers queue here first, so a draw never waits behind more than one of them.
    askers: Semaphore,
}

impl Lookups {
    pub fn new(history: Arc<Mutex<History>>) -> Self {
        Self { history, askers: Semaphore::new(1) }
    }

    pub async fn answer(&self, room: RoomName, lookup: Lookup) -> Result<Event, Fault> {
        let asking = async {
            let _turn = self.askers.acquire().await.ok()?;
            let history = Arc::clone(&self.history).lock_owned().await;
            let found = spawn_blocking(move || read(&history, room.as_str(), lookup)).await.ok()?;
            found.inspect_err(|error| tracing::warn!(%error, "cannot read the history")).ok()
        };
        let found = timeout(LOOKUP_TIMEOUT, asking).await.ok().flatten();
        found.ok_or(Fault::HistoryUnavailable)?.ok_or(Fault::UnknownDraw)
    }
}

fn read(history: &History, room: &str, lookup: Lookup) -> Result<Option<Event>, HistoryError> {
    let draws = history.draws(Some(room));
    let find = |id| {
        let stored = draws.find(id)?.map(DrawRow::read).transpose();
        stored.map_err(|error| HistoryError::Damaged(error.to_string()))
    };
    let id = match lookup {
        Lookup::History => {
            let (mut past, zone) = (PastDraws::default(), TimeZone::system());
            for (scanned, id) in draws.latest_ids(SCANNED_ROWS + 1)?.into_iter().enumerate() {
                if past.draws.len() == LISTED_DRAWS || scanned == SCANNED_ROWS {
                    past.more = true;
                    break;
                }
                match draws.find(id)?.and_then(DrawRow::read_or_report) {
                    Some(stored) => past.draws.insert(0, PastDraw::of(&stored.record, &zone)),
                    None => past.unreadable.insert(0, id),
                }
            }
            return Ok(Some(Event::History(Arc::new(past))));
        }
        Lookup::Receipt(Some(id)) => Some(id),
        Lookup::Receipt(None) => draws.latest_ids(1)?.pop(),
    };
    let stored = id.map(find).transpose()?.flatten();
    Ok(stored.map(|stored| Event::Receipt(stored.json.into())))
}
