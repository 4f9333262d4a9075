//! A room and its feed behind one lock, shared by the members' tasks and the driver.
//!
//! The lock never leaves this file. Each operation takes it once, and none waits while it has it.

use std::net::IpAddr;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::archive::{Reply, SharedTenure};
use super::effort::Effort;
use super::feed::{Feed, ReaderId};
use super::now;
use crate::event::{Event, Fault, Parting, RoomListing};
use crate::game::Name;
use crate::history::{Hiding, Tenure};
use crate::input::{Request, ResumeCode, RoomName, Style};
use crate::room::{
    Dormant, Effect, Entrant, Hold, Job, ListMerge, Outcome, Room, TableRead, TableToRead,
};
use crate::view::View;

pub struct LiveRoom {
    name: RoomName,
    state: Mutex<State>,
    effort: Effort,
    /// Tells the driver that there is work for it.
    attention: Notify,
    /// Whether lines should wait: a draw or a change is being stored, or the feed is congested.
    busy: watch::Sender<bool>,
}

struct State {
    room: Room,
    feed: Feed,
    /// Keeps the stored draw from `/receipt` and other processes during its reveal.
    hiding: Option<Hiding>,
    tenure: SharedTenure,
    /// It is saved and deserted, so other servers may open it, and it takes nobody in as it is.
    is_released: bool,
    /// The deadline for which the driver has set its timer.
    alarm: Option<Instant>,
    /// Once closed, a room takes nobody in and its state machine is never called again.
    is_closed: bool,
    last_words: Option<Event>,
    was_busy: bool,
}

/// What the driver has to do next.
pub struct Work {
    pub job: Option<Job>,
    pub table: Option<TableToRead>,
    pub alarm: Option<Instant>,
}

/// Why a member who is blocked in a write has to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eviction {
    Overrun,
    Dismissed,
}

impl LiveRoom {
    pub fn new(name: RoomName, room: Room, tenure: Tenure, output_bytes: usize) -> Self {
        let state = State {
            room,
            feed: Feed::new(output_bytes),
            hiding: None,
            tenure: Arc::new(Mutex::new(tenure)),
            is_released: false,
            alarm: None,
            is_closed: false,
            last_words: None,
            was_busy: false,
        };
        Self {
            name,
            state: Mutex::new(state),
            effort: Effort::new(),
            attention: Notify::new(),
            busy: watch::Sender::new(false),
        }
    }

    // For the registry

    pub fn name(&self) -> &RoomName {
        &self.name
    }

    pub fn is_open(&self) -> bool {
        !self.state.lock().is_closed
    }

    pub fn tenure(&self) -> SharedTenure {
        Arc::clone(&self.state.lock().tenure)
    }

    pub fn is_released(&self) -> bool {
        self.state.lock().is_released
    }

    /// Its tenure has been renewed.
    pub fn reopen(&self) {
        self.state.lock().is_released = false;
    }

    /// Another server has changed it.
    pub fn close_as_stale(&self) {
        self.change(|state| state.close(&Event::Error(Fault::RoomInUse)));
    }

    /// What is left of it once it has closed, if the history has the rest.
    pub fn dormant(&self) -> Option<Dormant> {
        self.state.lock().room.dormant()
    }

    pub fn listing(&self) -> Option<RoomListing> {
        let state = self.state.lock();
        if state.is_closed { None } else { state.room.listing() }
    }

    pub fn has_list(&self) -> bool {
        self.state.lock().room.has_list()
    }

    pub fn list_merge(&self) -> Option<ListMerge> {
        self.state.lock().room.list_merge()
    }

    pub fn knows_code(&self, code: &ResumeCode) -> bool {
        let state = self.state.lock();
        !state.is_closed && state.room.knows_code(code)
    }

    /// `None` if the room has closed.
    pub fn enter(&self, entrant: &Entrant) -> Option<Result<ReaderId, Fault>> {
        self.change(|state| {
            if state.is_released {
                return Err(Fault::RoomNotLoaded(self.name.clone()));
            }
            let viewer = state.room.enter(entrant, now())?;
            Ok(state.feed.subscribe(viewer))
        })
    }

