//! The history, as seen from async code. Only the blocking pool ever waits for the disk.

mod lookups;

use std::sync::Arc;
use std::time::Duration;

use lookups::Lookups;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::event::{Event, Fault};
use crate::game::Draw;
use crate::history::{Hiding, History};
use crate::input::{Lookup, RoomName};
use crate::record::Plan;
use crate::room::NotStored;

/// Draws that wait together are committed together, so a thousand rooms share a few syncs.
const BATCH: usize = 1024;

/// A disk that hangs must not leave a room waiting for ever.
const STORE_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Stored {
    pub id: u64,
    pub draw: Arc<Draw>,
    pub hiding: Option<Hiding>,
}

type Job = (Plan, oneshot::Sender<Result<Stored, NotStored>>);

pub struct Archive {
    jobs: mpsc::Sender<Job>,
    lookups: Lookups,
}

impl Archive {
    /// The writing task ends when this is dropped.
    pub fn start(history: History) -> Self {
        let history = Arc::new(Mutex::new(history));
        let (jobs, queue) = mpsc::channel(BATCH);
        tokio::spawn(write_batches(Arc::clone(&history), queue));
        Self { jobs, lookups: Lookups::new(history) }
    }

    /// Makes the draw and stores it durably.
    pub async fn store(&self, plan: Plan) -> Result<Stored, NotStored> {
        let (reply, stored) = oneshot::channel();
        let storing = async {
            self.jobs.send((plan, reply)).await.map_err(|_| NotStored::Failed)?;
            stored.await.unwrap_or(Err(NotStored::Failed))
        };
        timeout(STORE_TIMEOUT, storing).await.unwrap_or(Err(NotStored::Unanswered))
    }

    pub async fn look_up(&self, room: RoomName, lookup: Lookup) -> Result<Event, Fault> {
        self.lookups.answer(room, lookup).await
    }
}

async fn write_batches(history: Arc<Mutex<History>>, mut queue: mpsc::Receiver<Job>) {
    loop {
        let mut jobs = Vec::new();
        if queue.recv_many(&mut jobs, BATCH).await == 0 {
            return;
        }
        let mut history = Arc::clone(&history).lock_owned().await;
        // After a panic the replies are dropped unsent, which is how each room learns of it.
        if let Err(error) = spawn_blocking(move || write(&mut history, jobs)).await {
            tracing::error!(%error, "storing a draw ended in a panic");
        }
    }
}

fn write(history: &mut History, mut jobs: Vec<Job>) {
    // A room that gave up has already cancelled its round.
    jobs.retain(|(_, reply)| !reply.is_closed());
    let (plans, replies): (Vec<_>, Vec<_>) = jobs.into_iter().unzip();
    let written = history.write(|transaction| {
        let mut written = Vec::new();
        for plan in plans {
            let hidden = plan.is_staged;
            let (draw, mut record) = plan.draw();
            let (id, hiding) = transaction.add_draw(&mut record, hidden)?;
            written.push((Stored { id, draw: Arc::new(draw), hiding }, record.room));
        }
        Ok(written)
    });
    match written {
        Ok(written) => {
            for ((stored, room), reply) in written.into_iter().zip(replies) {
                tracing::info!(
                    id = stored.id,
                    ?room,
                    players = stored.draw.players().len(),
                    "drew"
                );
                // If the room has gone meanwhile, the draw is stored all the same.
                let _ = reply.send(Ok(stored));
            }
        }
        Err(error) => {
            tracing::error!(%error, "cannot store a draw");
            let failure = if error.is_busy() { NotStored::Busy } else { NotStored::Failed };
            replies.into_iter().for_each(|reply| drop(reply.send(Err(failure))));
        }
    }
}
