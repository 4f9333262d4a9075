//! The history, as seen from async code. Only the blocking pool ever waits for the disk.

mod budget;
mod lookups;
mod rooms;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use budget::Budget;
use lookups::Lookups;
pub use rooms::{Loaded, survey as survey_saved_rooms};
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};
use writer::{Queued, Ready};

use super::workshop::Workshop;
use crate::event::{Event, Fault, StorageTrouble};
use crate::history::{Hiding, History, HistoryError, Renewal, Tenure};
use crate::input::{Lookup, RoomName};
use crate::room::{Job, Outcome};

/// Jobs that wait together are committed together, so a thousand rooms share a few syncs.
const BATCH: usize = 1024;

/// A disk that hangs must not leave a room waiting for ever.
const DISK_TIMEOUT: Duration = Duration::from_secs(30);

/// How soon the writer tries again to take back a write that is in doubt.
const RETRY: Duration = Duration::from_secs(1);

/// A room and the writer both need it. The room never waits for it.
pub type SharedTenure = Arc<parking_lot::Mutex<Tenure>>;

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
    pub async fn store(&self, job: Job, tenure: SharedTenure, workshop: &Workshop) -> Reply {
        // Tickets and rules store next to nothing, but take work.
        self.budget.spend(job.new_bytes() + job.work()).await;
        let ready = match workshop.run(job.work(), || Ready::new(job, tenure)).await {
            Some(Ok(ready)) => ready,
            Some(Err(fault)) => return Outcome::Refused(fault).into(),
            None => return Outcome::Failed(StorageTrouble::Disk).into(),
        };
        let (reply, mut done) = oneshot::channel();
        let storing = async {
            self.jobs.send((ready, reply)).await.ok()?;
            (&mut done).await.ok()
        };
        match timeout(DISK_TIMEOUT, storing).await {
            Ok(Some(reply)) => reply,
            Ok(None) => Outcome::Failed(StorageTrouble::Disk).into(),
            Err(_) => {
                // From here on the writer knows that nobody listens, and takes its write back.
                done.close();
                done.try_recv().unwrap_or(Outcome::Failed(StorageTrouble::Unanswered).into())
            }
        }
    }

    pub async fn load(&self, room: RoomName) -> Result<Loaded, Fault> {
        self.read(move |history| rooms::load(&room, history)).await?.ok_or(Fault::RoomInUse)
    }

    pub async fn renew(&self, tenure: SharedTenure) -> Result<Renewal, Fault> {
        self.read(move |history| history.renew(&mut tenure.lock())).await
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut History) -> Result<T, HistoryError> + Send + 'static,
    ) -> Result<T, Fault> {
        let reading = async {
            let mut history = Arc::clone(&self.history).lock_owned().await;
            let read = spawn_blocking(move || work(&mut history)).await.ok()?;
            read.inspect_err(|error| tracing::warn!(%error, "cannot read a saved room")).ok()
        };
        timeout(DISK_TIMEOUT, reading).await.ok().flatten().ok_or(Fault::HistoryUnavailable)
    }

    pub async fn look_up(&self, room: RoomName, lookup: Lookup) -> Result<Event, Fault> {
        self.lookups.answer(room, lookup).await
    }
}

async fn write_batches(history: Arc<Mutex<History>>, mut queue: mpsc::Receiver<Queued>) {
    let mut has_doubts = false;
    loop {
        let mut jobs = Vec::new();
        tokio::select! {
            received = queue.recv_many(&mut jobs, BATCH) => if received == 0 { return },
            () = sleep(RETRY), if has_doubts => {}
        }
        let history = Arc::clone(&history);
        // After a panic the replies are dropped unsent, which is how each room learns of it.
        match spawn_blocking(move || writer::write(&history, jobs)).await {
            Ok(needs_a_write) => has_doubts = needs_a_write,
            Err(error) => tracing::error!(%error, "storing ended in a panic"),
        }
    }
}