    /// Gives the new reader, and the name of the seat.
    pub fn resume(
        &self,
        code: ResumeCode,
        address: IpAddr,
    ) -> Result<(ReaderId, Option<Name>), Fault> {
        let resumed = self.change(|state| {
            let viewer = state.room.resume(code, address, now())?;
            let name = viewer.name().cloned();
            state.feed.dismiss(viewer.seat, Event::Bye(Parting::Replaced));
            Ok((state.feed.subscribe(viewer), name))
        });
        resumed.unwrap_or(Err(Fault::WrongCode))
    }

    // For members

    /// Returns whether this member's next line should wait until the room has
    /// [settled](Self::settled).
    pub fn act(&self, reader: ReaderId, request: Request, style: Style) -> Result<bool, Fault> {
        let acted = self.change(|state| {
            // Someone who was just dismissed is ignored: their last words are on the way.
            let Some(seat) = state.feed.seat_of(reader) else { return Ok(false) };
            let (was_waiting, held_back) = (state.room.is_waiting(), state.room.held_back());
            state.room.act(seat, request, style, now())?;
            let began_waiting = state.room.is_waiting() && !was_waiting;
            // A line that says nothing, such as one name of a column, need not wait for the disk.
            Ok(began_waiting || state.room.held_back() > held_back || state.feed.is_congested())
        });
        acted.unwrap_or(Ok(false))
    }

    /// Completes when the room is ready for more lines.
    pub fn settled(&self) -> impl Future<Output = ()> + use<> {
        let mut busy = self.busy.subscribe();
        // An error means that the room is gone, and then there is nothing to wait for.
        async move { drop(busy.wait_for(|busy| !busy).await) }
    }

    pub fn effort(&self) -> &Effort {
        &self.effort
    }

    pub fn has_no_past(&self) -> bool {
        self.state.lock().room.has_no_past()
    }

    pub fn is_confirming(&self) -> bool {
        self.state.lock().room.is_confirming()
    }

    pub fn would_relay(&self, reader: ReaderId) -> bool {
        let state = self.state.lock();
        state.feed.seat_of(reader).is_none_or(|seat| state.room.would_relay(seat, now()))
    }

    /// Renders all that is pending. Returns whether this member may stay.
    pub fn catch_up(&self, reader: ReaderId, view: View, out: &mut Vec<u8>) -> bool {
        self.locked(|state| state.feed.read(reader, view, out, usize::MAX))
    }

    /// Waits for news and renders about `enough` bytes of it. Gives whether this member may stay.
    pub fn poll_news(
        &self,
        reader: ReaderId,
        cx: &Context<'_>,
        view: View,
        out: &mut Vec<u8>,
        enough: usize,
    ) -> Poll<bool> {
        self.locked(|state| {
            if state.feed.has_news(reader) {
                return Poll::Ready(state.feed.read(reader, view, out, enough));
            }
            state.feed.wake_later(reader, cx.waker());
            Poll::Pending
        })
    }

    pub fn last_words(&self) -> Option<Event> {
        self.state.lock().last_words.clone()
    }

    pub fn poll_eviction(&self, reader: ReaderId, cx: &Context<'_>) -> Poll<Eviction> {
        let feed = &mut self.state.lock().feed;
        if feed.is_overrun(reader) {
            Poll::Ready(Eviction::Overrun)
        } else if feed.seat_of(reader).is_none() {
            Poll::Ready(Eviction::Dismissed)
        } else {
            feed.wake_later(reader, cx.waker());
            Poll::Pending
        }
    }

    pub fn leave(&self, reader: ReaderId, hold: Option<Hold>) {
        // A closed room has dismissed everyone, so there is no seat to give up.
        self.change(|state| {
            if let Some(seat) = state.feed.unsubscribe(reader) {
                state.room.depart(seat, hold, now());
            }
        });
    }

    // For the driver

    /// `None` once the room has closed.
    pub fn take_work(&self) -> Option<Work> {
        self.guarded(|state| {
            let (job, table) = (state.room.take_job(now()), state.room.take_table());
            state.alarm = state.room.deadline();
            Work { job, table, alarm: state.alarm }
        })
    }

    pub async fn more_work(&self) {
        self.attention.notified().await;
    }

