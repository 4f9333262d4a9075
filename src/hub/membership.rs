//! One connection's place in a room.

use std::sync::Arc;
use std::task::{Context, Poll};

use super::effort::Effort;
use super::feed::ReaderId;
use super::live_room::{Eviction, LiveRoom};
use crate::event::{Event, Fault};
use crate::input::{Request, RoomName, Style};
use crate::room::Hold;
use crate::view::View;

/// Dropping this is the one way out of a room, so even a panic frees the name.
pub struct Membership {
    live: Arc<LiveRoom>,
    reader: ReaderId,
    hold: Option<Hold>,
}

impl Membership {
    pub fn new(live: Arc<LiveRoom>, reader: ReaderId) -> Self {
        Self { live, reader, hold: None }
    }

    pub fn room_name(&self) -> &RoomName {
        self.live.name()
    }

    /// Returns whether this member's next line should wait until the room has
    /// [settled](Self::settled).
    pub fn act(&self, request: Request, style: Style) -> Result<bool, Fault> {
        self.live.act(self.reader, request, style)
    }

    pub fn settled(&self) -> impl Future<Output = ()> + use<> {
        self.live.settled()
    }

    /// Whether all that the room says, even a welcome, waits for a change to be stored.
    pub fn is_confirming(&self) -> bool {
        self.live.is_confirming()
    }

    /// Whether any winners that the room has had are only in the history.
    pub fn has_no_past(&self) -> bool {
        self.live.has_no_past()
    }

    pub fn effort(&self) -> &Effort {
        self.live.effort()
    }

    pub fn would_relay(&self) -> bool {
        self.live.would_relay(self.reader)
    }

    /// Renders all that is pending. Returns whether this member may stay.
    pub fn catch_up(&self, view: View, out: &mut Vec<u8>) -> bool {
        self.live.catch_up(self.reader, view, out)
    }

    /// Waits for news and renders about `enough` bytes of it. Gives whether this member may stay.
    pub fn poll_news(
        &self,
        cx: &Context<'_>,
        view: View,
        out: &mut Vec<u8>,
        enough: usize,
    ) -> Poll<bool> {
        self.live.poll_news(self.reader, cx, view, out, enough)
    }

    /// Why the room closed, if it has.
    pub fn last_words(&self) -> Option<Event> {
        self.live.last_words()
    }

    pub fn poll_eviction(&self, cx: &Context<'_>) -> Poll<Eviction> {
        self.live.poll_eviction(self.reader, cx)
    }

    /// Leaves, but the room keeps the seat for a while.
    pub fn drop_out(mut self, hold: Hold) {
        self.hold = Some(hold);
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.live.leave(self.reader, self.hold.take());
    }
}
