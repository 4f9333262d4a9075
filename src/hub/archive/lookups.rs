//! Answers `/history` and `/receipt`.

use std::sync::Arc;
use std::time::Duration;

use jiff::tz::TimeZone;
use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::event::{Event, Fault, PastDraw, PastDraws};
use crate::history::{History, HistoryError};
use crate::input::{Lookup, RoomName};

/// A disk that hangs must not leave an asker waiting for ever.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);

const LISTED_DRAWS: usize = 10;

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
    let receipt = match lookup {
        Lookup::History => {
            let (receipts, zone) = (history.latest(room, LISTED_DRAWS)?, TimeZone::system());
            let draws = receipts.iter().rev().map(|receipt| PastDraw::of(receipt, &zone));
            return Ok(Some(Event::History(Arc::new(PastDraws { draws: draws.collect() }))));
        }
        Lookup::Receipt(Some(id)) => history.find(id, Some(room))?,
        Lookup::Receipt(None) => history.latest(room, 1)?.pop(),
    };
    let json =
        receipt.as_ref().map(serde_json::to_string).transpose().map_err(std::io::Error::from)?;
    Ok(json.map(|json| Event::Receipt(json.into())))
}