    pub fn tick(&self) {
        self.change(|state| state.room.tick(now()));
    }

    pub fn finish_storing(&self, reply: Reply) {
        if matches!(reply.outcome, Outcome::Stale) {
            return self.close_as_stale();
        }
        self.change(|state| {
            if reply.hiding.is_some() {
                state.hiding = reply.hiding;
            }
            state.room.stored(reply.outcome, now());
        });
    }

    pub fn finish_reading(&self, read: Option<TableRead>) {
        self.change(|state| state.room.table_read(read, now()));
    }

    pub fn prepare_to_stop(&self) {
        self.change(|state| state.room.prepare_to_stop(now()));
    }

    pub fn shut_down(&self) {
        self.change(|state| {
            state.room.shut_down(now());
            state.apply_effects();
            state.close(&Event::Bye(Parting::Shutdown));
        });
    }

    /// How many places [`LiveRoom::take_wakers`] has to visit, if anything is new.
    pub fn start_waking(&self) -> usize {
        self.state.lock().feed.start_waking()
    }

    pub fn take_wakers(&self, places: Range<usize>) -> Vec<Waker> {
        self.state.lock().feed.take_wakers(places)
    }

    #[cfg(test)]
    pub fn panic_inside(&self) {
        self.change(|_| panic!("on purpose"));
    }

    /// For whatever may fill or empty the feed.
    fn locked<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let result = work(&mut state);
        let is_busy = state.is_busy();
        if is_busy != state.was_busy {
            state.was_busy = is_busy;
            self.busy.send_replace(is_busy);
        }
        result
    }

    /// Calls the state machine and carries out its effects. `None` if the room is closed.
    fn change<T>(&self, work: impl FnOnce(&mut State) -> T) -> Option<T> {
        self.guarded(|state| {
            let result = work(state);
            state.apply_effects();
            if state.needs_driver() {
                self.attention.notify_one();
            }
            result
        })
    }

    /// The one way to change the state machine. A panic closes this room and no other.
    fn guarded<T>(&self, work: impl FnOnce(&mut State) -> T) -> Option<T> {
        self.locked(|state| {
            if state.is_closed {
                return None;
            }
            let result = catch_unwind(AssertUnwindSafe(|| work(state)));
            if result.is_err() {
                tracing::error!(room = ?self.name.as_str(), "a room ended in a panic");
                state.close(&Event::Error(Fault::Internal));
                self.attention.notify_one();
            }
            result.ok()
        })
    }
}

impl State {
    fn close(&mut self, last_words: &Event) {
        self.is_closed = true;
        self.last_words = Some(last_words.clone());
        self.feed.dismiss_all(last_words);
        self.stop_hiding();
        self.release();
    }

    fn apply_effects(&mut self) {
        for effect in self.room.take_effects() {
            match effect {
                Effect::Tell(seat, event) => self.feed.tell(seat, event),
                Effect::Broadcast(broadcast) => self.feed.append(broadcast),
                Effect::Identify(seat, person) => self.feed.identify(seat, person),
                Effect::Dismiss(seat, why) => self.feed.dismiss(seat, Event::Bye(why)),
            }
        }
        if !self.room.is_revealing() {
            self.stop_hiding();
        }
        if self.room.is_vacant() {
            self.is_closed = true;
        }
        if self.room.is_deserted() {
            self.release();
        }
    }

    fn release(&mut self) {
        // Only a job that was given up can still have it, and the lock then goes with the room.
        if let Some(mut tenure) = self.tenure.try_lock() {
            tenure.release();
            self.is_released = true;
        }
    }

    fn stop_hiding(&mut self) {
        // There is no runtime only while one is being torn down. Readers remove leftovers too.
        if let Some(leftover) = self.hiding.take().and_then(Hiding::lift)
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            runtime.spawn_blocking(|| std::fs::remove_file(leftover));
        }
    }

    fn is_busy(&self) -> bool {
        !self.is_closed
            && (self.room.is_waiting() || self.room.is_confirming() || self.feed.is_congested())
    }

    fn needs_driver(&self) -> bool {
        self.is_closed || self.feed.has_grown() || self.room.deadline() != self.alarm
    }
}
