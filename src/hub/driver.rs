//! A room's own task: it keeps the time, has its jobs stored and wakes the members.

use std::future::{pending, poll_fn};
use std::sync::Arc;
use std::task::{Poll, Waker};
use std::time::Instant;

use tokio::time::{sleep_until, timeout};

use super::archive::Reply;
use super::live_room::{LiveRoom, Work};
use super::slot::Slot;
use super::{GRACE, Hub};
use crate::event::StorageTrouble;
use crate::room::{Job, Outcome};

/// How many members are woken before other rooms get a turn.
const WAVE: usize = 128;

pub async fn drive(hub: Arc<Hub>, live: Arc<LiveRoom>) {
    let (mut storing, mut reading) = (Slot::empty(), Slot::empty());
    let mut shutdown = std::pin::pin!(hub.shutdown.cancelled());
    loop {
        wake_members(&live).await;
        let Some(Work { job, table, alarm }) = live.take_work() else { break };
        begin_storing(job, &hub, &live, &mut storing);
        if let Some(table) = table {
            let hub = Arc::clone(&hub);
            reading.set(async move { hub.workshop.run(table.bytes(), || table.read()).await });
        }
        tokio::select! {
            () = live.more_work() => {}
            stored = poll_fn(|cx| storing.poll(cx)) => live.finish_storing(stored),
            read = poll_fn(|cx| reading.poll(cx)) => live.finish_reading(read),
            () = ring_at(alarm) => live.tick(),
            () = &mut shutdown => {
                // Half of the grace is left for saying goodbye.
                if timeout(GRACE / 2, store_the_rest(&hub, &live, &mut storing)).await.is_err() {
                    // Dropping the job tells the writer to take it back.
                    storing = Slot::empty();
                    live.finish_storing(Outcome::Failed(StorageTrouble::Unanswered).into());
                }
                live.shut_down();
            }
        }
    }
    hub.rooms.settle(live.name());
}

fn begin_storing(job: Option<Job>, hub: &Arc<Hub>, live: &LiveRoom, storing: &mut Slot<Reply>) {
    if let Some(job) = job {
        let (hub, tenure) = (Arc::clone(hub), live.tenure());
        storing.set(async move { hub.archive.store(job, tenure, &hub.workshop).await });
    }
}

/// The job that is under way, one with all that has changed since, and one more if the file turns
/// out to have lost the room.
async fn store_the_rest(hub: &Hub, live: &LiveRoom, storing: &mut Slot<Reply>) {
    if storing.is_waiting() {
        live.finish_storing(poll_fn(|cx| storing.poll(cx)).await);
    }
    live.prepare_to_stop();
    for _ in 0..2 {
        if let Some(job) = live.take_work().and_then(|work| work.job) {
            live.finish_storing(hub.archive.store(job, live.tenure(), &hub.workshop).await);
        }
    }
}

async fn ring_at(alarm: Option<Instant>) {
    match alarm {
        Some(alarm) => sleep_until(alarm.into()).await,
        None => pending().await,
    }
}

/// Waking ten thousand tasks at once would put every other room behind all of their writes.
async fn wake_members(live: &LiveRoom) {
    let places = live.start_waking();
    for first in (0..places).step_by(WAVE) {
        if first > 0 {
            queue_again().await;
        }
        live.take_wakers(first..first + WAVE).into_iter().for_each(Waker::wake);
    }
}

/// Goes behind the tasks that are ready to run. tokio's `yield_now` can come back ahead of them,
/// and the waves would then pile up.
async fn queue_again() {
    let mut has_queued = false;
    poll_fn(|cx| {
        if has_queued {
            return Poll::Ready(());
        }
        has_queued = true;
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
