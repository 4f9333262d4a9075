//! One connection's end of the server: its door, its outbox and its place in a room.
//!
//! Whatever is said is rendered into the outbox at once, after the room's earlier broadcasts, so a
//! change of setting applies exactly from its line on.

use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use futures_util::FutureExt;
use jiff::Timestamp;

use super::effort::Effort;
use super::membership::Membership;
use super::slot::Slot;
use super::wire::{BATCH_BYTES, Ending, Wire};
use super::{Arrival, Door, Hub};
use crate::config::Config;
use crate::dialogue::Services;
use crate::event::{Event, Fault, Notice, RoomListing};
use crate::game::Name;
use crate::input::{
    Action, Format, Input, Lookup, Question, Request, ResumeCode, RoomName, Setting, Verb,
    WinnersAsked,
};
use crate::room::{Entrant, Hold};

/// What the connection does when a pause is over.
pub enum Then {
    ReadOn,
    Say(Event),
    Refuse(Fault),
    Handle(Input),
}

pub struct Session<D> {
    hub: Arc<Hub>,
    wire: Wire<D>,
    address: IpAddr,
    membership: Option<Membership>,
    /// While this is pending, broadcasts are still delivered but no line is read.
    pause: Slot<Then>,
    is_closing: bool,
}

impl<D: Door> Session<D> {
    pub fn new(hub: Arc<Hub>, door: D, address: IpAddr) -> Self {
        tracing::debug!(%address, "connected");
        let wire = Wire::new(door, hub.style());
        Self { hub, wire, address, membership: None, pause: Slot::empty(), is_closing: false }
    }

    pub fn hub(&self) -> &Arc<Hub> {
        &self.hub
    }

    pub fn is_in_room(&self) -> bool {
        self.membership.is_some()
    }

    /// The account to which this connection's lines are charged, if it is in a room.
    pub fn effort(&self) -> Option<&Effort> {
        self.membership.as_ref().map(Membership::effort)
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_waiting()
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    /// Reads nothing more, and ends once everything said has been sent.
    pub fn stop_reading(&mut self) {
        self.is_closing = true;
    }

    pub fn pause_for(&mut self, wait: impl Future<Output = Then> + Send + 'static) {
        self.pause.set(wait);
    }

    pub fn poll_pause(&mut self, cx: &mut Context<'_>) -> Poll<Then> {
        self.pause.poll(cx)
    }

    pub fn poll_input(&mut self, cx: &mut Context<'_>) -> Poll<Arrival> {
        if self.pause.is_waiting() { Poll::Pending } else { self.wire.poll_receive(cx) }
    }

    /// Ready when there are answers to send, or else news.
    pub fn poll_output(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        while !self.wire.has_output(cx) && !self.is_closing {
            let Some(membership) = &self.membership else { return Poll::Pending };
            let news = self.wire.render(|view, out| {
                let enough = out.len() + BATCH_BYTES;
                membership.poll_news(cx, view, out, enough)
            });
            self.is_closing = !ready!(news);
        }
        Poll::Ready(())
    }

    /// Renders all that the room has said to this member so far.
    pub fn catch_up(&mut self) {
        if let Some(membership) = &self.membership
            && !self.wire.render(|view, out| membership.catch_up(view, out))
        {
            self.is_closing = true;
        }
    }

    /// Switches to the view for people, and says how to switch back.
    pub fn greet_person(&mut self) {
        if self.apply(Setting::Color(true)).is_ok() {
            self.say(Event::Notice(Notice::ColourHint));
        }
    }

    pub fn note_use(&mut self, verb: Verb) {
        self.wire.note_use(verb);
    }

    pub fn send(&mut self) -> impl Future<Output = Result<(), Ending>> {
        self.wire.send(&self.hub, self.membership.as_ref())
    }

    /// Leaves the room first, so that it never waits for this client.
    pub async fn finish(&mut self, ending: Ending) {
        tracing::debug!(address = %self.address, ?ending, "closing");
        if ending == Ending::TooSlow {
            self.membership = None;
            self.say(Event::Error(Fault::TooSlow));
        }
        self.catch_up();
        if let Some(last_words) = self.membership.as_ref().and_then(Membership::last_words) {
            self.wire.note(&last_words);
        }
        match self.membership.take() {
            Some(membership) if D::HOLDS_SEAT => {
                membership.drop_out(Hold::new(self.hub.gate.hold_seat(self.address)))
            }
            membership => drop(membership),
        }
        self.wire.close(&self.hub, ending).await;
    }

    /// Reads a saved room, and then has the line that asked for it handled again.
    pub fn load_room(&mut self, room: RoomName, input: Input) {
        let hub = Arc::clone(&self.hub);
        self.pause.set(async move {
            hub.rooms.load(&hub, room).await.map_or_else(Then::Refuse, |()| Then::Handle(input))
        });
    }

    fn move_to(&mut self, membership: Membership) {
        if membership.is_confirming() {
            self.pause.set(membership.settled().map(|()| Then::ReadOn));
        }
        self.membership = Some(membership);
    }

    fn membership(&self) -> Result<&Membership, Fault> {
        self.membership.as_ref().ok_or(Fault::NotInRoom)
    }
}

impl<D: Door> Services for Session<D> {
    fn config(&self) -> &Config {
        &self.hub.config
    }

