//! The history, as seen from async code. Only the blocking pool ever waits for the disk.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tokio::sync::{Mutex, Semaphore, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::event::{Event, Fault, PastDraw, PastDraws};
use crate::game::Draw;
use crate::history::{Deposit, Hiding, History, HistoryError};
use crate::input::{Lookup, RoomName};
use crate::record::Plan;
use crate::record::Record;
use crate::room::NotStored;

/// Draws that wait together are committed together, so a thousand rooms share a few syncs.
const BATCH: usize = 1024;

/// A disk that hangs must not leave a room or an asker waiting for ever.
const STORE_TIMEOUT: Duration = Duration::from_secs(30);
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);

const LISTED_DRAWS: usize = 10;

pub struct Stored {
    pub id: u64,
    pub draw: Arc<Draw>,
    pub hiding: Option<Hiding>,
}

type Job = (Plan, oneshot::Sender<Stored>);

pub struct Archive {
    history: Arc<Mutex<History>>,
    jobs: mpsc::Sender<Job>,
    /// Askers queue here first, so a draw never waits behind more than one of them.
    askers: Semaphore,
}

impl Archive {
    /// The writing task ends when this is dropped.
    pub fn start(history: History) -> Self {
        let history = Arc::new(Mutex::new(history));
        let (jobs, queue) = mpsc::channel(BATCH);
        tokio::spawn(write_batches(Arc::clone(&history), queue));
        Self { history, jobs, askers: Semaphore::new(1) }
    }

    /// Makes the draw and stores it durably.
    pub async fn store(&self, plan: Plan) -> Result<Stored, NotStored> {
        let (reply, stored) = oneshot::channel();
        let storing = async {
            self.jobs.send((plan, reply)).await.map_err(|_| NotStored::Failed)?;
            stored.await.map_err(|_| NotStored::Failed)
        };
        timeout(STORE_TIMEOUT, storing).await.unwrap_or(Err(NotStored::Unanswered))
    }

    pub async fn look_up(&self, room: RoomName, lookup: Lookup) -> Result<Event, Fault> {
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

async fn write_batches(history: Arc<Mutex<History>>, mut queue: mpsc::Receiver<Job>) {
    loop {
        let mut jobs = Vec::new();
        if queue.recv_many(&mut jobs, BATCH).await == 0 {
            return;
        }
        let mut history = Arc::clone(&history).lock_owned().await;
        // Either way the replies are dropped unsent, which is how each room learns of it.
        match spawn_blocking(move || write(&mut history, jobs)).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => tracing::error!(%error, "cannot store a draw"),
            Err(error) => tracing::error!(%error, "storing a draw ended in a panic"),
        }
    }
}

fn write(history: &mut History, mut jobs: Vec<Job>) -> Result<(), HistoryError> {
    // A room that gave up has already cancelled its round.
    jobs.retain(|(_, reply)| !reply.is_closed());
    let time = Timestamp::now().strftime("%FT%TZ").to_string();
    let (mut deposits, waiting): (Vec<_>, Vec<_>) = jobs
        .into_iter()
        .map(|(plan, reply)| {
            let hidden = plan.is_staged;
            let (draw, record) = plan.draw();
            (Deposit { receipt: Record { time: time.clone(), ..record }, hidden }, (draw, reply))
        })
        .unzip();
    for ((id, hiding), (draw, reply)) in history.store(&mut deposits)?.into_iter().zip(waiting) {
        // If the room has gone meanwhile, the draw is stored all the same.
        let _ = reply.send(Stored { id, draw: Arc::new(draw), hiding });
    }
    for Deposit { receipt, .. } in deposits {
        tracing::info!(id = receipt.id, room = ?receipt.room, players = receipt.names.len(), "drew");
    }
    Ok(())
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
