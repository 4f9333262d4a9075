//! The history, as seen from async code. Only the blocking pool ever waits for the disk.

mod budget;
mod lookups;
mod rooms;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use budget::Budget;
use lookups::Lookups;
pub use rooms::survey as survey_saved_rooms;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use writer::{Queued, Ready};

use super::workshop::Workshop;
use crate::event::{Event, Fault, StorageTrouble};
use crate::history::{Hiding, History};
use crate::input::{Lookup, RoomName};
use crate::room::{Found, Job, Outcome};

/// Jobs that wait together are committed together, so a thousand rooms share a few syncs.
const BATCH: usize = 1024;

/// A disk that hangs must not leave a room waiting for ever.
const DISK_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Reply {
    pub outcome: Outcome,
    /// Keeps a staged draw from every reader of the history.
    pub hiding: Option<Hiding>,
}

impl From<Outcome> for Reply {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, hiding: None }
    }
}

pub struct Archive {
    history: Arc<Mutex<History>>,
    jobs: mpsc::Sender<Queued>,
    budget: Budget,
    lookups: Lookups,
    is_durable: bool,
}

impl Archive {
    /// The writing task ends when this is dropped.
    pub fn start(history: History) -> Self {
        let is_durable = history.is_on_disk();
        let history = Arc::new(Mutex::new(history));
        let (jobs, queue) = mpsc::channel(BATCH);
        tokio::spawn(write_batches(Arc::clone(&history), queue));
        Self {
            jobs,
            budget: Budget::new(),
            lookups: Lookups::new(Arc::clone(&history)),
            history,
            is_durable,
        }
    }

    pub fn is_durable(&self) -> bool {
        self.is_durable
    }

    /// Makes the job's draw, and stores all of the job durably.
    pub async fn store(&self, job: Job, workshop: &Workshop) -> Reply {
        // Tickets and rules store next to nothing, but take work.
        self.budget.spend(job.new_bytes() + job.work()).await;
        let ready = match workshop.run(job.work(), || Ready::new(job)).await {
            Some(Ok(ready)) => ready,
            Some(Err(fault)) => return Outcome::Refused(fault).into(),
            None => return Outcome::Failed(StorageTrouble::Disk).into(),
        };
        let (reply, done) = oneshot::channel();
        let storing = async {
            self.jobs.send((ready, reply)).await.ok()?;
            done.await.ok()
        };
        match timeout(DISK_TIMEOUT, storing).await {
            Ok(Some(done)) => done,
            Ok(None) => Outcome::Failed(StorageTrouble::Disk).into(),
            Err(_) => Outcome::Failed(StorageTrouble::Unanswered).into(),
        }
    }

    /// `None` if the history cannot be read now.
    pub async fn load(&self, room: RoomName) -> Option<Found> {
        let loading = async {
            let history = Arc::clone(&self.history).lock_owned().await;
            let found = spawn_blocking(move || rooms::load(&room, &history)).await.ok()?;
            found.inspect_err(|error| tracing::warn!(%error, "cannot read a saved room")).ok()
        };
        timeout(DISK_TIMEOUT, loading).await.ok()?
    }

    pub async fn look_up(&self, room: RoomName, lookup: Lookup) -> Result<Event, Fault> {
        self.lookups.answer(room, lookup).await
    }
}

async fn write_batches(history: Arc<Mutex<History>>, mut queue: mpsc::Receiver<Queued>) {
    loop {
        let mut jobs = Vec::new();
        if queue.recv_many(&mut jobs, BATCH).await == 0 {
            return;
        }
        let history = Arc::clone(&history);
        // After a panic the replies are dropped unsent, which is how each room learns of it.
        if let Err(error) = spawn_blocking(move || writer::write(&history, jobs)).await {
            tracing::error!(%error, "storing ended in a panic");
        }
    }
}
