//! A room's own task: it keeps the time, stores the draws and wakes the members.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Poll, Waker};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Fuse, FusedFuture};
use tokio::time::{sleep_until, timeout};

use super::archive::Stored;
use super::live_room::LiveRoom;
use super::{GRACE, Hub, now};
use crate::event::{Event, Parting};
use crate::room::NotStored;

/// How many members are woken before other rooms get a turn.
const WAVE: usize = 128;

pub async fn drive(hub: Arc<Hub>, live: Arc<LiveRoom>) {
    let mut storing: Fuse<BoxFuture<Result<Stored, NotStored>>> = Fuse::terminated();
    let mut shutdown = std::pin::pin!(hub.shutdown.cancelled());
    loop {
        wake_members(&live).await;
        let Some((plan, alarm)) = live.with(|state| {
            state.alarm = (!state.is_closed).then(|| state.room.deadline())?;
            Some((state.plan.take(), state.alarm))
        }) else {
            break;
        };
        if let Some(plan) = plan {
            storing = hub.archive.store(*plan).boxed().fuse();
        }
        tokio::select! {
            () = live.attention.notified() => {}
            stored = &mut storing => finish_storing(&live, stored),
            () = async { sleep_until(alarm.unwrap_or_else(now).into()).await }, if alarm.is_some() => {
                live.change(|state| state.room.tick(now()));
            }
            () = &mut shutdown => {
                if !storing.is_terminated() {
                    // Half of the grace is left for saying goodbye.
                    let stored = timeout(GRACE / 2, &mut storing).await;
                    finish_storing(&live, stored.unwrap_or(Err(NotStored::Unanswered)));
                }
                live.change(|state| {
                    state.room.shut_down();
                    state.apply_effects();
                    state.close(&Event::Bye(Parting::Shutdown));
                });
            }
        }
    }
    hub.rooms.forget(&live);
}

fn finish_storing(live: &LiveRoom, stored: Result<Stored, NotStored>) {
    live.change(|state| {
        let outcome = stored.map(|Stored { id, draw, hiding }| {
            state.hiding = hiding;
            (id, draw)
        });
        state.room.stored(outcome, now());
    });
}

/// Waking ten thousand tasks at once would put every other room behind all of their writes.
async fn wake_members(live: &LiveRoom) {
    let places = live.with(|state| state.feed.start_waking());
    for first in (0..places).step_by(WAVE) {
        if first > 0 {
            queue_again().await;
        }
        let wakers = live.with(|state| state.feed.take_wakers(first..first + WAVE));
        wakers.into_iter().for_each(Waker::wake);
    }
}

/// Goes behind the tasks that are ready to run. tokio's `yield_now` can come back ahead of them,
/// and the waves would then pile up.
async fn queue_again() {
    let mut has_queued = false;
    poll_fn(|cx| {
        if std::mem::replace(&mut has_queued, true) {
            return Poll::Ready(());
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