    fn started(&self) -> Timestamp {
        self.hub.started
    }

    fn solo_name_limit(&self) -> usize {
        if D::FRAMED { self.hub.config.limits.name_characters } else { Name::SHORT }
    }

    fn address(&self) -> IpAddr {
        self.address
    }

    fn say(&mut self, event: Event) {
        self.catch_up();
        // Nothing follows the last words of a room that dismissed this member.
        if !self.is_closing {
            self.wire.say(&event);
        }
    }

    fn apply(&mut self, setting: Setting) -> Result<(), Fault> {
        self.catch_up();
        self.wire.apply(setting)
    }

    fn close(&mut self) {
        self.is_closing = true;
    }

    fn has_list(&self, room: &RoomName) -> bool {
        (room.is_lobby() && self.hub.config.lobby_list.is_some()) || self.hub.rooms.has_list(room)
    }

    fn is_text(&self) -> bool {
        self.wire.view().style.format == Format::Text
    }

    fn room(&self) -> Option<RoomName> {
        Some(self.membership.as_ref()?.room_name().clone())
    }

    fn rooms(&self) -> Vec<RoomListing> {
        self.hub.rooms.listings()
    }

    fn ensure_loaded(&self, room: &RoomName) -> Result<(), Fault> {
        self.hub.rooms.ensure_loaded(room)
    }

    fn enter(&mut self, room: &RoomName, entrant: Entrant) -> Result<(), Fault> {
        if self.membership.as_ref().is_some_and(|it| it.room_name().key() == room.key()) {
            return Err(Fault::AlreadyInRoom);
        }
        if entrant.name.is_some() && !entrant.has_host_key() {
            self.hub.gate.ensure_space_for_seat(self.address)?;
        }
        self.catch_up();
        let membership = self.hub.rooms.enter(&self.hub, room, &entrant)?;
        self.move_to(membership);
        Ok(())
    }

    fn resume(&mut self, code: ResumeCode) -> Result<Option<Name>, Fault> {
        self.catch_up();
        let (membership, name) = self.hub.rooms.resume(code, self.address)?;
        self.move_to(membership);
        Ok(name)
    }

    fn leave(&mut self) {
        self.catch_up();
        self.membership = None;
    }

    fn act(&mut self, request: Request) -> Result<(), Fault> {
        let membership = self.membership()?;
        if request == Request::Command(Action::Ask(Question::Winners(WinnersAsked::Bare)))
            && membership.has_no_past()
        {
            // The room would say that nobody has won, which only the history can tell.
            return self.look_up(Lookup::Winners);
        }
        if membership.act(request, self.wire.view().style)? {
            let settled = membership.settled();
            self.pause.set(settled.map(|()| Then::ReadOn));
        }
        Ok(())
    }

    fn look_up(&mut self, lookup: Lookup) -> Result<(), Fault> {
        let (hub, room) = (Arc::clone(&self.hub), self.membership()?.room_name().clone());
        self.pause.set(async move {
            match hub.archive.look_up(room, lookup).await {
                Ok(event) => Then::Say(event),
                Err(fault) => Then::Refuse(fault),
            }
        });
        Ok(())
    }

    fn would_relay(&self) -> bool {
        self.membership.as_ref().is_some_and(Membership::would_relay)
    }
}
