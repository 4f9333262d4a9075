//! One connection's hold on a room.

use std::sync::Arc;
use std::task::{Context, Poll};

use super::feed::ReaderId;
use super::live_room::LiveRoom;
use super::now;
use crate::event::Fault;
use crate::input::{Action, RoomName, Style};
use crate::room::Departure;
use crate::view::View;

/// Dropping this is the one way out of a room, so even a panic frees the name.
pub struct Membership {
    live: Arc<LiveRoom>,
    reader: ReaderId,
    pub departure: Departure,
}

/// Why a member who is blocked in a write has to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eviction {
    Overrun,
    Dismissed,
}

impl Membership {
    pub fn new(live: Arc<LiveRoom>, reader: ReaderId) -> Self {
        Self { live, reader, departure: Departure::Leaves }
    }

    pub fn room_name(&self) -> &RoomName {
        &self.live.name
    }

    /// Returns whether this member's next line should wait until the room has [settled](Self::settled).
    /// Someone who was just dismissed is ignored: their last words are already on the way.
    pub fn act(&self, action: Action, style: Style) -> Result<bool, Fault> {
        let acted = self.live.change(|state| {
            let Some(seat) = state.feed.seat_of(self.reader) else { return Ok(false) };
            let was_storing = state.room.is_storing();
            state.room.act(seat, action, style, now())?;
            Ok(state.room.is_storing() && !was_storing || state.feed.is_congested())
        });
        acted.unwrap_or(Ok(false))
    }

    pub fn settled(&self) -> impl Future<Output = ()> + use<> {
        self.live.settled()
    }

    pub fn is_asked(&self) -> bool {
        self.live.with(|state| {
            state.feed.seat_of(self.reader).is_some_and(|it| state.room.awaits_answer(it))
        })
    }

    /// Renders all that is pending. Returns whether this member may stay.
    pub fn catch_up(&self, view: View, out: &mut Vec<u8>) -> bool {
        self.live.with(|state| state.feed.read(self.reader, view, out, usize::MAX))
    }

    /// Waits for news and renders about `enough` bytes of it. Gives whether this member may stay.
    pub fn poll_news(
        &self,
        cx: &Context<'_>,
        view: View,
        out: &mut Vec<u8>,
        enough: usize,
    ) -> Poll<bool> {
        self.live.with(|state| {
            if state.feed.has_news(self.reader) {
                return Poll::Ready(state.feed.read(self.reader, view, out, enough));
            }
            state.feed.wake_later(self.reader, cx.waker());
            Poll::Pending
        })
    }

    pub fn poll_eviction(&self, cx: &Context<'_>) -> Poll<Eviction> {
        self.live.with(|state| {
            if state.feed.is_overrun(self.reader) {
                Poll::Ready(Eviction::Overrun)
            } else if state.feed.seat_of(self.reader).is_none() {
                Poll::Ready(Eviction::Dismissed)
            } else {
                state.feed.wake_later(self.reader, cx.waker());
                Poll::Pending
            }
        })
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        // A closed room has dismissed everyone, so there is no seat to give up.
        self.live.change(|state| {
            if let Some(seat) = state.feed.unsubscribe(self.reader) {
                state.room.depart(seat, self.departure, now());
            }
        });
    }
}
