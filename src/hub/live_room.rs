//! A room and its feed behind one lock, shared by the members' tasks and the driver.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::feed::Feed;
use crate::config::Config;
use crate::event::{Event, Fault, Parting};
use crate::history::Hiding;
use crate::input::RoomName;
use crate::record::Plan;
use crate::room::{Effect, Room};

pub struct LiveRoom {
    pub name: RoomName,
    state: Mutex<State>,
    /// Tells the driver that there is work for it.
    pub attention: Notify,
    /// Whether lines should wait: a draw is being stored, or the feed is congested.
    busy: watch::Sender<bool>,
}

pub struct State {
    pub room: Room,
    pub feed: Feed,
    /// A draw that the driver has yet to pick up.
    pub plan: Option<Box<Plan>>,
    /// Keeps the stored draw from `/receipt` and other processes during its reveal.
    pub hiding: Option<Hiding>,
    /// The deadline for which the driver has set its timer.
    pub alarm: Option<Instant>,
    /// Once closed, a room takes nobody in and its state machine is never called again.
    pub is_closed: bool,
    was_busy: bool,
}

impl LiveRoom {
    pub fn new(name: RoomName, config: &Config) -> Self {
        let state = State {
            room: Room::new(name.clone(), &config.limits, config.rules.entropy.clone()),
            feed: Feed::new(config.limits.output_bytes),
            plan: None,
            hiding: None,
            alarm: None,
            is_closed: false,
            was_busy: false,
        };
        Self {
            name,
            state: Mutex::new(state),
            attention: Notify::new(),
            busy: watch::Sender::new(false),
        }
    }

    /// For looking at the room, and for reading the feed.
    pub fn with<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let result = work(&mut state);
        let is_busy = !state.is_closed && (state.room.is_storing() || state.feed.is_congested());
        if is_busy != std::mem::replace(&mut state.was_busy, is_busy) {
            self.busy.send_replace(is_busy);
        }
        result
    }

    /// Calls the state machine and carries out its effects. `None` if the room is closed.
    /// A panic closes this room and no other.
    pub fn change<T>(&self, work: impl FnOnce(&mut State) -> T) -> Option<T> {
        self.with(|state| {
            if state.is_closed {
                return None;
            }
            let result = catch_unwind(AssertUnwindSafe(|| {
                let result = work(state);
                state.apply_effects();
                result
            }));
            if result.is_err() {
                tracing::error!(room = ?self.name.as_str(), "a room ended in a panic");
                state.close(&Event::Error(Fault::Internal));
            }
            if state.needs_driver() {
                self.attention.notify_one();
            }
            result.ok()
        })
    }

    /// Completes when the room is ready for more lines.
    pub fn settled(&self) -> impl Future<Output = ()> + use<> {
        let mut busy = self.busy.subscribe();
        // An error means that the room is gone, and then there is nothing to wait for.
        async move { drop(busy.wait_for(|busy| !busy).await) }
    }
}

impl State {
    pub fn close(&mut self, last_words: &Event) {
        self.is_closed = true;
        self.feed.dismiss_all(last_words);
        self.stop_hiding();
    }

    pub fn apply_effects(&mut self) {
        for effect in self.room.take_effects() {
            match effect {
                Effect::Tell(seat, event) => self.feed.tell(seat, event),
                Effect::Broadcast(broadcast) => self.feed.append(broadcast),
                Effect::Dismiss(seat) => self.feed.dismiss(seat, Event::Bye(Parting::Kicked)),
                Effect::Store(plan) => self.plan = Some(plan),
            }
        }
        if !self.room.is_revealing() {
            self.stop_hiding();
        }
        self.is_closed |= self.room.is_vacant();
    }

    fn stop_hiding(&mut self) {
        // There is no runtime only while one is being torn down. Readers remove leftovers too.
        if let Some(leftover) = self.hiding.take().and_then(Hiding::lift)
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            runtime.spawn_blocking(|| std::fs::remove_file(leftover));
        }
    }

    fn needs_driver(&self) -> bool {
        self.is_closed
            || self.feed.has_grown()
            || self.plan.is_some()
            || self.room.deadline() != self.alarm
    }
}
